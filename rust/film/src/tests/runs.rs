//! Films of real runs.

use std::{collections::BTreeMap, mem::discriminant};

use hollowdeep_core::{content::Key, geom::TICKS_PER_SECOND, id::Name};
use hollowdeep_views::{
    fog::fog,
    hud::Map,
    scene::Scene,
    stage::{Area, Frame},
    wire::Point,
};
use rayon::prelude::*;

use super::{CONTENT, cast, develop, first_pairing, itself, shoot};
use crate::{Cast, Film, Footage, Player, film::MOST_SCENES};

fn is_near(one: Point, other: Point) -> bool {
    (one.0 - other.0).hypot(one.1 - other.1) <= 1.0
}

fn far_end(area: &Area) -> Point {
    let reach = area.outer + area.length;
    Point(area.origin.0 + area.direction.0 * reach, area.origin.1 + area.direction.1 * reach)
}

fn assert_same_frame(filmed: &Frame, live: &Frame) {
    let figures = |frame: &Frame| -> Vec<_> {
        let each = frame.figures.iter().cloned();
        each.map(|it| (it.uid, it.id, it.health, it.full_health, it.shield, it.doing, it.elite, it.statuses))
            .collect()
    };
    let strikes = |frame: &Frame| -> Vec<_> {
        let sizes =
            |area: Area| (area.shape, area.degrees, [area.inner, area.outer, area.length, area.width]);
        frame.strikes.iter().map(|it| (it.uid, it.bearing, it.began, it.lands, sizes(it.area))).collect()
    };
    let places = |frame: &Frame| -> Vec<_> {
        let figures = frame.figures.iter().map(|it| (it.uid, it.at));
        let strikes =
            frame.strikes.iter().flat_map(|it| [(it.uid, it.area.origin), (it.uid, far_end(&it.area))]);
        let shots = frame.shots.iter().map(|it| (it.uid, it.at));
        let zones = frame.zones.iter().map(|it| (it.uid, it.at));
        figures
            .chain(strikes)
            .chain(shots)
            .chain(zones)
            .chain(frame.pickups.iter().map(|it| (it.uid, it.at)))
            .collect()
    };
    assert_eq!((filmed.tick, filmed.target), (live.tick, live.target));
    assert_eq!(figures(filmed), figures(live));
    assert_eq!(strikes(filmed), strikes(live));
    assert_eq!(places(filmed).len(), places(live).len());
    for (filmed, live) in places(filmed).into_iter().zip(places(live)) {
        assert!(filmed.0 == live.0 && is_near(filmed.1, live.1), "{filmed:?} for {live:?}");
    }
}

#[test]
fn in_every_world_and_class_the_film_shows_what_the_run_did_and_is_small() {
    let watch = |pairing| {
        let (mut samples, mut count, mut threats) = (BTreeMap::new(), 0, 0);
        let film = develop(shoot(pairing, usize::MAX, |run| {
            if count % 41 == 0 || run.ending().is_some() {
                samples.insert(count, (Scene::of(run), fog(run), Map::of(run)));
            }
            count += 1;
        }));
        let size = film.to_bytes().len() * (12 * 60 * TICKS_PER_SECOND) as usize / film.last_tick() as usize;
        let mut player = Player::new(film, &cast()).unwrap();
        for place in 0..count {
            assert_eq!(player.is_over(), place == count - 1);
            if let Some((live, fog, map)) = samples.get(&place) {
                let filmed = player.scene();
                assert_same_frame(&filmed.action.frame, &live.action.frame);
                assert_eq!((&filmed.ground, &filmed.props), (&live.ground, &live.props));
                assert_eq!((&filmed.ground.fog(), &filmed.map(&CONTENT).cells), (fog, &map.cells));
                let [filmed, live] = [filmed, live].map(|scene| &scene.action);
                assert!(filmed.events.iter().map(discriminant).eq(live.events.iter().map(discriminant)));
                let [shown, was] = [filmed, live].map(|action| {
                    let status = &action.status;
                    (action.setting, status.health, status.coin, status.depth, status.boss, status.has_ended)
                });
                assert_eq!(shown, was);
                threats += live.frame.strikes.len();
            }
            player.step(&cast()).unwrap();
        }
        (size, threats)
    };
    let pairings: Vec<_> = CONTENT.pairings().collect();
    let (mut sizes, threats): (Vec<_>, Vec<_>) = pairings.into_par_iter().map(watch).unzip();
    let threats: usize = threats.iter().sum();
    sizes.sort_unstable();
    println!("bytes for twelve minutes: {sizes:?}");
    assert!(threats > 500, "{threats}");
    assert!(sizes[sizes.len() / 2] <= 170_000, "it must leave room for the commands: {sizes:?}");
}

