class_name RunScreen
extends Node
## A run in play: lets time pass while the thumb asks for it, and shows the stage, the HUD and the sheets
## what came of it.

## The death or the victory has played out.
signal ended
## A command or a tick had these events. A tick's are told in the frame after it.
signal happened(events: Array[RunEvent])
## The world began or ceased to wait for the thumb.
signal waiting_changed(is_waiting: bool)
## The core turned a command down.
signal refused

const LEAVING_SECONDS := 0.3
## Commands that take no time, such as a change of target, with the step that follows them.
const MOST_BOT_COMMANDS := 4

var clock := RunClock.new()

var _game: Game
var _status: HudView.Status
var _commander: RunCommander
var _inspector: RunInspector
var _minimap: MinimapFeed
var _walk: MapWalk
var _pilot := BotPilot.new()
## Between floors, and after the end.
var _is_held := true
var _was_running := true
## Even time that never stops waits for the first touch.
var _has_set_off := false
var _is_hud_stale := false
## What the stage has shown, and the HUD and `happened` have yet to tell.
var _untold: Array[RunEvent] = []

@onready var stage: Stage = $Stage
@onready var hud: Hud = $Overlay/Hud
@onready var sheets: RunSheets = $Overlay/Sheets
@onready var tutorial: RunTutorial = $Tutorial
@onready var _controls: RunInput = $Input
@onready var _fader: Fader = $Fader
@onready var _notices := HudNotices.new(hud)
@onready var _prompt := ActionPrompt.new(hud.pad)


func _ready() -> void:
	_controls.asked.connect(_on_asked)
	_controls.stick.tapped.connect(_on_tapped)
	_controls.stick.brushed.connect(_on_brushed)
	_controls.explanation = hud.explanation
	sheets.commanded.connect(_obey)
	sheets.map.place_chosen.connect(_walk_to)
	stage.ending_played.connect(ended.emit)
	stage.floor_laid.connect(_on_floor_laid)
	happened.connect(tutorial.hear)
	Settings.current().changed.connect(_apply_settings)
	_apply_settings()
	if Nodes.runs_alone(self):
		add_child(ScreenFit.new())
		for lesson: String in RunTutorial.LESSONS:
			Lessons.note_taught(lesson)
		begin(SampleGames.fight())


func _process(delta: float) -> void:
	if _game == null:
		return
	# Before the tick, so that a tick's news falls in the next frame, which as a rule has no tick of its own.
	_tell()
	if _is_hud_stale:
		_show_hud()
	_controls.listening = _is_free()
	# A sheet must not cover a boss's death.
	if stage.stillness() <= 0.0 and sheets.take_due(delta, _controls.seconds_since_touch):
		sheets.open_due(_game, _status)
	_has_set_off = _has_set_off or _controls.wants_time()
	if _controls.wants_time() or not _is_free():
		hud.explanation.hide()
	if _controls.wants_time() or _controls.is_touched():
		_walk.stop()
	clock.speed = MapWalk.CLOCK_SPEED if _walk.is_under_way else 1.0
	var is_running := _wants_time()
	if stage.stillness() <= 0.0:
		clock.advance(delta, is_running)
		while _wants_time() and stage.stillness() <= 0.0 and clock.take_tick():
			_tick()
	stage.set_blend(clock.blend())
	if is_running != _was_running:
		_was_running = is_running
		var is_waiting := not is_running and not _status.has_ended
		stage.set_waiting(is_waiting)
		waiting_changed.emit(is_waiting)
	hud.pointer.follow(_status, stage)
	if _is_free():
		tutorial.advance(delta, not is_running)


func _notification(what: int) -> void:
	if _game == null:
		return
	match what:
		NOTIFICATION_APPLICATION_PAUSED:
			_pause()
		NOTIFICATION_APPLICATION_FOCUS_OUT, NOTIFICATION_WM_WINDOW_FOCUS_OUT:
			# A world that already waits needs no sheet over it.
			if (_controls.wants_time() or _flows() or _walk.is_under_way) and not _pilot.is_on:
				_pause()
			_controls.clear()


