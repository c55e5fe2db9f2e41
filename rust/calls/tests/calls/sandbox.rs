use std::fs;

use hollowdeep_calls::{CallError, GameHost};
use hollowdeep_core::{
    geom::Cell,
    id::{Id, Name},
};
use hollowdeep_views::{command::RunCommand, event::RunEvent, item::Rarity, sandbox::Reload, wire::Point};
use tempfile::TempDir;

use crate::{in_a_run, nobody, play_one};

/// Content of the tests' own, so that tuning moves none of their numbers.
const OGRE: &str = r#"[monster.test_ogre]
name = "Ogre"
rule = "Hits hard."
lore = "Made for a test."
health = 5000
speed = 60
radius = 6
gait = "chase"
attacks = ["test_club"]
experience = 1
"#;

const CLUB: &str = r#"[attack.test_club]
look = "bite"
shape.circle = 30
range = 20
windup = 30
recover = 10
on_hit = [{ damage = 30 }]
"#;

struct Bench {
    host: GameHost,
    folder: TempDir,
}

impl Bench {
    /// The first floor of a sandbox on a copy of the content.
    fn new() -> Self {
        let mut bench = Self { host: GameHost::default(), folder: TempDir::new().unwrap() };
        for (name, text) in hollowdeep_content::files().unwrap() {
            bench.write(&name, &text);
        }
        bench.write("club.toml", CLUB);
        bench.write("ogre.toml", OGRE);
        assert_eq!(bench.host.sandbox_open(bench.path()), Ok(true), "{:?}", bench.host.content_faults());
        bench.start();
        bench
    }

    fn path(&self) -> String {
        self.folder.path().to_str().unwrap().into()
    }

