class_name ScreenCatalogue
extends Node
## Every screen, sheet, world and boss fight, for the layout test to measure and `shots` to picture.
## Runs and the Haven are real games. Sheets of a run hold the content that is hardest to fit.

const NOW := 1_800_000_000
## Long enough for a sheet to rise and a card to fade in, and too short for any to fade out.
const SETTLING_SECONDS := 0.45

var games: StagedGames
var screen: Node
## The game behind the last run that was put up.
var fighting: Game
var entries: Dictionary[String, Callable] = {}

var _shown := ""
var _run_sheets := []
var _toast: Control
var _newcomer := StagedGames.new_game(true)
var _worlds := StagedGames.worlds_of(_newcomer)
## The Haven's places, and how many tabs each has.
var _tabs := {
	"smith": 3, "peddler": 3, "teacher": 1, "bones": 1, "codex": 5, "stash": 1, "gate": _worlds.size()
}
var _clock_before := RecordsMenu.clock


## `folder` is an empty one to work in.
func _init(folder: String) -> void:
	games = StagedGames.new(folder)
	add_child(ScreenFit.new())
	RecordsMenu.clock = func(): return NOW
	_list_front()
	_list_fights()
	_list_run()
	_list_haven()


func _exit_tree() -> void:
	RecordsMenu.clock = _clock_before
	SafeArea.pretend_insets = Vector4i.ZERO
	Settings.close()


## Takes the last entry down, and shows this one at rest.
func put_up(entry: String) -> void:
	_take_down(entry)
	Words.use(_newcomer)
	LastTouch.forget()
	for lesson in RunTutorial.LESSONS:
		Lessons.note_taught(lesson)
	await entries[entry].call()
	await get_tree().process_frame
	for tween in get_tree().get_processed_tweens():
		tween.custom_step(SETTLING_SECONDS)
	await settle()


## Lets containers follow a change. Wrapped text takes a frame to learn its width and another its height.
func settle() -> void:
	for _frame in 4:
		await get_tree().process_frame


## Puts a run in the place of the entry on show.
func show_run(game: Game, autoplay: String) -> void:
	screen.free()
	_open("screens/run/run_screen").begin(game, autoplay)


## What the player can read and touch.
func front() -> Node:
	if _toast != null:
		return _toast
	return screen if Sheet.top() == null else Sheet.top()


# The sheets of a run share one run behind them, which is slow to put up.
func _take_down(next: String) -> void:
	_toast = null
	if next in _run_sheets and _shown in _run_sheets:
		for sheet: Sheet in screen.sheets.find_children("*", "Sheet", true, false):
			sheet.close()
		for tween in get_tree().get_processed_tweens():
			tween.custom_step(SETTLING_SECONDS)
	elif screen != null:
		screen.free()
	_shown = next


func _list_front() -> void:
	entries.title = _title
	entries.class_choice = func():
		_open("screens/class_choice/class_choice").show_classes(_newcomer.haven("").classes)
	entries.faults = _faults
	entries.settings = _settings
	entries.credits = func(): _settings().get_node("%Credits").open()
	entries.licence = _licence
	entries.transfer = func(): _over_title("screens/transfer/transfer_sheet").show_transfer(games.veteran())
	entries.backups = _backups
	entries.backups_none = func(): _over_title("screens/transfer/backups_sheet").show_backups(_newcomer)
	entries.replace = _replace
	entries.save_notice = _save_notice
	entries.settings_notice = _settings_notice
	entries.save_failing = _save_failing
	entries.toast_feat = _feat_toast
	entries.toast_notice = func(): _post("", null, _longest(SaveWords.PASSING.values()))
	entries.toast_refusal = func(): _post(tr(_longest(Words.REASONS.values())), null, "")
	entries.unlock = _unlock
	entries.replay_refused = func(): _replay_loader().read(PackedByteArray([0]))
	entries.replay = _replay
	entries.death = func(): _open("screens/ending/end_screen").show_ending(_longest_content().death())
	entries.easier = _easier
	for world in _worlds:
		entries["victory_" + world] = _victory.bind(world)


func _list_fights() -> void:
	for world in _worlds:
		entries["fight_" + world] = _run.bind(world)
		for arena in _arenas_of(world):
			entries["boss_" + arena] = _run.bind(world, arena)


func _arenas_of(world: String) -> Array:
	var floors: Array = JSON.parse_string(_newcomer.probe_definition("world", world)).floors
	var arenas := floors.filter(func(each): return "arena" in each.layout)
	if arenas.is_empty():
		push_error("The catalogue finds no arena in %s" % world)
	return arenas.map(func(each): return each.layout.arena)


