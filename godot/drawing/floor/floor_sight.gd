class_name FloorSight
extends RefCounted
## Eases what the hero knows into a texture with a texel to the cell: red is known, green is in sight.

enum Level { UNKNOWN, REMEMBERED, SEEN }

const LEVELS_PER_SECOND: float = 7.0

var texture: ImageTexture
var _grid: FloorGrid
var _cells: Rect2i
var _image: Image
var _sight: PackedByteArray = PackedByteArray()
var _shown: Dictionary[Vector2i, float] = {}
var _targets: Dictionary[Vector2i, int] = {}


func _init(grid: FloorGrid) -> void:
	_grid = grid
	_cells = Rect2i(Vector2i.ZERO, grid.size)
	_sight.resize(grid.size.x * grid.size.y)
	_image = Image.create_empty(grid.bounds.size.x, grid.bounds.size.y, false, Image.FORMAT_RGBA8)
	texture = ImageTexture.create_from_image(_image)


## Takes a byte for each cell and returns the cells whose byte changed.
func take(sight: PackedByteArray) -> Array[Vector2i]:
	var changed: Array[Vector2i] = []
	if sight == _sight:
		return changed
	var width: int = _grid.size.x
	for y: int in _grid.size.y:
		var start: int = y * width
		if sight.slice(start, start + width) == _sight.slice(start, start + width):
			continue
		for x: int in width:
			if sight[start + x] != _sight[start + x]:
				changed.append(Vector2i(x, y))
	_sight = sight.duplicate()
	return changed


## Starts easing these cells, and the walls that they bring into view.
func retarget(cells: Array[Vector2i]) -> void:
	for cell: Vector2i in _grid.with_walls(cells):
		_targets[cell] = level(cell) if _grid.is_open(cell) else _wall_level(cell)


func advance(delta: float) -> void:
	if _targets.is_empty():
		return
	for cell: Vector2i in _targets.keys():
		var amount: float = move_toward(shown(cell), _targets[cell], delta * LEVELS_PER_SECOND)
		_shown[cell] = amount
		_image.set_pixelv(cell - _grid.bounds.position, Color(minf(amount, 1), maxf(amount - 1, 0), 0))
		if amount == _targets[cell]:
			_targets.erase(cell)
	texture.update(_image)


func level(cell: Vector2i) -> int:
	return _sight[cell.y * _cells.size.x + cell.x] if _cells.has_point(cell) else Level.UNKNOWN


## How much of a light in this cell shows: none until the cell itself is known.
func light_share(cell: Vector2i) -> float:
	var amount: float = _shown.get(cell, 0.0)
	if amount == 0.0 or not _cells.has_point(cell):
		return 0.0
	return 0.0 if _sight[cell.y * _grid.size.x + cell.x] == Level.UNKNOWN else minf(amount, 1.0)


## The eased level, from 0 to 2.
func shown(cell: Vector2i) -> float:
	return _shown.get(cell, 0.0)


## The top of a wall is as well known as the ground around it; a face, as the ground before it.
func _wall_level(cell: Vector2i) -> int:
	var is_top: bool = _grid.shape(cell) == FloorGrid.Shape.TOP
	var best: int = Level.UNKNOWN if is_top else level(cell)
	var spread: int = 1 if is_top else 0
	for dx: int in range(-spread, spread + 1):
		if is_top and _grid.is_open(cell + Vector2i(dx, -1)):
			best = maxi(best, level(cell + Vector2i(dx, -1)))
		for dy: int in FloorGrid.WALL_REACH + 1:
			if _grid.is_open(cell + Vector2i(dx, dy)):
				best = maxi(best, level(cell + Vector2i(dx, dy)))
				break
	return best
