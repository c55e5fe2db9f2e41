@tool
extends Control
## What is drawn over the picture, in the editor's colours: the grid, rooms, waves, faults and handles.

const Brush := preload("brush.gd")
const FloorPicture := preload("floor_picture.gd")
const Kinds := preload("kinds.gd")
const Pictures := preload("pictures.gd")
const Sketch := preload("sketch.gd")
const NOWHERE := Vector2i(-1000, -1000)
const HANDLE := 10.0

var sketch: Sketch
var pictures: Pictures
## From the game's pixels to this control's.
var view := Transform2D.IDENTITY
var hovered := NOWHERE
## Where a dragged handle would leave the drawing.
var resized_to := Rect2i()
var faulty: Array[Vector2i] = []:
	set(cells):
		faulty = cells
		queue_redraw()


func _init() -> void:
	mouse_filter = Control.MOUSE_FILTER_IGNORE
	set_anchors_preset(Control.PRESET_FULL_RECT)


func _draw() -> void:
	if sketch == null:
		return
	var bounds := sketch.bounds()
	_dim_surround(bounds)
	_draw_grid(bounds)
	for cell: Vector2i in faulty:
		draw_rect(cell_rect(cell), Color(_colour(&"error_color"), 0.35))
		draw_rect(cell_rect(cell).grow(-1.0), _colour(&"error_color"), false, 2.0)
	var rooms := sketch.room_rects()
	for index: int in rooms.size():
		var rect := _rect_of(rooms[index])
		draw_rect(rect.grow(-1.0), _colour(&"success_color"), false, 2.0)
		var above := rect.position + Vector2.UP * get_theme_default_font_size() * 1.2
		_tag(above, sketch.drawing["rooms"][index]["room"], &"success_color", rect.size.x)
	for y: int in bounds.size.y:
		for x: int in bounds.size.x:
			if sketch.glyph_at(Vector2i(x, y)) != ".":
				_tag_cell(Vector2i(x, y))
	for side: Vector2i in FloorGrid.SIDES:
		draw_rect(handle_rect(side), _colour(&"accent_color"))
	if resized_to.has_area():
		draw_rect(_rect_of(resized_to), _colour(&"accent_color"), false, 2.0)
		_tag(_rect_of(resized_to).position, "%d × %d" % [resized_to.size.x, resized_to.size.y], &"font_color")
	elif bounds.has_point(hovered):
		draw_rect(cell_rect(hovered), _colour(&"accent_color"), false, 2.0)


func cell_at(point: Vector2) -> Vector2i:
	return Vector2i((view.affine_inverse() * point / Core.CELL).floor())


func cell_rect(cell: Vector2i) -> Rect2:
	return _rect_of(Rect2i(cell, Vector2i.ONE))


func handle_rect(side: Vector2i) -> Rect2:
	var whole := _rect_of(sketch.bounds())
	var half := minf(HANDLE * get_theme_default_base_scale(), cell_rect(Vector2i.ZERO).size.x) / 2.0
	var middle := whole.get_center() + Vector2(side) * (whole.size / 2.0 + Vector2.ONE * half)
	return Rect2(middle, Vector2.ZERO).grow(half)


## The side whose handle is at the point, or zero.
func handle_at(point: Vector2) -> Vector2i:
	for side: Vector2i in FloorGrid.SIDES:
		if (
			handle_rect(side).grow(HANDLE / 2.0).has_point(point)
			and not sketch.bounds().has_point(cell_at(point))
		):
			return side
	return Vector2i.ZERO


func _rect_of(cells: Rect2i) -> Rect2:
	return view * Rect2(cells.position * Core.CELL, cells.size * Core.CELL)


func _dim_surround(bounds: Rect2i) -> void:
	var margin := FloorPicture.MARGINS[sketch.kind()] * cell_rect(Vector2i.ZERO).size.x
	if margin > 0.0:
		draw_rect(_rect_of(bounds).grow(margin / 2.0), Color(_colour(&"dark_color_1"), 0.6), false, margin)


func _draw_grid(bounds: Rect2i) -> void:
	var faint := Color(_colour(&"font_color"), 0.14)
	for x: int in bounds.size.x:
		var column := _rect_of(Rect2i(x, 0, 0, bounds.size.y))
		draw_line(column.position, column.end, faint)
	for y: int in bounds.size.y:
		var row := _rect_of(Rect2i(0, y, bounds.size.x, 0))
		draw_line(row.position, row.end, faint)
	draw_rect(_rect_of(bounds), Color(_colour(&"font_color"), 0.6), false)


## Says what the picture cannot: a wave, an elite, a gift, or the glyph of something with no art.
func _tag_cell(cell: Vector2i) -> void:
	var glyph := sketch.glyph_at(cell)
	if pictures.look != null and glyph in FloorPicture.TILED and glyph != "?":
		return
	var brush := sketch.brush_at(cell)
	var text := glyph if pictures.sprite_of(brush) == null else ""
	if brush.kind == Brush.MONSTER and (sketch.kind() == Kinds.ENCOUNTER or brush.wave > 1):
		text += str(brush.wave)
	if brush.is_elite:
		text += "★"
	if not brush.gives.is_empty():
		text += "+"
	if not text.is_empty():
		_tag(cell_rect(cell).position, text, &"warning_color" if brush.is_elite else &"font_color")


func _tag(corner: Vector2, text: String, colour: StringName, widest: float = -1.0) -> void:
	var font := get_theme_default_font()
	var font_size := roundi(get_theme_default_font_size() * 0.8)
	var extent := font.get_string_size(text, HORIZONTAL_ALIGNMENT_LEFT, widest, font_size)
	draw_rect(Rect2(corner, extent + Vector2(4.0, 0.0)), Color(_colour(&"base_color"), 0.85))
	var baseline := corner + Vector2(2.0, font.get_ascent(font_size))
	draw_string(font, baseline, text, HORIZONTAL_ALIGNMENT_LEFT, widest, font_size, _colour(colour))


func _colour(role: StringName) -> Color:
	return get_theme_color(role, &"Editor")
