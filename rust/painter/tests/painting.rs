//! Edits to the game's own content and to files as people type them.

use std::{fs, path::Path};

use hollowdeep_core::content::{Content, WorldDef};
use hollowdeep_painter::*;
use rstest::rstest;
use tempfile::TempDir;

const WORLD: &str = "[world.w]\nset_pieces = [\"a\"]\n";
const PIECE: &str = r#"# About the file.

# About a.
[set_piece.a] # Beside a.
rows = [
    # Above the first.
    "K..", # Beside the first.
    "...",
    "..T", # Beside the last.
    # Below them.
]
other = 1
legend.K = { prop = "cask" }
legend.T   = { trap = 'vent' }
legend.U = { prop = "unused" }

[prop.cask]
boss.a = 1
health = 2
boss.b = 3
"#;

fn folder_of(files: &[(impl AsRef<str>, impl AsRef<str>)]) -> TempDir {
    let dir = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = dir.path().join(name.as_ref());
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text.as_ref()).unwrap();
    }
    dir
}

fn small(piece: &str) -> TempDir {
    folder_of(&[("w/world.toml", WORLD), ("w/rooms.toml", piece)])
}

fn game_files() -> Vec<(String, String)> {
    hollowdeep_files::read_content(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../content")).unwrap()
}

fn entries(dir: &TempDir) -> Vec<Entry> {
    Folder::read(dir.path()).unwrap().catalogue().entries
}

fn edit_of(entry: &Entry) -> Edit {
    let drawing = entry.drawing.clone();
    Edit { opened: Some(drawing.clone()), drawing, world: entry.world.clone(), copy_of: None }
}

fn open(dir: &TempDir, id: &str) -> Edit {
    edit_of(entries(dir).iter().find(|entry| entry.drawing.id == id).unwrap())
}

fn fresh(world: &str, kind: Kind, id: &str, rows: &[&str]) -> Edit {
    let rows = rows.iter().map(|&row| row.into()).collect();
    let drawing = Drawing { kind, id: id.into(), rows, texts: [].into(), legend: [].into(), rooms: vec![] };
    Edit { drawing, opened: None, world: world.into(), copy_of: None }
}

fn put(edit: &mut Edit, [col, row]: [usize; 2], glyph: &str) {
    edit.drawing.rows[row].replace_range(col..=col, glyph);
}

fn prop(id: &str) -> Mark {
    Mark::Prop { id: id.into(), gives: String::new() }
}

fn monster(id: &str, wave: i64, elite: bool) -> Mark {
    Mark::Monster { id: id.into(), wave, elite }
}

fn text(dir: &TempDir, name: &str) -> String {
    fs::read_to_string(dir.path().join(name)).unwrap()
}

/// What `piece` becomes when its drawing `a` is changed.
fn saved(piece: &str, change: impl FnOnce(&mut Edit)) -> String {
    let dir = small(piece);
    let mut edit = open(&dir, "a");
    change(&mut edit);
    Folder::save(dir.path(), &edit).unwrap();
    text(&dir, "w/rooms.toml")
}

fn check(dir: &TempDir, edit: &Edit) -> Vec<Finding> {
    Folder::read(dir.path()).unwrap().check(edit).unwrap()
}

#[test]
fn every_drawing_of_the_game_saves_with_no_diff_and_a_stroke_changes_one_line() {
    let mut files = game_files();
    files.retain(|(_, text)| Kind::ALL.iter().any(|kind| text.contains(&format!("[{}.", kind.key()))));
    let mut count = 0;
    for (name, original) in &files {
        let dir = folder_of(&[(name, original)]);
        for entry in entries(&dir) {
            let mut edit = edit_of(&entry);
            assert_eq!(Folder::save(dir.path(), &edit).unwrap(), [""; 0], "{}", entry.drawing.id);

            edit.drawing.rows[0].push('~');
            Folder::save(dir.path(), &edit).unwrap();
            let painted = text(&dir, name);
            assert_eq!(painted.len(), original.len() + 1);
            assert_eq!(painted.lines().zip(original.lines()).filter(|(new, old)| new != old).count(), 1);
            fs::write(dir.path().join(name), original).unwrap();
            count += 1;
        }
    }
    let headers = files.iter().flat_map(|file| file.1.lines()).filter(|line| line.starts_with("rows = "));
    assert_eq!(count, headers.count());
    assert!(count >= 24);
}

#[rstest]
#[case::clean(|text: &str| text.into())]
#[case::crlf(|text: &str| text.replace('\n', "\r\n"))]
#[case::bom(|text: &str| format!("\u{feff}{text}"))]
#[case::no_last_line_end(|text: &str| text.trim_end().into())]
#[case::mixed(|text: &str| text.replacen('\n', "\r\n", 3).replace("other = 1\n", "other = 1\r\n"))]
fn a_stroke_leaves_every_other_byte(#[case] as_saved: fn(&str) -> String) {
    assert_eq!(saved(&as_saved(PIECE), |_| {}), as_saved(PIECE));
    let painted = saved(&as_saved(PIECE), |edit| {
        put(edit, [1, 0], "r");
        edit.drawing.legend.insert("r".into(), monster("rat", 1, false));
        edit.drawing.legend.insert("z".into(), prop("never_painted"));
    });
    let wanted =
        PIECE.replace("K..", "Kr.").replace("unused\" }\n", "unused\" }\nlegend.r = { monster = \"rat\" }\n");
    assert_eq!(painted, as_saved(&wanted));
}

#[rstest]
#[case::added_below(&["K..", "...", "..T", "~~~"], "last.\n", "last.\n    \"~~~\",\n")]
#[case::added_above(&["~~~", "K..", "...", "..T"], "rows = [\n", "rows = [\n    \"~~~\",\n")]
#[case::removed(&["K..", "..T"], "    \"...\",\n", "")]
fn rows_come_and_go_between_comments(#[case] rows: &[&str], #[case] from: &str, #[case] to: &str) {
    let painted = saved(PIECE, |edit| edit.drawing.rows = rows.iter().map(|&row| row.into()).collect());
    assert_eq!(painted, PIECE.replace(from, to));
}

#[test]
fn no_comment_goes_with_its_row_or_its_letter_or_its_field() {
    let piece =
        PIECE.replace("'vent' }", "'vent' } # Why T.").replace("other", "# Why.\nroom = \"r\" # So.\nother");
    let painted = saved(&piece, |edit| {
        edit.drawing.rows = vec!["...".into()];
        edit.drawing.texts.clear();
    });
    for comment in piece.lines().filter_map(|line| Some(&line[line.find('#')?..])) {
        assert!(painted.contains(comment), "{comment} is not in {painted}");
    }
    let drawing = open(&small(&painted), "a").drawing;
    assert_eq!((drawing.rows, drawing.texts.len()), (vec!["...".into()], 0));
    assert_eq!(Vec::from_iter(drawing.legend.keys()), ["T", "U"], "only the rubbed-out K goes");
}

#[rstest]
#[case::none("", "legend.r = { trap = \"t\" }\n")]
#[case::inline(
    "legend = { K = { prop = \"k\" } }\n",
    "legend = { K = { prop = \"k\" }, r = { trap = \"t\" } }\n"
)]
#[case::table(
    "[set_piece.a.legend]\nK.prop = \"k\"\n",
    "[set_piece.a.legend]\nK.prop = \"k\"\nr = { trap = \"t\" }\n"
)]
fn a_new_letter_takes_the_legends_form(#[case] legend: &str, #[case] wanted: &str) {
    let painted = saved(&format!("[set_piece.a]\nrows = [\"K.\"]\n{legend}"), |edit| {
        edit.drawing.rows.push("r.".into());
        edit.drawing.legend.insert("r".into(), Mark::Trap { id: "t".into() });
    });
    assert_eq!(painted, format!("[set_piece.a]\nrows = [\"K.\", \"r.\"]\n{wanted}"));
}

