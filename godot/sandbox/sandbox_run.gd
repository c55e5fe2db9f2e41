class_name SandboxRun
extends RefCounted
## What the panel can do to the run. The core does each thing, and this tells the screen of it.

## The run or its floor is a new one.
signal replaced
signal changed(events: Array[RunEvent])
## `place` is another.
signal moved
signal noticed(text: String)

const NO_ROOM := -1
## Cells from the hero, where a monster rises if no place is pointed at.
const RAISING_OFFSET := Vector2i(0, -3)


class Taken:
	var kind: String
	var id: String
	var rarity: ItemView.Rarity
	var level: int


var game: Game
var place: SandboxView.Place
var is_started := false

var _content_dir: String
## The last that was gone to on this floor.
var _room := NO_ROOM
## The drawing that is being tried, or null.
var _drawing: SandboxView.Drawing
## Given again to the hero of each new run, so that a build can be tried anywhere.
var _taken: Array[Taken] = []


func _init(staged: Game, content_dir: String) -> void:
	game = staged
	_content_dir = content_dir


## A world or a class that the content lacks, or that has no art, gives way to its first.
func start(world: String, class_id: String, run_seed: int, depth := 1, way := 0, room := NO_ROOM) -> void:
	var haven := game.haven("")
	world = _playable("world", world, WorldLook.path_of(world), haven.worlds[0].id)
	class_id = _playable("class", class_id, Art.frames_path(class_id), haven.classes[0].id)
	game.sandbox_start(world, class_id, run_seed)
	is_started = true
	_taken = _taken.filter(func(taken: Taken) -> bool: return taken.id in game.ids(taken.kind))
	for taken in _taken:
		game.sandbox_take(taken.kind, taken.id, taken.rarity, taken.level)
	var ways := game.sandbox_place().ways
	if depth > 1 and depth <= ways.size():
		game.sandbox_enter_floor(depth, mini(way, ways[depth - 1] - 1))
	_arrive(room)


## A new hero, at the last place that was gone to.
func restart() -> void:
	start_as(place.class_id)


func start_as(class_id: String) -> void:
	var drawing := _drawing
	var room := _room
	start(place.world, class_id, place.run_seed, place.depth, place.way, room if drawing == null else NO_ROOM)
	if drawing != null:
		_enter_drawing(drawing.kind, drawing.id, room)


## A new hero, on a floor that holds only that set piece, encounter or arena.
func try_drawing(kind: String, id: String) -> void:
	var drawing := _find_drawing(kind, id)
	if drawing != null and not drawing.world.is_empty():
		start(drawing.world, place.class_id, place.run_seed)
	elif drawing != null:
		start(place.world, place.class_id, place.run_seed)
		noticed.emit("No world lists `%s.%s`, so no run will meet it." % [kind, id])
	_enter_drawing(kind, id)


## Whether the drawing that is being tried has changed since it was laid.
func is_redrawn() -> bool:
	if _drawing == null:
		return false
	var now := _find_drawing(_drawing.kind, _drawing.id)
	return now != null and now.digest != _drawing.digest


func enter_floor(depth: int, way: int) -> void:
	game.sandbox_enter_floor(depth, way)
	_arrive(NO_ROOM)


## By its index in `place.rooms`.
func enter_room(room: int) -> void:
	_room = room
	changed.emit(game.sandbox_enter_room(room))


func enter_lair(lair: SandboxView.Lair) -> void:
	start(lair.world, place.class_id, place.run_seed)
	_enter_drawing("arena", lair.arena, lair.room)


## Goes to a floor that has a room of this id, on another seed or in another world if need be.
func find_room(id: String) -> void:
	var found := RoomFinder.find(_content_dir, id, place)
	if found == null:
		noticed.emit("No floor with the room `%s` was found. Is it in a world's `rooms`?" % id)
	else:
		start(
			found.world,
			place.class_id,
			found.run_seed,
			found.depth,
			found.way,
			RoomFinder.index_of(id, found)
		)


## `elite` may be "".
func raise(monster: String, elite: String, cell: Vector2i) -> void:
	changed.emit(game.sandbox_raise(monster, elite, cell))


func cell_ahead() -> Vector2i:
	return game.status().cell + RAISING_OFFSET


func take(kind: String, id: String, rarity := ItemView.Rarity.COMMON, level := 0) -> void:
	var taken := Taken.new()
	taken.kind = kind
	taken.id = id
	taken.rarity = rarity
	taken.level = level
	_taken.append(taken)
	changed.emit(game.sandbox_take(kind, id, rarity, level))


func drop(kind: String, id: String) -> void:
	_taken = _taken.filter(func(taken: Taken) -> bool: return taken.kind != kind or taken.id != id)
	changed.emit(game.sandbox_drop(kind, id))


func heal() -> void:
	changed.emit(game.sandbox_heal())


func recharge() -> void:
	changed.emit(game.sandbox_recharge())


func set_wax(seconds: int) -> void:
	changed.emit(game.sandbox_set_wax(seconds))


func set_coin(coin: int) -> void:
	changed.emit(game.sandbox_set_coin(coin))


func reveal() -> void:
	changed.emit(game.sandbox_reveal())


func clear_foes() -> void:
	changed.emit(game.sandbox_clear_foes())


## Keeps up with a hero who takes the stairs.
func follow(events: Array[RunEvent]) -> void:
	if events.any(func(event: RunEvent) -> bool: return event is RunEvent.FloorEntered):
		_room = NO_ROOM
		_drawing = null
		place = game.sandbox_place()
		moved.emit()


func _find_drawing(kind: String, id: String) -> SandboxView.Drawing:
	for drawing in game.sandbox_drawings():
		if drawing.kind == kind and drawing.id == id:
			return drawing
	return null


func _enter_drawing(kind: String, id: String, room := NO_ROOM) -> void:
	var drawing := _find_drawing(kind, id)
	if drawing == null:
		noticed.emit("There is no %s `%s`." % [kind, id])
		return
	game.sandbox_enter_drawing(kind, id)
	_arrive(room)
	_drawing = drawing


func _arrive(room: int) -> void:
	_drawing = null
	place = game.sandbox_place()
	_room = room if room < place.rooms.size() else NO_ROOM
	if _room != NO_ROOM:
		game.sandbox_enter_room(_room)
	replaced.emit()
	moved.emit()


func _playable(kind: String, id: String, art_path: String, otherwise: String) -> String:
	if id.is_empty():
		return otherwise
	if id not in game.ids(kind):
		noticed.emit("There is no %s `%s`, so a new run began with `%s`." % [kind, id, otherwise])
	elif not ResourceLoader.exists(art_path):
		noticed.emit(
			"There is no %s, so a new run began with `%s`." % [art_path.trim_prefix("res://"), otherwise]
		)
	else:
		return id
	return otherwise
