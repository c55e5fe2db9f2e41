@tool
extends RefCounted
## The game's own art for each brush, in one world or act. Whatever has none gives null.

const Brush := preload("brush.gd")
## In the order of terrain.png's columns.
const TERRAINS := "~%^&"

var look: WorldLook

var _frames: Dictionary[String, SpriteFrames] = {}


func _init(place: String) -> void:
	if ResourceLoader.exists(WorldLook.path_of(place)):
		look = load(WorldLook.path_of(place))


## What stands or lies on a cell. Plain ground has none, since it is tiles.
func sprite_of(brush: Brush, is_side_on: bool = false) -> Texture2D:
	var frames := _frames_of(brush)
	var clip := &"idle"
	if brush.kind == Brush.GROUND:
		clip = FloorSprites.FIXTURES.get(brush.id, &"")
		clip = &"gate_side" if clip == &"gate" and is_side_on else clip
	if frames == null or not frames.has_animation(clip) or frames.get_frame_count(clip) == 0:
		return null
	# A barrier's clip is its rising.
	return frames.get_frame_texture(
		clip, frames.get_frame_count(clip) - 1 if clip in FloorSprites.BARRIERS else 0
	)


func is_flat(brush: Brush) -> bool:
	if brush.kind == Brush.GROUND:
		return FloorSprites.FIXTURES.get(brush.id, &"") in FloorSprites.FLAT_FIXTURES
	var art := _frames_of(brush) as PropArt
	return art != null and art.flat


## A square picture for a list, enlarged by whole pixels.
func icon_of(brush: Brush, side: int) -> Texture2D:
	var icon := Image.create_empty(side, side, false, Image.FORMAT_RGBA8)
	var sprite := sprite_of(brush)
	var image := sprite.get_image() if sprite != null else _ground_image(brush)
	if image != null and image.get_used_rect().has_area():
		image = image.get_region(image.get_used_rect())
		image.convert(Image.FORMAT_RGBA8)
		var zoom := float(side) / maxi(image.get_width(), image.get_height())
		var size := Vector2i(image.get_size() * (floorf(zoom) if zoom >= 1.0 else zoom)).maxi(1)
		image.resize(size.x, size.y, Image.INTERPOLATE_NEAREST)
		icon.blit_rect(image, Rect2i(Vector2i.ZERO, size), Vector2i((icon.get_size() - size) * 0.5))
	return ImageTexture.create_from_image(icon)


func _frames_of(brush: Brush) -> SpriteFrames:
	if brush.kind == Brush.GROUND:
		return look.fixtures if look != null else null
	if brush.kind not in [Brush.MONSTER, Brush.PROP, Brush.TRAP]:
		return null
	var path := Art.frames_path(brush.id) if brush.kind == Brush.MONSTER else PropArt.path_of(brush.id)
	if not _frames.has(path):
		_frames[path] = load(path) as SpriteFrames if ResourceLoader.exists(path) else null
	return _frames[path]


func _ground_image(brush: Brush) -> Image:
	if brush.kind != Brush.GROUND or look == null:
		return null
	if brush.id in TERRAINS:
		var column := TERRAINS.find(brush.id) * FloorTiles.TERRAIN_FRAMES
		return _tile(FloorTiles.Source.TERRAIN, Vector2i(column, FloorTiles.ALL_CORNERS))
	if brush.id == ".":
		return _tile(FloorTiles.Source.FLOOR, Vector2i.ZERO)
	var wall := _tile(FloorTiles.Source.WALLS, Vector2i(0, FloorTiles.FACE_ROWS[FloorGrid.Shape.LOW_FACE]))
	if brush.id == "?":
		var crack := _tile(FloorTiles.Source.DECOR, FloorDecor.FACE_CRACK)
		wall.blend_rect(crack, Rect2i(Vector2i.ZERO, crack.get_size()), Vector2i.ZERO)
	return wall


func _tile(source: FloorTiles.Source, at: Vector2i) -> Image:
	var sheet := (look.tile_set.get_source(source) as TileSetAtlasSource).texture.get_image()
	var tile := sheet.get_region(Rect2i(at * Core.CELL, Vector2i.ONE * Core.CELL))
	tile.convert(Image.FORMAT_RGBA8)
	return tile
