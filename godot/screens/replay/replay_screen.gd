class_name ReplayScreen
extends Node
## Plays a replay on the stage, with the HUD but none of its buttons.

signal left
signal happened(events: Array[RunEvent])
## It has begun, or gone to another moment.
signal jumped

const SPEEDS: Array[float] = [1.0, 2.0, 4.0, 0.5]
const FILE_NAME := "run.hdrun"

var clock := RunClock.new()
var spectator: Game
var is_paused := false

var _file := PackedByteArray()
var _status: HudView.Status
var _minimap: MinimapFeed
## Where watching began, and so where it begins again.
var _first_tick := 0

@onready var stage: Stage = $Stage
@onready var hud: Hud = %Hud
@onready var bar: ReplayBar = %Bar
@onready var _picker: FileDialog = %Picker
@onready var _notices := HudNotices.new(hud)


func _ready() -> void:
	hud.pad.hide()
	bar.left.connect(left.emit)
	bar.toggled.connect(_toggle)
	bar.hastened.connect(_change_speed)
	bar.sought.connect(_seek)
	bar.export_asked.connect(_pick)
	_picker.file_selected.connect(export_to)
	if Nodes.runs_alone(self):
		_begin_sample()


func _process(delta: float) -> void:
	if spectator == null:
		return
	var shown := _status
	if not _is_held():
		clock.advance(delta, _is_playing())
		while _is_playing() and not _is_held() and clock.take_tick():
			_step()
	stage.set_blend(clock.blend())
	if shown != _status:
		_show_status()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_cancel"):
		get_viewport().set_input_as_handled()
		left.emit()


## `watched` is ready to play `file`. With `last_seconds`, it starts that long before the end.
func begin(watched: Game, file: PackedByteArray, last_seconds := 0) -> void:
	spectator = watched
	_file = file
	_minimap = MinimapFeed.new(watched, hud.minimap)
	var outline := spectator.replay_outline()
	bar.show_outline(outline)
	if last_seconds > 0:
		_first_tick = maxi(outline.last_tick - last_seconds * Core.TICKS_PER_SECOND, 0)
	_seek(_first_tick)
	bar.show_terms(_status)


## `path` may be an Android `content://` address, which only FileAccess can open.
func export_to(path: String) -> void:
	# With the film of any part that was played in format 1, if a file can hold it all.
	var whole := spectator.replay_file()
	var fault := FileExport.write(spectator, path, _file if whole.is_empty() else whole)
	if fault.is_empty() and SharedFolder.is_in_use():
		hud.toast.post(tr("The replay is exported."), null, SharedFolder.whereabouts(path))
	else:
		hud.toast.post(tr("The replay is exported.") if fault.is_empty() else fault)


func _begin_sample() -> void:
	add_child(ScreenFit.new())
	var game := SampleGames.fight()
	var file := SampleGames.replay_of(game)
	var watched := game.spectator()
	watched.open_replay(file)
	begin(watched, file, SampleGames.REPLAY_SECONDS)
	_pause(true)


func _is_playing() -> bool:
	return not is_paused and not bar.is_scrubbing and not spectator.is_replay_over()


# Beats of stillness would eat most of what a faster speed gains.
func _is_held() -> bool:
	return stage.stillness() > 0.0 and clock.speed <= 1.0


func _step() -> void:
	var events := spectator.replay_step()
	if spectator.has_replay_jumped():
		_show_anew()
		return
	stage.play(events)
	_status = spectator.status()
	for event in events:
		_notices.tell(event, _status)
		if event is RunEvent.CharmTaken:
			var charm := (event as RunEvent.CharmTaken).charm
			hud.toast.post(Words.name_of("charm", charm), Art.icon("charm", charm))
		elif event is RunEvent.FloorEntered:
			hud.announce_floor(_status)
			hud.title_card.hasten()
	if not events.is_empty():
		happened.emit(events)


func _seek(tick: int) -> void:
	spectator.replay_seek(tick)
	_show_anew()


func _show_anew() -> void:
	stage.show_run(spectator)
	_status = spectator.status()
	_minimap.mark_stale()
	_show_status()
	jumped.emit()


func _show_status() -> void:
	hud.show_status(_status)
	hud.give_way(stage)
	stage.show_build(_status)
	_minimap.show_status(_status)
	bar.show_moment(_status.tick, _status.depth)
	bar.show_playing(is_paused, spectator.is_replay_over(), clock.speed)


func _toggle() -> void:
	if spectator.is_replay_over():
		_seek(_first_tick)
		_pause(false)
	else:
		_pause(not is_paused)


func _pause(paused: bool) -> void:
	is_paused = paused
	stage.set_waiting(paused)
	_show_status()


func _change_speed() -> void:
	clock.speed = SPEEDS[(SPEEDS.find(clock.speed) + 1) % SPEEDS.size()]
	_show_status()


func _pick() -> void:
	_pause(true)
	if SharedFolder.is_in_use():
		export_to(SharedFolder.fresh_path(SharedFolder.Kind.REPLAY))
	else:
		_picker.current_file = FILE_NAME
		FilePickers.raise.call(_picker)
