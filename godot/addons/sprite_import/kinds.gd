@tool
extends RefCounted
## What the game expects of the art in each folder, and of each clip by its name.

const FIGURE: String = "figures"
const PROP: String = "props"
## A file with no tags is the first of its kind's clips.
const REQUIRED: Dictionary[String, Array] = {
	FIGURE: ["idle", "move", "windup", "strike", "hurt", "death"],
	PROP: ["idle"],
	"effects/impacts": ["play"],
	"effects/shots": ["fly", "fly_hostile"],
	"effects/zones": ["idle"],
	"effects/pickups": ["idle"],
}
const PLACES: String = (
	"figures/ID/ID.{0}, props/ID/ID.{0}, "
	+ "or ID.{0} in effects/impacts, effects/shots, effects/zones or effects/pickups"
)
const PLAYED_ONCE: Array[String] = [
	"ability", "arc", "death", "enter", "hurt", "line", "play", "spent", "strike", "windup"
]


## Empty where the game would never look for the file.
static func of(path: String) -> String:
	var folder: String = path.trim_prefix("res://").get_base_dir()
	for kind: String in REQUIRED:
		var has_own_folder: bool = kind in [FIGURE, PROP]
		if folder == (kind.path_join(path.get_file().get_basename()) if has_own_folder else kind):
			return kind
	return ""


## By its first word, so that `strike_b_enraged` goes as `strike`.
static func loops(clip: String) -> bool:
	return clip.get_slice("_", 0) not in PLAYED_ONCE
