//! Faults planted in the game's own content and art.

use std::{path::Path, sync::LazyLock};

use rstest::rstest;

use super::*;

static FILES: LazyLock<Vec<(String, String)>> = LazyLock::new(|| hollowdeep_content::files().unwrap());
static CONTENT: LazyLock<Content> = LazyLock::new(|| Content::load(&FILES).unwrap());
static FOLDER: LazyLock<ArtFolder> =
    LazyLock::new(|| ArtFolder::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../godot")).unwrap());

/// The game's own, with some files taken away and others added.
fn folder(without: &[&str], with: &[&str]) -> ArtFolder {
    let mut paths = FOLDER.paths.clone();
    for path in without {
        assert!(paths.remove(*path), "there is no {path}");
    }
    paths.extend(with.iter().map(|&path| path.into()));
    ArtFolder { paths, sound_rules: FOLDER.sound_rules.clone() }
}

fn told(faults: &[Fault]) -> Vec<String> {
    faults.iter().map(Fault::to_string).collect()
}

fn with_file(text: &str, folder: &ArtFolder) -> Vec<String> {
    let files = [FILES.as_slice(), &[("new.toml".into(), text.into())]].concat();
    told(&check(&Content::load(&files).unwrap(), &files, folder))
}

#[test]
fn every_id_and_look_has_its_art_and_sound() {
    assert!(needs(&CONTENT).len() > 250);
    assert_eq!(told(&check(&CONTENT, &FILES, &FOLDER)), [""; 0]);
}

#[test]
fn each_need_is_a_fault_of_its_own_when_there_is_no_art() {
    let bare = ArtFolder { paths: Default::default(), sound_rules: Vec::new() };
    assert_eq!(missing::find(&needs(&CONTENT), &bare).len(), needs(&CONTENT).len());
}

#[rstest]
#[case("props/cask/cask", &["idle", "spent"])]
#[case("props/wine_rack/wine_rack", &["idle"])]
fn only_a_prop_that_acts_must_show_that_it_is_spent(#[case] stem: &str, #[case] clips: &[&str]) {
    assert_eq!(needs(&CONTENT).iter().find(|need| need.stem == stem).unwrap().clips, clips);
}

#[rstest]
#[case("figures/cellar_rat/cellar_rat.tres", "monster.cellar_rat")]
#[case("figures/warden/portrait.png", "class.warden")]
#[case("ui/icons/ability_warden_large.png", "class.warden")]
#[case("props/lantern_post/lantern_post.sheet", "prop.lantern_post")]
#[case("icons/gear/watch_sword.png", "gear.watch_sword")]
#[case("weapons/warden/bill_hook.tres", "gear.bill_hook")]
#[case("icons/school/ember.tres", "school.ember")]
#[case("icons/status/ward.tres", "status.ward")]
#[case("icons/person/ratcatcher.png", "person.ratcatcher")]
#[case("icons/work/roof.png", "work.roof")]
#[case("worlds/mossroot/banner.png", "world.mossroot")]
#[case("sound/music/mossroot.ogg", "world.mossroot")]
#[case("worlds/feeding_crypt/feeding_crypt.tres", "act.feeding_crypt")]
fn a_missing_file_is_a_fault_at_the_entry_that_needs_it(#[case] path: &str, #[case] owner: &str) {
    let faults = check(&CONTENT, &FILES, &folder(&[path], &[]));
    let [fault] = &faults[..] else { panic!("{faults:?}") };
    assert!(fault.field == owner && fault.cause.contains(path.rsplit_once('.').unwrap().0), "{fault}");
    let text = &FILES.iter().find(|file| file.0 == fault.file).unwrap().1;
    assert_eq!(text.lines().nth(fault.line as usize - 1).unwrap(), format!("[{owner}]"));
}

#[rstest]
#[case("figures/cellar_rat/cellar_rat.tres", "figures/celar_rat/celar_rat.aseprite")]
#[case("figures/cellar_rat/cellar_rat.tres", "figures/cellar_rat/cellar_rat.sheet.txt")]
#[case("icons/gear/watch_sword.png", "icons/gear/Watch_Sword.PNG")]
#[case("icons/gear/watch_sword.png", "icons/gear/watch-sword.png")]
#[case("icons/gear/watch_sword.png", "icons/gear/watch_sword.png.png")]
fn a_misnamed_file_is_offered(#[case] right: &str, #[case] wrong: &str) {
    let faults = told(&check(&CONTENT, &FILES, &folder(&[right], &[wrong])));
    assert!(faults.len() == 1 && faults[0].contains(&format!("did you mean godot/{wrong}?")), "{faults:?}");
}

#[rstest]
#[case(&[], &["figures/warden/warden.aseprite"], "warden.tres and warden.aseprite are sources for one id")]
#[case(&["figures/mire_slug/mire_slug.png"], &[], "mire_slug.sheet:1: file: its picture is missing")]
#[case(&["figures/mire_slug/mire_slug.sheet"], &[], "mire_slug.png needs a mire_slug.sheet")]
#[case(&["effects/pickups/coin.tres"], &[], "its effect is missing: godot/effects/pickups/coin.tres")]
#[case(&["sound/effects/descend.wav"], &["sound/effects/descent.wav"], "events.json:2: file: there is no godot/sound/effects/descend.wav; did you mean `descent`?")]
fn a_file_that_cannot_serve_is_explained(
    #[case] without: &[&str],
    #[case] with: &[&str],
    #[case] words: &str,
) {
    let faults = told(&check(&CONTENT, &FILES, &folder(without, with)));
    assert!(faults.len() == 1 && faults[0].contains(words), "{faults:?}");
}

const ATTACK: &str =
    "\u{feff}[attack.new]\r\nwindup = 30\r\nlook = 'LOOK'\r\nrange = 20\r\nshape = { circle = 16 }\r\n";

#[test]
fn a_misspelt_look_is_one_fault_on_its_own_line() {
    let expected = "new.toml:3: attack.new.look: the look `splsh` has no art in godot/effects/impacts/; did you mean `splash`?";
    assert_eq!(with_file(&ATTACK.replace("LOOK", "splsh"), &FOLDER), [expected]);
}

#[test]
fn a_calling_needs_an_icon_and_a_scene_a_picture() {
    let calling = "[calling.new]\nname = 'New'\nrule = 'New.'\nlore = 'New.'\nclass = 'warden'\norder = 9";
    assert_eq!(
        with_file(calling, &FOLDER),
        ["new.toml:1: calling.new: its icon is missing: godot/icons/calling/new.png"]
    );
    let faults = with_file("[scene.new]\nlook = 'bedsde'\nlore = 'New.'", &FOLDER);
    let expected = "new.toml:2: scene.new.look: the look `bedsde` has no art in godot/epilogues/; did you mean `bedside`?";
    assert_eq!(faults, [expected]);
}

#[test]
fn a_new_look_needs_its_sounds() {
    let mut folder = folder(&[], &["effects/impacts/frost.aseprite"]);
    let attack = ATTACK.replace("LOOK", "frost");
    let faults = with_file(&attack, &folder);
    assert!(
        faults.len() == 2 && faults[0].contains("\"landed\"") && faults[1].contains("\"telegraphed\""),
        "{faults:?}"
    );
    let rules = String::from_utf8(folder.sound_rules).unwrap();
    folder.sound_rules =
        format!("\u{feff}{}", rules.replace("\"look\": [\"splash\"", "\"look\": [\"frost\", \"splash\""))
            .into();
    assert_eq!(with_file(&attack, &folder), [""; 0]);
}

#[test]
fn rules_of_sound_that_are_not_json_are_named_with_their_line() {
    let broken = ArtFolder { sound_rules: b"{\n\"landed\": [,]\n}".into(), ..folder(&[], &[]) };
    let faults = told(&check(&CONTENT, &FILES, &broken));
    assert!(faults.len() == 1 && faults[0].starts_with("../godot/sound/events.json:2:"), "{faults:?}");
}
