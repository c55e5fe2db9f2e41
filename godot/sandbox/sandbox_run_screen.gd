class_name SandboxRunScreen
extends RunScreen
## The game's own run screen, with its clock in the sandbox's hands.

var pace := SandboxPace.new()
## The keyboard is typing into the panel, and must not steer.
var is_deaf := false

var _hired := ""
## While paused, time passes until this tick.
var _step_to := 0

@onready var preloader: ArtPreloader = $Stage/ArtPreloader
@onready var figures: FigureLayer = $Stage/FigureLayer


func _process(delta: float) -> void:
	if _game == null:
		return
	_follow_pace()
	var tick := _status.tick
	super(delta)
	if pace.is_paused and _status.tick != tick:
		# The stage moves for this frame alone, and the figures are owed a whole tick.
		figures.advance(maxf(1.0 / Core.TICKS_PER_SECOND - delta, 0.0), 1.0, 1.0, false)


func status() -> HudView.Status:
	return _status


## Lets one tick pass while paused.
func step() -> void:
	if _is_free():
		_step_to = maxi(_step_to, _status.tick) + 1


## For a screen that takes over in mid-fight: no title, and no figure fades in.
func skip_arrival() -> void:
	hud.title_card.hide()
	figures.advance(FigureSprite.APPEAR_SECONDS, 1.0, 1.0, true)


## Shows what the sandbox did to the run.
func show_change(events: Array[RunEvent]) -> void:
	_walk.stop()
	sheets.look_ahead.close()
	sheets.map.close()
	_minimap.mark_stale()
	_show(events)
	if sheets.bag.is_open():
		sheets.bag.show_bag(_game.bag())


func _follow_pace() -> void:
	if pace.is_bot_playing and pace.bot != _hired:
		_hired = pace.bot
		_game.hire_bot(_hired)
	if pace.is_bot_playing != _pilot.is_on:
		_pilot.is_on = pace.is_bot_playing
		# A choice of charms passes to whoever now plays.
		sheets.close_all()
		_read_status()
	# Steering keys are polled, so holding their events back is not enough.
	_controls.set_process(not is_deaf)
	if is_deaf:
		_controls.clear()


func _wants_time() -> bool:
	if pace.is_paused:
		return _is_free() and _status.tick < _step_to
	return super() or (pace.flows and _is_free())
