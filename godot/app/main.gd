class_name Main
extends Node
## Opens the game and moves between its screens: title, class choice or Haven, run, ending.

const TITLE := "res://screens/title/title.tscn"
const CLASS_CHOICE := "res://screens/class_choice/class_choice.tscn"
const RUN := "res://screens/run/run_screen.tscn"
const ENDING := "res://screens/ending/end_screen.tscn"
const HAVEN := "res://screens/haven/haven.tscn"
const FAULTS := "res://screens/faults/fault_screen.tscn"
const TRANSFER := "res://screens/transfer/transfer_sheet.tscn"
const SETTINGS := "res://screens/settings/settings_sheet.tscn"
const REPLAY := "res://screens/replay/replay_screen.tscn"
const HAVEN_COACH := "res://screens/tutorial/haven_tutorial.tscn"
const LAST_SECONDS := 10
const BAD_USAGE := 2

var arguments := OS.get_cmdline_user_args()
## Ends the program with an exit code and, unless that is 0, a complaint.
var exit := _quit
var game: Game
var screen: Node
## Between two screens, when neither may start another change.
var is_changing := false

var _flags: Flags
## The screen that waits behind a replay, out of the tree.
var _set_aside: Node

@onready var replays: ReplayLoader = %ReplayLoader
@onready var _fader: Fader = %Fader
@onready var _autosave: Autosave = %Autosave
@onready var _lifecycle: Lifecycle = %Lifecycle
@onready var _shop: Shop = %Shop
@onready var _sound: Sound = %Sound
@onready var _toast: Toast = %Toast


func _ready() -> void:
	_autosave.rolled_back.connect(_swap.bind(_enter_where_left))
	_lifecycle.back_pressed.connect(_go_back)
	_lifecycle.resumed.connect(_shop.refresh)
	_shop.entitlement_changed.connect(_show_locks)
	_shop.noticed.connect(_toast.post)
	replays.readied.connect(_on_replay_readied)
	_flags = Flags.new(arguments, OS.is_debug_build())
	if _flags.fault.is_empty():
		_open()
	else:
		exit.call(BAD_USAGE, _flags.fault)


func _exit_tree() -> void:
	if _set_aside != null:
		_set_aside.free()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_cancel") and (screen is ClassChoice or screen is EndScreen):
		_go_back()


## Plays a finished run, by the number that its record gives, and comes back to this screen.
func watch_recording(recording: int) -> void:
	replays.read_stored(recording)


func pick_replay() -> void:
	replays.pick()


func _open() -> void:
	var data_dir := _flags.folder("--data-dir", OS.get_user_data_dir())
	(%SettingsApplier as SettingsApplier).open(data_dir)
	_shop.open(data_dir, _flags.has("--demo"))
	game = Game.new()
	var faults := game.open(_content_dir(), _shop.is_demo(), _fresh_seed())
	if faults.is_empty() and not game.open_saves(data_dir):
		faults.append(SaveWords.fault(game.save_fault()))
	if not faults.is_empty():
		_report(faults)
		return
	Words.use(game)
	_autosave.watch(game)
	replays.game = game
	_shop.serve(game)
	if _flags.starts_a_run():
		_start_as_told()
	else:
		_swap(_enter_where_left)


# An engine that can edit is running from the checkout, where a designer's changes need no build.
func _content_dir() -> String:
	var checkout := ProjectSettings.globalize_path("res://").path_join("../content").simplify_path()
	return _flags.folder("--content", checkout if OS.has_feature("editor") else "")


func _report(faults: PackedStringArray) -> void:
	if DisplayServer.get_name() == "headless" and Nodes.runs_alone(self):
		exit.call(1, "\n".join(faults))
	else:
		_swap(_enter_faults.bind(faults))


func _start_as_told() -> void:
	var choice := game.first_choice()
	var world := _flags.value("--world", choice.world)
	var class_id := _flags.value("--class", choice.classes[0].id)
	var run_seed := int(_flags.value("--seed", str(_fresh_seed())))
	var bot := _flags.value("--autoplay")
	var faults := [_unknown("world", world), _unknown("class", class_id), game.hire_bot(bot) if bot else ""]
	var fault := "; ".join(faults.filter(func(each: String) -> bool: return not each.is_empty()))
	if fault.is_empty():
		fault = _start_trial(world, class_id, run_seed)
	if fault.is_empty():
		_swap(_enter_run)
	else:
		exit.call(BAD_USAGE, fault)


