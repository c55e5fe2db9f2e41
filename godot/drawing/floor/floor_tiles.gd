class_name FloorTiles
extends Node2D
## Paints floor, terrain and walls. Every world's TileSet has the sources and layout named here.

enum Source { FLOOR, WALLS, TERRAIN, DECOR, PATCHES }

## The two halves of floor.png (rooms, passages) repeat after this many cells: more than a room is wide.
const FLOOR_PATTERN: int = 16
## The rows of walls.png repeat after this many cells.
const PATTERN: int = 8
## Where tall faces are houses, their rows are this long, and two more rows hold their roofs.
const HOUSE_PATTERN: int = 16
## By how many cells the roof is above the ground.
const ROOF_ROWS: Dictionary[int, int] = {3: 22, 4: 21}
## Plain wall, for a face that is too narrow to be a house.
const NARROW_FACES: Dictionary[FloorGrid.Shape, Vector2i] = {
	FloorGrid.Shape.UPPER_FACE: Vector2i(8, 2), FloorGrid.Shape.LOWER_FACE: Vector2i(8, 3)
}
const SHORTEST_PASSAGE: int = 3
const FACE_ROWS: Dictionary[FloorGrid.Shape, int] = {
	FloorGrid.Shape.UPPER_FACE: 0, FloorGrid.Shape.LOWER_FACE: 1, FloorGrid.Shape.LOW_FACE: 2
}
## Outlines and verges have a tile for each mask, twice over: neighbours alternate between the two sets.
const RIM_ROW: int = 3
const TOP_ROW: int = 11
const TOP_ROWS: int = 4
const FACE_END_ROW: int = 15
const SHADE_ROW: int = 16
## A verge is what gathers at the foot of a wall. It rounds off the inside corners.
const VERGE_ROW: int = 17
## terrain.png is a block of rows for each cell of a pattern two cells square. A block has a row for each
## mask of corners, and a rarer open tile in place of the empty mask. Columns are frames.
const TERRAIN_FRAMES: int = 4
const ALL_CORNERS: int = 15
const RARE_TERRAIN_CHANCE: float = 0.35
## Under its patches, patches.png has a row of centrepieces, for rooms with this much ground around them.
const CENTREPIECE_ROW: int = 3
const CENTREPIECE_CELLS: int = 5
const CENTREPIECE_VARIANTS: int = 4
const CENTREPIECE_CLEARANCE: int = 3
const CORNERS: Array[Vector2i] = [Vector2i(-1, -1), Vector2i(0, -1), Vector2i(-1, 0), Vector2i(0, 0)]
const SHADE_CASTERS: Array[Vector2i] = [Vector2i.UP, Vector2i.LEFT, Vector2i.RIGHT]

var _grid: FloorGrid
var _has_houses: bool = false

@onready var _floor: TileMapLayer = $Floor
@onready var _patches: TileMapLayer = $Patches
@onready var _shade: TileMapLayer = $Shade
@onready var _walls: TileMapLayer = $Walls
@onready var _trim: TileMapLayer = $Trim
## In the order of terrain.png's columns.
@onready var _terrain: Dictionary[String, TileMapLayer] = {
	"~": $Water,
	"%": $Mire,
	"^": $Embers,
	"&": $Tallow,
}


func begin(grid: FloorGrid, look: WorldLook) -> void:
	_grid = grid
	_has_houses = look.has_houses
	for layer: TileMapLayer in find_children("*", "TileMapLayer", false):
		layer.clear()
		layer.tile_set = look.tile_set


## Each stretch of ground that is well clear of the walls gets one, in its middle.
func lay_centrepieces() -> void:
	var clear: Dictionary[Vector2i, bool] = {}
	for cell: Vector2i in _grid.open_cells():
		if _is_clear_around(cell):
			clear[cell] = true
	while not clear.is_empty():
		var frontier: Array[Vector2i] = [clear.keys()[0]]
		var extent := Rect2i(frontier[0], Vector2i.ZERO)
		while not frontier.is_empty():
			var cell: Vector2i = frontier.pop_back()
			if clear.erase(cell):
				extent = extent.expand(cell)
				for side: Vector2i in FloorGrid.SIDES:
					frontier.append(cell + side)
		var middle: Vector2i = extent.get_center()
		var variant: int = int(_grid.roll(middle, -4) * CENTREPIECE_VARIANTS)
		_patches.set_cell(middle, Source.PATCHES, Vector2i(variant * CENTREPIECE_CELLS, CENTREPIECE_ROW))


