class_name Router
extends Node
## Says which screen follows which: title, class choice or Haven, run, epilogue, ending, and a replay.

## The player has backed out of the first screen.
signal left

const TITLE := "res://screens/title/title.tscn"
const CLASS_CHOICE := "res://screens/class_choice/class_choice.tscn"
const RUN := "res://screens/run/run_screen.tscn"
const ENDING := "res://screens/ending/end_screen.tscn"
const EPILOGUE := "res://screens/epilogue/epilogue_screen.tscn"
const HAVEN := "res://screens/haven/haven.tscn"
const FAULTS := "res://screens/faults/fault_screen.tscn"
const TRANSFER := "res://screens/transfer/transfer_sheet.tscn"
const SETTINGS := "res://screens/settings/settings_sheet.tscn"
const REPLAY := "res://screens/replay/replay_screen.tscn"
const DEVICE_CHECK := "res://screens/device_check/device_check_screen.tscn"
const LAST_SECONDS := 10
## Among the seen news: the number of the last run whose epilogues were watched to their end.
const WATCHED := "epilogue"

@export var screens: ScreenStack
@export var replays: ReplayLoader
@export var shop: Shop
@export var sound: Sound
@export var toast: Toast

## Where the saves are.
var data_dir := ""

var _game: Game
var _autoplay := ""
var _is_footwork := false


func _ready() -> void:
	shop.entitlement_changed.connect(func() -> void: screens.current.refresh.call())
	shop.noticed.connect(toast.post)
	replays.readied.connect(_on_replay_readied)


## With `autoplay`, the bot of that name plays every trial, or does its footwork.
func serve(game: Game, autoplay: String, is_footwork := false) -> void:
	_game = game
	_autoplay = autoplay
	_is_footwork = is_footwork
	replays.game = game


## Shows, at once, wherever the game was left.
func resume() -> void:
	screens.swap(_enter_where_left)


func show_faults(faults: PackedStringArray, retry: Callable) -> void:
	screens.swap(_enter_faults.bind(faults, retry))


func go_back() -> void:
	if screens.is_changing:
		return
	if Sheet.top() != null:
		Sheet.top().dismiss()
	else:
		screens.current.go_back.call()


func _way_to(enter: Callable) -> Callable:
	return screens.change_to.bind(enter)


func _enter_faults(faults: PackedStringArray, retry: Callable) -> void:
	var fault_screen: FaultScreen = screens.put_up(FAULTS, "", left.emit)
	fault_screen.show_faults(faults)
	# Once, or a second tap would find the folder locked by the game that the first one opened.
	fault_screen.retried.connect(retry, CONNECT_DEFERRED | CONNECT_ONE_SHOT)


func _enter_where_left() -> void:
	if _game.is_running():
		_enter_run()
	elif _game.has_ended_run():
		_enter_after_run()
	else:
		_enter_title()


func _enter_title() -> void:
	var title: Title = screens.put_up(TITLE, "title", left.emit)
	var is_newcomer := _game.haven("").runs == 0
	title.action_text = "To the Haven"  # gettext
	if is_newcomer:
		title.action_text = "Begin"  # gettext
	title.records_asked.connect(_serve_records(RecordsMenu.add_to(title, _game)).visit)
	title.started.connect(_way_to(_enter_class_choice if is_newcomer else _enter_haven))
	title.transfer_asked.connect(_offer_transfer)
	title.settings_asked.connect(_offer_settings)


func _enter_class_choice() -> void:
	var choice: ClassChoice = screens.put_up(CLASS_CHOICE, "title", _way_to(_enter_title))
	var world := _game.haven("").worlds[0].id
	screens.current.refresh = func() -> void: choice.show_classes(_game.haven("").classes)
	screens.current.refresh.call()
	choice.chosen.connect(func(class_id: String) -> void: _embark(world, class_id))
	choice.cancelled.connect(go_back)


func _enter_haven() -> void:
	_game.dismiss_ended_run()
	var music := "haven_dawn" if _game.household().is_dawn else "haven"
	var haven: Haven = screens.put_up(HAVEN, music, _way_to(_enter_title))
	screens.current.refresh = haven.refresh
	haven.enter(_game)
	sound.follow_haven(haven)
	HavenTutorial.add_to(haven)
	_serve_records(haven.records)
	haven.settings_asked.connect(_offer_settings)
	haven.epilogue_asked.connect(func(id: String) -> void: screens.change_to(_enter_repeat.bind(id), true))
	haven.embarked.connect(_embark)
	haven.left.connect(_way_to(_enter_title))
	haven.unlock_wanted.connect(shop.offer)


func _enter_run(is_new := false) -> void:
	var run: RunScreen = screens.put_up(RUN, "", Callable())
	screens.current.go_back = run.go_back
	run.ended.connect(screens.change_when_free.bind(_enter_after_run))
	FeatAnnouncer.follow(run, _game).announced.connect(toast.post)
	sound.follow_run(run, _game)
	var bot := "" if _game.run_banks() else _autoplay
	run.begin(_game, bot, _is_footwork)
	# A first run has enough to learn.
	if is_new and bot.is_empty() and _game.haven("").runs > 0:
		run.sheets.introduce()


