class_name FloorUpdater
extends RefCounted
## Feeds the FloorRenderer, asking the game only for what can have changed.

## Events after which sight or props may differ though the hero has not moved.
const CHANGES: Array[RunEvent.Type] = [
	RunEvent.Type.PROP_USED,
	RunEvent.Type.TRAP_SPRUNG,
	RunEvent.Type.REVEALED,
	RunEvent.Type.PASSAGE_FOUND,
	RunEvent.Type.ROOM_CLEARED,
	RunEvent.Type.EQUIPPED,
	RunEvent.Type.CHARM_TAKEN,
	RunEvent.Type.BLESSED,
]
## A sprung trap arms again without an event, so it is looked at this often.
const TRAP_TICKS: int = 5
const UP_TO_DATE: int = -1

var is_arena: bool = false
## From the left edge of the leftmost open cell to the right edge of the rightmost.
var span := Vector2(INF, -INF)

var _game: Game
var _floor: FloorRenderer
var _rows: PackedStringArray
var _props: Array[StageView.Prop] = []
var _revision: int = 0
var _cell := Vector2i.ZERO
var _are_rows_stale: bool = false
## The engine's frame in which the floor fell behind the game, or `UP_TO_DATE`.
var _behind_since: int = UP_TO_DATE
var _has_sprung_trap: bool = false
var _omen: Color = Outlines.NONE
var _haze: float = 0.0
var _is_sheltered: bool = true


func _init(
	game: Game, floor_renderer: FloorRenderer, frame: StageView.Frame, omens: Dictionary[String, OmenLook]
) -> void:
	_game = game
	_floor = floor_renderer
	var setting: StageView.Setting = game.setting()
	is_arena = setting.is_arena
	if not setting.omen.is_empty():
		var look: OmenLook = omens.get(setting.omen, OmenLook.new())
		_omen = look.haze
	_rows = game.floor_rows()
	for row: String in _rows:
		span.x = minf(span.x, (row.length() - row.lstrip("#").length()) * Core.CELL)
		span.y = maxf(span.y, row.rstrip("#").length() * Core.CELL)
	_revision = frame.ground_revision
	_floor.show_floor(setting.world, _rows, setting.cosmetic_seed)
	_floor.set_omen_tint(Outlines.NONE)
	_show_props()
	_floor.show_sight(game.fog())


## Returns the doorways that have just been sealed or unsealed.
func update(frame: StageView.Frame, events: Array[RunEvent]) -> Array[Vector2i]:
	var doorways: Array[Vector2i] = []
	var cell := Vector2i(frame.figures[0].at / Core.CELL)
	var changed: bool = (
		cell != _cell or events.any(func(event: RunEvent) -> bool: return event.type in CHANGES)
	)
	_cell = cell
	_is_sheltered = frame.is_sheltered
	if frame.ground_revision != _revision:
		_revision = frame.ground_revision
		var rows: PackedStringArray = _game.floor_rows()
		doorways = _seals_changed(rows)
		_rows = rows
		_are_rows_stale = true
		changed = true
	if changed and _behind_since == UP_TO_DATE:
		_behind_since = Engine.get_process_frames()
	if _has_sprung_trap and frame.tick % TRAP_TICKS == 0:
		_show_props()
	return doorways


func advance(delta: float) -> void:
	# The frame after a tick has none of its own, and so has time for painting.
	if _behind_since != UP_TO_DATE and Engine.get_process_frames() > _behind_since:
		_catch_up()
	var haze: float = move_toward(_haze, 0.0 if _is_sheltered else 1.0, delta * 1.5)
	if haze != _haze:
		_haze = haze
		_floor.set_omen_tint(Color(_omen, _omen.a * haze))


## Null if there is none.
func prop_at(point: Vector2) -> StageView.Prop:
	for prop: StageView.Prop in _props:
		if point.distance_to(FloorGrid.centre_of(prop.cell) + Vector2(0.0, -3.0)) < Core.CELL * 0.75:
			return prop
	return null


func _catch_up() -> void:
	if _are_rows_stale:
		_floor.update_rows(_rows)
	_floor.show_sight(_game.fog())
	_show_props()
	_are_rows_stale = false
	_behind_since = UP_TO_DATE


func _show_props() -> void:
	var props: Array[StageView.Prop] = _game.props()
	if _are_shown(props):
		return
	_props = props
	_has_sprung_trap = props.any(func(prop: StageView.Prop) -> bool: return prop.is_trap and prop.is_spent)
	_floor.show_props(props)


func _are_shown(props: Array[StageView.Prop]) -> bool:
	if props.size() != _props.size():
		return false
	for index: int in props.size():
		var now: StageView.Prop = props[index]
		var was: StageView.Prop = _props[index]
		if now.is_spent != was.is_spent or now.cell != was.cell or now.id != was.id:
			return false
	return true


func _seals_changed(rows: PackedStringArray) -> Array[Vector2i]:
	var cells: Array[Vector2i] = []
	for y: int in rows.size():
		if rows[y] != _rows[y]:
			for x: int in rows[y].length():
				if (rows[y][x] == "=") != (_rows[y][x] == "="):
					cells.append(Vector2i(x, y))
	return cells
