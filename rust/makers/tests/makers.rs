use std::{fs, path::Path};

use hollowdeep_makers::{Maker, Report};
use image::{Rgba, RgbaImage};
use tempfile::TempDir;

const BUTTONS: &str = "godot/ui/frames/source/buttons.toml";
const PRIMARY: &str = "godot/ui/frames/button_primary.png";
const RECIPES: &str = "godot/ui/fonts/source/fonts.toml";
const SMALL: &str = "godot/ui/fonts/source/small.txt";
const SHA: &str = "\n> Ш\n#.#.#\n#.#.#\n#.#.#\n#.#.#\n#.#.#\n#.#.#\n#####\n-----\n";

/// A copy of the game's palette, and of one maker's sources and products.
struct Project(TempDir, Maker);

impl Project {
    fn new(maker: Maker) -> Self {
        let (checkout, copy) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."), TempDir::new().unwrap());
        for folder in [maker.folder().to_owned(), format!("{}/source", maker.folder())] {
            fs::create_dir_all(copy.path().join(&folder)).unwrap();
            for entry in fs::read_dir(checkout.join(&folder)).unwrap().map(Result::unwrap) {
                if entry.path().is_file() {
                    fs::copy(entry.path(), copy.path().join(&folder).join(entry.file_name())).unwrap();
                }
            }
        }
        fs::copy(checkout.join("godot/palette.gpl"), copy.path().join("godot/palette.gpl")).unwrap();
        Self(copy, maker)
    }

    fn make(&self) -> Report {
        self.1.make(self.0.path()).unwrap()
    }

    fn text(&self, path: &str) -> String {
        fs::read_to_string(self.0.path().join(path)).unwrap()
    }

    fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(path), bytes).unwrap();
    }

    /// Puts a frame of the test's own in place of the game's, so that restyling the game breaks no test.
    fn set_frames(&self, text: &str) {
        self.write(BUTTONS, text);
    }

    fn picture(&self, path: &str) -> RgbaImage {
        image::open(self.0.path().join(path)).unwrap().into_rgba8()
    }

    fn repaint(&self, path: &str) -> RgbaImage {
        let mut picture = self.picture(path);
        picture.put_pixel(1, 1, Rgba([1, 2, 3, 255]));
        picture.save(self.0.path().join(path)).unwrap();
        picture
    }

    fn fault(&self) -> String {
        self.1.make(self.0.path()).unwrap_err().to_string()
    }

    /// A letter as a font's files have it: `#` for light, `o` for dark.
    fn letter(&self, font: &str, letter: char) -> Vec<String> {
        let text = self.text(&format!("godot/ui/fonts/{font}.fnt"));
        let line = text.lines().find(|line| line.starts_with(&format!("char id={} ", u32::from(letter))));
        let numbers = line.expect(font).split(' ').filter_map(|field| field.split_once('=')?.1.parse().ok());
        let [_, left, top, width, height, ..] = numbers.collect::<Vec<u32>>()[..] else { panic!("{line:?}") };
        let page = self.picture(&format!("godot/ui/fonts/{font}.png"));
        let mark = |x, y| match page.get_pixel(x, y).0 {
            [.., 0] => '.',
            [red, ..] if red > 127 => '#',
            _ => 'o',
        };
        (top..top + height).map(|y| (left..left + width).map(|x| mark(x, y)).collect()).collect()
    }
}

fn primary(face: &str) -> String {
    format!(
        "[button_primary]\nsize = [5, 4]\noutline = 'stone 0'\nface = '{face}'\nrows = '''\n.#.\n#ab\n.#.\n'''\n"
    )
}

#[test]
fn the_committed_files_are_what_their_sources_make() {
    for maker in [Maker::Fonts, Maker::Frames] {
        let project = Project::new(maker);
        let ledger = format!("{}/source/made.txt", maker.folder());
        let committed = project.text(&ledger);
        let report = project.make();
        assert_eq!(report.written, [""; 0], "run `hollowdeep make`");
        assert_eq!(report.repainted, [""; 0], "give these `painted = true`");
        assert!(!report.up_to_date.is_empty());
        assert_eq!(project.text(&ledger), committed, "run `hollowdeep make`");
    }
}

#[test]
fn a_line_recolours_a_frame_and_its_middle_fills_the_size() {
    let project = Project::new(Maker::Frames);
    project.set_frames(&(primary("moss 3, clear") + "[twin]\nlike = 'button_primary'\nface = 'ember 3 4'"));
    assert_eq!(project.make().written, ["button_primary.png", "twin.png"]);
    let [dark, moss, none] = [[11, 10, 18, 255], [79, 131, 64, 255], [0; 4]];
    let (edge, middle) = ([none, dark, dark, dark, none], [dark, moss, moss, moss, none]);
    assert_eq!(*project.picture(PRIMARY), *[edge, middle, middle, edge].as_flattened().as_flattened());
    assert_eq!(project.picture("godot/ui/frames/twin.png").get_pixel(4, 2).0, [255, 185, 56, 255]);
    assert_eq!(project.make().written, [""; 0]);
}

