//! Measures the committed files, whoever made them, and shows that each measure catches its fault.

use std::{
    fs,
    path::{Path, PathBuf},
};

use hollowdeep_synth::{
    ambience::{self, BEDS},
    codec,
    effects::{self, BOLD, FAINT, PLAIN},
    ledger::{Ledger, WriteOutcome},
    measure,
    music::{LOOPS, LOUDNESS, STINGS},
    signal::{Signal, master, mix},
    sources::{noise, sine},
};

/// The engine packs a 16-bit WAV as QOA, at 3.2 bits a sample.
const QOA_RATIO: u64 = 5;
const MOST_PACKED_BYTES: u64 = 7_700_000;

#[derive(Clone, Copy, PartialEq)]
enum SoundKind {
    Effect,
    Loop,
    Sting,
    Bed,
}

fn faults(kind: SoundKind, sound: &[Signal]) -> Vec<String> {
    let mut found = Vec::new();
    let mut check = |name: &str, value: f32, least: f32, most: f32| {
        if !(least..=most).contains(&value) {
            found.push(format!("{name} is {value:.2}"));
        }
    };
    let (shortest, longest) = match kind {
        SoundKind::Effect => (0.04, 4.0),
        SoundKind::Loop => (60.0, 180.0),
        SoundKind::Sting => (3.0, 10.0),
        SoundKind::Bed => (30.0, 60.0),
    };
    check("length", sound[0].seconds(), shortest, longest);
    check("peak", measure::peak(sound), f32::MIN, -1.0);
    check("offset", measure::offset(sound), f32::MIN, -50.0);
    check("share above 200 Hz", measure::phone_share(sound), 0.5, f32::MAX);
    match kind {
        SoundKind::Effect => check("loudness", measure::punch(sound), FAINT - 1.0, BOLD + 1.0),
        SoundKind::Loop | SoundKind::Sting => {
            check("loudness", measure::loudness(sound), LOUDNESS - 1.0, LOUDNESS + 1.0);
        }
        SoundKind::Bed => {
            let (usual, loudest) = (measure::loudness(sound), measure::punch(sound));
            check("loudness", usual, ambience::LOUDNESS - 1.0, ambience::LOUDNESS + 1.0);
            // Louder, it would be taken for something in the room.
            check("loudest moment", loudest, f32::MIN, PLAIN - 2.0);
            // Nothing happens in a bed that never stands out from itself.
            check("relief", loudest - usual, 4.0, f32::MAX);
            check("range", measure::range(sound), 0.0, 8.0);
            check("seam dip", measure::seam_dip(sound), f32::MIN, 8.0);
        }
    }
    if kind == SoundKind::Loop {
        check("range", measure::range(sound), 3.0, 15.0);
        check("seam dip", measure::seam_dip(sound), f32::MIN, 15.0);
    }
    if matches!(kind, SoundKind::Loop | SoundKind::Bed) {
        check("seam kink", measure::seam_kink(sound), 0.0, 1.0);
    } else {
        check("edge", measure::edge(sound), f32::MIN, -50.0);
    }
    found
}

fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../godot/sound").join(folder);
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|found| found == extension)).collect()
}

fn name(path: &Path) -> &str {
    path.file_stem().unwrap().to_str().unwrap()
}

fn assert_sound(paths: &[PathBuf], judge: impl Fn(&str, &[u8]) -> Vec<String>) {
    let judged = paths.iter().map(|path| (name(path), judge(name(path), &fs::read(path).unwrap())));
    let faulty: Vec<_> = judged.filter(|(_, faults)| !faults.is_empty()).collect();
    assert!(faulty.is_empty(), "{faulty:?}");
}

#[test]
fn every_effect_measures_well() {
    assert_sound(&files("effects", "wav"), |_, bytes| {
        faults(SoundKind::Effect, &codec::from_wav(bytes).unwrap())
    });
}

#[test]
fn every_piece_measures_well() {
    assert_sound(&files("music", "ogg"), |name, bytes| {
        let kind =
            if STINGS.iter().any(|sting| sting.0 == name) { SoundKind::Sting } else { SoundKind::Loop };
        faults(kind, &codec::from_ogg(bytes).unwrap())
    });
}

#[test]
fn every_bed_measures_well() {
    assert_sound(&files("ambience", "ogg"), |_, bytes| {
        faults(SoundKind::Bed, &codec::from_ogg(bytes).unwrap())
    });
}

#[test]
fn every_recipe_has_its_file_and_all_fit_the_pack() {
    let (wavs, oggs) = (files("effects", "wav"), files("music", "ogg"));
    for effect in effects::all() {
        assert!(wavs.iter().any(|path| name(path) == effect.name), "{} is not rendered", effect.name);
    }
    for (piece, _) in LOOPS.iter().chain(STINGS) {
        assert!(oggs.iter().any(|path| name(path) == *piece), "{piece} is not rendered");
    }
    let beds = files("ambience", "ogg");
    for (bed, _) in BEDS {
        assert!(beds.iter().any(|path| name(path) == *bed), "the bed of {bed} is not rendered");
    }
    assert!(wavs.len() >= 60 && oggs.len() - STINGS.len() >= 8);
    let size = |paths: &[PathBuf]| paths.iter().map(|path| path.metadata().unwrap().len()).sum::<u64>();
    let packed = size(&wavs) / QOA_RATIO + size(&oggs) + size(&beds);
    assert!(packed < MOST_PACKED_BYTES, "{packed} bytes");
}

