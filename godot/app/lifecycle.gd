class_name Lifecycle
extends Node
## Turns what a phone tells the game, often twice, into one signal each, and spares its battery.
## Saving, pausing a run and muting are done where they belong: `Autosave`, `RunScreen` and `Sound`.

signal resumed
signal back_pressed

## Frames a second, by the seconds for which nothing has stirred. The first is long enough for a boss's
## entrance, which plays while the world waits.
const RESTING_FPS: Dictionary[float, int] = {3.0: 20, 10.0: 10}
## A waiting world keeps the screen on for this long, so that the system is not told of every lifted thumb.
const LIT_SECONDS := 10.0
## The engine has no signal for the safe area, and asking the system is not free.
const INSETS_SECONDS := 0.25
const STICK_DRIFT := 0.25

## Takes whether the screen must stay on.
var keep_screen_on := DisplayServer.screen_set_keep_on
var nap := Nap.new()

var _back := BackFilter.new()
var _is_paused := false
var _is_lit := false
var _since_stir := 0.0
var _since_motion := INF
var _since_insets := 0.0
var _insets := Vector4i.ZERO
## The screen on show, if it is one that can move with no touch.
var _shown: Node
var _is_run_waiting := false


func _init() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS


func _ready() -> void:
	# Unlike `_input`, this hears a touch that another node has handled.
	get_window().window_input.connect(_on_window_input)
	get_window().size_changed.connect(wake)
	get_tree().node_added.connect(_on_node_added)
	RenderingServer.frame_post_draw.connect(nap.take)
	_insets = SafeArea.insets(get_window())
	keep_screen_on.call(false)


func _exit_tree() -> void:
	RenderingServer.frame_post_draw.disconnect(nap.take)
	nap.begin_frame()


func _process(delta: float) -> void:
	nap.begin_frame()
	_back.advance(delta)
	_since_stir += delta
	_since_motion += delta
	_since_insets += delta
	if _since_insets >= INSETS_SECONDS:
		_follow_insets()
	if _is_moving():
		_since_motion = 0.0
		wake()
	elif _shown == null or Sheet.top() != null:
		_since_motion = INF
	for seconds in RESTING_FPS:
		if _since_stir >= seconds:
			nap.rate = RESTING_FPS[seconds]
	if _is_lit != (_since_motion < LIT_SECONDS):
		_is_lit = not _is_lit
		keep_screen_on.call(_is_lit)


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_APPLICATION_PAUSED:
			_is_paused = true
		# If a call's end gives iOS the focus first, the engine never says that it has resumed.
		NOTIFICATION_APPLICATION_RESUMED, NOTIFICATION_APPLICATION_FOCUS_IN:
			wake()
			if _is_paused:
				_is_paused = false
				resumed.emit()
		NOTIFICATION_WM_GO_BACK_REQUEST when _back.take_request():
			wake()
			# Deferred, since the tree is locked while a notification passes through it.
			back_pressed.emit.call_deferred()


## Goes back to the full frame rate at once.
func wake() -> void:
	_since_stir = 0.0
	nap.end()


func _follow_insets() -> void:
	_since_insets = 0.0
	var insets := SafeArea.insets(get_window())
	if insets != _insets:
		_insets = insets
		get_window().propagate_call(&"follow_insets")


func _on_window_input(event: InputEvent) -> void:
	if event is InputEventKey:
		_back.hear(event as InputEventKey)
	var stick := event as InputEventJoypadMotion
	if stick == null or absf(stick.axis_value) > STICK_DRIFT:
		wake()


func _is_moving() -> bool:
	var replay := _shown as ReplayScreen
	if replay != null:
		return replay.spectator != null and not replay.is_paused and not replay.spectator.is_replay_over()
	if _shown is EpilogueScreen:
		return (_shown as EpilogueScreen).roll.is_processing()
	if _shown is DeviceCheckScreen:
		return (_shown as DeviceCheckScreen).is_checking
	return _shown != null and not _is_run_waiting


func _on_node_added(node: Node) -> void:
	# The device check holds a run screen of its own.
	if _shown is DeviceCheckScreen:
		return
	if node is RunScreen:
		_is_run_waiting = false
		(node as RunScreen).waiting_changed.connect(func(waits: bool) -> void: _is_run_waiting = waits)
	if node is RunScreen or node is ReplayScreen or node is EpilogueScreen or node is DeviceCheckScreen:
		_shown = node
		node.tree_exiting.connect(func() -> void: _shown = null, CONNECT_ONE_SHOT)