# An earlier trial makes way. A player's own run does not.
func _start_trial(world: String, class_id: String, run_seed: int) -> String:
	if game.is_running():
		if game.run_banks():
			return "a run is saved in this folder; finish it, or give another --data-dir"
		game.command("abandon")
	return Words.reason(game.start_trial(world, class_id, run_seed))


func _unknown(kind: String, id: String) -> String:
	var known := game.ids(kind)
	return "" if id in known else "there is no %s `%s`; there are: %s" % [kind, id, ", ".join(known)]


func _fresh_seed() -> int:
	return Game.short_seed(randi() << 31 ^ randi())


func _embark(world: String, class_id: String, banks := true) -> void:
	if is_changing:
		return
	game.set_gentle(Settings.current().easier)
	var start := game.start_run if banks else game.start_trial
	var denial: String = start.call(world, class_id, _fresh_seed())
	if denial.is_empty():
		_change_to(_enter_run)
	elif denial == "needs_unlock":
		_shop.offer()
	else:
		_toast.post(Words.reason(denial))


func _serve(ladder: RecordsMenu) -> RecordsMenu:
	ladder.started.connect(_change_when_free.bind(_enter_run))
	ladder.denied.connect(func(denial: String) -> void: _toast.post(Words.reason(denial)))
	ladder.unlock_wanted.connect(_shop.offer)
	ladder.watch_wanted.connect(watch_recording)
	ladder.import_wanted.connect(pick_replay)
	return ladder


func _show_locks() -> void:
	if screen is Haven:
		(screen as Haven).refresh()
	elif screen is ClassChoice:
		(screen as ClassChoice).show_classes(game.first_choice().classes)
	elif screen is EndScreen:
		(screen as EndScreen).show_ending(game.ending())


func _change_to(enter: Callable, will_return := false) -> void:
	if is_changing:
		return
	is_changing = true
	# Not awaited: the engine leaks what a waiting function holds if the game is closed meanwhile.
	_fader.cover().connect(_on_covered.bind(enter, will_return), CONNECT_ONE_SHOT)


func _on_covered(enter: Callable, will_return: bool) -> void:
	_swap(enter, will_return)
	_fader.reveal().connect(func() -> void: is_changing = false, CONNECT_ONE_SHOT)


func _swap(enter: Callable, will_return := false) -> void:
	if screen != null:
		Nodes.lift_fingers(get_viewport())
		remove_child(screen)
		if will_return:
			_set_aside = screen
		else:
			screen.queue_free()
	enter.call()


func _put_up(path: String) -> Node:
	screen = (load(path) as PackedScene).instantiate()
	add_child(screen)
	return screen


func _enter_faults(faults: PackedStringArray) -> void:
	var fault_screen: FaultScreen = _put_up(FAULTS)
	fault_screen.show_faults(faults)
	# Once, or a second tap would find the folder locked by the game that the first one opened.
	fault_screen.retried.connect(_open, CONNECT_DEFERRED | CONNECT_ONE_SHOT)


func _enter_where_left() -> void:
	if game.is_running():
		_enter_run()
	elif game.has_ended_run():
		_enter_ending()
	else:
		_enter_title()


func _enter_title() -> void:
	var title: Title = _put_up(TITLE)
	_sound.enter("title")
	var is_newcomer: bool = game.first_choice().is_newcomer
	title.action_text = "To the Haven"  # gettext
	if is_newcomer:
		title.action_text = "Begin"  # gettext
	title.ladder_asked.connect(_serve(RecordsMenu.add_to(title, game)).visit)
	title.started.connect(_change_to.bind(_enter_class_choice if is_newcomer else _enter_haven))
	title.transfer_asked.connect(_offer_transfer)
	title.settings_asked.connect(_offer_settings)


func _offer_settings() -> void:
	var sheet: SettingsSheet = (load(SETTINGS) as PackedScene).instantiate()
	screen.add_child(sheet)
	sheet.offer_replays()
	sheet.replay_wanted.connect(pick_replay)
	sheet.closed.connect(sheet.queue_free)
	sheet.open()


func _offer_transfer() -> void:
	var sheet: TransferSheet = (load(TRANSFER) as PackedScene).instantiate()
	screen.add_child(sheet)
	sheet.imported.connect(_change_to.bind(_enter_where_left))
	sheet.closed.connect(sheet.queue_free)
	sheet.show_transfer(game)


