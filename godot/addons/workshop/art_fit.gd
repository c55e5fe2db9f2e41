extends RefCounted
## Whether a picture is of the size that the game lays it out for. The audit and the sandbox both ask.

## The first pattern that matches holds.
const SIZES: Dictionary[String, Vector2i] = {
	"res://icons/elite/*.png": Vector2i.ONE * BadgeLayer.ICON,
	"res://icons/keyword/*.png": Vector2i.ONE * BadgeLayer.ICON,
	"res://icons/status/*.png": Vector2i.ONE * BadgeLayer.ICON,
	"res://icons/material/*.png": Vector2i(12, 12),
	"res://icons/*.png": Vector2i(20, 20),
	"res://figures/*/face.png": Vector2i(20, 20),
	"res://figures/*/portrait.png": Vector2i(48, 48),
	"res://ui/icons/school_*.png": Vector2i(9, 9),
	"res://ui/icons/ability_*_large.png": Vector2i(36, 36),
	"res://ui/icons/ability_*.png": Vector2i(24, 24),
	"res://worlds/*/banner.png": Vector2i(200, 56),
	"res://worlds/*/ending.png": Vector2i(210, 110),
}
## A figure may come from nothing and go to nothing, but must show in each frame of these.
const NEVER_BLANK: Array[String] = ["idle", "move", "windup", "strike", "hurt"]


## "" if it fits.
static func fault_of(path: String, art: Resource) -> String:
	if art is Texture2D:
		return _of_picture(path, Vector2i((art as Texture2D).get_size()))
	if art is SpriteFrames and (path.begins_with("res://figures/") or path.begins_with("res://props/")):
		return _of_frames(art as SpriteFrames)
	return ""


static func _of_picture(path: String, size: Vector2i) -> String:
	for pattern: String in SIZES:
		if path.match(pattern):
			var wanted := SIZES[pattern]
			var sizes := [size.x, size.y, wanted.x, wanted.y]
			return "" if size == wanted else "it is %dx%d pixels, and must be %dx%d" % sizes
	return ""


static func _of_frames(frames: SpriteFrames) -> String:
	for clip: String in frames.get_animation_names():
		if clip.get_slice("_", 0) not in NEVER_BLANK:
			continue
		for index: int in frames.get_frame_count(clip):
			var texture := frames.get_frame_texture(clip, index)
			if texture == null or texture.get_image().is_invisible():
				var advice := "Was the picture exported at 100%, on the grid that cuts it up?"
				return "frame %d of `%s` is blank. %s" % [index + 1, clip, advice]
	return ""
