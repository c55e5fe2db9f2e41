@tool
extends RefCounted
## One press and drag of a tool, which is one step of the history.

enum Tool { PENCIL, RECTANGLE, FILL, ERASE, PICK }

const Brush := preload("brush.gd")
const Sketch := preload("sketch.gd")

## The legend had no letter left for the brush.
var is_refused := false

var _sketch: Sketch
var _tool: Tool
var _brush: Brush
var _start: Vector2i
var _last: Vector2i


func _init(sketch: Sketch, tool: Tool, brush: Brush, cell: Vector2i) -> void:
	_sketch = sketch
	_tool = tool
	_brush = brush
	_start = cell
	_last = cell
	_apply(cell)


func move_to(cell: Vector2i) -> void:
	if cell != _last and _tool != Tool.FILL:
		_apply(cell)


func _apply(cell: Vector2i) -> void:
	var dragged := Rect2i(_start, Vector2i.ZERO).expand(cell).grow_individual(0, 0, 1, 1)
	dragged = dragged.intersection(_sketch.bounds())
	if _brush.kind == Brush.ROOM:
		_sketch.go(0)
		if dragged.has_area():
			_sketch.place_room(dragged, "" if _tool == Tool.ERASE else _brush.id)
	elif _tool == Tool.RECTANGLE:
		_sketch.go(0)
		_paint(_cells_in(dragged))
	elif _tool == Tool.FILL:
		_paint(_area_at(cell))
	else:
		_paint(Geometry2D.bresenham_line(_last, cell))
	_last = cell


func _paint(cells: Array[Vector2i]) -> void:
	is_refused = not _sketch.paint(cells, Brush.new() if _tool == Tool.ERASE else _brush)


func _cells_in(rect: Rect2i) -> Array[Vector2i]:
	var cells: Array[Vector2i] = []
	for y: int in range(rect.position.y, rect.end.y):
		for x: int in range(rect.position.x, rect.end.x):
			cells.append(Vector2i(x, y))
	return cells


## The cells that hold the same as this one, and are joined to it by their sides.
func _area_at(first: Vector2i) -> Array[Vector2i]:
	var bounds := _sketch.bounds()
	var glyph := _sketch.glyph_at(first)
	var area: Dictionary[Vector2i, bool] = {}
	var frontier: Array[Vector2i] = [first]
	while not frontier.is_empty():
		var cell: Vector2i = frontier.pop_back()
		if bounds.has_point(cell) and not area.has(cell) and _sketch.glyph_at(cell) == glyph:
			area[cell] = true
			for side: Vector2i in FloorGrid.SIDES:
				frontier.append(cell + side)
	return area.keys()
