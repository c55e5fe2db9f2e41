class_name Atlas
extends SubViewport
## Copies small textures onto one page, since the engine starts a draw call at each change of texture.
## The GPU copies each as it is first asked for, so the PNGs stay apart and nothing is read back.

const COPY: Shader = preload("res://drawing/batching/atlas.gdshader")
## A larger sheet, such as a boss's, is left as it is.
const LARGEST: int = 640

## Stretched and tinted, it is a rectangle that shares the sprites' draw call.
var white: Texture2D:
	get:
		return of(_white)

var _white := ImageTexture.create_from_image(
	Image.create_from_data(1, 1, false, Image.FORMAT_L8, PackedByteArray([255]))
)
var _packer: RectPacker
var _packed: Dictionary[Texture2D, Texture2D] = {}
var _packed_frames: Dictionary[SpriteFrames, SpriteFrames] = {}
var _copier := Node2D.new()
var _uncopied: Array[Texture2D] = []


func _init() -> void:
	disable_3d = true
	transparent_bg = true
	canvas_item_default_texture_filter = DEFAULT_CANVAS_ITEM_TEXTURE_FILTER_NEAREST
	render_target_clear_mode = CLEAR_MODE_ONCE
	render_target_update_mode = UPDATE_ONCE
	var copying := ShaderMaterial.new()
	copying.shader = COPY
	_copier.material = copying
	_copier.draw.connect(_copy)
	add_child(_copier, false, INTERNAL_MODE_FRONT)


## The same picture on the page, or the texture itself if there is no room for it.
func of(texture: Texture2D) -> Texture2D:
	if texture == null:
		return null
	if not _packed.has(texture):
		_packed[texture] = _pack_part(texture) if texture is AtlasTexture else _pack_sheet(texture)
	return _packed[texture]


## A copy whose frames are on the page.
func frames_of(frames: SpriteFrames) -> SpriteFrames:
	if not _packed_frames.has(frames):
		var copy: SpriteFrames = frames.duplicate()
		for animation: StringName in copy.get_animation_names():
			for index: int in copy.get_frame_count(animation):
				var texture: Texture2D = of(frames.get_frame_texture(animation, index))
				copy.set_frame(animation, index, texture, frames.get_frame_duration(animation, index))
		_packed_frames[frames] = copy
	return _packed_frames[frames]


## Room that several sheets can take turns in, or null if there is none.
func reserve(across: Vector2i) -> AtlasTexture:
	if _packer == null:
		_packer = RectPacker.new(size)
	var corner: Vector2i = _packer.place(across + Vector2i.ONE)
	return null if corner == RectPacker.NO_ROOM else _region(Rect2(corner, across))


## Copies a sheet into reserved room, over whichever was there.
func put(sheet: Texture2D, room: AtlasTexture) -> void:
	if _uncopied.is_empty():
		RenderingServer.frame_post_draw.connect(_on_copied, CONNECT_ONE_SHOT)
	_packed[sheet] = room
	_uncopied.append(sheet)
	_copier.queue_redraw()
	render_target_update_mode = UPDATE_ONCE


func _pack_part(part: AtlasTexture) -> Texture2D:
	if part.atlas == get_texture():
		return part
	var sheet: Texture2D = of(part.atlas)
	if sheet == part.atlas:
		return part
	var packed: AtlasTexture = _region(Rect2((sheet as AtlasTexture).region.position, part.region.size))
	packed.region.position += part.region.position
	packed.margin = part.margin
	return packed


func _pack_sheet(sheet: Texture2D) -> Texture2D:
	var across := Vector2i(sheet.get_size())
	var room: AtlasTexture = reserve(across) if across.x <= LARGEST and across.y <= LARGEST else null
	if room == null:
		return sheet
	put(sheet, room)
	return room


func _region(region: Rect2) -> AtlasTexture:
	var texture := AtlasTexture.new()
	texture.atlas = get_texture()
	texture.region = region
	return texture


func _copy() -> void:
	for sheet: Texture2D in _uncopied:
		_copier.draw_texture(sheet, (_packed[sheet] as AtlasTexture).region.position)


func _on_copied() -> void:
	_uncopied.clear()