## Shows the game's run, new or resumed, and waits. With `autoplay`, the bot of that name plays it, or
## does only the footwork.
func begin(game: Game, autoplay := "", is_footwork := false) -> void:
	_game = game
	_untold = []
	Words.use(game)
	_pilot = BotPilot.new()
	_pilot.is_on = not autoplay.is_empty()
	_pilot.is_footwork = is_footwork
	if _pilot.is_on:
		game.hire_bot(autoplay)
	_commander = RunCommander.new(game)
	_commander.carried_out.connect(_show)
	_commander.refused.connect(_on_refused)
	_commander.descent_asked.connect(_descend)
	_inspector = RunInspector.new(game, stage, hud, sheets)
	_inspector.read.connect(tutorial.learn)
	_inspector.commanded.connect(_obey)
	_minimap = MinimapFeed.new(game, hud.minimap)
	_walk = MapWalk.new(game)
	_walk.halted.connect(hud.pad.show_refusal)
	stage.show_run(game)
	_is_held = false
	_read_status()
	sheets.serve(game, _status)
	_show_hud()
	if _status.has_ended:
		ended.emit.call_deferred()
	elif _status.tick == 0:
		hud.announce_floor(_status)
	elif sheets.has_bargain(_status) and not _pilot.makes_choices():
		sheets.expect()


## The phone's Back. It only ever pauses, and is safe to repeat.
func go_back() -> void:
	_pause()


func _apply_settings() -> void:
	var settings := Settings.current()
	hud.pad.set_left_handed(settings.left_handed)
	_controls.stick.set_feel(settings.stick_size / 100.0, settings.dead_zone / 100.0)
	clock.player_speed = settings.game_speed / 100.0
	_is_hud_stale = true


func _flows() -> bool:
	return _has_set_off and Settings.current().time_flows


func _is_free() -> bool:
	return not _is_held and not sheets.is_coming() and Sheet.top() == null


func _wants_time() -> bool:
	var goes_by_itself := _pilot.is_steering() or _commander.is_acting or _walk.is_under_way or _flows()
	return _is_free() and (goes_by_itself or _controls.wants_time())


func _tick() -> void:
	hud.title_card.hasten()
	if _pilot.makes_choices() or _pilot.is_steering() and not _controls.wants_time():
		_let_bot_play()
	elif _walk.is_under_way:
		var tilt := _walk.next_tilt()
		if _walk.is_under_way:
			_commander.step(tilt)
	else:
		_commander.step(_controls.tilt())


func _let_bot_play() -> void:
	for _nth in MOST_BOT_COMMANDS:
		var command := _pilot.next_command(_game)
		if command == null:
			return
		_obey(command)
		if command is RunCommand.Step or not _is_free():
			return


func _walk_to(cell: Vector2i) -> void:
	tutorial.learn("map")
	_walk.set_out(cell)


func _obey(command: RunCommand) -> void:
	if _is_held:
		return
	_commander.obey(command)
	if sheets.bag.is_open():
		# Now, since what is taken up in the bag is no news once the bag has shut.
		_tell()
		sheets.bag.show_bag(_game.bag())


func _on_refused(refusal: CommandView.Refusal) -> void:
	hud.pad.show_refusal(Words.reason(refusal))
	refused.emit()


func _descend(command: RunCommand) -> void:
	_walk.stop()
	_is_held = true
	_fader.cover()
	_fader.settled.connect(_arrive.bind(command), CONNECT_ONE_SHOT | CONNECT_DEFERRED)


func _arrive(command: RunCommand) -> void:
	_prompt.forget_gear()
	_is_held = false
	stage.is_in_the_dark = true
	_commander.descend(command)