func _list_run() -> void:
	entries.hud_full = _full_hud
	entries.hud_arrival = _arrival
	entries.hud_lesson = _lesson
	entries.hud_explanation = _explanation
	entries.level_up = _level_up
	var first_sheet := entries.size()
	entries.bag = _bag.bind(4)
	entries.bag_underfoot = _bag.bind(99)
	entries.bag_supply = _bag.bind(5)
	entries.bag_build = func(): _bag(4).get_node("%BuildTab").pressed.emit()
	entries.charms = func(): _sheets().charms.show_offer(_longest_content().rules("charm", 3))
	entries.charm_selected = _charm_selected
	entries.way_selected = _way_selected
	entries.look_ahead = func(): _sheets().look_ahead.show_ways(_longest_content().ways(), true)
	var boss_ways: Array[RunView.Way] = [Samples.boss_way()]
	entries.look_ahead_boss = func(): _sheets().look_ahead.show_ways(boss_ways, true)
	entries.map = func(): _sheets().map.show_map(_fight().floor_map(), _longest_content().status(_fight()))
	entries.pause = func(): _sheets().pause.open()
	entries.abandon = _abandon
	entries.climb_out = _climb_out
	entries.inspect_monster = _inspect_monster
	entries.inspect_gear = _inspect_gear
	_run_sheets = entries.keys().slice(first_sheet)


func _list_haven() -> void:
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
	entries.codex_monster = func(): _visit("codex", 0).tiles.root_mother.pressed.emit()
	entries.codex_page = func():
		_visit("codex", 4).tiles[_longest_content().names("page", 1)[0]].pressed.emit()
	for slot in ["weapon", "supply"]:
		entries["gate_" + slot] = func(): _visit("gate", 0).slot_chosen.emit(slot)
	entries.daily = func(): _haven().records.visit("daily")
	entries.seed = func(): _haven().records.open_seed(games.victory("drowned_hamlet").terms.code, "")
	entries.vows = func(): _haven().records.visit("vows")
	for page in ["feats", "runs", "bests"]:
		entries["deeds_" + page] = _deeds.bind(page)
	entries.record = func(): _deeds("runs").record_chosen.emit(games.veteran().book().history[1])


func _open(path: String) -> Node:
	screen = load("res://%s.tscn" % path).instantiate()
	add_child(screen)
	return screen


func _over(under: Node, path: String) -> Node:
	var node: Node = load("res://%s.tscn" % path).instantiate()
	under.add_child(node)
	return node


func _title() -> Title:
	_open("screens/title/title").action_text = "To the Haven"
	return screen


func _over_title(path: String) -> Node:
	return _over(_title(), path)


func _longest_content() -> LongestContent:
	return LongestContent.new(games.veteran())


func _faults() -> void:
	var game := Game.new()
	game.open("nowhere", false, 1)
	_open("screens/faults/fault_screen").show_faults(game.content_faults())


func _settings() -> SettingsSheet:
	var sheet: SettingsSheet = _over_title("screens/settings/settings_sheet")
	sheet.offer_replays()
	sheet.open()
	return sheet


func _licence() -> void:
	_settings().get_node("%Credits").open()
	Sheet.top().get_node("%EngineParts").pressed.emit()


# With every kind of row.
func _backups() -> void:
	var sheet: BackupsSheet = _over_title("screens/transfer/backups_sheet")
	var folder := DirAccess.create_temp("hollowdeep-backups")
	var game := _newcomer.spectator()
	game.open_saves(folder.get_current_dir())
	var kept := FileAccess.open(folder.get_current_dir().path_join("kept-0.save"), FileAccess.WRITE)
	kept.store_buffer(games.veteran().export_progress())
	kept.close()
	game.import_progress(_newcomer.export_progress())
	game.import_progress(game.export_progress())
	sheet.show_backups(game)


func _replace() -> void:
	var preview := games.veteran().preview_import(_newcomer.export_progress())
	_over_title("screens/transfer/replace_sheet").show_change(preview.here, preview.in_file)


func _save_notice() -> void:
	var autosave := _over_title("app/autosave")
	autosave.get_node("%Message").text = _longest(SaveWords.GRAVE.values())
	autosave.get_node("%Notice").open()


func _settings_notice() -> void:
	var trouble := JsonView.Trouble.new()
	trouble.damage = JsonView.Damage.VALUES
	trouble.detail = "effects_volume, stark_telegraphs"
	var autosave := _over_title("app/autosave")
	autosave.get_node("%Message").text = SaveWords.trouble(
		SaveWords.SETTINGS_RESTORED, Settings.FILE, trouble
	)
	autosave.get_node("%Notice").title = SaveWords.SETTINGS_TITLE
	autosave.get_node("%Notice").open()


func _save_failing() -> void:
	_toast = _over_title("app/autosave").get_node("%Failing")
	_toast.show()


func _feat_toast() -> void:
	var feat: String = _longest_content().names("feat", 1)[0]
	var text := tr("Feat earned: {name}").format({"name": Words.name_of("feat", feat)})
	_post(text, Art.icon("feat", feat), Words.rule_of("feat", _longest_content().rules("feat", 1)[0]))


func _post(text: String, icon: Texture2D, detail: String) -> void:
	_toast = _over_title("screens/widgets/toast")
	_toast.post(text, icon, detail)


