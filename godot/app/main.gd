class_name Main
extends Node
## Opens the game and moves between its screens: title, class choice or Haven, run, ending.

const TITLE := "res://title/title.tscn"
const CLASS_CHOICE := "res://app/class_choice.tscn"
const RUN := "res://run/run_screen.tscn"
const ENDING := "res://app/end_screen.tscn"
const HAVEN := "res://haven/haven.tscn"
const FAULTS := "res://app/fault_screen.tscn"
const TRANSFER := "res://saves/transfer_sheet.tscn"
const BAD_USAGE := 2

var arguments := OS.get_cmdline_user_args()
## Ends the program with an exit code and, unless that is 0, a complaint.
var exit := _quit
var game: Game
var screen: Node
## Between two screens, when neither may start another change.
var is_changing := false

var _flags: Flags

@onready var _fader: Fader = %Fader
@onready var _keeper: SaveKeeper = %SaveKeeper
@onready var _sound: Sound = %Sound
@onready var _toast: Toast = %Toast


func _ready() -> void:
	_keeper.rolled_back.connect(_swap.bind(_enter_where_left))
	_flags = Flags.new(arguments, OS.is_debug_build())
	if _flags.fault.is_empty():
		_open()
	else:
		exit.call(BAD_USAGE, _flags.fault)


func _exit_tree() -> void:
	Settings.close()


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_GO_BACK_REQUEST:
		_go_back()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_cancel") and (screen is ClassChoice or screen is EndScreen):
		_go_back()


func _open() -> void:
	var data_dir := _flags.folder("--data-dir", OS.get_user_data_dir())
	Settings.open(data_dir)
	game = Game.new()
	var faults := game.open(_content_dir(), _flags.has("--demo"), _fresh_seed())
	if faults.is_empty() and not game.open_saves(data_dir):
		faults.append(SaveWords.fault(game.save_fault()))
	if not faults.is_empty():
		_report(faults)
		return
	Words.use(game)
	_keeper.watch(game)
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
	return randi() << 31 ^ randi()


func _embark(world: String, class_id: String, banks := true) -> void:
	if is_changing:
		return
	var start := game.start_run if banks else game.start_trial
	var denial: String = start.call(world, class_id, _fresh_seed())
	if denial.is_empty():
		_change_to(_enter_run)
	else:
		_toast.post(Words.reason(denial))


func _change_to(enter: Callable) -> void:
	if is_changing:
		return
	is_changing = true
	await _fader.cover()
	_swap(enter)
	await _fader.reveal()
	is_changing = false


func _swap(enter: Callable) -> void:
	if screen != null:
		remove_child(screen)
		screen.queue_free()
	enter.call()


func _put_up(path: String) -> Node:
	screen = (load(path) as PackedScene).instantiate()
	add_child(screen)
	return screen


func _enter_faults(faults: PackedStringArray) -> void:
	var fault_screen: FaultScreen = _put_up(FAULTS)
	fault_screen.show_faults(faults)
	fault_screen.retried.connect(_open, CONNECT_DEFERRED)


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
	title.action_text = tr("Begin") if is_newcomer else tr("To the Haven")
	title.started.connect(_change_to.bind(_enter_class_choice if is_newcomer else _enter_haven))
	title.transfer_asked.connect(_offer_transfer)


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
	haven.embarked.connect(_embark)
	haven.left.connect(_change_to.bind(_enter_title))
	haven.unlock_wanted.connect(func() -> void: _toast.post(Words.reason("needs_unlock"), ClassChoice.LOCK))


func _enter_run() -> void:
	var run: RunScreen = _put_up(RUN)
	run.ended.connect(_on_run_ended)
	_sound.follow_run(run, game.status)
	run.begin(game, "" if game.run_banks() else _flags.value("--autoplay"))


# Unlike a second tap on a button, this must not be dropped for coming during a fade.
func _on_run_ended() -> void:
	while is_changing:
		await get_tree().process_frame
	_change_to(_enter_ending)


func _enter_ending() -> void:
	var ending := game.ending()
	var end_screen: EndScreen = _put_up(ENDING)
	_sound.enter("ending")
	end_screen.show_ending(ending)
	end_screen.repeated.connect(_embark.bind(ending.world, ending["class"], game.run_banks()))
	end_screen.left.connect(_change_to.bind(_enter_haven))


func _go_back() -> void:
	if is_changing:
		return
	if Sheet.top() != null:
		Sheet.top().dismiss()
	elif screen is RunScreen:
		(screen as RunScreen).go_back()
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
