extends RefCounted
## Google Play's icon and feature graphic, made of the game's own icon, title and portraits.

const ICON_SIDE := 512
const FEATURE := Vector2i(1024, 500)
const SCALE := 2
## In art pixels. Play may crop the edges, and lays a play button over the middle if there is a video.
const PICTURE_AT := Vector2(330, 124)
const LOGO_AT := Vector2(30, 32)
const HEROES := ["warden", "emberwright", "thornstalker", "bellkeeper"]
const HEROES_AT := Vector2(36, 116)
const HERO_STEP := 54
const FRAME := Color("b8793a")
const BACKING := Color("171e33")


## With an alpha channel, which Play asks for, and square, since Play rounds it.
static func icon() -> Image:
	var image := Image.new()
	image.load_png_from_buffer(FileAccess.get_file_as_bytes("res://icon.png"))
	image.resize(ICON_SIDE, ICON_SIDE, Image.INTERPOLATE_NEAREST)
	image.convert(Image.FORMAT_RGBA8)
	return image


## `title` must be on show. Its picture is copied as it stands.
static func feature_graphic(title: Title) -> Image:
	var page := SubViewport.new()
	page.size = FEATURE / SCALE
	page.canvas_item_default_texture_filter = Viewport.DEFAULT_CANVAS_ITEM_TEXTURE_FILTER_NEAREST
	page.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	var picture: Node2D = title.get_node(^"Picture").duplicate()
	picture.get_node(^"Motion").free()
	picture.get_node(^"Eyes").modulate.a = 1.0
	# Its ends lie outside the rest of the picture.
	picture.get_node(^"Mist").hide()
	picture.position = PICTURE_AT
	page.add_child(picture)
	_place(page, load("res://title/logo.png"), LOGO_AT)
	for place in HEROES.size():
		var portrait: Texture2D = load("res://figures/%s/portrait.png" % HEROES[place])
		var at := HEROES_AT + Vector2(place % 2, place / 2) * HERO_STEP
		_fill(page, Rect2(at, portrait.get_size()).grow(1), FRAME)
		_fill(page, Rect2(at, portrait.get_size()), BACKING)
		_place(page, portrait, at)
	title.add_child(page)
	await title.get_tree().process_frame
	await title.get_tree().process_frame
	RenderingServer.force_draw(false)
	var image := page.get_texture().get_image()
	page.free()
	image.convert(Image.FORMAT_RGB8)
	image.resize(FEATURE.x, FEATURE.y, Image.INTERPOLATE_NEAREST)
	return image


static func _place(page: Node, texture: Texture2D, at: Vector2) -> void:
	var sprite := Sprite2D.new()
	sprite.texture = texture
	sprite.centered = false
	sprite.position = at
	page.add_child(sprite)


static func _fill(page: Node, box: Rect2, colour: Color) -> void:
	var fill := ColorRect.new()
	fill.color = colour
	fill.position = box.position
	fill.size = box.size
	page.add_child(fill)