#[rstest]
#[case::inline("rooms = [{ room = \"x\", at = [1, 1], size = [2, 2] }]\n")]
#[case::headers("[[arena.a.rooms]]\nroom = \"x\"\nat = [1, 1]\nsize = [2, 2]\n")]
fn an_arenas_rooms_are_edited_in_either_form(#[case] rooms: &str, #[values(0, 1, 3)] count: i64) {
    let wanted: Vec<_> =
        (0..count).map(|at| RoomRect { room: "y".into(), at: [at, 2], size: [3, 4] }).collect();
    let painted =
        saved(&format!("[arena.a]\nrows = [\"#\"]\n{rooms}"), |edit| edit.drawing.rooms = wanted.clone());
    assert_eq!(open(&small(&painted), "a").drawing.rooms, wanted);
}

#[test]
fn a_new_drawing_joins_its_kind_and_its_world() {
    let dir = small(PIECE);
    Folder::save(dir.path(), &fresh("w", Kind::SetPiece, "b", &["~~"])).unwrap();
    let wanted = PIECE.replace("[prop.cask]", "[set_piece.b]\nrows = [\n    \"~~\",\n]\n\n[prop.cask]");
    assert_eq!(text(&dir, "w/rooms.toml"), wanted);

    let mut edit = fresh("w", Kind::Encounter, "den", &["rs"]);
    edit.drawing.texts.insert("name".into(), "A \"den\"".into());
    edit.drawing.legend =
        [("r".into(), monster("rat", 1, true)), ("s".into(), monster("rat", 2, false))].into();
    assert_eq!(Folder::save(dir.path(), &edit).unwrap(), ["w/encounters.toml", "w/world.toml"]);
    assert_eq!(open(&dir, "den").drawing, edit.drawing);
    let listed = "set_pieces = [\"a\", \"b\"]\nencounters = [\n    { encounter = \"den\" },\n]\n";
    assert_eq!(text(&dir, "w/world.toml"), format!("[world.w]\n{listed}"));
    assert!(entries(&dir).iter().all(|entry| entry.is_listed && entry.world == "w"));
}

