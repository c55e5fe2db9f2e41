//! Aseprite files, for `godot/addons/sprite_import`.

use godot::prelude::*;
use hollowdeep_sprites::{Sprite, read_aseprite};

#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
struct NativeAseprite;

#[godot_api]
impl NativeAseprite {
    /// The file's sheet and clips, or only a `fault`.
    #[func]
    fn read(bytes: PackedByteArray) -> VarDictionary {
        match read_aseprite(bytes.as_slice()) {
            Ok(sprite) => fields_of(&sprite),
            Err(fault) => dictionary([("fault", fault.to_string().to_variant())]),
        }
    }

    #[func]
    fn most_bytes() -> i64 {
        hollowdeep_sprites::MOST_BYTES as i64
    }
}

fn fields_of(sprite: &Sprite) -> VarDictionary {
    let size = |width: usize, height: usize| Vector2i::new(width as i32, height as i32).to_variant();
    let clips = sprite.clips.iter().map(|clip| {
        dictionary([
            ("name", clip.name.to_variant()),
            ("frames", numbers(&clip.frames)),
            ("is_ping_pong", clip.is_ping_pong.to_variant()),
        ])
        .to_variant()
    });
    let sheet = &sprite.sheet;
    dictionary([
        ("frame_size", size(sheet.frame_width, sheet.frame_height)),
        ("sheet_size", size(sheet.width, sheet.height)),
        ("rgba", PackedByteArray::from(sheet.rgba.as_slice()).to_variant()),
        ("milliseconds", numbers(&sprite.milliseconds)),
        ("clips", clips.collect::<VarArray>().to_variant()),
    ])
}

fn numbers(numbers: &[u32]) -> Variant {
    numbers.iter().map(|&number| number as i32).collect::<PackedInt32Array>().to_variant()
}

fn dictionary<const N: usize>(fields: [(&str, Variant); N]) -> VarDictionary {
    let mut dictionary = VarDictionary::new();
    for (name, value) in fields {
        dictionary.set(&name.to_variant(), &value);
    }
    dictionary
}
