//! Forks with signed doors, and how events are dealt.

use std::collections::BTreeSet;

use hollowdeep_core::{
    content::*,
    floor::{self, Floor, Prop},
    id::Id,
    rng::FloorSeed,
    run::*,
};
use hollowdeep_tests::{cheats, fixture::Fixture, id, play::*};
use rstest::rstest;

const DOORS: &str = "
    [room.cross]
    smallest = 5
    largest = 7
    feature = { prop = 'post' }
    [prop.post]
    choices = ['to_vault', 'to_nowhere', 'to_tale']
    [prop.sign]
    solid = true
    [choice.to_vault]
    price = { coin = 5 }
    door = { room = 'vault', sign = 'sign' }
    [choice.to_nowhere]
    door = { room = 'porch', sign = 'sign' }
    [choice.to_tale]
    door = { room = 'nook', sign = 'sign' }
    [room.vault]
    smallest = 5
    largest = 5
    feature = { prop = 'chest', gives = 'coin' }
    [room.nook]
    smallest = 5
    largest = 5
    event = true
    [choice.listen]
    [prop.tale]
    choices = ['listen']
    [prop.sequel]
    choices = ['listen']
    [prop.aside]
    choices = ['listen']
";

/// The second floor has a fork, with a vault to one side and one of `events` to the other.
pub fn forked(events: &str) -> Fixture {
    Fixture::new("##### #<.># #####")
        .edit("kinds = 3 }", "kinds = 3, forks = [{ one = ['to_vault'], other = ['to_tale'] }] }")
        .edit("omens = [", &format!("fork = 'cross'\nevents = [{events}]\nomens = ["))
        .toml(DOORS)
}

fn at_the_signpost(events: &str) -> (Play, Prop) {
    let mut play = forked(events).start();
    cheats::skip_down(&mut play.run, 0);
    let post = *play.state().floor.props.iter().find(|prop| prop.def == id("post")).unwrap();
    cheats::put_hero(&mut play.run, post.cell.centre());
    (play, post)
}

fn offered(play: &Play, post: &Prop) -> Vec<Id<ChoiceDef>> {
    play.run.view().choices_of(post).map(|priced| priced.choice).collect()
}

/// Whether the vault, the nook and the stairs can be walked to.
fn open_ways(play: &Play) -> [bool; 3] {
    let floor = &play.state().floor;
    let reached = floor.grid.mask(|row| !row.solid).flood(floor.entry);
    let has =
        |def: &str| floor.rooms.iter().any(|room| room.def == id(def) && reached.has(room.rect.middle()));
    [has("vault"), has("nook"), reached.has(floor.stairs)]
}

#[rstest]
#[case(0, [true, false, true], 0)]
#[case(1, [false, true, true], 5)]
fn one_door_opens_at_its_price_and_bars_the_other(
    #[case] place: u8,
    #[case] ways: [bool; 3],
    #[case] coin: u32,
) {
    let (mut play, post) = at_the_signpost("{ prop = 'tale' }");
    assert_eq!(offered(&play, &post), ["to_vault", "to_tale"].map(id));
    assert_eq!(
        (play.refused(Command::Choose(0)), open_ways(&play)),
        (Refusal::LacksCoin, [false, false, true])
    );
    play.tamper(|state| state.hero.purse.coin = 5).press(Command::Choose(place));
    assert_eq!((open_ways(&play), play.hero().purse.coin), (ways, coin));
    assert_eq!(play.refused(Command::Choose(1 - place)), Refusal::NoSuchChoice);
}

#[test]
fn the_signs_tell_which_door_is_which_and_what_lies_behind() {
    let (play, post) = at_the_signpost("{ prop = 'tale' }");
    let (view, floor) = (play.run.view(), &play.state().floor);
    for (door, room) in [("to_vault", "vault"), ("to_tale", "nook")] {
        let wing = floor.rooms.iter().find(|it| it.def == id(room)).unwrap().rect;
        assert_eq!(view.is_left_door(&post, id(door)), wing.corner.col < post.cell.col);
    }
    let signs = floor.props.iter().filter(|prop| prop.def == id("sign"));
    assert_eq!(BTreeSet::from_iter(signs.map(|sign| sign.cell.col - post.cell.col)), BTreeSet::from([-3, 3]));
    let behind = |door| view.behind_door(id(door)).map(|it| (it.reward, it.prop.map(|prop| prop.def)));
    assert_eq!(
        ["to_vault", "to_tale", "to_nowhere"].map(behind),
        [Some((Some(id("coin")), None)), Some((None, Some(id("tale")))), None]
    );
}

#[test]
fn no_door_leads_to_an_event_when_none_is_left() {
    let (play, post) = at_the_signpost("{ prop = 'tale', from = 3 }");
    assert_eq!(offered(&play, &post), [id("to_vault")]);
}

#[test]
fn an_event_is_met_when_its_room_is_entered() {
    let (mut play, _) = at_the_signpost("{ prop = 'tale' }");
    let has_met = |play: &Play| play.run.view().met().contains(&id::<PropDef>("tale").into());
    assert!(!has_met(play.press(Command::Choose(1))));
    let nook = play.state().floor.rooms.iter().position(|room| room.def == id("nook")).unwrap();
    play.run.probe().enter_room(nook as u8);
    assert!(has_met(play.wait(1)));
}

#[test]
fn an_event_is_likelier_after_the_one_that_it_follows_and_none_is_dealt_twice() {
    let events = "{ prop = 'tale' }, { prop = 'sequel', follows = 'tale' }, { prop = 'aside' }";
    let content = forked(events).edit("kinds = 3,", "kinds = 3, event = true,").content();
    let dealt = |floor: Floor| {
        let events = floor.props.iter().filter(|prop| content.events().contains(&prop.def));
        events.map(|prop| (prop.def.to_string(), floor.room_at(prop.cell) == Some(0))).collect::<Vec<_>>()
    };
    let (mut tales, mut sequels) = (0, 0);
    for seed in 0..300 {
        let dealt =
            dealt(floor::generate(&content, id("cellar"), FloorSeed { seed, depth: 2, way: 0 }).unwrap());
        let [(by_the_entry, true), (behind_a_door, false)] = &dealt[..] else { panic!("{dealt:?}") };
        assert_ne!(by_the_entry, behind_a_door);
        tales += u32::from(by_the_entry == "tale");
        sequels += u32::from(by_the_entry == "tale" && behind_a_door == "sequel");
    }
    // Four in five, where chance alone would give half.
    assert!(tales > 60 && (68..=92).contains(&(sequels * 100 / tales)), "{sequels} of {tales}");
}
