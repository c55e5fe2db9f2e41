extends "staging.gd"
## Stages the Haven's people and their works, keepsakes, what is locked, and the epilogues.

var _settled: Game
var _rebuilt: Game
var _returned: Game


func list() -> void:
	entries.haven_settled = func(): _haven(_with_everyone())
	entries.haven_dawn = func(): _haven(_at_dawn())
	entries.places_settled = func(): _haven(_with_everyone()).get_node("%ShowPlaces").pressed.emit()
	# The highest and the lowest heads, and one at each side.
	for person in ["pupil", "surveyor", "teacher", "bones"]:
		entries["speech_" + person] = _speech.bind(person)
	entries.keeper_long_line = func(): _visit("bones", _at_dawn()).arrive(_longest_lore("line"))
	entries.resident = func(): _visit("infirmarian", _with_everyone()).arrive(_longest_lore("line"))
	entries.resident_built = func(): _visit("surveyor", _at_dawn())
	entries.work = func(): _read(_visit("surveyor", _with_everyone()), 1)
	entries.work_raised = func(): _haven(_at_dawn())._celebrate("roof", "surveyor")
	entries.keepsake_lesson = _keepsake_lesson
	entries.keepsake = func(): _read(_visit("peddler", _after_a_run()), 0)
	entries.keepsake_held = func(): _visit("peddler", _at_dawn())
	entries.keepsake_ripening = func(): _read(_visit("peddler", _at_dawn()), 0)
	entries.keepsake_second = func(): _read(_visit("peddler", _at_dawn()), 1)
	entries.restock = func(): _read(_visit("peddler", _at_dawn()), -1)
	entries.odds_offer = func(): _read(_visit("bones", _after_a_run()), 1)
	entries.favoured = func(): _visit("bones", _at_dawn(), "favour")
	entries.favour_offer = func(): _read(_visit("bones", _at_dawn(), "favour"), 3)
	entries.bar_shut = func(): _read(_visit("bones", _newcomer, "bar"), 0)
	for tab in ["charm", "page", "person", "school", "calling", "epilogue"]:
		entries["codex_shut_" + tab] = func(): _visit("codex", _newcomer, tab)
	entries.codex_captive = func(): _read(_visit("codex", _newcomer, "person"), -1)
	entries.codex_calling = func(): _read(_visit("codex", _newcomer, "calling"), -1)
	entries.codex_lock = _codex_lock
	entries.epilogue_title = _epilogue.bind(0, "")
	entries.epilogue_longest = func(): _epilogue(1, _longest_lore("scene"))
	entries.epilogue_credits = _credits


func _after_a_run() -> Game:
	if _returned == null:
		_returned = StagedGames.new_game()
		_returned.probe_win("mossroot", "warden", 0)
	return _returned


func _with_everyone() -> Game:
	if _settled == null:
		_settled = StagedGames.new_game()
		StagedGames.settle(_settled, 350)
	return _settled


## With everything built, the best odds, two favoured schools and a keepsake.
func _at_dawn() -> Game:
	if _rebuilt == null:
		_rebuilt = StagedGames.new_game()
		StagedGames.settle(_rebuilt, 20000)
		StagedGames.earn(_rebuilt, "morning")
		for person in _rebuilt.household().people:
			for work in person.works:
				_rebuilt.deal(work.quote.deal)
		for _level in _rebuilt.odds("").shares:
			_rebuilt.deal(_rebuilt.odds("").quote.deal)
		for place in 2:
			_rebuilt.deal(_rebuilt.odds("").to_favour[place].quote.deal)
		_rebuilt.deal(HavenDeal.Buy.new(0))
	return _rebuilt


func _longest_lore(kind: String) -> String:
	return _longest(_newcomer.ids(kind).map(func(id): return Words.lore_of(kind, id)))


func _haven(game: Game) -> Haven:
	catalogue.open("screens/haven/haven").enter(game)
	return catalogue.screen


func _visit(place: String, game: Game, tab := "") -> HavenSheet:
	_haven(game).chapel.visited.emit(place)
	var sheet: HavenSheet = catalogue.screen.sheet_of(place)
	if tab:
		sheet.turn_to(tab, 0)
	return sheet


func _read(sheet: HavenSheet, row: int) -> void:
	sheet.rows[row].chosen.emit(sheet.rows[row].offer)


func _speech(person: String) -> void:
	var chapel := _haven(_with_everyone()).chapel
	chapel.speech.say(chapel.station_of(person), _longest_lore("line"))


func _keepsake_lesson() -> void:
	Lessons.forget_all()
	HavenTutorial.add_to(_haven(_after_a_run()))


func _codex_lock() -> void:
	var charms := _newcomer.codex(HavenView.CodexKind.CHARM)
	var tallied := charms.filter(func(entry): return entry.lock != null and entry.lock.task.goal > 1)
	_visit("codex", _newcomer, "charm").tiles[tallied[0].id].pressed.emit()


func _epilogue(step: int, words: String) -> EpilogueScreen:
	var screen: EpilogueScreen = catalogue.open("screens/epilogue/epilogue_screen")
	var epilogues: Array[HavenView.Epilogue] = [_newcomer.epilogue(StorySamples.EPILOGUE)]
	screen.begin(epilogues, StorySamples.credits(), true)
	screen.turn_to(step)
	screen._turning.custom_step(60.0)
	if words:
		screen.get_node("%Words").text = words
		screen.go_back()
	return screen


func _credits() -> void:
	var roll := _epilogue(_newcomer.epilogue(StorySamples.EPILOGUE).scenes.size(), "").roll
	await catalogue.settle()
	roll._process(roll.size.y / CreditsRoll.PIXELS_A_SECOND)
