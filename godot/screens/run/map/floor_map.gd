class_name FloorMap
extends Control
## The known floor from above: a window around the hero, or all of it.

const HERO := preload("res://ui/map/hero_mark.png")
const STAIRS := preload("res://ui/map/stairs_mark.png")
## A square for each `HudView.MarkKind`, in one picture so that they take one draw call.
const MARKS := preload("res://ui/map/marks.png")
## From a fork's signpost to where the icon of its right door is drawn, in cells.
const DOOR_OFFSET := Vector2i(7, 0)
const CLOSE_SCALE := 2
const LARGEST_SCALE := 6
const SNAP := 10.0

## Fits all that is known, instead of following the hero.
@export var whole := false

var _map: HudView.Map
var _texture := ImageTexture.new()
## Only the whole map has room for them.
var _door_icons: Array[Texture2D] = []

@onready var _cells: Sprite2D = $Cells


func _ready() -> void:
	if Nodes.runs_alone(self):
		size = Vector2(200, 200)
		show_map(SampleGames.fight().floor_map())


func _draw() -> void:
	if _map == null:
		return
	var middle := Vector2(_map.hero) + Vector2(0.5, 0.5)
	var zoom := CLOSE_SCALE
	if whole:
		middle = Rect2(_map.known).get_center()
		zoom = zoom_to_fit(_map, size)
	_cells.scale = Vector2(zoom, zoom)
	_cells.position = (size / 2.0 - middle * zoom).floor()
	var side := Vector2.ONE * MARKS.get_height()
	for mark in _map.marks:
		var square := Rect2(Vector2(side.x * (mark.kind - 1), 0.0), side)
		draw_texture_rect_region(MARKS, Rect2((point_of(mark.cell) - side / 2.0).floor(), side), square)
	for nth in _door_icons.size():
		var door := _map.doors[nth]
		_draw_mark(_door_icons[nth], door.post + DOOR_OFFSET * (-1 if door.is_left else 1), true)
	if _map.has_stairs:
		_draw_mark(STAIRS, _map.stairs, true)
	_draw_mark(HERO, _map.hero)


## Pixels to a cell at which all that is known fits in `room`.
static func zoom_to_fit(map: HudView.Map, room: Vector2) -> int:
	var fits := room / Vector2(map.known.size)
	return clampi(floori(minf(fits.x, fits.y)), 1, LARGEST_SCALE)


func show_map(map: HudView.Map) -> void:
	_map = map
	_door_icons.clear()
	if whole:
		for door in map.doors:
			_door_icons.append(ChoiceCard.icon_of(door.choice))
	var image := Image.create_from_data(map.size.x, map.size.y, false, Image.FORMAT_R8, map.cells)
	if Vector2i(_texture.get_size()) == image.get_size():
		_texture.update(image)
	else:
		_texture.set_image(image)
	_cells.texture = _texture
	queue_redraw()


## The cell at a point of this control. A thumb is wider than a cell, so a mark that is near wins.
func cell_at(point: Vector2) -> Vector2i:
	var marks: Array[Vector2i] = []
	for mark in _map.marks:
		marks.append(mark.cell)
	if _map.has_stairs:
		marks.append(_map.stairs)
	var cell := Vector2i((_cells.transform.affine_inverse() * point).floor())
	var least := SNAP
	for mark in marks:
		if point.distance_to(point_of(mark)) <= least:
			least = point.distance_to(point_of(mark))
			cell = mark
	return cell


func point_of(cell: Vector2i) -> Vector2:
	return _cells.transform * (Vector2(cell) + Vector2(0.5, 0.5))


func _draw_mark(mark: Texture2D, cell: Vector2i, kept_in_view := false) -> void:
	var corner := point_of(cell) - mark.get_size() / 2.0
	if kept_in_view:
		corner = corner.clamp(Vector2.ZERO, size - mark.get_size())
	draw_texture(mark, corner.floor())
