class_name Art
extends RefCounted
## Finds the picture of a content id, by where its file lies.

static var _body_rects: Dictionary[String, Rect2i] = {}


## Null for a kind that has no picture, such as an affix. A class's own ability goes by the class's id.
static func icon(kind: String, id: String) -> Texture2D:
	var path := icon_path(kind, id)
	if not ResourceLoader.exists(path):
		return null
	var art := load(path)
	if art is Texture2D:
		return art
	var first := (art as SpriteFrames).get_frame_texture(&"idle", 0)
	var cropped := AtlasTexture.new()
	cropped.atlas = first
	cropped.region = body_rect(id) if kind == "monster" else first.get_image().get_used_rect()
	return cropped


static func icon_path(kind: String, id: String) -> String:
	var path := "res://icons/%s/%s.png" % [kind, id]
	match kind:
		"class":
			path = "res://figures/%s/face.png" % id
		"monster":
			path = frames_path(id)
		"prop", "trap":
			path = PropArt.path_of(id)
		"ability":
			path = "res://ui/icons/ability_%s.png" % id
		"reward", "choice":
			var look := Words.look_of(kind, id)
			path = "res://icons/%s/%s.png" % [kind, id if look.is_empty() else look]
		"plan":
			path = "res://icons/reward/plan.png"
		"page":
			path = "res://ui/icons/page.png"
		"world":
			path = "res://ui/icons/gate.png"
	return path


## The picture on the ability's button. A class's own ability goes by the class's id, and a path's by its own.
static func button_path(id: String) -> String:
	return "res://ui/icons/ability_%s_large.png" % id


static func frames_path(figure_id: String) -> String:
	return ArtSource.find("res://figures/%s/%s" % [figure_id, figure_id])


static func frames(figure_id: String) -> SpriteFrames:
	return load(frames_path(figure_id))


static func banner(world: String) -> Texture2D:
	return load("res://worlds/%s/banner.png" % world)


static func portrait(class_id: String) -> Texture2D:
	return load("res://figures/%s/portrait.png" % class_id)


## The drawn part of the first idle frame, from the frame's top left. Frames have much headroom.
static func body_rect(figure_id: String, is_enraged: bool = false) -> Rect2i:
	var key := figure_id + Poses.ENRAGED if is_enraged else figure_id
	if not _body_rects.has(key):
		var drawn := frames(figure_id)
		var idle := Poses.clip_of(drawn, "idle", "", is_enraged)
		_body_rects[key] = drawn.get_frame_texture(idle, 0).get_image().get_used_rect()
	return _body_rects[key]


## The commonest of a picture's brighter colours, which stands for it in pips and dots.
static func tone_of(picture: Texture2D) -> Color:
	var image := picture.get_image()
	var weights: Dictionary[Color, float] = {}
	var tone := Colours.of.highlight
	for y in image.get_height():
		for x in image.get_width():
			var colour := image.get_pixel(x, y)
			weights[colour] = weights.get(colour, 0.0) + colour.a * pow(colour.v, 3.0)
			if weights[colour] > weights.get(tone, 0.0):
				tone = colour
	return tone


static func forget_bodies() -> void:
	_body_rects.clear()
