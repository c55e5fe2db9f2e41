//! Each status, omens and shelter.

use hollowdeep_core::{content::*, geom::*, run::*};
use hollowdeep_tests::{fixture::Fixture, id, play::*, ticks};
use rstest::rstest;

const LANE: &str = "############ #<........># ############";
const BRAWL: &str = "##### #<c># #####";

fn inflict(status: &str) -> String {
    format!("{{ inflict = {{ status = '{status}', ticks = 60 }} }}")
}

fn under(status: &str, drawing: &str) -> Play {
    let mut play = Fixture::new(drawing).ability(&inflict(status)).start();
    play.tamper(|state| state.actors[0].health = 50).ability();
    play
}

/// Over a status's 60 ticks: pixels walked in the first 10, health gained when alone, and in a brawl
/// the damage dealt and the first bite.
fn measure(status: Status) -> (i32, i32, i32, Option<i32>) {
    let name = status.id().to_string();
    let mut alone = under(&name, LANE);
    let walked = (alone.hold(EAST, 10).body().at.x - Cell::new(1, 1).centre().x) / PIXEL;
    assert!(alone.wait(49).body().has(status) && !alone.wait(1).body().has(status));
    let mut brawl = under(&name, BRAWL);
    brawl.wait(59);
    let bite = brawl.log.iter().find_map(|(_, event)| match *event {
        Event::Hurt { actor: Uid::HERO, kind: HurtKind::Blow, amount, .. } => Some(amount),
        _ => None,
    });
    (walked, alone.wait(20).body().health - 50, 1000 - brawl.foe(0).health, bite)
}

#[test]
fn each_status_does_its_own_thing_and_then_ends() {
    for status in Status::ALL {
        let expected = match status {
            Status::Wet => (20, 0, 50, Some(4)),
            Status::Burn => (20, -12, 50, Some(4)),
            Status::Poison => (20, -6, 50, Some(4)),
            Status::Regen => (20, 6, 50, Some(4)),
            Status::Slow => (10, 0, 50, Some(4)),
            Status::Root => (0, 0, 50, Some(4)),
            Status::Stun => (0, 0, 0, Some(4)),
            Status::Weak => (20, 0, 25, Some(4)),
            Status::Marked => (20, 0, 50, Some(6)),
            Status::Haste => (30, 0, 100, Some(4)),
            Status::Might => (20, 0, 75, Some(4)),
            Status::Ward => (20, 0, 50, Some(2)),
            Status::Guard | Status::Veil => (20, 0, 50, None),
        };
        assert_eq!(measure(status), expected, "{status:?}");
    }
}

#[test]
fn a_guard_blocks_and_a_veil_does_not() {
    let blocks = |status| ticks!(under(status, BRAWL).wait(30), Event::Blocked { .. }).len();
    assert!(blocks("guard") > 0 && blocks("veil") == 0);
}

#[test]
fn wet_ends_burning_and_keeps_it_off() {
    let effects = ["burn", "wet", "burn"].map(inflict).join(", ");
    let mut play = Fixture::new(LANE).ability(&effects).start();
    assert_eq!(play.ability().wait(30).body().health, 100);
}

#[test]
fn poison_weakens_the_flask_and_a_stun_forbids_it() {
    assert_eq!(under("poison", LANE).wait(1).press(Command::Flask).body().health, 70);
    assert_eq!(under("stun", LANE).wait(1).refused(Command::Flask), Refusal::Stunned);
}

#[test]
fn a_hold_on_the_hero_cannot_be_renewed() {
    assert!(!under("root", LANE).wait(30).ability().wait(30).body().has(Status::Root));
    assert!(under("slow", LANE).wait(30).ability().wait(30).body().has(Status::Slow));
}

#[rstest]
#[case::ordinary("", [60, 60])]
#[case::immune("immune = ['root']", [0, 60])]
#[case::boss("boss = { enrages_below = 0 }", [30, 0])]
fn some_monsters_shrug_holds_off(#[case] nature: &str, #[case] ends: [u32; 2]) {
    let toml = format!(
        "[monster.subject]\nhealth = 9\nradius = 5\nattacks = []\n{nature}
        [attack.burst]\nshape = {{ circle = 90 }}\non_hit = [{}, {}]",
        inflict("root"),
        inflict("stun")
    );
    let mut play = Fixture::new("##### #<m># #####").toml(&toml).ability("{ cast = 'burst' }").start();
    let statuses = play.ability().foe(0).statuses;
    assert_eq!([Status::Root, Status::Stun].map(|status| statuses[status as usize]), ends);
}

#[test]
fn a_sheltered_room_does_not_take_the_omen() {
    let mut play = Fixture::new(LANE).room("porch", [1, 1], [3, 1]).start();
    play.tamper(|state| state.floor.omen = Some(id("chill")));
    let paces = [3, 5, 2].map(|col| play.walk_to(col, 1).body().derived.pace / PIXEL);
    assert_eq!(paces, [2, 1, 2]);
}

#[test]
fn an_omen_reaches_monsters() {
    let mut play = Fixture::new(BRAWL).start();
    play.tamper(|state| state.floor.omen = Some(id("chill"))).until(|state| state.actors[0].health < 100);
    assert_eq!(play.hurts(Uid::HERO), [6]);
}

#[test]
fn no_upgrade_makes_an_omen_worse() {
    let omen = format!(
        "[omen.hex]\nhero.triggers = [{{ on = 'ability', do = [{}, {{ damage = 10 }}] }}]",
        inflict("slow")
    );
    let mut play = Fixture::new(LANE).toml(&omen).start();
    play.charm("lasting").charm("keen").tamper(|state| state.floor.omen = Some(id("hex"))).ability();
    assert_eq!((play.body().statuses[Status::Slow as usize], play.body().health), (60, 90));
}

#[test]
fn a_trap_hurts_both_sides_and_rearms() {
    let toml = "[trap.snare]\nattack = 'snap'\nsenses = 8\nrearms = 50
        [attack.snap]\nwindup = 5\nshape = { circle = 20 }\nhits = 'all'\non_hit = [{ damage = 9 }]";
    let fixture = Fixture::new("###### #<Td.# #...># ######").arena("legend.T = { trap = 'snare' }");
    let mut play = fixture.class("pilgrim").toml(toml).start();
    play.walk_to(2, 1).wait(60);
    assert_eq!((play.hurts(Uid::HERO), play.hurts(play.foe(0).uid)), (vec![9, 9], vec![9, 9]));
}