func paint(cell: Vector2i) -> void:
	var shape: FloorGrid.Shape = _grid.shape(cell)
	var alternate: int = posmod(cell.x + cell.y, 2)
	if shape == FloorGrid.Shape.OPEN:
		_walls.erase_cell(cell)
		var verge: int = _wall_mask(cell, FloorGrid.SIDES) if _grid.glyph(cell) in ".o" else 0
		_set_masked(_trim, cell, VERGE_ROW + alternate * 2, verge)
		var tile: Vector2i = cell % FLOOR_PATTERN
		if _is_passage(cell, Vector2i.DOWN) or _is_passage(cell, Vector2i.RIGHT):
			tile.x += FLOOR_PATTERN
		_floor.set_cell(cell, Source.FLOOR, tile)
		_set_masked(_shade, cell, SHADE_ROW, _wall_mask(cell, SHADE_CASTERS))
	elif shape == FloorGrid.Shape.TOP:
		_walls.set_cell(cell, Source.WALLS, _top_tile(cell))
		_set_masked(_trim, cell, RIM_ROW + alternate * 4, _rim_mask(cell))
	else:
		_walls.set_cell(cell, Source.WALLS, _face_tile(cell, shape))
		var ends: int = int(_grid.is_open(cell + Vector2i.LEFT))
		ends |= int(_grid.is_open(cell + Vector2i.RIGHT)) << 1
		if ends != 0 and shape != FloorGrid.Shape.UPPER_FACE:
			ends |= 1 << 2
		_set_masked(_trim, cell, FACE_END_ROW, ends)


func erase_wall(cell: Vector2i) -> void:
	_walls.erase_cell(cell)
	_trim.erase_cell(cell)


## Terrain tiles sit on the corners between cells, so that sixteen of them draw any shoreline.
func paint_terrain(cell: Vector2i) -> void:
	var kind: int = 0
	for glyph: String in _terrain:
		for corner: Vector2i in CORNERS:
			_paint_corner(cell - corner, glyph, kind)
		kind += 1


func _face_tile(cell: Vector2i, shape: FloorGrid.Shape) -> Vector2i:
	if not _has_houses or shape == FloorGrid.Shape.LOW_FACE:
		return Vector2i(posmod(cell.x, PATTERN), FACE_ROWS[shape])
	if _is_house(cell if shape == FloorGrid.Shape.LOWER_FACE else cell + Vector2i.DOWN):
		return Vector2i(posmod(cell.x, HOUSE_PATTERN), FACE_ROWS[shape])
	return NARROW_FACES[shape]


## Whether this is a lower face with another beside it.
func _is_house(cell: Vector2i) -> bool:
	var face: FloorGrid.Shape = FloorGrid.Shape.LOWER_FACE
	if _grid.shape(cell) != face:
		return false
	return _grid.shape(cell + Vector2i.LEFT) == face or _grid.shape(cell + Vector2i.RIGHT) == face


func _top_tile(cell: Vector2i) -> Vector2i:
	if _has_houses:
		for height: int in ROOF_ROWS:
			if _is_house(cell + Vector2i(0, height - 1)):
				return Vector2i(posmod(cell.x, HOUSE_PATTERN), ROOF_ROWS[height])
	return Vector2i(posmod(cell.x, PATTERN), TOP_ROW + posmod(cell.y, TOP_ROWS))


func _paint_corner(corner: Vector2i, glyph: String, kind: int) -> void:
	var row: int = 0
	for bit: int in CORNERS.size():
		row |= int(_grid.glyph(corner + CORNERS[bit]) == glyph) << bit
	if row == 0:
		_terrain[glyph].erase_cell(corner)
		return
	if row == ALL_CORNERS and _grid.roll(corner, -1) < RARE_TERRAIN_CHANCE:
		row = 0
	row += (posmod(corner.x, 2) + posmod(corner.y, 2) * 2) * (ALL_CORNERS + 1)
	_terrain[glyph].set_cell(corner, Source.TERRAIN, Vector2i(kind * TERRAIN_FRAMES, row))


func _is_clear_around(cell: Vector2i) -> bool:
	for y: int in range(-CENTREPIECE_CLEARANCE, CENTREPIECE_CLEARANCE + 1):
		for x: int in range(-CENTREPIECE_CLEARANCE, CENTREPIECE_CLEARANCE + 1):
			if not _grid.is_open(cell + Vector2i(x, y)):
				return false
	return true


## A passage stays narrow for a few cells, unlike a notch in a cave's wall or the gap behind a buttress.
func _is_passage(cell: Vector2i, along: Vector2i) -> bool:
	var across := Vector2i(along.y, along.x)
	if not _is_narrow(cell, across):
		return false
	var length: int = 1
	for step: Vector2i in [along, -along]:
		var next: Vector2i = cell + step
		while length < SHORTEST_PASSAGE and _is_narrow(next, across):
			length += 1
			next += step
	return length == SHORTEST_PASSAGE


func _is_narrow(cell: Vector2i, across: Vector2i) -> bool:
	return not _grid.passage_across(cell, across).is_empty()


func _wall_mask(cell: Vector2i, sides: Array[Vector2i]) -> int:
	var mask: int = 0
	for bit: int in sides.size():
		mask |= int(not _grid.is_open(cell + sides[bit])) << bit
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
