//! Random streams: fixed, unrelated to one another, and unmoved by content that they do not serve.

use std::{collections::HashMap, sync::Arc};

use hollowdeep_core::{
    content::*,
    floor::{self, Floor},
    item::Loot,
    rng::*,
    run::*,
};
use hollowdeep_tests::{
    cheats,
    fixture::{Fixture, worded},
    game, id,
    monkey::Monkey,
    play::*,
};
use rstest::rstest;

const FIRST: FloorSeed = FloorSeed { seed: 1, depth: 1, way: 0 };

// The vectors were worked out apart from this code, from the definitions of BLAKE3 and PCG32.
#[test]
fn streams_match_their_vectors() {
    let mut map = FIRST.stream(Stream::Map);
    assert_eq!([(); 4].map(|()| map.bits()), [2849295698, 1243954763, 3646181563, 1003897039]);
    let mut loot = FloorSeed { seed: 1, depth: 2, way: 1 }.keyed(Stream::Loot, &[3, 4]);
    assert_eq!([loot.bits(), loot.bits()], [3718025107, 3790348981]);
}

#[rstest]
#[case(0, [0; 6])]
#[case(6, [3, 1, 5, 1, 4, 3])]
#[case(100, [66, 28, 84, 23, 82, 56])]
#[case::with_rejections(3_000_000_000, [1990210053, 868892364, 2546828400, 2464402624, 1687350388, 251488796])]
fn bounded_draws_match_their_vectors(#[case] bound: u32, #[case] draws: [u32; 6]) {
    let mut rng = FIRST.stream(Stream::Map);
    assert_eq!([(); 6].map(|()| rng.below(bound)), draws);
}

#[test]
fn other_draws_match_their_vectors() {
    let fresh = || FIRST.stream(Stream::Map);
    let mut cards = [0, 1, 2, 3, 4, 5, 6, 7];
    fresh().shuffle(&mut cards);
    assert_eq!(cards, [6, 0, 4, 3, 1, 7, 2, 5]);
    assert_eq!(fresh().between(-2, 3), 1);
    assert_eq!([fresh().chance(66), fresh().chance(67)], [false, true]);
    assert_eq!(fresh().weighted([('a', 66), ('b', 1), ('c', 33)].into_iter()), Some('b'));
}

/// Two streams that share three draws in a row, anywhere in their first few hundred.
fn shifted_pair(streams: Vec<Rng>) -> Option<(usize, usize)> {
    let mut first_seen = HashMap::new();
    streams.into_iter().enumerate().find_map(|(index, mut rng)| {
        let draws: Vec<u32> = (0..300).map(|_| rng.bits()).collect();
        draws.windows(3).find_map(|w| Some((first_seen.insert((w[0], w[1], w[2]), index)?, index)))
    })
}

#[test]
fn no_stream_is_a_shifted_copy_of_another() {
    let mut streams = Vec::new();
    for seed in [0, 1, 2, 1 << 32, u64::MAX] {
        for place in (1..=4).flat_map(|depth| [0, 1].map(|way| FloorSeed { seed, depth, way })) {
            streams.extend(Stream::ALL.map(|stream| place.stream(stream)));
            streams.extend([[0, 0], [0, 1], [1, 0]].map(|key| place.keyed(Stream::Loot, &key)));
        }
    }
    assert_eq!(shifted_pair(streams), None);
}

#[test]
fn a_planted_shifted_pair_is_caught() {
    let mut streams = Stream::ALL.map(|stream| FIRST.stream(stream)).to_vec();
    streams[5] = streams[2].clone();
    (0..97).for_each(|_| _ = streams[5].bits());
    assert_eq!(shifted_pair(streams), Some((2, 5)));
}

