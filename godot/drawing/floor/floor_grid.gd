class_name FloorGrid
extends RefCounted
## The floor's glyphs as they are drawn. Whatever lies behind a hidden door is veiled as solid wall,
## since the shape of the walls around it would give it away.

## A wall with open ground to its south shows a face: two cells tall where the wall is thick enough.
enum Shape { OPEN, TOP, UPPER_FACE, LOWER_FACE, LOW_FACE }

## A wall is drawn up to this many cells above the ground from which it is seen.
const WALL_REACH: int = 4
const WIDEST_PASSAGE: int = 3
const SIDES: Array[Vector2i] = [Vector2i.UP, Vector2i.RIGHT, Vector2i.DOWN, Vector2i.LEFT]
const GLYPHS: String = "#.Oo~^%&+_=?><"

var size: Vector2i
## The floor and the walls drawn around it.
var bounds: Rect2i
var _rows: PackedStringArray
var _seed: int
var _veiled: Dictionary[Vector2i, bool] = {}
var _open: Dictionary[Vector2i, bool] = {}


func _init(rows: PackedStringArray, cosmetic_seed: int) -> void:
	_rows = rows.duplicate()
	_seed = hash(cosmetic_seed)
	size = Vector2i(rows[0].length(), rows.size())
	bounds = Rect2i(Vector2i.ZERO, size).grow(WALL_REACH)
	for y: int in size.y:
		var row: String = rows[y]
		for x: int in row.rstrip("#").length():
			if row[x] != "#" and row[x] != "?":
				_open[Vector2i(x, y)] = true
	_veiled = _find_secrets()
	for cell: Vector2i in _veiled:
		_open.erase(cell)


## Why these rows are no floor, or "" if they are one.
static func fault_in(rows: PackedStringArray) -> String:
	if rows.is_empty() or rows[0].is_empty():
		return "the floor has no cells"
	for y: int in rows.size():
		if rows[y].length() != rows[0].length():
			return "row %d is %d cells wide, not %d" % [y, rows[y].length(), rows[0].length()]
		var strays: String = rows[y].remove_chars(GLYPHS)
		if not strays.is_empty():
			return "row %d has the unknown glyph '%s'" % [y, strays[0]]
	return ""


static func centre_of(cell: Vector2i) -> Vector2:
	return (Vector2(cell) + Vector2(0.5, 0.5)) * Core.CELL


## Takes rows of the same size and returns the cells that now look different.
func update(rows: PackedStringArray) -> Array[Vector2i]:
	var changed: Array[Vector2i] = []
	var door_changed: bool = false
	for y: int in size.y:
		if rows[y] == _rows[y]:
			continue
		for x: int in size.x:
			if rows[y][x] != _rows[y][x]:
				changed.append(Vector2i(x, y))
				door_changed = door_changed or _rows[y][x] == "?"
	_rows = rows.duplicate()
	if door_changed:
		var secrets: Dictionary[Vector2i, bool] = _find_secrets()
		for cell: Vector2i in _veiled.keys():
			if not secrets.has(cell):
				_veiled.erase(cell)
				changed.append(cell)
	for cell: Vector2i in changed:
		_note_openness(cell)
	return changed


## Shows a secret cell as it is. Returns whether it was veiled.
func unveil(cell: Vector2i) -> bool:
	if not _veiled.erase(cell):
		return false
	_note_openness(cell)
	return true


func has_cell(cell: Vector2i) -> bool:
	return cell.x >= 0 and cell.y >= 0 and cell.x < size.x and cell.y < size.y


func glyph(cell: Vector2i) -> String:
	if cell.x < 0 or cell.y < 0 or cell.x >= size.x or cell.y >= size.y or _veiled.has(cell):
		return "#"
	return _rows[cell.y][cell.x]


func is_open(cell: Vector2i) -> bool:
	return _open.has(cell)


func open_cells() -> Array[Vector2i]:
	return _open.keys()


## These cells, and every wall that is seen from one of them or shaped by it.
func with_walls(cells: Array[Vector2i]) -> Dictionary[Vector2i, bool]:
	var found: Dictionary[Vector2i, bool] = {}
	for cell: Vector2i in cells:
		found[cell] = true
		for dy: int in range(-WALL_REACH, 2):
			for dx: int in range(-1, 2):
				if not _open.has(cell + Vector2i(dx, dy)):
					found[cell + Vector2i(dx, dy)] = true
	return found


## Whether this is among `with_walls` of the open cells.
func is_within_reach(cell: Vector2i) -> bool:
	for dy: int in range(-1, WALL_REACH + 1):
		for dx: int in range(-1, 2):
			if _open.has(cell + Vector2i(dx, dy)):
				return true
	return false


func shape(cell: Vector2i) -> Shape:
	if _open.has(cell):
		return Shape.OPEN
	if _open.has(cell + Vector2i.DOWN):
		return Shape.LOW_FACE if _open.has(cell + Vector2i.UP) else Shape.LOWER_FACE
	return Shape.UPPER_FACE if _open.has(cell + Vector2i(0, 2)) else Shape.TOP


func is_by_wall(cell: Vector2i) -> bool:
	for side: Vector2i in SIDES:
		if not _open.has(cell + side):
			return true
	return false


## The open cells in line with this one from wall to wall, or none if that is too wide for a passage.
func passage_across(cell: Vector2i, across: Vector2i) -> Array[Vector2i]:
	var cells: Array[Vector2i] = []
	if not _open.has(cell):
		return cells
	var next: Vector2i = cell
	for step: int in WIDEST_PASSAGE:
		if _open.has(next - across):
			next -= across
	while _open.has(next):
		if cells.size() == WIDEST_PASSAGE:
			return []
		cells.append(next)
		next += across
	return cells


## A number in [0, 1) that depends only on the seed, the cell and the salt.
func roll(cell: Vector2i, salt: int) -> float:
	return (hash(Vector4i(cell.x, cell.y, salt, _seed)) & 0xFFFF) / 65536.0


func _note_openness(cell: Vector2i) -> void:
	if glyph(cell) in "#?":
		_open.erase(cell)
	else:
		_open[cell] = true


func _find_secrets() -> Dictionary[Vector2i, bool]:
	var unreached: Dictionary[Vector2i, bool] = {}
	var glyphs: String = "".join(_rows)
	if not ("<" in glyphs and "?" in glyphs):
		return unreached
	var frontier: Array[Vector2i] = []
	for y: int in size.y:
		var row: String = _rows[y]
		for x: int in row.rstrip("#").length():
			if row[x] == "<":
				frontier.append(Vector2i(x, y))
			elif row[x] != "#" and row[x] != "?":
				unreached[Vector2i(x, y)] = true
	while not frontier.is_empty():
		var cell: Vector2i = frontier.pop_back()
		for side: Vector2i in SIDES:
			if unreached.erase(cell + side):
				frontier.append(cell + side)
	return unreached
