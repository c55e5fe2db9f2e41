//! What the hero is drawn over is picked up, what does nothing says why, and like things share a place.

use hollowdeep_core::{geom::*, item::*, run::*};
use hollowdeep_tests::{fixture::Fixture, id, play::*, ticks};
use rstest::rstest;

fn tonic(tag: u32) -> Item {
    Item { tag, thing: Thing::Consumable(id("tonic")), origin: ItemOrigin::Found }
}

fn lay(play: &mut Play, item: Item, at: Vec2) {
    let pickup = Pickup { uid: Uid(item.tag), loot: Loot::Item(item), at, lands: 0, shy: false };
    play.tamper(|state| state.pickups.push(pickup));
}

#[rstest]
#[case::under_the_head('.', 26, true)]
#[case::well_above_it('.', 32, false)]
#[case::behind_a_gate('+', 29, false)]
fn a_key_or_an_item_that_the_hero_covers_is_taken(
    #[case] between: char,
    #[case] above: i32,
    #[case] is_taken: bool,
) {
    let fixture = Fixture::new(&format!("##### #.K.# #.{between}.# #.<.# #..># #####"));
    let fixture = fixture.arena("gate = 'open'\nlegend.K = { prop = 'key' }");
    let mut play = fixture.toml("[prop.key]\ndo = [{ flag = 'open' }]").start();
    let key = Cell::new(2, 1).centre();
    lay(&mut play, tonic(50), key);
    play.tamper(|state| {
        state.actors[0].at = key + Vec2::new(0, above * PIXEL);
        state.actors[0].cell = state.actors[0].at.cell();
    });
    play.wait(4);
    assert_eq!((play.state().floor.props[0].spent, play.hero().bag.len() == 1), (is_taken, is_taken));
}

#[test]
fn a_shrine_that_does_nothing_says_why_once_each_time_it_is_come_to() {
    let fixture = Fixture::new("######## #<..S.># ########").arena("legend.S = { prop = 'shrine' }");
    let mut play = fixture.toml("[prop.shrine]\nif = ['thirsty']\ndo = [{ refill = 1 }]").start();
    play.walk_to(4, 1).wait(20).walk_to(1, 1).walk_to(4, 1);
    assert_eq!(ticks!(play, Event::PropRefused { is_flask_full: true, .. }).len(), 2);
}

/// A bag of two places, each for up to three tonics, and so many lying underfoot.
fn over_tonics(count: u32) -> Play {
    let mut play = Fixture::new("#### #<># ####").edit("bag = 2", "bag = 2\nstack = 3").start();
    for tag in 50..50 + count {
        let at = play.body().at;
        lay(&mut play, tonic(tag), at);
    }
    play.tamper(|state| state.next_uid = 100).wait(2);
    play
}

fn stacks(play: &Play) -> Vec<usize> {
    play.hero().stacks(play.run.content().rules()).map(|(_, count)| count).collect()
}

#[rstest]
#[case(3, &[3], 0)]
#[case(4, &[3, 1], 0)]
#[case(7, &[3, 3], 1)]
fn like_consumables_share_a_place(#[case] count: u32, #[case] held: &[usize], #[case] left: usize) {
    let play = over_tonics(count);
    assert_eq!((&stacks(&play)[..], play.state().pickups.len()), (held, left));
}

#[test]
fn a_swap_puts_down_as_many_as_free_a_place() {
    let mut play = over_tonics(5);
    let axe = Thing::Gear(Gear::plain(play.run.content(), id("axe"), 0));
    let (at, given) = (play.body().at, play.hero().bag[0].tag);
    lay(&mut play, Item { thing: axe, ..tonic(70) }, at);
    play.press(Command::Swap(given));
    assert_eq!((stacks(&play), play.state().pickups.len()), (vec![3, 1], 2));
}
