class_name Sound
extends Node
## All that is heard. The main scene holds one, and tells it where the player is. It finds buttons and
## sheets by itself, so no screen knows of it.

## After these a run may need other music.
const TURNS: Array[String] = ["floor_entered", "sealed", "unsealed", "ended"]
const IN_A_RUN: Array[String] = ["mid_boss", "boss", "victory", "defeat", Music.AFTER_STING]
## What happens within this share of the screen's width from its middle is heard in the middle.
const MIDDLE := 0.16
const LONGEST_WAIT_MSEC := 500

var _cues := Cues.new()
var _is_paused := false
var _is_unfocused := false

@onready var music: Music = $Music
@onready var voices: Voices = $Voices


func _ready() -> void:
	voices.ducked.connect(music.duck)
	get_tree().node_added.connect(_listen_to)
	for node in get_tree().root.find_children("*", "Control", true, false):
		_listen_to(node)


func _process(_delta: float) -> void:
	music.is_under_sheet = Sheet.top() != null


func _exit_tree() -> void:
	music.stop()
	voices.stop()
	AudioServer.set_bus_mute(0, false)
	_wait_for_mixer()


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_APPLICATION_PAUSED, NOTIFICATION_APPLICATION_RESUMED:
			_is_paused = what == NOTIFICATION_APPLICATION_PAUSED
			_follow_focus()
		NOTIFICATION_APPLICATION_FOCUS_OUT, NOTIFICATION_APPLICATION_FOCUS_IN:
			_is_unfocused = what == NOTIFICATION_APPLICATION_FOCUS_OUT
			_follow_focus()


## Each from 0, silent, to 1.
func set_volumes(music_volume: float, effects_volume: float) -> void:
	var volumes := {Music.BUS: music_volume, Voices.BUS: effects_volume}
	for bus: StringName in volumes:
		var index := AudioServer.get_bus_index(bus)
		# Squared, so that a slider's middle sounds about half as loud.
		AudioServer.set_bus_volume_linear(index, clampf(volumes[bus], 0.001, 1.0) ** 2)
		AudioServer.set_bus_mute(index, volumes[bus] <= 0.0)


## Plays the music of `title`, `haven` or `ending`.
func enter(place: String) -> void:
	music.is_muffled = false
	music.play(place)


func follow_haven(haven: Haven) -> void:
	enter("haven")
	haven.dealt.connect(func(deal: Dictionary) -> void: hear({"type": "dealt", "deal": deal.keys()[0]}))


## Call it before the run begins. `status` gives `Game.status`.
func follow_run(run: RunScreen, status: Callable) -> void:
	run.happened.connect(_on_happened.bind(status, run.stage))
	run.refused.connect(hear.bind({"type": "refused"}))
	run.waiting_changed.connect(func(is_waiting: bool) -> void: music.is_muffled = is_waiting)
	_join_run(status)


## Call it before the replay begins. `status` gives its spectator's `Game.status`.
func follow_replay(replay: ReplayScreen, status: Callable) -> void:
	replay.happened.connect(_on_happened.bind(status, replay.stage))
	replay.jumped.connect(_join_run.bind(status))


## Plays what events.json gives for an event, the run's or the interface's.
func hear(event: Dictionary, side := 0) -> void:
	if _is_paused or _is_unfocused:
		return
	var sounds := _cues.sounds_for(event)
	if not sounds.is_empty():
		voices.play(sounds.pick_random(), side)


func _join_run(status: Callable) -> void:
	var now: Dictionary = status.call()
	_cues.hero_class = now["class"]
	enter(Music.piece_for(now))
	music.prepare(IN_A_RUN)
	music.prepare([now.world])


func _on_happened(events: Array, status: Callable, stage: Stage) -> void:
	var has_turned := false
	for event: Dictionary in events:
		hear(event, _side_of(event, stage))
		has_turned = has_turned or event.type in TURNS or event.get("boss", false)
		if event.type == "ended":
			music.play_sting("victory" if str(event.ending) in ["won", "left"] else "defeat")
	if has_turned:
		music.play(Music.piece_for(status.call()))


func _side_of(event: Dictionary, stage: Stage) -> int:
	var at: Variant = event.area.origin if "area" in event else event.get("at")
	if at == null or event.get("actor") == Cues.HERO:
		return 0
	var across := stage.screen_position_of(at).x / stage.get_viewport_rect().size.x - 0.5
	return int(signf(across)) if absf(across) > MIDDLE else 0


func _follow_focus() -> void:
	var is_away := _is_paused or _is_unfocused
	AudioServer.set_bus_mute(0, is_away)
	music.is_paused = is_away
	if is_away:
		voices.stop()


func _listen_to(node: Node) -> void:
	if node is BaseButton:
		_connect_once((node as BaseButton).pressed, _on_pressed.bind(node))
	elif node is Sheet:
		_connect_once((node as Sheet).visibility_changed, _on_sheet_moved.bind(node))


func _connect_once(source: Signal, listener: Callable) -> void:
	if not source.is_connected(listener):
		source.connect(listener)


func _on_pressed(button: BaseButton) -> void:
	hear({"type": "pressed", "style": String(button.theme_type_variation), "toggles": button.toggle_mode})


func _on_sheet_moved(sheet: Sheet) -> void:
	# A sheet also hides as it is set up, before it is on the stack.
	if Sheet.top() == sheet:
		hear({"type": "sheet_opened" if sheet.visible else "sheet_closed"})


# The engine frees a stopped sound only when it next mixes, and at exit it would stop mixing first and
# leak it. The mix under way may have missed the stop, so this waits for two to begin.
func _wait_for_mixer() -> void:
	var deadline := Time.get_ticks_msec() + LONGEST_WAIT_MSEC
	var mixes := 0
	while mixes < 2 and Time.get_ticks_msec() < deadline:
		var before := AudioServer.get_time_since_last_mix()
		OS.delay_msec(1)
		if AudioServer.get_time_since_last_mix() < before:
			mixes += 1
