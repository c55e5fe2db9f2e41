class_name FloorUpdater
extends RefCounted
## Feeds the FloorRenderer, asking the game only for what can have changed.

enum Chore { GROUND, SIGHT, PROPS }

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
## Events after which only props may. A monster that rises may have been posing as one.
const PROP_CHANGES: Array[RunEvent.Type] = [
	RunEvent.Type.PROP_STRUCK, RunEvent.Type.PROP_REARMED, RunEvent.Type.CHOSE, RunEvent.Type.ROSE
]
## A sprung trap arms again without an event, so it is looked at this often.
const TRAP_TICKS: int = 5
## The frames that a chore waits for a quiet one. Odd, so that it does not end on a tick's.
const LONGEST_WAIT: int = 3

var is_arena: bool = false
## From the left edge of the leftmost open cell to the right edge of the rightmost.
var span := Vector2(INF, -INF)

var _game: Game
var _floor: FloorRenderer
var _rows: PackedStringArray
var _props: Array[StageView.Prop] = []
var _laying: Array[Callable] = []
var _begun: int = Engine.get_process_frames()
var _revision: int = 0
var _cell := Vector2i.ZERO
## Where the floor is behind the game, the oldest first. One is done in a frame.
var _chores: Array[Chore] = []
## The engine's frame in which the first chore is done, however busy.
var _due: int = 0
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
	_floor.set_omen_tint(Outlines.NONE)
	_laying = _floor.steps_to_show(setting.place, _rows, setting.cosmetic_seed)
	_laying.append_array([_show_props, _floor.show_sight.bind(game.fog())])


## Until the floor is laid, `advance` does a step of that in each frame.
func is_laying() -> bool:
	return not _laying.is_empty()


func finish_laying() -> void:
	while is_laying():
		_lay_a_step()


## Returns the doorways that have just been sealed or unsealed.
func update(frame: StageView.Frame, events: Array[RunEvent]) -> Array[Vector2i]:
	var doorways: Array[Vector2i] = []
	var cell := Vector2i(frame.figures[0].at / Core.CELL)
	_floor.busy_until = maxi(_floor.busy_until, Engine.get_process_frames() + int(not events.is_empty()))
	_is_sheltered = frame.is_sheltered
	var has_changed: bool = cell != _cell
	_cell = cell
	for event: RunEvent in events:
		if event.type in PROP_CHANGES:
			# Ahead of the ground, which changes unseen as a prop breaks.
			_add_chore(Chore.PROPS)
	if frame.ground_revision != _revision:
		_revision = frame.ground_revision
		var rows: PackedStringArray = _game.floor_rows()
		doorways = _seals_changed(rows)
		_rows = rows
		_add_chore(Chore.GROUND)
		has_changed = true
	for event: RunEvent in events:
		if event.type in CHANGES:
			# Ahead of sight, so that a chest opens as it is heard to.
			_add_chore(Chore.PROPS)
			has_changed = true
	if has_changed:
		_add_chore(Chore.SIGHT)
	if _has_sprung_trap and frame.tick % TRAP_TICKS == 0:
		_add_chore(Chore.PROPS)
	return doorways


func advance(delta: float) -> void:
	if is_laying():
		# Not in the frame that the core spent on the stairs.
		if Engine.get_process_frames() > _begun:
			_lay_a_step()
		return
	var now: int = Engine.get_process_frames()
	if not _chores.is_empty() and (now > _floor.busy_until or now >= _due):
		_do_chore()
		_due = now + LONGEST_WAIT - 1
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


func _lay_a_step() -> void:
	var step: Callable = _laying.pop_front()
	step.call()


func _add_chore(chore: Chore) -> void:
	if _chores.is_empty():
		_due = Engine.get_process_frames() + LONGEST_WAIT
	if chore not in _chores:
		_chores.append(chore)


func _do_chore() -> void:
	match _chores.pop_front():
		Chore.GROUND:
			_floor.update_rows(_rows)
		Chore.SIGHT:
			_floor.show_sight(_game.fog())
			_add_chore(Chore.PROPS)
		Chore.PROPS:
			_show_props()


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
		var is_alike: bool = now.is_spent == was.is_spent and now.is_broken == was.is_broken
		if not is_alike or now.cell != was.cell or now.id != was.id:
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
