class_name GoTab
extends SandboxTab
## Chooses the world, class, calling, rung, seed and floor, and goes to a room, a drawing or a boss.

## What each entry of the picker does, by its id.
var _journeys: Dictionary[String, Callable] = {}

@onready var _world: OptionButton = %World
@onready var _class: OptionButton = %Class
@onready var _calling: OptionButton = %Calling
@onready var _rung: OptionButton = %Rung
@onready var _floor: OptionButton = %Floor
@onready var _seed: LineEdit = %Seed


func _ready() -> void:
	_world.item_selected.connect(_on_world_selected)
	_class.item_selected.connect(func(_index: int) -> void: run.start_as(id_in(_class)))
	for terms: OptionButton in [_calling, _rung]:
		terms.item_selected.connect(_on_terms_selected)
	_floor.item_selected.connect(_on_floor_selected)
	_seed.text_submitted.connect(_on_seed_submitted)
	(%NewSeed as Button).pressed.connect(func() -> void: _reseed(run.game.fresh_seed()))
	(%GoThere as Button).pressed.connect(picker.choose)
	picker.chosen.connect(func(entry: SandboxPicker.Entry) -> void: _journeys[entry.id].call())


func _fill() -> void:
	var place := run.game.sandbox_place()
	offer(_world, "world", run.game.ids("world"), place.world)
	offer(_class, "class", run.game.ids("class"), place.class_id)
	var callings := CommandLineRun.callings_of(run.game, place.class_id)
	callings.push_front("")
	offer(_calling, "calling", callings, place.calling)
	_rung.clear()
	for number in run.game.ids("rung").size() + 1:
		_rung.add_item("No rung" if number == 0 else "Rung %d" % number)
	_rung.select(place.rung)
	_seed.text = str(place.run_seed)
	_list_floors(place)
	_journeys.clear()
	picker.show_entries(_bosses() + _drawings() + _rooms_here(place) + _rooms_elsewhere(place))


func _list_floors(place: SandboxView.Place) -> void:
	_floor.clear()
	for index in place.ways.size():
		for way in place.ways[index]:
			var depth := index + 1
			_floor.add_item(str(depth) if place.ways[index] == 1 else "%d, by stairs %d" % [depth, way + 1])
			_floor.set_item_metadata(-1, Vector2i(depth, way))
			if depth == place.depth and way == mini(place.way, place.ways[index] - 1):
				_floor.select(_floor.item_count - 1)


func _bosses() -> Array[SandboxPicker.Entry]:
	var entries: Array[SandboxPicker.Entry] = []
	for lair in run.game.sandbox_lairs():
		var entry := SandboxPicker.Entry.of("monster", lair.boss)
		entry.id = "%s %s %d" % [lair.boss, lair.world, lair.depth]
		entry.title = (
			"Boss: %s (%s, floor %d)" % [entry.title, Words.name_of("world", lair.world), lair.depth]
		)
		_journeys[entry.id] = run.enter_lair.bind(lair)
		entries.append(entry)
	return entries


func _drawings() -> Array[SandboxPicker.Entry]:
	var entries: Array[SandboxPicker.Entry] = []
	for drawing in run.game.sandbox_drawings():
		var entry := SandboxPicker.Entry.of(drawing.kind, drawing.id)
		entry.id = "%s.%s" % [drawing.kind, drawing.id]
		entry.title = "%s: %s" % [drawing.kind.capitalize(), entry.title]
		entry.detail = "%s\nOn a floor of its own, laid again whenever it is saved." % entry.id
		_journeys[entry.id] = run.try_drawing.bind(drawing.kind, drawing.id)
		entries.append(entry)
	return entries


func _rooms_here(place: SandboxView.Place) -> Array[SandboxPicker.Entry]:
	var entries: Array[SandboxPicker.Entry] = []
	for index in place.rooms.size():
		var id := place.rooms[index].id
		var entry := _room_entry(id, "Room %d of this floor" % (index + 1), "Puts the hero there.")
		entry.id = "%s %d" % [id, index + 1]
		_journeys[entry.id] = run.enter_room.bind(index)
		entries.append(entry)
	return entries


func _rooms_elsewhere(place: SandboxView.Place) -> Array[SandboxPicker.Entry]:
	var entries: Array[SandboxPicker.Entry] = []
	for id in run.game.ids("room"):
		if RoomFinder.index_of(id, place) < 0:
			entries.append(_room_entry(id, "Room elsewhere", "Finds a world, seed and floor that has it."))
			_journeys[id] = run.find_room.bind(id)
	return entries


func _room_entry(id: String, where: String, detail: String) -> SandboxPicker.Entry:
	var entry := SandboxPicker.Entry.new()
	entry.id = id
	entry.title = "%s: %s" % [where, id.capitalize()]
	entry.detail = "room.%s\n%s" % [id, detail]
	return entry


func _on_world_selected(_index: int) -> void:
	run.start(id_in(_world), run.place.class_id, run.place.run_seed)


func _on_terms_selected(_index: int) -> void:
	run.game.set_trial_terms(_rung.selected, id_in(_calling))
	run.restart()


func _on_floor_selected(index: int) -> void:
	var depth_and_way: Vector2i = _floor.get_item_metadata(index)
	run.enter_floor(depth_and_way.x, depth_and_way.y)


func _on_seed_submitted(text: String) -> void:
	_seed.release_focus()
	if Flags.is_seed(text.strip_edges()):
		_reseed(int(text))
	else:
		run.noticed.emit("A seed is a whole number of at most 18 digits.")
		_seed.text = str(run.place.run_seed)


func _reseed(run_seed: int) -> void:
	run.start(run.place.world, run.place.class_id, run_seed, run.place.depth, run.place.way)
