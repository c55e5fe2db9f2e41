//! Tags as lists of frames.

use asefile::{AnimationDirection, AsepriteFile};

use crate::Fault;

#[derive(Debug, PartialEq)]
pub struct Clip {
    pub name: String,
    /// One round. A ping-pong stops short of its first frame, where the next round begins.
    pub frames: Vec<u32>,
    pub is_ping_pong: bool,
}

/// `backward_tags` are the ping-pongs that start from their last frame.
pub fn of(file: &AsepriteFile, backward_tags: &[u32]) -> Result<Vec<Clip>, Fault> {
    let count = file.num_frames();
    if file.num_tags() == 0 {
        return Ok(vec![Clip { name: String::new(), frames: (0..count).collect(), is_ping_pong: false }]);
    }
    let mut clips = Vec::<Clip>::new();
    for index in 0..file.num_tags() {
        let tag = file.tag(index);
        let (from, to) = (tag.from_frame(), tag.to_frame());
        let name =
            tag.name().to_lowercase().replace('-', " ").split_whitespace().collect::<Vec<_>>().join("_");
        if name.is_empty() {
            return Err(Fault::UnnamedTag(from + 1));
        }
        if clips.iter().any(|clip| clip.name == name) {
            return Err(Fault::TwinTags(name));
        }
        if from > to || to >= count {
            return Err(Fault::TagRange { tag: name, from: from + 1, to: to + 1, frames: count });
        }
        let mut frames: Vec<_> = (from..=to).collect();
        if tag.animation_direction() == AnimationDirection::Reverse || backward_tags.contains(&index) {
            frames.reverse();
        }
        let is_ping_pong = tag.animation_direction() == AnimationDirection::PingPong && from < to;
        if is_ping_pong {
            let back: Vec<_> = frames[1..frames.len() - 1].iter().rev().copied().collect();
            frames.extend(back);
        }
        clips.push(Clip { name, frames, is_ping_pong });
    }
    Ok(clips)
}
