class_name ArmedFrames
extends SpriteFrames
## A hero's frames with a weapon put in the hand. As one picture they have one rim, flash and fade,
## and cost no more to draw than any figure.

## Each frame is the hero's own with this much more on every side, for the weapon to reach into.
const REACH: int = 32
## Clear pixels kept round each picture, since a rim is drawn only inside it.
const RIM_ROOM: int = 3
## Room for all of a hero's frames. A run keeps this much of its atlas for them.
const PAGE := Vector2i(640, 256)
const FIST := Rect2i(-1, -1, 3, 3)

static var _for_menus: Dictionary[HeroArt, ArmedFrames] = {}

## The drawn part of the first idle frame, from the frame's top left.
var outline: Rect2i
var sheet := ImageTexture.new()


## The side view of a hero with the starting weapon.
static func for_menus(hero: HeroArt) -> ArmedFrames:
	if not _for_menus.has(hero):
		_for_menus[hero] = of(hero, hero.starting_weapon, [Facing.SIDE])
	return _for_menus[hero]


static func forget_menu_frames() -> void:
	_for_menus.clear()


static func of(hero: HeroArt, gear_id: String, facings: Array[String] = Facing.ALL) -> ArmedFrames:
	var armed := ArmedFrames.new()
	armed.remove_animation(&"default")
	var painter := Painter.new(armed.sheet)
	var weapon: WeaponArt = hero.weapon(gear_id)
	for clip: String in hero.get_animation_names():
		var facing: String = Facing.of_clip(clip)
		var action: String = clip.trim_suffix(facing)
		# `windup_thrust` is no action of its own: it takes the place of `windup`, or is left out.
		var is_stance: bool = "_" in action and hero.has_animation(action.get_slice("_", 0))
		if is_stance or facing not in facings:
			continue
		var source: StringName = hero.clip_for(action, weapon.stance, facing)
		armed.add_animation(clip)
		armed.set_animation_loop(clip, hero.get_animation_loop(source))
		armed.set_animation_speed(clip, hero.get_animation_speed(source))
		var count: int = hero.get_frame_count(source)
		for index: int in count:
			var body: Texture2D = hero.get_frame_texture(source, index)
			var pose: Texture2D = weapon.pose(action, facing, index, count)
			var painted: Texture2D = painter.paint(body, pose, hero.hand(source, index))
			armed.add_frame(clip, painted, hero.get_frame_duration(source, index))
	painter.finish()
	var first: AtlasTexture = armed.get_frame_texture(&"idle", 0)
	armed.outline = Rect2i(first.margin.position, first.region.size).grow(-RIM_ROOM)
	return armed


## Packs the pictures onto one sheet, each cut down to what is drawn in it.
class Painter:
	var _sheet: ImageTexture
	var _pictures: Dictionary[AtlasTexture, Image] = {}
	## Each sheet is read back from the GPU only once.
	var _images: Dictionary[Texture2D, Image] = {}

	func _init(sheet: ImageTexture) -> void:
		_sheet = sheet

	## The frame is blank until `finish`.
	func paint(body_frame: Texture2D, pose: Texture2D, hand: Vector3i) -> AtlasTexture:
		var body: Image = _image_of(body_frame)
		var weapon: Image = _image_of(pose)
		var fist := Vector2i(hand.x, hand.y)
		var weapon_at := fist - Vector2i(pose.get_size() / 2.0)
		var of_body: Rect2i = body.get_used_rect()
		var of_weapon: Rect2i = weapon.get_used_rect()
		var drawn: Rect2i = of_body
		if of_weapon.has_area():
			drawn = drawn.merge(Rect2i(weapon_at + of_weapon.position, of_weapon.size))
		drawn = drawn.grow(RIM_ROOM)
		var picture := Image.create_empty(drawn.size.x, drawn.size.y, false, Image.FORMAT_RGBA8)
		picture.blit_rect(body, of_body, of_body.position - drawn.position)
		picture.blend_rect(weapon, of_weapon, weapon_at + of_weapon.position - drawn.position)
		var over: Rect2i = of_body if hand.z < 0 else Rect2i(fist + FIST.position, FIST.size)
		picture.blend_rect(body, over, over.position - drawn.position)
		var room: Rect2i = Rect2i(Vector2i.ZERO, body.get_size()).grow(REACH)
		var frame := AtlasTexture.new()
		frame.atlas = _sheet
		frame.margin = Rect2(drawn.position - room.position, room.size - drawn.size)
		_pictures[frame] = picture
		return frame

	func finish() -> void:
		var frames: Array[AtlasTexture] = _pictures.keys()
		frames.sort_custom(_is_taller)
		# Too many frames for the page still show, from a sheet of their own.
		var packer := RectPacker.new(Vector2i(PAGE.x, Image.MAX_HEIGHT))
		var used := Rect2i()
		for frame: AtlasTexture in frames:
			frame.region = Rect2(packer.place(_pictures[frame].get_size()), _pictures[frame].get_size())
			used = used.merge(frame.region)
		var page := Image.create_empty(used.size.x, used.size.y, false, Image.FORMAT_RGBA8)
		for frame: AtlasTexture in frames:
			page.blit_rect(_pictures[frame], Rect2(Vector2.ZERO, frame.region.size), frame.region.position)
		_sheet.set_image(page)

	func _is_taller(one: AtlasTexture, other: AtlasTexture) -> bool:
		return _pictures[one].get_height() > _pictures[other].get_height()

	func _image_of(texture: Texture2D) -> Image:
		if not _images.has(texture):
			var part := texture as AtlasTexture
			var image: Image = (
				texture.get_image() if part == null else _image_of(part.atlas).get_region(part.region)
			)
			image.convert(Image.FORMAT_RGBA8)
			_images[texture] = image
		return _images[texture]