#[test]
fn a_repainted_frame_is_left_until_it_is_deleted_or_owned() {
    let project = Project::new(Maker::Frames);
    let painting = project.repaint(PRIMARY);
    project.set_frames(&primary("moss 3 4"));
    for _ in 0..2 {
        assert_eq!(project.make().repainted, ["button_primary.png"]);
    }
    project.set_frames(&(primary("moss 3 4") + "painted = true"));
    assert_eq!(project.make().repainted, [""; 0]);
    project.set_frames(&primary("moss 3 4"));
    assert_eq!(project.make().repainted, ["button_primary.png"]);
    assert_eq!(project.picture(PRIMARY), painting);
    project.write(PRIMARY, "half a painting");
    assert_eq!(project.make().repainted, ["button_primary.png"]);
    fs::remove_file(project.0.path().join(PRIMARY)).unwrap();
    assert_eq!(project.make().written, ["button_primary.png"]);
}

#[test]
fn a_letter_drawn_once_reaches_every_font_but_a_repainted_one() {
    let project = Project::new(Maker::Fonts);
    let (painting, metrics) =
        (project.repaint("godot/ui/fonts/bold.png"), project.text("godot/ui/fonts/bold.fnt"));
    // As Notepad saves it, and under a code that the game will never draw.
    let small = project.text(SMALL) + &SHA.replace('Ш', "𐐎");
    project.write(SMALL, format!("\u{feff}{}", small.replace('\n', "\r\n")));
    let report = project.make();
    assert_eq!((report.repainted, report.up_to_date), (vec!["bold.png".to_owned()], vec![]));
    assert_eq!(
        (project.picture("godot/ui/fonts/bold.png"), project.text("godot/ui/fonts/bold.fnt")),
        (painting, metrics)
    );
    for (font, height, second_row) in [
        ("text", 7, "#.#.#"),
        ("outlined", 9, "o#o#o#o"),
        ("solid", 7, "##.##.##"),
        ("text_large", 10, "#..#..#"),
        ("solid_large", 10, "##.##.##"),
        ("display_plain", 11, "##..##.##"),
        ("display", 14, "o##oo##o##o"),
    ] {
        let rows = project.letter(font, '𐐎');
        assert_eq!((rows.len(), &*rows[1]), (height, second_row), "{font}");
    }
}

#[test]
fn a_bad_frame_is_told_by_its_cause_and_nothing_is_written() {
    let project = Project::new(Maker::Frames);
    let (good, before) = (primary("moss 3 4"), project.picture(PRIMARY));
    for (wrong, cause) in [
        (primary("mos 3 4"), "buttons.toml: [button_primary]: face: the palette has no `mos`. It has ash,"),
        (primary("moss 3 9"), "moss has no tone 9"),
        (primary("#ff0000"), "`#ff0000` is not a ramp and its tones"),
        (primary("moss 3"), "row 2: `b` is colour 2 of `face`, which has fewer"),
        (good.replace("#ab", "#a?"), "`?` is not one of"),
        (good.replace("#ab", "#a"), "row 2 is 2 long, and row 1 is 3"),
        (good.replace("[5, 4]", "[2, 4]"), "size must be from the drawing's [3, 3]"),
        (good.replace("[5, 4]", "[5, 99999]"), "up to 512"),
        (good.replace("face", "fcae"), "buttons.toml:4: unknown field `fcae`"),
        (good.clone() + "[z]", "[z]: it needs `rows`"),
        (good.clone() + "[z]\nlike = 'z'", "`z` is itself like `z`"),
        (good.clone() + "[z]\nlike = 'y'", "there is no frame `y`"),
        (good.clone() + "['../z']\nlike = 'button_primary'", "a name has only a-z"),
        (good.clone() + "[panel]", "[panel] is also in"),
    ] {
        project.set_frames(&wrong);
        assert!(project.fault().contains(cause), "{}", project.fault());
    }
    assert_eq!(project.picture(PRIMARY), before);
}

#[test]
fn a_bad_letter_or_font_is_told_by_its_line_and_cause() {
    let project = Project::new(Maker::Fonts);
    for (wrong, cause) in [
        (SHA.replace("#####", "####"), "small.txt:9: `Ш` is 4 wide here, and 5 above"),
        (SHA.replace("#####", "## ##"), "small.txt:9: this row has 2 parts, for 1 letters"),
        (SHA.replace("#####", "##x##"), "`Ш` has a `x`"),
        (SHA.replace("-----", ""), "small.txt:2: this strip needs a line of `-`"),
        (SHA.replace('Ш', "И\u{306}"), "type accented ones whole"),
        (SHA.replace('>', ""), "a strip starts with `>`"),
        (SHA.repeat(2), "small.txt:12: `Ш` is drawn twice"),
        (format!("> a\n{}\n-", "#".repeat(65)), "over 64 pixels"),
    ] {
        project.write(SMALL, wrong);
        assert!(project.fault().contains(cause), "{}", project.fault());
    }
    project.write(SMALL, b"> \xd8\n#\n-");
    assert!(project.fault().contains("not UTF-8"));
    project.write(SMALL, SHA);
    let recipes = project.text(RECIPES);
    project.write(RECIPES, recipes.replace("thickens = \"small\"", "thickens = \"display\""));
    assert!(project.fault().contains("no face `display` is above it"));
    project.write(RECIPES, recipes + "[font.z]\nface = 'huge'\nink = 'stone 8'");
    assert!(project.fault().contains("[font.z]: there is no face `huge`"));
}
