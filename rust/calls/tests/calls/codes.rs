//! A run's code, from its start to the book of deeds, across an update that changes the floors.

use std::{fs, path::Path};

use hollowdeep_calls::GameHost;
use hollowdeep_core::id::Id;
use hollowdeep_views::command::RunCommand;

/// The game's content, with one more room in the first world.
fn write_other_floors(folder: &Path) {
    for (name, mut text) in hollowdeep_content::files().unwrap() {
        if name == "worlds/mossroot/world.toml" {
            text = text.replacen("\nrooms = [", "\nrooms = [{ room = 'moss_vaulting' },", 1);
        }
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
}

/// The demo, whose dailies are all in the first world.
fn opened_on(content: &Path, saves: &Path) -> GameHost {
    let mut host = GameHost::default();
    assert_eq!(host.open(content.display().to_string(), true, 1), Ok(true));
    assert_eq!(host.open_saves(saves.display().to_string()), Ok(true));
    host
}

#[test]
fn a_run_keeps_its_code_through_an_update_and_the_code_then_warns() {
    let other_floors = tempfile::tempdir().unwrap();
    write_other_floors(other_floors.path());
    let starts: [fn(&mut GameHost) -> _; 3] = [
        |host| host.start_run(Id::of("mossroot"), Id::of("warden"), 5),
        |host| host.start_daily(0),
        |host| host.start_seeded("Seed: 00000-005JP".into(), Id::of("warden")),
    ];
    for start in starts {
        let saves = tempfile::tempdir().unwrap();
        let mut host = opened_on(other_floors.path(), saves.path());
        assert_eq!(start(&mut host), Ok(None));
        let code = host.run_terms().unwrap().code;
        assert!(!host.read_code(code.clone()).unwrap().floors_may_differ, "{code}");
        host.flush().unwrap();
        drop(host);

        let mut host = opened_on(Path::new(""), saves.path());
        assert_eq!(host.run_terms().unwrap().code, code);
        host.command(RunCommand::Abandon).unwrap();
        assert_eq!(host.book().unwrap().history[0].terms.code, code);
        let reading = host.read_code(code.clone()).unwrap();
        assert_eq!((reading.code, reading.floors_may_differ), (code, true));
    }
}
