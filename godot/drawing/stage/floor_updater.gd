class_name FloorUpdater
extends RefCounted
## Feeds the FloorRenderer, asking the game only for what can have changed.

const CELL: float = 16.0
## Events after which sight or props may differ though the hero has not moved.
const CHANGES: Array[String] = [
	"prop_used",
	"trap_sprung",
	"revealed",
	"passage_found",
	"room_cleared",
	"equipped",
	"charm_taken",
	"blessed"
]
## A sprung trap arms again without an event, so it is looked at this often.
const TRAP_TICKS: int = 5

var is_arena: bool = false
## From the left edge of the leftmost open cell to the right edge of the rightmost.
var span := Vector2(INF, -INF)

var _game: Object
var _floor: FloorRenderer
var _rows: PackedStringArray
var _props: Array = []
var _revision: int = 0
var _cell := Vector2i.ZERO
var _has_sprung_trap: bool = false
var _omen: Color = Outlines.NONE
var _haze: float = 0.0
var _is_sheltered: bool = true


func _init(game: Object, floor_renderer: FloorRenderer, frame: Dictionary) -> void:
	_game = game
	_floor = floor_renderer
	var setting: Dictionary = game.setting()
	is_arena = setting.arena
	if setting.omen != null:
		_omen = Palette.OMENS.get(setting.omen, Color(Palette.ASH, 0.4))
	_rows = game.floor_rows()
	for row: String in _rows:
		span.x = minf(span.x, (row.length() - row.lstrip("#").length()) * CELL)
		span.y = maxf(span.y, row.rstrip("#").length() * CELL)
	_revision = frame.ground_revision
	_floor.show_floor(setting.world, _rows, game.cosmetic_seed())
	_floor.set_omen_tint(Outlines.NONE)
	_show_props()
	_floor.show_sight(game.fog())


static func middle_of(cell: Vector2i) -> Vector2:
	return (Vector2(cell) + Vector2(0.5, 0.5)) * CELL


## Returns the doorways that have just been sealed or unsealed.
func update(frame: Dictionary, events: Array) -> Array[Vector2i]:
	var doorways: Array[Vector2i] = []
	var cell := Vector2i(frame.figures[0].at / CELL)
	var changed: bool = (
		cell != _cell or events.any(func(event: Dictionary) -> bool: return event.type in CHANGES)
	)
	_cell = cell
	_is_sheltered = frame.sheltered
	if frame.ground_revision != _revision:
		_revision = frame.ground_revision
		var rows: PackedStringArray = _game.floor_rows()
		doorways = _seals_changed(rows)
		_rows = rows
		_floor.update_rows(rows)
		changed = true
	if changed:
		_floor.show_sight(_game.fog())
	if changed or (_has_sprung_trap and frame.tick % TRAP_TICKS == 0):
		_show_props()
	return doorways


func advance(delta: float) -> void:
	var haze: float = move_toward(_haze, 0.0 if _is_sheltered else 1.0, delta * 1.5)
	if haze != _haze:
		_haze = haze
		_floor.set_omen_tint(Color(_omen, _omen.a * haze))


func prop_at(point: Vector2) -> Dictionary:
	for prop: Dictionary in _props:
		if point.distance_to(middle_of(prop.cell) + Vector2(0.0, -3.0)) < CELL * 0.75:
			return prop
	return {}


func _show_props() -> void:
	var props: Array = _game.props()
	for prop: Dictionary in props:
		prop.x = prop.cell.x
		prop.y = prop.cell.y
	if props != _props:
		_props = props
		_has_sprung_trap = props.any(
			func(prop: Dictionary) -> bool: return prop.kind == "trap" and prop.spent
		)
		_floor.show_props(props)


func _seals_changed(rows: PackedStringArray) -> Array[Vector2i]:
	var cells: Array[Vector2i] = []
	for y: int in rows.size():
		if rows[y] != _rows[y]:
			for x: int in rows[y].length():
				if (rows[y][x] == "=") != (_rows[y][x] == "="):
					cells.append(Vector2i(x, y))
	return cells
