class_name WeaponArt
extends SpriteFrames
## A weapon as it is held. Its animations have the names of the hero's, and its grip is at the middle
## of each frame.

## With `thrust`, the hero plays `windup_thrust` in place of `windup`, and so on. Empty for the plain ones.
@export var stance: String = ""


static func path_of(class_id: String, gear_id: String) -> String:
	return "res://weapons/%s/%s.tres" % [class_id, gear_id]


## The pose for one of the hero's `count` frames. Its own frames are spread over those, whatever their
## speed, and for an action that it lacks it is held as in `idle`.
func pose(action: String, facing: String, index: int, count: int) -> Texture2D:
	for clip: StringName in [action + facing, "idle" + facing, "idle"]:
		if has_animation(clip):
			return get_frame_texture(clip, floori(float(index * get_frame_count(clip)) / count))
	return null