    fn start(&mut self) {
        self.host.sandbox_start(Id::of("mossroot"), Id::of("warden"), 1).unwrap();
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn raise_ogre(&mut self) {
        let cell = self.host.status().unwrap().cell.offset(1, 0);
        self.host.sandbox_raise(Id::of("test_ogre"), None, cell).unwrap();
    }

    fn wait(&mut self, ticks: u32) -> Vec<RunEvent> {
        (0..ticks).flat_map(|_| self.host.step(Point(0.0, 0.0)).unwrap()).collect()
    }

    fn full_health_of(&self, id: &str) -> Option<i32> {
        let figures = self.host.frame().unwrap().figures;
        figures.iter().find(|figure| figure.id == Name::of(id)).map(|figure| figure.full_health)
    }

    fn held(&self, kind: &str) -> Vec<Name> {
        self.host.sandbox_held(kind.into()).unwrap()
    }
}

fn is_missing<T>(answer: Result<T, CallError>) -> bool {
    matches!(answer, Err(CallError::Missing(_)))
}

#[test]
fn every_floor_way_and_room_can_be_entered() {
    let Bench { mut host, folder: _folder } = Bench::new();
    for world in host.ids("world".into()).unwrap() {
        host.sandbox_start(Id::new(world), Id::of("warden"), 7).unwrap();
        for (ways, depth) in host.sandbox_place().unwrap().ways.into_iter().zip(1..) {
            for way in 0..ways {
                host.sandbox_enter_floor(depth, way).unwrap();
                let place = host.sandbox_place().unwrap();
                assert_eq!(
                    (place.world.name(), place.run_seed, place.depth, place.way),
                    (world, 7, depth, way)
                );
                for (room, index) in place.rooms.iter().zip(0..) {
                    host.sandbox_enter_room(index).unwrap();
                    let here = host.status().unwrap().cell;
                    assert!(here.steps(room.cell) < 24, "{world} {depth} {index}");
                    assert_ne!(
                        host.floor_rows().unwrap()[here.row as usize].as_bytes()[here.col as usize],
                        b'#'
                    );
                    host.step(Point(0.0, 0.0)).unwrap();
                }
            }
        }
    }
}

#[test]
fn a_floor_is_the_one_that_the_same_seed_deals_in_play() {
    let mut bench = Bench::new();
    let first = bench.host.floor_rows();
    bench.host.sandbox_enter_floor(2, 1).unwrap();
    assert_ne!(bench.host.floor_rows(), first);
    bench.host.sandbox_enter_floor(1, 0).unwrap();
    assert_eq!(bench.host.floor_rows(), first);
    let mut played = crate::opened(false);
    played.start_trial(Id::of("mossroot"), Id::of("warden"), 1).unwrap();
    assert_eq!(played.floor_rows(), first);
}

#[test]
fn each_boss_is_met_in_its_lair_and_clearing_opens_the_room() {
    let mut bench = Bench::new();
    let lairs = bench.host.sandbox_lairs().unwrap();
    assert!(lairs.len() >= bench.host.ids("world".into()).unwrap().len());
    for lair in lairs {
        bench.host.sandbox_start(lair.world, Id::of("warden"), 1).unwrap();
        bench.host.sandbox_enter_drawing("arena".into(), lair.arena.name()).unwrap();
        assert_eq!(bench.host.status().unwrap().depth, lair.depth);
        assert!(bench.host.possible_figures().unwrap().contains(&lair.boss.name()));
        bench.host.sandbox_enter_room(lair.room).unwrap();
        bench.wait(2);
        assert_eq!(bench.host.status().unwrap().boss.map(|boss| boss.id), Some(lair.boss));
        bench.host.sandbox_clear_foes().unwrap();
        assert_eq!(bench.host.frame().unwrap().figures.len(), 1);
        assert!(!bench.host.floor_rows().unwrap().concat().contains(['=', '+']));
        assert_eq!((bench.host.is_running(), bench.host.status().unwrap().level), (Ok(true), 1));
    }
}

#[test]
fn every_monster_can_be_raised_plain_or_elite_and_fights() {
    let mut bench = Bench::new();
    let elites = bench.host.ids("elite".into()).unwrap();
    let mut elites = elites.into_iter().map(|id| Some(Id::new(id))).chain([None]).cycle();
    for monster in bench.host.ids("monster".into()).unwrap() {
        bench.start();
        let (elite, cell) = (elites.next().unwrap(), bench.host.status().unwrap().cell.offset(0, -1));
        bench.host.sandbox_raise(Id::new(monster), elite, cell).unwrap();
        let raised = bench.host.frame().unwrap().figures.pop().unwrap();
        assert_eq!((raised.id, raised.elite), (monster, elite));
        bench.wait(120);
    }
}

#[test]
fn a_monster_asked_for_off_the_floor_rises_on_it() {
    let mut bench = Bench::new();
    let events = bench.host.sandbox_raise(Id::of("test_ogre"), None, Cell::new(i32::MIN, i32::MAX)).unwrap();
    assert!(events.iter().any(|event| matches!(event, RunEvent::Rose { .. })));
}

#[test]
fn everything_can_be_taken_and_dropped() {
    let mut bench = Bench::new();
    for kind in bench.host.sandbox_kinds().unwrap() {
        for id in bench.host.ids(kind.clone()).unwrap() {
            bench.host.sandbox_take(kind.clone(), id, Rarity::Rare, 3).unwrap();
            assert!(bench.held(&kind).contains(&id), "{id}");
            bench.wait(1);
            bench.host.sandbox_drop(kind.clone(), id).unwrap();
            // The hand is never empty.
            let kept = bench.held(&kind).iter().filter(|&&held| held == id).count();
            assert_eq!(kept, usize::from(id == Name::of("watch_sword")), "{id}");
        }
    }
}

#[test]
fn gear_is_worn_at_its_rarity_and_level_and_a_charm_gains_ranks_up_to_its_last() {
    let mut bench = Bench::new();
    bench.host.sandbox_take("gear".into(), Name::of("watch_sword"), Rarity::Rare, 3).unwrap();
    let card = bench.host.bag().unwrap().worn.into_iter().flatten().next().unwrap();
    let gear = card.gear.unwrap();
    assert_eq!((card.rarity, gear.level, gear.affixes.len()), (Rarity::Rare, 3, 2));
    let charm = Name::of("tinderbox");
    for _ in 0..4 {
        bench.host.sandbox_take("charm".into(), charm, Rarity::Common, 0).unwrap();
    }
    assert_eq!(bench.held("charm"), [charm; 3]);
}

#[test]
fn a_deathless_hero_is_hurt_and_goes_on_and_healing_takes_back_a_death() {
    let mut bench = Bench::new();
    let has_ended = |events: &[RunEvent]| events.iter().any(|event| matches!(event, RunEvent::Ended { .. }));
    bench.raise_ogre();
    bench.host.sandbox_set_deathless(true).unwrap();
    assert!(!has_ended(&bench.wait(900)));
    bench.host.sandbox_set_deathless(false).unwrap();
    assert!(has_ended(&bench.wait(900)));
    assert_eq!(bench.host.is_running(), Ok(false));
    bench.host.sandbox_heal().unwrap();
    let status = bench.host.status().unwrap();
    assert_eq!((bench.host.is_running(), status.health), (Ok(true), status.full_health));
}

#[test]
fn the_ability_is_recharged_and_the_floor_revealed() {
    let Bench { mut host, folder: _folder } = Bench::new();
    host.command(RunCommand::Ability).unwrap();
    assert!(!host.frame().unwrap().is_charged);
    host.sandbox_recharge().unwrap();
    assert!(host.frame().unwrap().is_charged);
    let known = |host: &GameHost| host.fog().unwrap().0.iter().filter(|&&cell| cell > 0).count();
    let before = known(&host);
    host.sandbox_reveal().unwrap();
    assert!(known(&host) > before * 2);
}

#[test]
fn the_same_fight_goes_on_under_saved_content_and_under_the_last_good_after_a_fault() {
    let mut bench = Bench::new();
    bench.raise_ogre();
    bench.wait(20);
    assert_eq!(bench.host.sandbox_reload(), Ok(Reload::Unchanged));
    let (before, hash) = (bench.full_health_of("test_ogre").unwrap(), bench.host.probe_hash());

    bench.write("ogre.toml", &OGRE.replace("5000", "\"many\""));
    assert_eq!(bench.host.sandbox_reload(), Ok(Reload::Faulty));
    assert!(bench.host.content_faults().unwrap()[0].starts_with("ogre.toml:5:"));
    assert_eq!((bench.host.sandbox_reload(), bench.host.probe_hash()), (Ok(Reload::Unchanged), hash));
    bench.wait(1);

    bench.write("ogre.toml", &OGRE.replace("5000", "2500"));
    assert_eq!(bench.host.sandbox_reload(), Ok(Reload::Loaded));
    assert_eq!(bench.host.content_faults(), Ok(Vec::new()));
    assert_eq!(
        (bench.full_health_of("test_ogre"), bench.host.status().unwrap().tick),
        (Some(before / 2), 21)
    );
}

#[test]
fn a_monster_that_is_deleted_in_a_fight_is_replaced() {
    let mut bench = Bench::new();
    bench.raise_ogre();
    bench.wait(40);
    let figures = bench.host.frame().unwrap().figures.len();
    for name in ["ogre.toml", "club.toml"] {
        fs::remove_file(bench.folder.path().join(name)).unwrap();
    }
    assert_eq!(bench.host.sandbox_reload(), Ok(Reload::Loaded));
    assert_eq!(
        (bench.full_health_of("test_ogre"), bench.host.frame().unwrap().figures.len()),
        (None, figures)
    );
    bench.wait(60);
}

#[test]
fn a_run_whose_class_is_renamed_is_stranded() {
    let mut bench = Bench::new();
    for (name, text) in hollowdeep_content::files().unwrap() {
        bench.write(&name, &text.replace("warden", "keeper"));
    }
    assert_eq!(bench.host.sandbox_reload(), Ok(Reload::Stranded), "{:?}", bench.host.content_faults());
    assert_eq!(bench.host.is_running(), Ok(false));
    assert_eq!(bench.host.sandbox_start(Id::of("mossroot"), Id::of("keeper"), 1), Ok(()));
}

#[test]
fn what_does_not_exist_is_an_error_that_changes_nothing() {
    let Bench { mut host, folder: _folder } = Bench::new();
    let (hash, cell, rat) = (host.probe_hash(), Cell::new(0, 0), Name::of("cellar_rat"));
    assert!(is_missing(host.sandbox_start(nobody(), Id::of("warden"), 1)));
    assert!(is_missing(host.sandbox_start(Id::of("mossroot"), nobody(), 1)));
    for (depth, way) in [(0, 0), (200, 0), (1, 2)] {
        assert!(is_missing(host.sandbox_enter_floor(depth, way)));
    }
    assert!(is_missing(host.sandbox_enter_room(200)));
    assert!(is_missing(host.sandbox_raise(nobody(), None, cell)));
    assert!(is_missing(host.sandbox_raise(Id::new(rat), Some(nobody()), cell)));
    assert!(is_missing(host.sandbox_take("charm".into(), rat, Rarity::Common, 0)));
    assert!(is_missing(host.sandbox_take("monster".into(), rat, Rarity::Common, 0)));
    assert!(is_missing(host.sandbox_drop("gear".into(), rat)));
    assert_eq!(host.probe_hash(), hash);
}

#[test]
fn a_bot_plays_it_and_its_ending_banks_and_saves_nothing() {
    let mut bench = Bench::new();
    let profile = bench.host.export_progress();
    bench.host.hire_bot("band".into()).unwrap();
    (0..200).for_each(|_| drop(play_one(&mut bench.host)));
    assert!(bench.host.status().unwrap().tick > 100);
    crate::abandon(&mut bench.host);
    assert_eq!((bench.host.export_progress(), bench.host.run_banks()), (profile, Ok(false)));
    assert!(is_missing(bench.host.open_saves(bench.path())));
}

#[test]
fn a_panic_goes_back_one_change() {
    let mut bench = Bench::new();
    bench.wait(5);
    bench.host.probe_panics(1).unwrap();
    assert_eq!(bench.host.ask("sandbox_heal", &[]), Err(CallError::Panicked));
    assert_eq!(bench.host.status().unwrap().tick, 4);
}

#[test]
fn a_players_game_cannot_become_a_sandbox() {
    let mut host = in_a_run(1);
    let hash = host.probe_hash();
    assert!(is_missing(host.sandbox_open(String::new())));
    assert!(is_missing(host.sandbox_heal()));
    assert!(is_missing(host.sandbox_enter_floor(2, 0)));
    assert!(is_missing(host.sandbox_start(Id::of("mossroot"), Id::of("warden"), 1)));
    assert_eq!(host.probe_hash(), hash);
}
