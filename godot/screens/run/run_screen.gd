class_name RunScreen
extends Node
## A run in play: takes the thumb's wishes to the core, and its events to the stage, the HUD and the sheets.

## The death or the victory has played out.
signal ended
## A command or a tick had these events.
signal happened(events: Array)
## The world began or ceased to wait for the thumb.
signal waiting_changed(is_waiting: bool)
## The core turned a command down.
signal refused

const CELL := 16.0
const LEAVING_SECONDS := 0.3
## How many ticks a prompt for new gear stays.
const PROMPT_TICKS := 240
const STAIRS_ICON := preload("res://ui/icons/stairs.png")

var clock := RunClock.new()

var _game: Object
var _status := {}
var _is_autoplay := false
## Between floors, and after the end.
var _is_held := true
## An action's own ticks are running.
var _is_acting := false
## An action pressed while another ran, or null.
var _queued: Variant = null
var _last_obeyed := ""
var _was_running := true
## Even time that never stops waits for the first touch.
var _has_set_off := false
var _is_hud_stale := false
var _charted := []
var _new_gear := {}

@onready var stage: Stage = $Stage
@onready var hud: Hud = $Overlay/Hud
@onready var sheets: RunSheets = $Overlay/Sheets
@onready var coach: RunTutorial = $Coach
@onready var _controls: RunInput = $Input
@onready var _fader: Fader = $Fader
@onready var _notices := HudNotices.new(hud)


func _ready() -> void:
	_controls.asked.connect(_on_asked)
	_controls.stick.tapped.connect(_on_tapped)
	sheets.commanded.connect(_obey)
	stage.ending_played.connect(ended.emit)
	happened.connect(coach.hear)
	Settings.current().changed.connect(_apply_settings)
	_apply_settings()
	if get_tree().current_scene == self:
		_begin_sample()


func _process(delta: float) -> void:
	if _game == null:
		return
	_controls.listening = _is_free()
	if sheets.take_due(delta, _controls.seconds_since_touch):
		_open_due_sheet()
	_has_set_off = _has_set_off or _controls.wants_time()
	var is_running := _wants_time()
	if stage.stillness() <= 0.0:
		clock.advance(delta, is_running)
		while _wants_time() and stage.stillness() <= 0.0 and clock.take_tick():
			_tick()
	stage.set_blend(clock.blend())
	if is_running != _was_running:
		_was_running = is_running
		var is_waiting: bool = not is_running and not _status.ended
		stage.set_waiting(is_waiting)
		waiting_changed.emit(is_waiting)
	if _is_hud_stale:
		_show_hud()
	_point_to_stairs()
	if _is_free():
		coach.advance(delta, not is_running)


func _notification(what: int) -> void:
	if _game == null:
		return
	match what:
		NOTIFICATION_APPLICATION_PAUSED:
			_pause()
		NOTIFICATION_APPLICATION_FOCUS_OUT, NOTIFICATION_WM_WINDOW_FOCUS_OUT:
			# A world that already waits needs no sheet over it.
			if (_controls.wants_time() or _flows()) and not _is_autoplay:
				_pause()
			_controls.clear()


## Shows the game's run, new or resumed, and waits. With `autoplay`, the bot of that name plays it.
func begin(game: Object, autoplay := "") -> void:
	_game = game
	Words.use(game)
	if not autoplay.is_empty():
		var fault: String = game.hire_bot(autoplay)
		_is_autoplay = fault.is_empty()
		if not _is_autoplay:
			push_error(fault)
	sheets.bag.refusal = game.refusal
	coach.definition = game.definition
	sheets.pause.show_terms(game.run_terms())
	sheets.pause.show_hero(game.status()["class"], game.status().world)
	stage.show_run(game)
	_is_held = false
	_read_status()
	_show_hud()
	if _status.ended:
		ended.emit.call_deferred()
	elif _status.tick == 0:
		hud.announce_floor(_status)


## The phone's Back. It only ever pauses, and is safe to repeat.
func go_back() -> void:
	_pause()


func _begin_sample() -> void:
	add_child(ScreenFit.new())
	var game: Object = ClassDB.instantiate(&"Game")
	game.open("", false, 1)
	game.start_run("mossroot", "warden", 1)
	begin(game)


func _apply_settings() -> void:
	var settings := Settings.current()
	hud.pad.set_left_handed(settings.left_handed)
	_controls.stick.set_feel(settings.stick_size / 100.0, settings.dead_zone / 100.0)
	clock.comfort = settings.game_speed / 100.0
	_is_hud_stale = true


func _flows() -> bool:
	return _has_set_off and Settings.current().time_flows


func _is_free() -> bool:
	return not _is_held and not sheets.is_coming() and Sheet.top() == null


func _wants_time() -> bool:
	return _is_free() and (_is_autoplay or _is_acting or _flows() or _controls.wants_time())


func _tick() -> void:
	hud.title_card.hasten()
	if _is_autoplay:
		_obey(_game.bot_choice())
		return
	_show(_game.step(_controls.tilt()))
	if _queued != null and not _status.busy:
		var command: Variant = _queued
		_queued = null
		_obey(command)


func _obey(command: Variant) -> void:
	if _is_held:
		return
	var refusal: String = _game.refusal(command)
	if refusal == "busy":
		# A thumb that bounces must not drink twice.
		if str(command) != _last_obeyed:
			_queued = command
		_is_acting = true
	elif not refusal.is_empty():
		hud.pad.show_refusal(Words.reason(refusal))
		refused.emit()
	elif command is Dictionary and "descend" in command:
		_descend(command)
	else:
		_last_obeyed = str(command)
		_show(_game.command(command))
		_is_acting = _status.busy
	if sheets.bag.is_open():
		sheets.bag.show_bag(_game.bag())


