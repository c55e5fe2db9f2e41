//! What a run says that it can show.

use std::collections::BTreeSet;

use hollowdeep_core::id::Id;

use crate::{opened, play_one};

#[test]
fn a_run_shows_nothing_that_it_did_not_foretell() {
    let mut host = opened(false);
    for (world, seed) in host.ids("world".into()).unwrap().into_iter().zip(1..) {
        assert_eq!(host.start_trial(Id::new(world), Id::of("warden"), seed), Ok(None));
        host.hire_bot("band".into()).unwrap();
        let (figures, props) = (host.possible_figures().unwrap(), host.possible_props().unwrap());
        let places = host.possible_places().unwrap();
        while host.is_running().unwrap() {
            for _ in 0..20 {
                if host.is_running().unwrap() {
                    play_one(&mut host);
                }
            }
            host.frame().unwrap().figures.iter().for_each(|it| assert!(figures.contains(&it.id), "{it:?}"));
            host.props().unwrap().iter().for_each(|it| assert!(props.contains(&it.id), "{it:?}"));
            assert!(places.contains(&host.setting().unwrap().place.unwrap()));
        }
    }
}

#[test]
fn a_run_foretells_only_its_own_two_bosses_and_not_every_monster() {
    let (mut host, mut casts) = (opened(false), Vec::new());
    let bosses = host.codex(hollowdeep_views::haven::CodexKind::Monster).unwrap();
    let bosses: Vec<_> = bosses.into_iter().filter(|entry| entry.is_boss).map(|entry| entry.id).collect();
    for seed in 1..=8 {
        assert_eq!(host.start_trial(Id::of("mossroot"), Id::of("warden"), seed), Ok(None));
        let figures = host.possible_figures().unwrap();
        assert_eq!(figures.iter().filter(|&id| bosses.contains(id)).count(), 2);
        casts.push(figures.into_iter().filter(|id| !bosses.contains(id)).collect::<Vec<_>>());
        crate::abandon(&mut host);
    }
    let all: BTreeSet<_> = casts.iter().flatten().collect();
    assert!(casts.iter().all(|cast| cast.len() < all.len()));
}
