class_name TimedFight
extends Node
## A bot's fight on the real run screen, which no touch reaches, with each drawn frame timed.

signal finished(finding: DeviceReport.Finding)

const RUN := "res://screens/run/run_screen.tscn"
const BOT := "band"
## Loading the floor and its shaders is not timed.
const WARMING_SECONDS := 1.0
const SECONDS := 10.0
## The rules tick 30 times a second, and a phone that saves power draws no faster.
const SLOWEST_USUAL_MSEC := 40.0
const USUAL_SHARE := 0.95
const FEWEST_FRAMES := 10

## The time in microseconds, and how many frames have been drawn. A test puts its own in their place.
static var clock := Callable(Time, &"get_ticks_usec")
static var frames_drawn := Callable(Engine, &"get_frames_drawn")

var run: RunScreen

var _game: Game
var _first_tick := 0
var _seconds := 0.0
var _last_time := 0
var _last_drawn := 0
var _frame_msec := PackedFloat64Array()


func _init(game: Game) -> void:
	_game = game
	run = (load(RUN) as PackedScene).instantiate()
	add_child(run)


func _process(delta: float) -> void:
	var time: int = clock.call()
	var drawn: int = frames_drawn.call()
	if _seconds >= WARMING_SECONDS and drawn > _last_drawn:
		_frame_msec.append((time - _last_time) / 1000.0)
	_last_time = time
	_last_drawn = drawn
	_seconds += delta
	if _seconds >= WARMING_SECONDS + SECONDS:
		_finish(_judge())


func _notification(what: int) -> void:
	if what == NOTIFICATION_APPLICATION_PAUSED or what == NOTIFICATION_APPLICATION_FOCUS_OUT:
		_finish(DeviceReport.Finding.new(DeviceReport.Verdict.SKIPPED, DeviceReport.INTERRUPTED))


## Call it once this is in the tree.
func begin() -> void:
	# What the bot does must not count as a lesson that the player has learnt.
	run.happened.disconnect(run.tutorial.hear)
	run.propagate_call(&"set_process_input", [false])
	run.propagate_call(&"set_process_unhandled_input", [false])
	run.ended.connect(func() -> void: _finish(_judge()))
	run.begin(_game, BOT)
	run.hud.pad.hide()
	_first_tick = _game.status().tick


func _judge() -> DeviceReport.Finding:
	if _frame_msec.size() < FEWEST_FRAMES or _game.status().tick == _first_tick:
		return DeviceReport.Finding.new(DeviceReport.Verdict.FAILED, DeviceReport.NOT_DRAWN)
	_frame_msec.sort()
	var total := 0.0
	for msec in _frame_msec:
		total += msec
	var most := _frame_msec[ceili(_frame_msec.size() * USUAL_SHARE) - 1]
	var figures := {
		"fps": roundi(_frame_msec.size() * 1000.0 / total),
		"most": roundi(most),
		"worst": roundi(_frame_msec[-1])
	}
	var verdict := DeviceReport.Verdict.PASSED if most <= SLOWEST_USUAL_MSEC else DeviceReport.Verdict.FAILED
	return DeviceReport.Finding.new(verdict, DeviceReport.TIMED, figures)


# Deferred, since the tree is locked while a notification passes through it.
func _finish(finding: DeviceReport.Finding) -> void:
	if is_processing():
		set_process(false)
		emit_signal.call_deferred(&"finished", finding)