func _on_floor_laid() -> void:
	hud.announce_floor(_status)
	_fader.reveal()


func _show(events: Array[RunEvent]) -> void:
	stage.play(events)
	_read_status()
	_untold.append_array(events)
	_pilot.hear(events)
	sheets.hear(events, _status)
	if _pilot.makes_choices():
		return
	for event in events:
		if sheets.is_called_for(event, _status):
			_walk.stop()
			sheets.expect()


func _tell() -> void:
	if _untold.is_empty():
		return
	var events := _untold
	_untold = []
	for event in events:
		_notices.tell(event, _status)
		match event.type:
			RunEvent.Type.TOOK:
				_prompt.note_loot((event as RunEvent.Took).loot, _status.tick)
			RunEvent.Type.REVEALED, RunEvent.Type.PROP_USED:
				_minimap.mark_stale()
	happened.emit(events)


func _read_status() -> void:
	_status = _game.status()
	_is_hud_stale = true
	_commander.observe(_status)
	if _status.has_ended:
		_is_held = true
		sheets.close_all()
		create_tween().tween_property(hud.pad, ^"modulate:a", 0.0, LEAVING_SECONDS)
	elif not _status.offer.is_empty() and not _pilot.makes_choices():
		sheets.expect()


func _show_hud() -> void:
	_is_hud_stale = false
	hud.show_status(_status)
	hud.give_way(stage)
	stage.show_build(_status)
	tutorial.observe(_status, stage.shown_frame() if tutorial.is_teaching() and not _pilot.is_on else null)
	_minimap.show_status(_status)
	_prompt.show_status(_status, null if _status.bargain.is_empty() else _game.bargain())


func _open_bag(selected_tag: int) -> void:
	_prompt.forget_gear()
	_is_hud_stale = true
	tutorial.learn("bag")
	sheets.bag.has_news = hud.pad.bag.marked
	hud.pad.bag.marked = false
	sheets.bag.show_bag(_game.bag(), selected_tag)


func _pause() -> void:
	_tell()
	_walk.stop()
	_controls.clear()
	if _is_free():
		sheets.pause.open()


func _on_asked(action: StringName) -> void:
	if not _is_free():
		return
	# Loot that is told under a sheet is taken for seen.
	_tell()
	hud.explanation.hide()
	_walk.stop()
	match action:
		&"run_ability":
			_obey(RunCommand.Ability.new())
		&"run_flask":
			_obey(RunCommand.Flask.new())
		&"run_quick" when _status.quick != null:
			_obey(RunCommand.Use.new(_status.quick.tag))
		&"run_quick":
			hud.pad.show_refusal(tr("You have no quick item."))
		&"run_bag":
			_open_bag(_prompt.new_gear_tag())
		&"run_map":
			_inspector.inspect_map(_status)
		&"run_pause":
			_pause()
		&"run_prompt":
			_take_prompt()
		&"run_inspect":
			_inspector.inspect_target(_status)


func _take_prompt() -> void:
	match _prompt.action(_status):
		ActionPrompt.Action.LOOK_AHEAD, ActionPrompt.Action.BARGAIN:
			sheets.open_due(_game, _status)
		ActionPrompt.Action.SWAP:
			_open_bag(_status.swap.tag)
		ActionPrompt.Action.COMPARE:
			_open_bag(_prompt.new_gear_tag())


func _on_tapped(point: Vector2) -> void:
	var is_dismissal := hud.explanation.covers(point)
	hud.explanation.hide()
	if _may_inspect() and not is_dismissal:
		_inspector.inspect_point(point, _status)


# No hand holds a phone by its top corners.
func _on_brushed(point: Vector2) -> void:
	if _may_inspect() and hud.mark_at(point) != Hud.Mark.POINTER:
		_inspector.inspect_hud(point, _status)


func _may_inspect() -> bool:
	return _is_free() and not _pilot.is_steering() and not _commander.is_acting and not _controls.wants_time()
