extends "staging.gd"
## Stages the Haven, its places and its records.

## The Haven's places, and how many tabs each has.
var _tabs := {"smith": 3, "peddler": 3, "teacher": 1, "bones": 3, "codex": 12, "stash": 1}


func list() -> void:
	_tabs.gate = _worlds.size()
	entries.haven = _haven
	entries.places = func(): _haven().get_node("%ShowPlaces").pressed.emit()
	entries.haven_lesson = _haven_lesson
	entries.gate_locked = func(): _visit("gate", _worlds.size() - 1, _newcomer)
	for place in _tabs:
		for tab in _tabs[place]:
			entries["%s_%d" % [place, tab + 1]] = _visit.bind(place, tab)
	for place in ["smith", "peddler", "teacher", "stash"]:
		entries[place + "_offer"] = _offer.bind(place)
	entries.smith_blow = _blow
	entries.codex_monster = _codex_tile.bind(0, "root_mother")
	entries.codex_event = _codex_entry.bind(5)
	entries.codex_place = _codex_entry.bind(6)
	entries.codex_charm = func(): _visit("codex", 3).tiles[Samples.charms()[0]].pressed.emit()
	entries.codex_page = func(): _codex_tile(4, _longest_content().names("page", 1)[0])
	for slot in ["weapon", "supply"]:
		entries["gate_" + slot] = func(): _visit("gate", 0).slot_chosen.emit(slot)
	entries.daily = func(): _haven().records.visit("daily")
	entries.seed = func(): _haven().records.open_seed(games.victory("drowned_hamlet").terms.code, "")
	entries.vows = func(): _haven().records.visit("vows")
	for page in ["feats", "runs", "bests"]:
		entries["deeds_" + page] = _deeds.bind(page)
	entries.record = func(): _deeds("runs").record_chosen.emit(games.veteran().book().history[1])


func _haven(game: Game = null) -> Haven:
	catalogue.open("screens/haven/haven").enter(games.veteran() if game == null else game)
	return catalogue.screen


func _haven_lesson() -> void:
	HavenTutorial.add_to(_haven(_newcomer))


func _visit(place: String, tab: int, game: Game = null) -> HavenSheet:
	_haven(game).get_node("%Chapel").visited.emit(place)
	var sheet: HavenSheet = catalogue.screen.sheet_of(place)
	if maxi(sheet.tabs.get_child_count(), 1) != _tabs[place]:
		push_error("The catalogue does not know that %s has %d tabs" % [place, sheet.tabs.get_child_count()])
	if _tabs[place] > 1:
		sheet.tabs.get_child(tab).pressed.emit()
	return sheet


func _codex_tile(tab: int, id: String) -> void:
	var codex: CodexSheet = _visit("codex", tab)
	for world in _worlds:
		if id not in codex.tiles:
			codex.world = world
			codex.turn_to(codex.tab, 0)
	codex.tiles[id].pressed.emit()


func _codex_entry(tab: int) -> void:
	_visit("codex", tab).tiles.values().filter(func(tile): return not tile.disabled)[0].pressed.emit()


func _offer(place: String, tab := 0) -> void:
	var sheet := _visit(place, tab)
	if place == "stash":
		sheet.turn_to("armour", 0)
	var rows := sheet.rows.filter(func(row): return row.visible and not row.offer.unknown)
	rows.sort_custom(func(one, other): return one.offer.title.length() > other.offer.title.length())
	rows[0].chosen.emit(rows[0].offer)


func _blow() -> void:
	_offer("smith", 1)
	Sheet.top().anvil.strike()


func _deeds(page: String) -> DeedsSheet:
	_haven().records.visit("deeds")
	Sheet.top().get_node("%Tabs").chosen.emit(page)
	return Sheet.top()