#[test]
fn a_copy_has_its_originals_other_fields_and_leaves_it_alone() {
    let dir = small(PIECE);
    let mut edit = Edit { opened: None, copy_of: Some("a".into()), ..open(&dir, "a") };
    edit.drawing.id = "b".into();
    Folder::save(dir.path(), &edit).unwrap();
    let body = &PIECE[PIECE.find("rows").unwrap()..PIECE.find("[prop.cask]").unwrap()];
    assert_eq!(
        text(&dir, "w/rooms.toml"),
        PIECE.replace("[prop.cask]", &format!("[set_piece.b]\n{body}[prop.cask]"))
    );
}

#[test]
fn what_changed_on_disk_is_kept_or_stops_the_save() {
    let dir = small(PIECE);
    let (mut edit, path) = (open(&dir, "a"), dir.path().join("w/rooms.toml"));
    put(&mut edit, [1, 0], "~");
    for (theirs, cause) in [
        (PIECE.replace("..T", "%.T"), "set_piece.a has been changed on disk"),
        ("# Deleted.\n".into(), "set_piece.a has been changed on disk"),
        (PIECE.replace("other = 1", "other ="), "w/rooms.toml is not valid TOML"),
    ] {
        fs::write(&path, &theirs).unwrap();
        let refusal = Folder::save(dir.path(), &edit).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
        assert_eq!(text(&dir, "w/rooms.toml"), theirs);
    }
    let theirs = PIECE.replace("other = 1", "other = 2 # Theirs.");
    fs::write(&path, &theirs).unwrap();
    Folder::save(dir.path(), &edit).unwrap();
    assert_eq!(text(&dir, "w/rooms.toml"), theirs.replace("K..", "K~."));
}

#[rstest]
#[case("w", "a", "there is already a [set_piece.a]")]
#[case("w", "My Room", "`My Room` is not an id")]
#[case("x", "b", "there is no world `x`")]
#[case("w", "b", "cannot write w/world.toml: it is read-only")]
fn a_refused_drawing_changes_no_file(#[case] world: &str, #[case] id: &str, #[case] cause: &str) {
    let dir = small(PIECE);
    let path = dir.path().join("w/world.toml");
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(path, permissions).unwrap();
    let refusal =
        Folder::save(dir.path(), &fresh(world, Kind::SetPiece, id, &["~"])).unwrap_err().to_string();
    assert!(refusal.contains(cause), "{refusal}");
    assert_eq!([text(&dir, "w/rooms.toml"), text(&dir, "w/world.toml")], [PIECE, WORLD]);
    assert_eq!(fs::read_dir(dir.path().join("w")).unwrap().count(), 2);
}

#[test]
fn a_legend_that_cannot_take_a_letter_is_refused() {
    let dir = small("[set_piece.a]\nrows = [\".\"]\nlegend = 3\n");
    let mut edit = open(&dir, "a");
    put(&mut edit, [0, 0], "k");
    edit.drawing.legend.insert("k".into(), prop("cask"));
    assert!(matches!(Folder::save(dir.path(), &edit), Err(PaintError::OddForm(_))));
}

