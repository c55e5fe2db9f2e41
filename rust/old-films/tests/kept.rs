//! The kept files of format 1, filmed. The whole won run is slow, so `cargo xtask long saves` films it.

use std::{
    fs,
    path::Path,
    sync::atomic::{AtomicBool, AtomicU32, Ordering},
};

use hollowdeep_core::content::Key;
use hollowdeep_film::{Cast, Film, Player};
use hollowdeep_old_films::{OldFilmError, film};

fn kept(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/kept/format-1").join(name)).unwrap()
}

fn filmed(file: &[u8]) -> Result<Film, OldFilmError> {
    let progress = AtomicU32::new(0);
    let film = film(file, &progress, &AtomicBool::new(false))?;
    assert_eq!(progress.load(Ordering::Relaxed), 1000);
    Ok(film)
}

/// Plays all of the file's film, and holds its last scene to the description that was kept with the file.
fn assert_ends_as_described(name: &str) {
    let film = filmed(&kept(name)).unwrap();
    assert_eq!(
        film.unread(),
        Ok(Vec::new()),
        "a view was renamed or dropped; see `RENAMED` in the film crate"
    );
    assert_eq!(film.first_tick(), 0);
    let content = hollowdeep_content::load().unwrap();
    let cast = Cast { content: &content, heir: &|key: Key| content.entry(key).map(|_| key.id) };
    let (mut player, mut tick) = (Player::new(film, &cast).unwrap(), 0);
    while !player.is_over() {
        player.step(&cast).unwrap();
        let now = player.scene().action.frame.tick;
        assert!(now == tick || now == tick + 1, "{tick} is followed by {now}");
        tick = now;
    }
    let (status, described) = (&player.scene().action.status, kept(&format!("{name}.txt")));
    let described = String::from_utf8(described).unwrap();
    let place = described.lines().find(|line| line.starts_with("place: ")).unwrap();
    assert!(
        place.starts_with(&format!("place: depth {},", status.depth))
            && place.ends_with(&format!("tick {tick}"))
    );
    for line in [
        format!("carried coin: {}", status.coin),
        format!("actor 0 hero health: {} of {}", status.health, status.full_health),
    ] {
        assert!(described.lines().any(|kept| kept == line), "{line}");
    }
}

#[test]
fn a_suspended_run_is_filmed_up_to_where_it_was_left() {
    assert_ends_as_described("mid-floor.save");
}

#[test]
fn a_file_with_no_run_or_with_damage_is_refused() {
    let mut damaged = kept("won.hdrun");
    damaged[9000] ^= 1;
    for file in [kept("fresh.save"), kept("late.hollowdeep"), damaged, Vec::new()] {
        assert_eq!(filmed(&file), Err(OldFilmError::DoesNotPlay));
    }
}

#[test]
fn filming_can_be_called_off() {
    let called_off = film(&kept("mid-floor.save"), &AtomicU32::new(0), &AtomicBool::new(true));
    assert_eq!(called_off, Err(OldFilmError::Cancelled));
}
