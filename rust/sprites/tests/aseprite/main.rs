mod writer;

use hollowdeep_sprites::{Clip, MOST_BYTES, read_aseprite};
use rstest::rstest;
use writer::{Chunk, File, cel, dot, layer, link, palette, plain_layer, tags};

const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];

fn pixels(file: &File) -> Vec<u8> {
    read_aseprite(&file.bytes()).unwrap().sheet.rgba
}

fn fault(bytes: &[u8]) -> String {
    read_aseprite(bytes).unwrap_err().to_string()
}

/// Red, blue, red again by a link, and nothing.
fn four_frames(first: Vec<Chunk>) -> File {
    let mut file = File::of([vec![plain_layer(), dot(0, &RED)], first].concat());
    file.frames.extend([(50, vec![dot(0, &BLUE)]), (250, vec![link(0, 0)]), (100, vec![])]);
    file
}

#[test]
fn a_file_with_no_tags_is_one_clip_on_a_square_sheet() {
    let sprite = read_aseprite(&four_frames(vec![]).bytes()).unwrap();
    assert_eq!(sprite.clips, [Clip { name: String::new(), frames: vec![0, 1, 2, 3], is_ping_pong: false }]);
    assert_eq!(sprite.milliseconds, [100, 50, 250, 100]);
    assert_eq!((sprite.sheet.width, sprite.sheet.height), (2, 2));
    assert_eq!(sprite.sheet.rgba, [RED, BLUE, RED, [0; 4]].concat());
}

#[rstest]
#[case(1, 3, 0, &[1, 2, 3], false)]
#[case(1, 3, 1, &[3, 2, 1], false)]
#[case(0, 3, 2, &[0, 1, 2, 3, 2, 1], true)]
#[case(0, 3, 3, &[3, 2, 1, 0, 1, 2], true)]
#[case(0, 1, 2, &[0, 1], true)]
#[case(2, 2, 2, &[2], false)]
fn a_tag_plays_in_its_direction(
    #[case] from: u16,
    #[case] to: u16,
    #[case] direction: u8,
    #[case] frames: &[u32],
    #[case] is_ping_pong: bool,
) {
    let file = four_frames(vec![tags(&[("idle", 0, 0, 0), (" Move Up", from, to, direction)])]);
    let expected = Clip { name: "move_up".into(), frames: frames.into(), is_ping_pong };
    assert_eq!(read_aseprite(&file.bytes()).unwrap().clips[1], expected);
}

#[rstest]
fn a_tag_is_named_as_the_game_spells_it(#[values("MOVE_UP", "move-up", "Move \t Up ")] typed: &str) {
    let file = File::of(vec![tags(&[(typed, 0, 0, 0)])]);
    assert_eq!(read_aseprite(&file.bytes()).unwrap().clips[0].name, "move_up");
}

#[rstest]
#[case::visible(vec![plain_layer()], BLUE)]
#[case::half_clear(vec![layer(1, 0, 0, 128)], [127, 0, 128, 255])]
#[case::hidden(vec![layer(0, 0, 0, 255)], RED)]
#[case::reference(vec![layer(65, 0, 0, 255)], RED)]
#[case::hidden_tilemap(vec![layer(0, 2, 0, 255)], RED)]
#[case::in_a_group(vec![layer(1, 1, 0, 0), layer(1, 0, 1, 255)], BLUE)]
#[case::in_a_hidden_group(vec![layer(0, 1, 0, 0), layer(1, 1, 1, 0), layer(1, 0, 2, 255)], RED)]
fn blue_covers_red_as_far_as_its_layer_shows(#[case] above: Vec<Chunk>, #[case] seen: [u8; 4]) {
    let cels = vec![dot(0, &RED), dot(above.len() as u16, &BLUE)];
    assert_eq!(pixels(&File::of([vec![plain_layer()], above, cels].concat())), seen);
}

#[test]
fn indexed_and_greyscale_files_become_colours() {
    let chunks = vec![palette(&[RED, BLUE]), plain_layer(), cel(0, (2, 1), &[0, 1])];
    let indexed = pixels(&File { depth: 8, size: (2, 1), ..File::of(chunks) });
    assert_eq!((indexed[3], &indexed[4..]), (0, &BLUE[..]));
    let grey = File { depth: 16, ..File::of(vec![plain_layer(), dot(0, &[90, 200])]) };
    assert_eq!(pixels(&grey), [90, 90, 90, 200]);
}