# The ended run stays in the save, so an epilogue that was cut short begins again at the next launch.
func _enter_after_run() -> void:
	var due := _game.epilogues_due()
	var runs := _game.haven("").runs
	if due.is_empty() or SeenNews.tally(WATCHED) == runs:
		_enter_ending()
		return
	var epilogue := _put_up_epilogues(due, true)
	epilogue.ended.connect(func() -> void: SeenNews.note({WATCHED: runs}))
	epilogue.ended.connect(_way_to(_enter_ending))


func _enter_repeat(id: String) -> void:
	_put_up_epilogues([_game.epilogue(id)], false).ended.connect(_way_to(screens.come_back))


func _put_up_epilogues(epilogues: Array[HavenView.Epilogue], is_first_showing: bool) -> EpilogueScreen:
	var epilogue: EpilogueScreen = screens.put_up(EPILOGUE, "epilogue", Callable())
	screens.current.go_back = epilogue.go_back
	epilogue.begin(epilogues, _game.credits(), is_first_showing)
	return epilogue


func _enter_ending() -> void:
	var ending := _game.ending()
	var terms := _game.run_terms()
	var end_screen: EndScreen = screens.put_up(ENDING, "ending", _way_to(_enter_haven))
	screens.current.refresh = func() -> void: end_screen.show_ending(_game.ending())
	end_screen.show_ending(ending)
	end_screen.show_standing(terms, _game.honours())
	end_screen.gains.cued.connect(sound.hear)
	end_screen.gains.reveal()
	shop.follow_ending(end_screen, ending)
	if _game.run_banks() and EasierOffer.is_due(_game.book()):
		end_screen.offer_easier(_game.easier_mode())
	# Going again on the same seed banks nothing, so it passes through the sheet that says so.
	var records := _serve_records(RecordsMenu.add_to(end_screen, _game))
	match terms.mode:
		RecordView.Mode.DAILY, RecordView.Mode.PRACTICE:
			end_screen.repeated.connect(records.visit.bind("daily"))
		RecordView.Mode.SEEDED:
			end_screen.repeated.connect(records.open_seed.bind(terms.code, ending.class_id))
		_:
			end_screen.repeated.connect(_embark.bind(ending.world, ending.class_id, _game.run_banks()))
	var last_seconds := LAST_SECONDS if ending.outcome == RunView.Outcome.DIED else 0
	end_screen.replay_asked.connect(func() -> void: replays.read(_game.own_replay(), last_seconds))
	end_screen.left.connect(_way_to(_enter_haven))
	end_screen.cancelled.connect(go_back)


func _enter_replay(spectator: Game, file: PackedByteArray, last_seconds: int) -> void:
	var replay: ReplayScreen = screens.put_up(REPLAY, "", _way_to(screens.come_back))
	replay.left.connect(_way_to(screens.come_back))
	sound.follow_replay(replay, spectator)
	replay.begin(spectator, file, last_seconds)


func _enter_device_check() -> void:
	var check: DeviceCheckScreen = screens.put_up(DEVICE_CHECK, "title", _way_to(screens.come_back))
	check.left.connect(_way_to(screens.come_back))
	check.fight_readied.connect(sound.follow_run)
	check.fight_over.connect(sound.enter.bind("title"))
	check.serve(_game, data_dir, shop.unlock)


func _on_replay_readied(spectator: Game, file: PackedByteArray, last_seconds: int) -> void:
	screens.change_to(_enter_replay.bind(spectator, file, last_seconds), true)


func _embark(world: String, class_id: String, banks := true) -> void:
	if screens.is_changing:
		return
	_game.set_easier(Settings.current().easier)
	var start := _game.start_run if banks else _game.start_trial
	var refusal: CommandView.Refusal = start.call(world, class_id, _game.fresh_seed())
	if refusal == CommandView.Refusal.NONE:
		screens.change_to(_enter_run.bind(true))
	elif refusal == CommandView.Refusal.NEEDS_UNLOCK:
		shop.offer()
	else:
		_tell(refusal)


func _tell(refusal: CommandView.Refusal) -> void:
	toast.post(Words.reason(refusal))


func _serve_records(records: RecordsMenu) -> RecordsMenu:
	records.started.connect(screens.change_when_free.bind(_enter_run.bind(true)))
	records.refused.connect(_tell)
	records.unlock_wanted.connect(shop.offer)
	records.watch_wanted.connect(replays.read_stored)
	records.import_wanted.connect(replays.pick)
	return records


func _raise(path: String) -> Sheet:
	var sheet: Sheet = (load(path) as PackedScene).instantiate()
	screens.current.screen.add_child(sheet)
	sheet.closed.connect(sheet.queue_free)
	return sheet


func _offer_settings() -> void:
	var sheet: SettingsSheet = _raise(SETTINGS)
	sheet.offer_replays()
	sheet.replay_wanted.connect(replays.pick)
	sheet.offer_device_check()
	sheet.device_check_wanted.connect(screens.change_to.bind(_enter_device_check, true))
	sheet.open()


func _offer_transfer() -> void:
	var sheet: TransferSheet = _raise(TRANSFER)
	sheet.imported.connect(_way_to(_enter_where_left))
	sheet.show_transfer(_game)