func _enter_class_choice() -> void:
	var choice := game.first_choice()
	var class_choice: ClassChoice = _put_up(CLASS_CHOICE)
	class_choice.show_classes(choice.classes)
	class_choice.chosen.connect(func(class_id: String) -> void: _embark(choice.world, class_id))


func _enter_haven() -> void:
	game.dismiss_ended_run()
	var haven: Haven = _put_up(HAVEN)
	haven.enter(game)
	_sound.follow_haven(haven)
	var coach: HavenTutorial = (load(HAVEN_COACH) as PackedScene).instantiate()
	haven.add_child(coach)
	coach.teach((haven.get_node(^"%Chapel") as Chapel).station_of("smith"), haven.get_node(^"%Descend"))
	haven.settings_asked.connect(_offer_settings)
	_serve(haven.ladder)
	haven.embarked.connect(_embark)
	haven.left.connect(_change_to.bind(_enter_title))
	haven.unlock_wanted.connect(_shop.offer)


func _enter_run() -> void:
	var run: RunScreen = _put_up(RUN)
	run.ended.connect(_change_when_free.bind(_enter_ending))
	FeatAnnouncer.follow(run, game).announced.connect(_toast.post)
	_sound.follow_run(run, game.status)
	run.begin(game, "" if game.run_banks() else _flags.value("--autoplay"))


# Unlike a second tap on a button, this must not be dropped for coming during a fade.
func _change_when_free(enter: Callable) -> void:
	while is_changing:
		await get_tree().process_frame
	_change_to(enter)


func _enter_ending() -> void:
	var ending := game.ending()
	var end_screen: EndScreen = _put_up(ENDING)
	_sound.enter("ending")
	end_screen.show_ending(ending)
	_shop.follow_ending(end_screen, ending)
	var terms := game.run_terms()
	end_screen.show_standing(terms, game.honours())
	# Going again on the same seed banks nothing, so it passes through the sheet that says so.
	var ladder := _serve(RecordsMenu.add_to(end_screen, game))
	match terms.mode:
		"daily", "practice":
			end_screen.repeated.connect(ladder.visit.bind("daily"))
		"seeded":
			end_screen.repeated.connect(ladder.open_seed.bind(terms.code, ending["class"]))
		_:
			end_screen.repeated.connect(_embark.bind(ending.world, ending["class"], game.run_banks()))
	end_screen.replay_asked.connect(_watch_ended_run.bind(ending.outcome == "died"))
	end_screen.left.connect(_change_to.bind(_enter_haven))


func _watch_ended_run(has_died: bool) -> void:
	replays.read(game.own_replay(), LAST_SECONDS if has_died else 0)


func _on_replay_readied(spectator: Game, file: PackedByteArray, last_seconds: int) -> void:
	_change_to(_enter_replay.bind(spectator, file, last_seconds), true)


func _enter_replay(spectator: Game, file: PackedByteArray, last_seconds: int) -> void:
	var replay: ReplayScreen = _put_up(REPLAY)
	replay.left.connect(_change_to.bind(_leave_replay))
	_sound.follow_replay(replay, spectator.status)
	replay.begin(spectator, file, last_seconds)


func _leave_replay() -> void:
	screen = _set_aside
	_set_aside = null
	add_child(screen)
	# The window may have changed while it was away.
	screen.propagate_call(&"follow_insets")
	_sound.enter("ending" if screen is EndScreen else ("title" if screen is Title else "haven"))
	if Sheet.top() != null:
		Sheet.top().take_focus()
	elif (screen as Control).find_next_valid_focus() != null:
		(screen as Control).find_next_valid_focus().grab_focus(true)


func _go_back() -> void:
	if is_changing:
		return
	if Sheet.top() != null:
		Sheet.top().dismiss()
	elif screen is RunScreen:
		(screen as RunScreen).go_back()
	elif screen is ReplayScreen:
		_change_to(_leave_replay)
	elif screen is EndScreen:
		_change_to(_enter_haven)
	elif screen is Haven or screen is ClassChoice:
		_change_to(_enter_title)
	else:
		exit.call(0, "")


func _quit(code: int, complaint: String) -> void:
	if code != 0:
		printerr("hollowdeep: ", complaint)
	get_tree().quit(code)