func _unlock() -> void:
	var sheet: UnlockSheet = _over_title("screens/unlock/unlock_sheet")
	sheet.show_wares(_newcomer.unlock_adds())
	var state := Unlock.State.new()
	state.has_store = true
	state.price = "R$ 24,90"
	sheet.show_state(state)
	sheet.open()


func _replay_loader() -> ReplayLoader:
	var loader: ReplayLoader = _over_title("screens/replay/replay_loader")
	loader.game = _newcomer
	return loader


func _replay() -> void:
	var game := games.veteran()
	var file := game.stored_replay(game.book().history[0].recording)
	var watched := game.spectator()
	watched.open_replay(file)
	_open("screens/replay/replay_screen").begin(watched, file, Router.LAST_SECONDS)


func _easier() -> void:
	_open("screens/ending/end_screen").show_ending(_longest_content().death())
	screen.easier.show_changes(_newcomer.easier_mode())


func _victory(world: String) -> void:
	var won := games.victory(world)
	_open("screens/ending/end_screen").show_ending(won.ending)
	screen.show_standing(won.terms, won.honours)


func _fight() -> Game:
	return games.fight("cinderhall")


func _run(world := "cinderhall", arena := "") -> RunScreen:
	fighting = games.fight(world, arena)
	_open("screens/run/run_screen").begin(fighting)
	return screen


func _sheets() -> RunSheets:
	return screen.sheets if is_instance_valid(screen) else _run().sheets


func _full_hud() -> void:
	var hud := _run("cinderhall", "firebox").hud
	screen.set_process(false)
	hud.show_status(_longest_content().status(games.fight("cinderhall", "firebox")))
	hud.pad.show_prompt(tr("Look ahead"), ActionPrompt.STAIRS_ICON)
	hud.pad.show_refusal(Words.reason(CommandView.Refusal.BAG_FULL))


func _arrival() -> void:
	var hud := _run().hud
	var status := _fight().status()
	status.omen = _longest_content().names("omen", 1)[0]
	screen.set_process(false)
	hud.show_status(status)
	hud.announce_floor(status)


func _lesson() -> void:
	var hud := _run().hud
	screen.set_process(false)
	hud.pad.show_prompt(tr("Look ahead"), ActionPrompt.STAIRS_ICON)
	hud.pad.show_tip(_longest(RunTutorial.LESSONS.values() + [RunTutorial.RESTLESS_STRIKE]), null, false)


func _explanation() -> void:
	var hud := _run().hud
	var status := _longest_content().status(_fight())
	screen.set_process(false)
	hud.show_status(status)
	await settle()
	hud.explanation.explain(MarkWords.new().vitals(status), hud.foot_of(Hud.Mark.VITALS))
	_toast = hud.explanation


func _charm_selected() -> void:
	var sheet := _sheets().charms
	sheet.show_offer(Samples.charms())
	while not sheet.is_armed():
		await get_tree().process_frame
	sheet.get_node("%Cards").get_child(1).chosen.emit()


func _way_selected() -> void:
	var sheet := _sheets().look_ahead
	sheet.show_ways(Samples.ways(), true)
	await settle()
	sheet.get_node("%Choices").get_child(1).pressed.emit()


func _level_up() -> void:
	_open("screens/run/run_screen").begin(games.level_up("drowned_hamlet"))
	await get_tree().create_timer(RunSheets.LONGEST_WAIT).timeout


func _bag(selected: int) -> BagSheet:
	var sheet := _sheets().bag
	var bag := _longest_content().bag()
	sheet.refusal = func(command): return LongestContent.refusal(command, bag)
	sheet.show_bag(bag, selected)
	return sheet


func _abandon() -> void:
	var pause := _sheets().pause
	pause.open()
	pause.get_node("%Abandon").pressed.emit()


func _climb_out() -> void:
	var look_ahead := _sheets().look_ahead
	look_ahead.show_ways(Samples.ways(), true)
	look_ahead.get_node("%ClimbOut").pressed.emit()


func _inspect_monster() -> void:
	_sheets().inspect.show_figure(_longest_content().foe())


func _inspect_gear() -> void:
	var bag := _longest_content().bag()
	_sheets().inspect.show_card(bag.carried[0])


func _haven(game: Game = null) -> Haven:
	_open("screens/haven/haven").enter(games.veteran() if game == null else game)
	return screen


func _haven_lesson() -> void:
	HavenTutorial.add_to(_haven(_newcomer))


func _visit(place: String, tab: int, game: Game = null) -> HavenSheet:
	_haven(game).get_node("%Chapel").visited.emit(place)
	var sheet: HavenSheet = screen.sheet_of(place)
	if maxi(sheet.tabs.get_child_count(), 1) != _tabs[place]:
		push_error("The catalogue does not know that %s has %d tabs" % [place, sheet.tabs.get_child_count()])
	if _tabs[place] > 1:
		sheet.tabs.get_child(tab).pressed.emit()
	return sheet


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


func _longest(texts: Array) -> String:
	return texts.reduce(func(most, text): return text if tr(text).length() > tr(most).length() else most)