#[test]
fn a_colour_profile_and_chunks_from_a_later_aseprite_are_passed_over() {
    let profile = (0x2007, [vec![2], vec![0; 19]].concat());
    assert_eq!(pixels(&File::of(vec![profile, (0x2099, vec![1]), plain_layer(), dot(0, &RED)])), RED);
}

fn raised(mut cel: Chunk) -> Chunk {
    cel.1[9] = 1;
    cel
}

#[rstest]
#[case(File { size: (513, 8), ..File::of(vec![]) }, "canvas is 513x8")]
#[case(File { size: (0, 8), ..File::of(vec![]) }, "no canvas")]
#[case(File { frames: vec![(1, vec![]); 1025], ..File::of(vec![]) }, "more than 1024 frames")]
#[case(File { size: (512, 512), frames: vec![(1, vec![]); 65], ..File::of(vec![]) }, "65 frames of 512x512")]
#[case(File { frames: vec![(0, vec![])], ..File::of(vec![]) }, "frame 1 lasts no time")]
#[case(File { flags: 3, ..File::of(vec![layer(1, 1, 0, 128)]) }, "group `ink` has its own opacity")]
#[case(File { depth: 8, frames: vec![(1, vec![palette(&[RED])]); 2], ..File::of(vec![]) }, "palette changes")]
#[case(File::of(vec![plain_layer(); 257]), "more than 256 layers")]
#[case(File::of(vec![tags(&[("a", 0, 0, 0); 257])]), "more than 256 tags")]
#[case(File::of(vec![layer(1, 2, 0, 255)]), "`ink` is a tilemap")]
#[case(File::of(vec![layer(1, 0, 1, 255)]), "group that does not exist")]
#[case(File::of(vec![dot(0, &RED)]), "layer that does not exist")]
#[case(File::of(vec![plain_layer(), link(0, 9)]), "linked to one that does not exist")]
#[case(File::of(vec![plain_layer(), raised(dot(0, &RED))]), "z-index in frame 1")]
#[case(File::of(vec![plain_layer(), cel(0, (65535, 65535), &RED)]), "pixels in its visible cels")]
#[case::a_limit_before_any_unpacking(
    File::of(vec![plain_layer(), plain_layer(), cel(0, (5000, 5000), &RED), cel(1, (5000, 5000), &RED)]),
    "pixels in its visible cels"
)]
#[case(File::of(vec![plain_layer(), dot(0, &[0; 4096])]), "cannot be unpacked in frame 1")]
#[case(File::of(vec![tags(&[("idle", 0, 0, 0), ("Idle", 0, 0, 0)])]), "two tags are named `idle`")]
#[case(File::of(vec![tags(&[(" ", 0, 0, 0)])]), "tag at frame 1 has no name")]
#[case(File::of(vec![tags(&[("idle", 0, 4, 0)])]), "covers frames 1 to 5, and the file has 1")]
fn a_file_that_cannot_be_used_names_the_cause(#[case] file: File, #[case] cause: &str) {
    let fault = fault(&file.bytes());
    assert!(fault.contains(cause), "{fault}");
}

#[test]
fn other_files_and_every_shortened_one_are_told_apart() {
    let mut whole = four_frames(vec![]).bytes();
    assert_eq!(fault(b""), "it is empty");
    assert!(fault(b"\x89PNG\r\n\x1a\n").contains("not an Aseprite file"));
    for length in 6..whole.len() {
        assert!(fault(&whole[..length]).contains("cut short"), "{length}");
    }
    whole[34..36].copy_from_slice(&[2, 1]);
    assert!(fault(&whole).contains("not square"));
    whole.resize(MOST_BYTES + 1, 0);
    assert!(fault(&whole).contains("more than 16777216 bytes"));
}

#[test]
fn a_file_with_any_byte_damaged_is_refused_or_still_whole() {
    let whole = four_frames(vec![palette(&[RED]), tags(&[("idle", 0, 3, 2)])]).bytes();
    for at in 0..whole.len() {
        for byte in [0, 1, 3, 0x80, 0xFF] {
            let mut damaged = whole.clone();
            damaged[at] = byte;
            let Ok(sprite) = read_aseprite(&damaged) else { continue };
            let mut frames = sprite.clips.iter().flat_map(|clip| &clip.frames);
            assert!(frames.all(|&frame| sprite.milliseconds[frame as usize] > 0), "{at}");
            assert_eq!(sprite.sheet.rgba.len(), sprite.sheet.width * sprite.sheet.height * 4, "{at}");
        }
    }
}