#[test]
fn a_seek_shows_what_playing_to_that_tick_shows() {
    let film = develop(shoot(first_pairing(), 9000, |_| ()));
    let floors = film.floors();
    assert!(floors.len() > 1 && floors[0] == (1, 0), "{floors:?}");
    let (mut playing, mut seeking) =
        (Player::new(film.clone(), &cast()).unwrap(), Player::new(film, &cast()).unwrap());
    let mut last_tick = 0;
    while !playing.is_over() {
        playing.step(&cast()).unwrap();
        let tick = playing.scene().action.frame.tick;
        if tick != last_tick && tick % 257 == 0 {
            seeking.seek(tick, &cast()).unwrap();
            assert_eq!(seeking.scene(), playing.scene());
        }
        last_tick = tick;
    }
    for (depth, tick) in floors {
        seeking.seek(tick, &cast()).unwrap();
        assert_eq!(seeking.scene().action.status.depth, depth);
    }
    seeking.seek(u32::MAX, &cast()).unwrap();
    assert!(seeking.is_over());
}

fn ticks_shown(film: Film) -> Vec<u32> {
    let mut player = Player::new(film, &cast()).unwrap();
    let mut ticks = vec![player.scene().action.frame.tick];
    while !player.is_over() {
        player.step(&cast()).unwrap();
        ticks.push(player.scene().action.frame.tick);
    }
    ticks
}

#[test]
fn lost_footage_costs_at_most_the_rest_of_its_reel() {
    let footage = shoot(first_pairing(), 4500, |_| ());
    let whole = ticks_shown(develop(footage.clone()));
    let last_reel = footage.iter().rposition(|piece| matches!(piece, Footage::Layout(_))).unwrap();
    for lost in [0, 1, 5, last_reel / 2, last_reel - 1] {
        let pieces =
            footage.iter().cloned().enumerate().map(|(place, piece)| (place != lost).then_some(piece));
        let shown = ticks_shown(Film::develop(pieces));
        assert!(
            shown.len() < whole.len() && shown.len() + MOST_SCENES as usize >= whole.len(),
            "{lost}: {}",
            shown.len()
        );
        assert!(shown.is_sorted() && shown.last() == whole.last());
    }
}

#[test]
fn two_parts_of_a_run_join_into_one_film() {
    let mut footage = shoot(first_pairing(), 4000, |_| ());
    let whole = develop(footage.clone());
    let later =
        footage.split_off(footage.iter().rposition(|piece| matches!(piece, Footage::Layout(_))).unwrap());
    assert_eq!(develop(footage).followed_by(develop(later)), whole);
}

#[test]
fn a_retired_id_is_drawn_as_its_replacement_and_a_foe_with_none_is_still_drawn() {
    let film = develop(shoot(first_pairing(), 1500, |_| ()));
    let foes = |heir: &dyn Fn(Key) -> Option<Name>| {
        let cast = Cast { content: &CONTENT, heir };
        let (mut player, mut foes) = (Player::new(film.clone(), &cast).unwrap(), Vec::new());
        while !player.is_over() {
            foes.extend(player.scene().action.frame.figures[1..].iter().map(|figure| figure.id));
            player.step(&cast).unwrap();
        }
        foes
    };
    let before = foes(&itself);
    let retired = Key { kind: "monster", id: before[0] };
    let heir = CONTENT.monsters.ids().map(|id| id.name()).find(|id| !before.contains(id)).unwrap();
    let replaced = foes(&|key| if key == retired { Some(heir) } else { itself(key) });
    assert!(replaced.iter().copied().eq(before.iter().map(|&id| if id == retired.id { heir } else { id })));
    let stood_in = foes(&|key| itself(key).filter(|_| key != retired));
    assert_eq!(stood_in.len(), before.len());
    assert!(stood_in.iter().all(|&id| itself(Key { kind: "monster", id }).is_some()));
}