#[test]
fn a_lower_rate_keeps_what_it_can_hold_and_folds_nothing_back() {
    let change = |pitch, rate| {
        let tone = sine(0.3, pitch, pitch).fade(0.02, 0.02).gain(0.5);
        let stored = codec::from_wav(&codec::to_wav(&tone, rate).unwrap()).unwrap();
        assert!((stored[0].seconds() - tone.seconds()).abs() < 0.001);
        measure::peak(&stored) - measure::peak(&[tone])
    };
    for rate in [8_000, 12_000, 16_000] {
        assert!(change(700.0, rate).abs() < 0.5, "{rate}");
        assert!(change(rate as f32 * 0.6, rate) < -40.0, "{rate}");
    }
}

#[track_caller]
fn assert_caught(kind: SoundKind, sound: &[Signal], fault: &str) {
    let found = faults(kind, sound);
    assert!(found.iter().any(|found| found.starts_with(fault)), "no `{fault}` in {found:?}");
}

#[test]
fn a_bad_effect_is_caught() {
    let tone = |seconds, pitch| sine(seconds, pitch, pitch).fade(0.01, 0.01).gain(0.15);
    let good = || tone(0.3, 600.0);
    assert_eq!(faults(SoundKind::Effect, &[good()]), [""; 0]);
    let spiked = mix([(0.0, 0.15, good()), (0.1, 1.0, noise(0.001))]);
    for (bad, fault) in [
        (spiked, "peak"),
        (good().gain(3.0), "loudness"),
        (good().gain(0.2), "loudness"),
        (good().map(|sample, _| sample + 0.01).fade(0.01, 0.01), "offset"),
        (tone(0.3, 120.0), "share above"),
        (good().cropped(0.1504), "edge"),
        (good().cropped(0.1504).reversed(), "edge"),
        (tone(5.0, 600.0), "length"),
    ] {
        assert_caught(SoundKind::Effect, &[bad], fault);
    }
    assert_caught(SoundKind::Effect, &[good(), good().gain(-1.0)], "share above");
}

#[test]
fn a_bad_loop_is_caught() {
    let level = |sound: Signal| master(&[sound], LOUDNESS, measure::loudness);
    let flat = || Signal(sine(0.01, 400.0, 400.0).0.repeat(800));
    let good =
        || flat().map(|sample, part| sample * (1.0 + 3.0 * (part * std::f32::consts::PI).sin().powi(4)));
    assert_eq!(faults(SoundKind::Loop, &level(good())), ["length is 8.00"]);
    assert_caught(SoundKind::Loop, &level(good().cropped(7.9994)), "seam kink");
    assert_caught(SoundKind::Loop, &level(good().fade(0.001, 1.0)), "seam dip");
    assert_caught(SoundKind::Loop, &level(flat()), "range");
    assert_caught(
        SoundKind::Loop,
        &level(flat().map(|sample, part| sample * if part < 0.5 { 1.0 } else { 0.1 })),
        "range",
    );
    assert_caught(SoundKind::Loop, &[good()], "loudness");
}

#[test]
fn a_bad_bed_is_caught() {
    let level = |sound: Signal| master(&[sound], ambience::LOUDNESS, measure::loudness);
    let flat = || Signal(sine(0.01, 400.0, 400.0).0.repeat(800));
    let with_event =
        |gain: f32| flat().map(|sample, part| sample * if (0.5..0.52).contains(&part) { gain } else { 1.0 });
    let good = || with_event(2.0);
    assert_eq!(faults(SoundKind::Bed, &level(good())), ["length is 8.00"]);
    for (bad, fault) in [
        (with_event(7.0), "loudest moment"),
        (flat(), "relief"),
        (good().map(|sample, part| sample * if (0.05..0.45).contains(&part) { 0.2 } else { 1.0 }), "range"),
        (good().cropped(7.9994), "seam kink"),
        (good().fade(0.2, 0.2), "seam dip"),
    ] {
        assert_caught(SoundKind::Bed, &level(bad), fault);
    }
    for gain in [0.7, 1.4] {
        assert_caught(SoundKind::Bed, &[level(good()).remove(0).gain(gain)], "loudness");
    }
}

#[test]
fn a_replaced_file_is_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("effects/tap.wav");
    let store = |bytes: &[u8]| Ledger::open(folder.path()).unwrap().store("effects/tap.wav", bytes).unwrap();
    assert_eq!(
        [store(b"one"), store(b"one"), store(b"two")],
        [WriteOutcome::Written, WriteOutcome::Unchanged, WriteOutcome::Written]
    );

    fs::write(&path, b"an artist's").unwrap();
    assert_eq!([store(b"two"), store(b"three")], [WriteOutcome::Kept, WriteOutcome::Kept]);
    fs::remove_file(folder.path().join("rendered.txt")).unwrap();
    assert_eq!(store(b"three"), WriteOutcome::Kept, "with no ledger, nothing is known to be ours");
    assert_eq!(fs::read(&path).unwrap(), b"an artist's");

    fs::remove_file(&path).unwrap();
    assert_eq!(store(b"three"), WriteOutcome::Written);
    assert_eq!(fs::read(&path).unwrap(), b"three");
}