func _descend(command: Dictionary) -> void:
	_is_held = true
	_fader.cover()
	_fader.settled.connect(_arrive.bind(command), CONNECT_ONE_SHOT | CONNECT_DEFERRED)


func _arrive(command: Dictionary) -> void:
	_new_gear = {}
	_queued = null
	_is_held = false
	_show(_game.command(command))
	hud.announce_floor(_status)
	# Laying a floor is a long frame, and its length must not be taken out of the fade.
	for _frame in 2:
		await get_tree().process_frame
		if not is_inside_tree():
			return
	_fader.reveal()


func _show(events: Array) -> void:
	stage.play(events)
	_read_status()
	for event: Dictionary in events:
		_notices.tell(event, _status)
		match event.type:
			"stairs_reached":
				if _status.can_descend and not _is_autoplay:
					sheets.expect()
			"took":
				_note_loot(event.loot)
			"revealed", "prop_used":
				_charted = []
	if not events.is_empty():
		happened.emit(events)


func _read_status() -> void:
	_status = _game.status()
	_is_hud_stale = true
	_is_acting = _is_acting and _status.busy
	if _status.ended:
		_finish()
	elif not _status.offer.is_empty() and not _is_autoplay:
		sheets.expect()


func _finish() -> void:
	_is_held = true
	sheets.close_all()
	create_tween().tween_property(hud.pad, ^"modulate:a", 0.0, LEAVING_SECONDS)


func _note_loot(loot: Dictionary) -> void:
	if "item" not in loot or Sheet.top() != null:
		return
	hud.pad.bag.marked = true
	if "gear" in loot.item.thing and _game.refusal({"equip": loot.item.tag}) != "other_class":
		var icon := Art.icon("gear", loot.item.thing.gear.base)
		_new_gear = {"tag": loot.item.tag, "icon": icon, "until": _status.tick + PROMPT_TICKS}


func _show_hud() -> void:
	_is_hud_stale = false
	hud.show_status(_status)
	coach.observe(_status, stage.shown_frame() if coach.is_teaching() and not _is_autoplay else {})
	# Sight follows the hero's cell, so the map can change only with one of these.
	var charted := [_status.depth, _status.cell, _status.ground_revision]
	if charted != _charted:
		_charted = charted
		hud.minimap.show_chart(_game.chart())
	if not _new_gear.is_empty() and _status.tick > _new_gear.until:
		_new_gear = {}
	if _status.can_descend:
		hud.pad.show_prompt(tr("Look ahead"), STAIRS_ICON)
	elif _is_swap_offered():
		var card: Dictionary = _game.bag().underfoot
		hud.pad.show_prompt(tr("Swap"), Art.icon(card.kind, card.id))
	elif not _new_gear.is_empty():
		hud.pad.show_prompt(tr("Compare"), _new_gear.icon)
	else:
		hud.pad.show_prompt("")


func _is_swap_offered() -> bool:
	return _status.underfoot != null and _status.bag_full


func _point_to_stairs() -> void:
	if _status.stairs == null or _status.sealed or _status.ended:
		hud.pointer.hide()
		return
	var stairs := (Vector2(_status.stairs) + Vector2(0.5, 0.5)) * CELL
	hud.pointer.point(stage.hero_screen_position(), stage.screen_position_of(stairs))


func _open_due_sheet() -> void:
	if not _status.offer.is_empty():
		sheets.charms.show_offer(_status.offer)
	elif _status.can_descend:
		sheets.look_ahead.show_ways(_game.ways(), _game.refusal("climb_out").is_empty())


func _open_bag(selected_tag: int) -> void:
	_new_gear = {}
	_is_hud_stale = true
	coach.learn("bag")
	hud.pad.bag.marked = false
	sheets.bag.show_bag(_game.bag(), selected_tag)


func _pause() -> void:
	_controls.clear()
	if _is_free():
		sheets.pause.open()


func _on_asked(action: StringName) -> void:
	if not _is_free():
		return
	match action:
		&"run_ability":
			_obey("ability")
		&"run_flask":
			_obey("flask")
		&"run_quick":
			if _status.quick != null:
				_obey({"use": _status.quick.tag})
		&"run_bag":
			_open_bag(_new_gear.get("tag", -1))
		&"run_map":
			sheets.map.show_map(_game.chart(), _status)
		&"run_pause":
			_pause()
		&"run_prompt":
			_take_prompt()
		&"run_omen":
			sheets.inspect.show_entry("omen", _status.omen)
		&"run_statuses":
			_inspect_statuses()
		&"run_inspect":
			_inspect_target()


func _take_prompt() -> void:
	if _status.can_descend:
		_open_due_sheet()
	elif _is_swap_offered():
		_open_bag(_status.underfoot)
	elif not _new_gear.is_empty():
		_open_bag(_new_gear.tag)


func _inspect_target() -> void:
	var frame := stage.shown_frame()
	for figure: Dictionary in frame.figures:
		if figure.uid == frame.target:
			sheets.inspect.show_entry("monster", figure.id, figure)
			return
	_inspect_statuses()


func _inspect_statuses() -> void:
	if not _status.statuses.is_empty():
		sheets.inspect.show_statuses(_status.statuses)


func _on_tapped(point: Vector2) -> void:
	if not _is_free() or _is_autoplay or _is_acting or _controls.wants_time():
		return
	var thing := stage.thing_at(point)
	if thing.is_empty() or thing.kind == "coin":
		return
	if thing.kind in ["gear", "consumable"]:
		sheets.compare(_game.pickup_card(thing.uid), _game.bag().worn)
	else:
		sheets.inspect.show_entry(thing.kind, thing.id, thing)
