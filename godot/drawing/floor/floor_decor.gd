class_name FloorDecor
extends RefCounted
## Scatters cosmetic decor by a hash of cell and seed, so that repainting a cell never reshuffles it.

## The first row of every world's decor.png.
const FACE_CRACK: Vector2i = Vector2i(0, 0)
const TOP_CRACK: Vector2i = Vector2i(1, 0)
const RAIL_TILES: Dictionary[Vector2i, Vector2i] = {
	Vector2i.DOWN: Vector2i(2, 0), Vector2i.RIGHT: Vector2i(3, 0), Vector2i.ONE: Vector2i(4, 0)
}
const SHORTEST_RAIL: int = 7
## patches.png is a row of tiles this many cells square.
const PATCH_CELLS: int = 3
const PATCH_VARIANTS: int = 8
## Patches gather along walls and leave the middle of a room quiet.
const OPEN_PATCH_SHARE: float = 0.14

## The light that decor casts, by the open cell from which it is seen.
var floor_glows: Dictionary[Vector2i, Glow] = {}
var wall_glows: Dictionary[Vector2i, Glow] = {}
var _grid: FloorGrid
var _look: WorldLook
var _sight: FloorSight
var _patches: TileMapLayer
var _marks: TileMapLayer
var _hangings: TileMapLayer
var _dressed: Dictionary[Vector2i, bool] = {}


func _init(grid: FloorGrid, look: WorldLook, sight: FloorSight, tiles: FloorTiles) -> void:
	_sight = sight
	_grid = grid
	_look = look
	_patches = tiles.get_node("Patches")
	_marks = tiles.get_node("Marks")
	_hangings = tiles.get_node("Hangings")


## Before any cell is painted, since no decor lies on the track.
func lay_rails() -> void:
	if _look.has_rails:
		_lay_rails(Vector2i.DOWN)
		_lay_rails(Vector2i.RIGHT)


func paint(cell: Vector2i) -> void:
	_hangings.erase_cell(cell)
	wall_glows.erase(cell + Vector2i.DOWN)
	var shape: FloorGrid.Shape = _grid.shape(cell)
	if shape == FloorGrid.Shape.OPEN:
		_dress_floor(cell)
	elif _grid.glyph(cell) == "?":
		var is_face: bool = _grid.is_open(cell + Vector2i.DOWN)
		_hangings.set_cell(cell, FloorTiles.Source.DECOR, FACE_CRACK if is_face else TOP_CRACK)
	elif shape == FloorGrid.Shape.LOWER_FACE:
		_hang(cell, WorldDecor.Place.TALL_WALL)
	elif shape == FloorGrid.Shape.LOW_FACE:
		_hang(cell, WorldDecor.Place.LOW_WALL)


func _dress_floor(cell: Vector2i) -> void:
	if _dressed.has(cell):
		return
	_dressed[cell] = true
	var by_wall: bool = _grid.is_by_wall(cell)
	if _grid.roll(cell, -2) < _look.patch_chance * (1.0 if by_wall else OPEN_PATCH_SHARE):
		var variant: int = int(_grid.roll(cell, -3) * PATCH_VARIANTS)
		_patches.set_cell(cell, FloorTiles.Source.PATCHES, Vector2i(variant * PATCH_CELLS, 0))
	if _grid.glyph(cell) != "." or _marks.get_cell_source_id(cell) >= 0:
		return
	var decor: WorldDecor = _place(_marks, cell, WorldDecor.Place.BY_WALL) if by_wall else null
	if decor == null:
		decor = _place(_marks, cell, WorldDecor.Place.FLOOR)
	if decor != null and decor.glow != null:
		floor_glows[cell] = decor.glow


## A thin wall can be known from behind, so nothing hangs on it until the ground before it is known.
func _hang(cell: Vector2i, place: WorldDecor.Place) -> void:
	if _sight.level(cell + Vector2i.DOWN) == FloorSight.Level.UNKNOWN:
		return
	var decor: WorldDecor = _place(_hangings, cell, place)
	if decor != null and decor.glow != null:
		wall_glows[cell + Vector2i.DOWN] = decor.glow


func _place(layer: TileMapLayer, cell: Vector2i, place: WorldDecor.Place) -> WorldDecor:
	for index: int in _look.decor.size():
		var decor: WorldDecor = _look.decor[index]
		if decor.place != place or posmod(cell.x, decor.every) != decor.phase:
			continue
		var roll: float = _grid.roll(cell, index)
		if roll < decor.chance:
			var variant: int = int(roll / decor.chance * decor.tiles.size())
			layer.set_cell(cell, FloorTiles.Source.DECOR, decor.tiles[variant])
			return decor
	return null


## Track follows each straight run that passes through a corridor, and on across the rooms at its ends.
func _lay_rails(along: Vector2i) -> void:
	var across: Vector2i = Vector2i(along.y, along.x)
	for cell: Vector2i in _grid.open_cells():
		if _grid.is_open(cell - along):
			continue
		var run: Array[Vector2i] = []
		while _grid.is_open(cell + along * run.size()):
			run.append(cell + along * run.size())
		if run.size() < SHORTEST_RAIL or run.any(_stops_track):
			continue
		if run.filter(_is_mid_passage.bind(across)).size() >= FloorTiles.SHORTEST_PASSAGE:
			_lay_track(run, along)


func _is_mid_passage(cell: Vector2i, across: Vector2i) -> bool:
	var cells: Array[Vector2i] = _grid.passage_across(cell, across)
	return not cells.is_empty() and cells[floori((cells.size() - 1) / 2.0)] == cell


func _stops_track(cell: Vector2i) -> bool:
	return _grid.glyph(cell) in "<>O"


func _lay_track(run: Array[Vector2i], along: Vector2i) -> void:
	for cell: Vector2i in run:
		var crosses: bool = _marks.get_cell_source_id(cell) >= 0
		_marks.set_cell(cell, FloorTiles.Source.DECOR, RAIL_TILES[Vector2i.ONE if crosses else along])
