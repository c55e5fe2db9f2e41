class_name Lifecycle
extends Node
## Turns what a phone tells the game, often twice, into one signal each, and spares its battery.
## Saving, pausing a run and muting are done where they belong: `Autosave`, `RunScreen` and `Sound`.

signal resumed
signal back_pressed

## A second Back within this time is an echo of the first.
const ECHO_SECONDS := 0.2
## Long enough for a boss's entrance, which plays while the world waits.
const REST_AFTER_SECONDS := 3.0
const RESTING_FPS := 20
## The engine has no signal for the safe area, and asking the system is not free.
const INSETS_SECONDS := 0.25
const STICK_DRIFT := 0.25

## Takes whether the screen must stay on.
var keep_screen_on := DisplayServer.screen_set_keep_on

var _full_fps := Engine.max_fps
var _is_paused := false
var _since_back := ECHO_SECONDS
var _since_stir := 0.0
var _since_insets := 0.0
var _insets := Vector4i.ZERO
## The run or the replay on screen, if there is one.
var _shown: Node
var _is_run_waiting := false


func _init() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS


func _ready() -> void:
	# Unlike `_input`, this hears a touch that another node has handled.
	get_window().window_input.connect(_on_window_input)
	get_window().size_changed.connect(wake)
	get_tree().node_added.connect(_on_node_added)
	_insets = SafeArea.insets(get_window())
	keep_screen_on.call(false)


func _exit_tree() -> void:
	wake()


func _process(delta: float) -> void:
	_since_back += delta
	_since_stir += delta
	_since_insets += delta
	if _since_insets >= INSETS_SECONDS:
		_follow_insets()
	if _is_world_moving():
		wake()
	elif _since_stir >= REST_AFTER_SECONDS:
		Engine.max_fps = RESTING_FPS if _full_fps == 0 else mini(RESTING_FPS, _full_fps)


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_APPLICATION_PAUSED:
			_is_paused = true
		NOTIFICATION_APPLICATION_RESUMED when _is_paused:
			_is_paused = false
			wake()
			resumed.emit()
		NOTIFICATION_APPLICATION_FOCUS_IN:
			wake()
		NOTIFICATION_WM_GO_BACK_REQUEST when _since_back >= ECHO_SECONDS:
			_since_back = 0.0
			wake()
			# Deferred, since the tree is locked while a notification passes through it.
			back_pressed.emit.call_deferred()


## Goes back to the full frame rate at once.
func wake() -> void:
	_since_stir = 0.0
	Engine.max_fps = _full_fps


func _follow_insets() -> void:
	_since_insets = 0.0
	var insets := SafeArea.insets(get_window())
	if insets != _insets:
		_insets = insets
		get_window().propagate_call(&"follow_insets")


func _on_window_input(event: InputEvent) -> void:
	var stick := event as InputEventJoypadMotion
	if stick == null or absf(stick.axis_value) > STICK_DRIFT:
		wake()


func _is_world_moving() -> bool:
	var replay := _shown as ReplayScreen
	if replay != null:
		return replay.spectator != null and not replay.is_paused and not replay.spectator.is_replay_over()
	return _shown != null and not _is_run_waiting


func _on_node_added(node: Node) -> void:
	if node is RunScreen:
		_is_run_waiting = false
		(node as RunScreen).waiting_changed.connect(func(waits: bool) -> void: _is_run_waiting = waits)
	if node is RunScreen or node is ReplayScreen:
		_show(node)
		node.tree_exiting.connect(_show.bind(null), CONNECT_ONE_SHOT)


func _show(world: Node) -> void:
	_shown = world
	keep_screen_on.call(world != null)