#[test]
fn the_games_checks_name_the_cells_of_an_unsaved_fault() {
    let dir = folder_of(&game_files());
    let sound = open(&dir, "tasting_room");
    assert_eq!(check(&dir, &sound), []);
    let cells_after = |change: &dyn Fn(&mut Edit)| {
        let mut edit = sound.clone();
        change(&mut edit);
        let findings = check(&dir, &edit);
        assert!(findings[0].is_own, "{findings:?}");
        findings[0].cells.clone()
    };
    assert_eq!(cells_after(&|edit| put(edit, [1, 2], ".")), [[1, 2]], "floor that is cut off");
    assert!(cells_after(&|edit| put(edit, [0, 10], ".")).contains(&[0, 10]), "a hole in the wall");
    let misnamed = cells_after(&|edit| _ = edit.drawing.legend.insert("S".into(), prop("no_such_prop")));
    let rows = sound.drawing.rows.iter().enumerate();
    let shrines: Vec<_> = rows.filter_map(|(y, row)| Some([row.find('S')?, y].map(|at| at as i64))).collect();
    assert_eq!(shrines.len(), 1);
    assert_eq!(misnamed, shrines);
}

#[test]
fn a_painted_encounter_is_one_that_the_game_reads_and_its_world_deals() {
    let dir = folder_of(&game_files());
    let mut edit = fresh("mossroot", Kind::Encounter, "test_den", &["......."; 7]);
    edit.drawing.texts.insert("name".into(), "Den".into());
    edit.drawing.legend =
        [("r".into(), monster("cellar_rat", 1, false)), ("p".into(), monster("puffcap", 2, true))].into();
    put(&mut edit, [4, 2], "p");
    assert_eq!(check(&dir, &edit)[0].cells, [[4, 2]], "a second wave with no first");
    put(&mut edit, [2, 2], "r");
    Folder::save(dir.path(), &edit).unwrap();

    let content = Content::load(&hollowdeep_files::read_content(dir.path()).unwrap()).unwrap();
    let world = &content[content.find::<WorldDef>("mossroot").unwrap()];
    let foes = content[world.encounters.last().unwrap().encounter].drawing.foes();
    assert_eq!(Vec::from_iter(foes.map(|(_, foe)| (foe.wave, foe.elite))), [(1, false), (2, true)]);
}

#[test]
fn a_rescued_drawing_reads_back_and_replaces_no_file() {
    let dir = small(PIECE);
    let mut drawing = open(&dir, "a").drawing;
    assert!(drawing.rescue(&dir.path().join("w/world.toml")).is_err());
    assert_eq!(text(&dir, "w/world.toml"), WORLD);
    drawing.rescue(&dir.path().join("a.unsaved")).unwrap();
    drawing.legend.remove("U");
    assert_eq!(open(&small(&text(&dir, "a.unsaved")), "a").drawing, drawing);
}

#[test]
fn a_fault_elsewhere_is_listed_with_its_file() {
    let dir = folder_of(&game_files());
    fs::write(dir.path().join("broken.toml"), "[prop.x]\nname = \n").unwrap();
    let findings = check(&dir, &open(&dir, "cask_store"));
    assert!(!findings[0].is_own && findings[0].text.starts_with("broken.toml:"), "{findings:?}");
}

#[rstest]
#[case("tithe_barn", "")]
#[case("press_house", "feeding_crypt")]
#[case("moss_refectory", "")]
#[case("moss_ossuary", "feeding_crypt")]
fn a_drawing_belongs_to_its_world_and_to_the_act_in_which_it_is_first_met(
    #[case] id: &str,
    #[case] act: &str,
) {
    let entries = entries(&folder_of(&game_files()));
    let entry = entries.iter().find(|entry| entry.drawing.id == id).unwrap();
    assert_eq!((entry.world.as_str(), entry.act.as_str(), entry.is_listed), ("mossroot", act, true));
}

#[test]
fn what_lies_in_a_folder_within_a_worlds_is_that_worlds() {
    let things = Folder::read(folder_of(&game_files()).path()).unwrap().catalogue().things;
    let world_of = |id| things.iter().find(|thing| thing.id == id).unwrap().world.as_str();
    assert_eq!([world_of("tun"), world_of("pit_prop"), world_of("chest")], ["mossroot", "cinderhall", ""]);
}