/// The real game with more entries, and perhaps with a pack of `aardvark` in every world.
fn game_with(toml: &str, spawns: bool) -> Arc<Content> {
    let listed = if spawns {
        "\nmonsters = [{ monster = 'aardvark', weight = 30, count = 3 },"
    } else {
        "\nmonsters = ["
    };
    let edited = hollowdeep_content::files()
        .unwrap()
        .into_iter()
        .map(|(name, text)| (name, text.replace("\nmonsters = [", listed)));
    let files: Vec<_> = edited.chain([("added.toml".into(), worded(toml))]).collect();
    Arc::new(Content::load(&files).unwrap())
}

/// Its id sorts first, so it would shift any index.
const AARDVARK: &str = "[monster.aardvark]\nhealth = 9\nradius = 5\nattacks = []\nloot = 'aardvark'
    [loot.aardvark]\nalways = [{ coin = 9 }]";

#[test]
fn a_monster_that_is_added_and_spawns_moves_no_floor() {
    let (with, mut met) = (game_with(AARDVARK, true), 0);
    for (world, seed) in game().worlds.ids().flat_map(|world| (0..10).map(move |seed| (world, seed))) {
        for depth in 1..=6 {
            let [was, is] = [game(), &with]
                .map(|content| floor::generate(content, world, FloorSeed { seed, depth, way: 0 }).unwrap());
            met += is.spawns.iter().filter(|spawn| spawn.monster == id("aardvark")).count();
            assert_eq!(Floor { spawns: Vec::new(), ..was }, Floor { spawns: Vec::new(), ..is });
        }
    }
    assert!(met > 100);
}

#[test]
fn a_monster_that_is_added_and_killed_first_moves_no_other_loot() {
    let coins = |added: &str| {
        let fixture = Fixture::new(&format!("############# #<...r.r..X.# #{added}.........># #############"))
            .arena("legend.X = { feature = { prop = 'chest', gives = 'coin' } }")
            .toml("[monster.subject]\nhealth = 20\nradius = 5\nattacks = []\nloot = 'pocket'")
            .edit("flasks = 2,", "flasks = 2, crit = 50,");
        let mut play = fixture.start();
        play.wait(60).log.clear();
        play.walk_to(6, 1).wait(40).walk_to(10, 1).wait(20);
        let coin = |(_, event): &(u32, Event)| match *event {
            Event::Took { loot: Loot::Coin(coin), .. } => Some(coin),
            _ => None,
        };
        (play.state().codex.kills(), play.log.iter().filter_map(coin).collect::<Vec<_>>())
    };
    let (without, with) = (coins("."), coins("m"));
    assert_eq!((without.0, with.0, without.1.len()), (2, 3, 3));
    assert_eq!(without.1, with.1);
    assert_ne!(with.1[0], with.1[1], "each source has its own luck");
}

#[test]
fn unrelated_content_and_words_do_not_move_the_hash() {
    let hash = |content: Arc<Content>| {
        let mut run = Run::start(content, Setup::fresh(id("mossroot"), id("warden"), 3)).unwrap();
        let mut monkey = Monkey::new(3);
        for _ in 0..2000 {
            monkey.cheat(&mut run);
            _ = run.apply(monkey.command(&run));
        }
        assert!(run.state().codex.kills() > 0);
        run.hash()
    };
    let unrelated =
        format!("{AARDVARK}\n[charm.aardvark]\nclass = 'bellkeeper'\n[material.aardvark]\nprice = 1");
    assert_eq!(hash(game_with(&unrelated, false)), hash(game().clone()));
    let reworded: Vec<_> = hollowdeep_content::files()
        .unwrap()
        .into_iter()
        .rev()
        .map(|(name, text)| (name, text.replace("lore = \"", "lore = \"So. ")))
        .collect();
    assert_eq!(hash(Arc::new(Content::load(&reworded).unwrap())), hash(game().clone()));
    assert_ne!(hash(game_with(AARDVARK, true)), hash(game().clone()));
}

#[test]
fn the_hash_sees_a_single_draw() {
    let mut play: Play = Fixture::new("#### #<># ####").start();
    let before = cheats::resumed(&play.run).hash();
    assert_eq!(play.run.hash(), before);
    assert_ne!(play.tamper(|state| _ = state.streams.proc.bits()).run.hash(), before);
}
