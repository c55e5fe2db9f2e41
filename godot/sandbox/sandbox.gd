class_name Sandbox
extends Control
## The game beside a panel that stages it: see docs/sandbox.md. It opens neither saves nor settings.

const SCREEN := preload("res://sandbox/sandbox_run_screen.tscn")
const POLL_MSEC := 250
## The flags that only the sandbox has, each with the kind of drawing that it tries.
const DRAWING_FLAGS: Dictionary[String, String] = {
	"--encounter": "encounter", "--arena": "arena", "--set-piece": "set_piece"
}

var arguments := OS.get_cmdline_user_args()
## The folder whose saved pictures are shown, laid out as the project is.
var art_dir := "res://"
var run: SandboxRun
## Null until the content has once been good.
var screen: SandboxRunScreen
var pace := SandboxPace.new()

var _game: Game
var _flags: Flags
var _art: ArtReloader
var _stand_ins := StandIns.new()
var _polled_at := 0

@onready var panel: SandboxPanel = %Panel
@onready var phone: PhoneView = %Phone
@onready var _sound: Sound = $Sound


func _ready() -> void:
	# With no file behind them, the lessons are marked as taught in memory alone.
	Settings.close()
	for lesson: String in RunTutorial.LESSONS:
		Lessons.note_taught(lesson)
	_flags = Flags.new(arguments, true)
	_game = Game.new()
	if not _game.library_fault.is_empty():
		panel.show_faults([_game.library_fault])
		set_process(false)
		return
	_art = ArtReloader.new(art_dir)
	_art.reloaded.connect(_on_art_reloaded)
	add_child(_art)
	run = SandboxRun.new(_game, _flags.content_dir())
	run.replaced.connect(_show_run.bind(true))
	run.changed.connect(_show_change)
	run.noticed.connect(panel.tell)
	_game.failed.connect(func(call_name: String, cause: String) -> void: panel.tell(call_name + ": " + cause))
	phone.right_clicked.connect(_raise_at)
	panel.serve(run, pace)
	panel.step_asked.connect(func() -> void: screen.step())
	if _game.sandbox_open(_flags.content_dir()):
		_take_up_content()
	_show_faults()


func _process(_delta: float) -> void:
	Engine.time_scale = pace.speed
	if screen != null:
		screen.is_deaf = phone.is_typing_elsewhere()
		panel.show_status(screen.status())
	# By the wall's clock, since slow frames must not put a reload off.
	if Time.get_ticks_msec() - _polled_at >= POLL_MSEC:
		_reload_content()
		_polled_at = Time.get_ticks_msec()


func _exit_tree() -> void:
	Engine.time_scale = 1.0
	_stand_ins.remove()
	Settings.close()


func _reload_content() -> void:
	var reload := _game.sandbox_reload()
	if reload == SandboxView.Reload.UNCHANGED:
		return
	if reload == SandboxView.Reload.LOADED:
		panel.tell("Reloaded the content.")
		_take_up_content()
	elif reload == SandboxView.Reload.STRANDED:
		panel.tell("The content has lost this run's world, class or floor, so a new run began.")
		run.is_started = false
		_take_up_content()
	_show_faults()


func _take_up_content() -> void:
	# `Words` keeps what it has read until it is given another game.
	Words.use(null)
	Words.use(_game)
	_stand_ins.cover(_game)
	if run.is_started and run.is_redrawn():
		run.restart()
	elif run.is_started:
		_show_run(false)
	elif screen != null:
		run.start(run.place.world, run.place.class_id, run.place.run_seed)
	else:
		_start_as_flagged()
	panel.show_content()


func _start_as_flagged() -> void:
	var bot := _flags.value("--autoplay")
	if bot.get_slice("+", 0) in _game.bot_names():
		pace.bot = bot
		pace.is_bot_playing = true
	elif not bot.is_empty():
		panel.tell("There is no bot `%s`." % bot)
	var class_id := CommandLineRun.class_of(_game, _flags)
	var fault := CommandLineRun.set_terms(_game, _flags, class_id) if class_id in _game.ids("class") else ""
	if not fault.is_empty():
		panel.tell("Left out --rung and --calling: %s." % fault)
	run.start(_flags.value("--world"), class_id, int(_flags.value("--seed", "1")))
	for flag in DRAWING_FLAGS:
		if _flags.has(flag):
			run.try_drawing(DRAWING_FLAGS[flag], _flags.value(flag))


func _on_art_reloaded(paths: PackedStringArray) -> void:
	if not paths.is_empty():
		panel.tell("Reloaded %s." % ", ".join(paths).replace("res://", ""))
		if screen != null:
			_take_up_content()
	_show_faults()


func _show_faults() -> void:
	panel.show_faults(_game.content_faults() + _art.faults() + _stand_ins.faults())


# The fight lives in the core, so a new screen takes it up as it stands, with new atlases and words.
func _show_run(is_new_place: bool) -> void:
	if screen != null:
		phone.viewport.remove_child(screen)
		screen.queue_free()
	screen = SCREEN.instantiate()
	screen.pace = pace
	phone.viewport.add_child(screen)
	_stand_ins.lend_to(screen.preloader)
	_sound.follow_run(screen, _game)
	screen.begin(_game)
	screen.happened.connect(run.follow)
	if not is_new_place:
		screen.skip_arrival()


func _show_change(events: Array[RunEvent]) -> void:
	# A screen that has played an ending cannot take it back.
	if screen.status().has_ended:
		_show_run(false)
	else:
		screen.show_change(events)


func _raise_at(point: Vector2) -> void:
	if screen != null:
		panel.raise_tab.raise_at(Vector2i((screen.stage.world_position_of(point) / Core.CELL).floor()))
