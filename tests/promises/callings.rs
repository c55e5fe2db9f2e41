//! A calling breaks one rule of its class.

use hollowdeep_core::{
    content::*,
    haven::{Deal, Denial, Entitlement::*},
    run::*,
};
use hollowdeep_tests::{fixture::Fixture, forged::*, game, id, play::Play};

const CALLING: &str = "
    [calling.hermit]
    class = 'fighter'
    order = 1
    ability = 'sulk'
    strike = 'tap'
    bars = ['keen']
    laws = [{ slots = 1 }]
    stats = { health = 20 }
    triggers = [{ on = 'floor', do = [{ store = { keyword = 'stone', stacks = 2 } }] }]
    [keyword.stone]
    most = 2
    [ability.sulk]
    charge = 24
    lasts = 1
    do = [{ melt = 200 }]
    [attack.tap]
    range = 30
    on_hit = [{ when = { if = [{ tally = { of = { stored = 'stone' }, least = 1 } }], do = [{ weapon = 300 }, { use = 'stone' }] } }]";

fn hermit() -> Fixture {
    Fixture::new("##### #<d># #####").candle().toml(CALLING).setup(|setup| setup.calling = Some(id("hermit")))
}

fn offered(play: &mut Play) -> Vec<String> {
    play.tamper(|state| (state.hero.offers_due, _) = (1, state.actors.pop())).wait(1);
    play.hero().offer.iter().map(ToString::to_string).collect()
}

#[test]
fn it_has_its_own_strike_ability_perk_and_laws() {
    let mut play = hermit().start();
    assert_eq!((play.body().full_health, play.run.view().slots()), (120, 1));
    assert_eq!(play.ability().wax(), 100);
    assert_eq!(play.ability().wax(), 0, "it melts what there is");
    assert_eq!(play.wait(60).hurts_of_foes(), [[30, 30]], "a stone for each blow");
    assert!(play.hero().counters.is_empty());
}

#[test]
fn it_is_never_offered_what_it_bars() {
    let plain = hermit().setup(|setup| setup.calling = None);
    assert!(offered(&mut plain.start()).contains(&"keen".into()));
    assert!(!offered(&mut hermit().start()).contains(&"keen".into()));
}

#[test]
fn another_class_cannot_take_it() {
    let setup = Setup { calling: Some(id("hermit")), ..Setup::fresh(id("cellar"), id("archer"), 1) };
    assert_eq!(setup.check(&hermit().content()), Err(BadSetup::Unfit));
}

#[test]
fn each_class_has_two_that_open_one_after_the_other_and_keep_two_paths() {
    for class in game().classes.ids() {
        let (mut profile, callings) = (fresh(), game().callings_of(class));
        let choose = |calling| Deal::ChooseCalling { class, calling: Some(calling) };
        let mut open = Vec::new();
        for rung in 0..=2 {
            open.push(
                callings.iter().filter(|&&it| profile.allows(game(), Full, choose(it)).is_ok()).count(),
            );
            win(&mut profile, "mossroot", &class.to_string(), rung);
        }
        assert_eq!((open, callings.len()), (vec![0, 1, 1], 2), "{class}");
        for &calling in &callings {
            assert_eq!(fresh().allows(game(), Full, choose(calling)), Err(Denial::Locked));
            profile.deal(game(), Full, choose(calling)).unwrap();
            let setup = profile.embark(game(), Full, (id("mossroot"), class), 1).unwrap();
            let is_path = |&id: &_| setup.may_hold(game(), id) && (&game()[id] as &CharmDef).path;
            assert!(
                setup.calling == Some(calling) && game().charms.ids().filter(is_path).count() >= 2,
                "{calling}"
            );
        }
    }
}

#[test]
fn its_school_is_drawn_and_offered_first_though_it_is_shut_to_the_class() {
    for (calling, def) in game().callings.iter() {
        let school = def.school.expect("each calling has a school");
        let start = |calling, seed| {
            let pool = Pool { shut_schools: vec![school], ..Pool::default() };
            let setup = Setup { calling, pool, ..Setup::fresh(id("mossroot"), def.class, seed) };
            let mut run = Run::start(game().clone(), setup).unwrap();
            run.tamper(|state| state.hero.offers_due = 1);
            run.apply(Command::Step(Steer::STAND)).unwrap();
            run.state().hero.clone()
        };
        for seed in 0..10 {
            let hero = start(Some(calling), seed);
            assert!(hero.schools.len() == 4 && hero.schools.contains(&school), "{calling}");
            assert_eq!(game()[hero.offer[1]].school, Some(school), "{calling}");
            assert!(!start(None, seed).schools.contains(&school));
        }
    }
}
