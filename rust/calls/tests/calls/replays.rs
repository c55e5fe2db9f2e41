//! A spectator's calls, which answer from a film.

use hollowdeep_calls::GameHost;

use crate::{in_a_run, play_one};

/// What the stage asks for that a film holds exactly.
fn shown(host: &GameHost) -> impl PartialEq + std::fmt::Debug + use<> {
    let (frame, status) = (host.frame().unwrap(), host.status().unwrap());
    let figures: Vec<_> = frame.figures.iter().map(|it| (it.uid, it.id, it.health)).collect();
    let has_mask = |uid| host.strike_mask(uid).is_ok_and(|mask| mask.size.col > 0);
    let strikes: Vec<_> = frame.strikes.iter().map(|it| (it.uid, it.lands, has_mask(it.uid))).collect();
    let floor = (host.setting(), host.floor_rows(), host.fog(), host.props());
    (frame.tick, status.health, status.coin, figures, strikes, floor)
}

#[test]
fn a_spectator_is_shown_what_the_player_was() {
    let mut host = in_a_run(1);
    let (mut seen, mut strikes) = (Vec::new(), 0);
    for _ in 0..1500 {
        seen.push((play_one(&mut host).len(), shown(&host)));
        strikes += host.frame().unwrap().strikes.len();
    }
    assert!(strikes > 0);
    host.flush().unwrap();
    let mut spectator = host.spectator();
    assert_eq!(spectator.open_replay(host.own_replay().unwrap()), Ok(None));
    assert!(spectator.check_replay().unwrap().is_ready);
    assert_eq!(spectator.possible_figures(), host.possible_figures());
    for then in seen {
        assert_eq!((spectator.replay_step().unwrap().len(), shown(&spectator)), then);
        assert_eq!(spectator.has_replay_jumped(), Ok(false));
    }
    assert_eq!((spectator.is_replay_over(), spectator.ability_preview()), (Ok(true), Ok(None)));
    assert_eq!(spectator.replay_file(), host.own_replay());
    assert!(spectator.floor_map().is_ok());
}
