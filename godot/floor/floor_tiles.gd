class_name FloorTiles
extends Node2D
## Paints floor, terrain and walls. Every world's TileSet has the sources and layout named here.

enum Source { FLOOR, WALLS, TERRAIN, DECOR, PATCHES }

## floor.png and the rows of walls.png are seamless patterns this many cells across.
const PATTERN: int = 8
const FACE_ROWS: Dictionary[FloorGrid.Shape, int] = {
	FloorGrid.Shape.UPPER_FACE: 0, FloorGrid.Shape.LOWER_FACE: 1, FloorGrid.Shape.LOW_FACE: 2
}
const RIM_ROW: int = 3
const TOP_ROW: int = 7
const TOP_ROWS: int = 4
const FACE_END_ROW: int = 11
const SHADE_ROW: int = 12
## Rubble rounds off an inside corner. The row has a tile for each of these.
const RUBBLE_ROW: int = 13
const NOOKS: Array[Vector2i] = [Vector2i(-1, -1), Vector2i(1, -1), Vector2i(-1, 1), Vector2i(1, 1)]
## terrain.png has a row for each mask of corners, then more rows of open terrain; columns are frames.
const TERRAIN_FRAMES: int = 4
const ALL_CORNERS: int = 15
const OPEN_TERRAIN_VARIANTS: int = 5
const CORNERS: Array[Vector2i] = [Vector2i(-1, -1), Vector2i(0, -1), Vector2i(-1, 0), Vector2i(0, 0)]
const SHADE_CASTERS: Array[Vector2i] = [Vector2i.UP, Vector2i.LEFT, Vector2i.RIGHT]

var _grid: FloorGrid

@onready var _floor: TileMapLayer = $Floor
@onready var _shade: TileMapLayer = $Shade
@onready var _walls: TileMapLayer = $Walls
@onready var _trim: TileMapLayer = $Trim
@onready var _terrain: Dictionary[String, TileMapLayer] = {"~": $Water, "%": $Mire, "^": $Embers}


func begin(grid: FloorGrid, look: WorldLook) -> void:
	_grid = grid
	for layer: TileMapLayer in find_children("*", "TileMapLayer", false):
		layer.clear()
		layer.tile_set = look.tile_set


func paint(cell: Vector2i) -> void:
	var shape: FloorGrid.Shape = _grid.shape(cell)
	var column: int = posmod(cell.x, PATTERN)
	if shape == FloorGrid.Shape.OPEN:
		_walls.erase_cell(cell)
		_paint_rubble(cell)
		_floor.set_cell(cell, Source.FLOOR, Vector2i(column, cell.y % PATTERN))
		_set_masked(_shade, cell, SHADE_ROW, _shade_mask(cell))
	elif shape == FloorGrid.Shape.TOP:
		_walls.set_cell(cell, Source.WALLS, Vector2i(column, TOP_ROW + posmod(cell.y, TOP_ROWS)))
		_set_masked(_trim, cell, RIM_ROW, _rim_mask(cell))
	else:
		_walls.set_cell(cell, Source.WALLS, Vector2i(column, FACE_ROWS[shape]))
		var ends: int = int(_grid.is_open(cell + Vector2i.LEFT))
		ends |= int(_grid.is_open(cell + Vector2i.RIGHT)) << 1
		_set_masked(_trim, cell, FACE_END_ROW, ends)


## Terrain tiles sit on the corners between cells, so that sixteen of them draw any shoreline.
func paint_terrain(cell: Vector2i) -> void:
	var kind: int = 0
	for glyph: String in _terrain:
		for corner: Vector2i in CORNERS:
			_paint_corner(cell - corner, glyph, kind)
		kind += 1


func _paint_corner(corner: Vector2i, glyph: String, kind: int) -> void:
	var row: int = 0
	for bit: int in CORNERS.size():
		row |= int(_grid.glyph(corner + CORNERS[bit]) == glyph) << bit
	if row == 0:
		_terrain[glyph].erase_cell(corner)
		return
	if row == ALL_CORNERS:
		row += int(_grid.roll(corner, -1) * OPEN_TERRAIN_VARIANTS)
	_terrain[glyph].set_cell(corner, Source.TERRAIN, Vector2i(kind * TERRAIN_FRAMES, row))


func _paint_rubble(cell: Vector2i) -> void:
	var across := Vector2i(
		int(_grid.is_open(cell + Vector2i.LEFT)) - int(_grid.is_open(cell + Vector2i.RIGHT)),
		int(_grid.is_open(cell + Vector2i.UP)) - int(_grid.is_open(cell + Vector2i.DOWN))
	)
	if across in NOOKS and _grid.glyph(cell) in ".o":
		_trim.set_cell(cell, Source.WALLS, Vector2i(NOOKS.find(across), RUBBLE_ROW))
	else:
		_trim.erase_cell(cell)


func _shade_mask(cell: Vector2i) -> int:
	var mask: int = 0
	for bit: int in SHADE_CASTERS.size():
		mask |= int(not _grid.is_open(cell + SHADE_CASTERS[bit])) << bit
	return mask


## Bits: north, west, east, north-west, north-east.
func _rim_mask(cell: Vector2i) -> int:
	var mask: int = int(_grid.is_open(cell + Vector2i.UP))
	mask |= int(_grid.shape(cell + Vector2i.LEFT) != FloorGrid.Shape.TOP) << 1
	mask |= int(_grid.shape(cell + Vector2i.RIGHT) != FloorGrid.Shape.TOP) << 2
	mask |= int(_grid.is_open(cell + Vector2i(-1, -1))) << 3
	return mask | int(_grid.is_open(cell + Vector2i(1, -1))) << 4


func _set_masked(layer: TileMapLayer, cell: Vector2i, first_row: int, mask: int) -> void:
	if mask == 0:
		layer.erase_cell(cell)
		return
	@warning_ignore("integer_division")
	layer.set_cell(cell, Source.WALLS, Vector2i(mask % PATTERN, first_row + mask / PATTERN))
