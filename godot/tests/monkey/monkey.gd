class_name Monkey
extends Node
## Plays the real game at random, in legs. A leg depends on its seed alone, so it can be played again.

## Chances in a frame.
const BACK := 0.012
const PAUSE := 0.008
const RESIZE := 0.003
const SECOND_FINGER := 0.3
const THIRD_FINGER := 0.05
const RELAUNCH := 0.0005
## Back on the title ends the game, and a launch is slow.
const BACK_ON_TITLE := 0.15
## The share of touches that are aimed at a control. A run needs more that steer.
const AIMED := 0.85
const AIMED_IN_A_RUN := 0.3
const INPUTS_BETWEEN_PROOFS := 500
const PLANT_AT := 40
const SIZES: Array[Vector2i] = [Vector2i(480, 800), Vector2i(1200, 540), Vector2i(541, 1171)]

## Called once a leg with the sandbox, to plant a fault.
var plant_fault := Callable()
var sender := InputSender.new()
var picker := ControlPicker.new()
var coverage := ScreenCoverage.new()
var sandbox: GameSandbox

var _dice := RandomNumberGenerator.new()
var _take_errors: Callable
var _fault := ""
var _proofs := {"ways out": 0, "saves": 0, "legs": 0}
var _leg_began := 0


## `folder` is an empty one to work in. `take_errors` gives what the engine has logged since its last call.
func _init(folder: String, take_errors: Callable) -> void:
	_take_errors = take_errors
	sandbox = GameSandbox.new(folder, _dice)
	add_child(sandbox)
	add_child(sender)


## Returns the first fault, with its seed and step, or "".
func run_leg(leg_seed: int, inputs: int) -> String:
	_fault = ""
	_dice.seed = leg_seed
	seed(leg_seed)
	picker.forget_presses()
	_leg_began = sender.total()
	_proofs.legs += 1
	Phones.hold(get_window(), sandbox.pick(Phones.CUTOUTS.keys()))
	sandbox.prepare(leg_seed)
	if GameSandbox.start_of(leg_seed) == "two deaths":
		# The offer of the easier mode comes only to one who lingers.
		await get_tree().create_timer(EndScreen.OFFER_SECONDS + Sheet.RISE_SECONDS).timeout
	if plant_fault.is_valid():
		await _play_until(PLANT_AT)
		plant_fault.call(sandbox)
	while _step() < inputs and _fault.is_empty():
		await _play_until(mini(_step() + INPUTS_BETWEEN_PROOFS, inputs))
		await _prove()
	var where := "seed %d, step %d, on %s" % [leg_seed, _step(), ScreenCoverage.name_of(sandbox.front())]
	sender.lift_all(true)
	if sender.is_away:
		sender.leave_or_return(false, false, 1)
	sandbox.clear()
	await _next_frame()
	return "%s: %s\n  after: %s" % [where, _fault, ", ".join(sender.latest)] if _fault else ""


func report() -> String:
	var lines := ["%d inputs: %s" % [sender.total(), sender.counts], "proved: %s" % _proofs]
	lines.append("reached, and the frames spent there: %s" % coverage.frames)
	lines.append("not reached: %s" % [coverage.unseen()])
	return "\n".join(lines)


func _step() -> int:
	return sender.total() - _leg_began


func _play_until(step: int) -> void:
	while _step() < step and _fault.is_empty():
		if sandbox.has_quit or _rolls(RELAUNCH):
			sender.lift_all(true)
			_check_save()
			sandbox.launch()
		# The game seeds a run from the dice that its sounds also draw on, and those keep real time.
		seed(_dice.randi())
		sandbox.answer()
		coverage.note(sandbox.front(), sandbox.main)
		_act()
		await _next_frame()


func _next_frame() -> void:
	await get_tree().process_frame
	var errors: PackedStringArray = _take_errors.call()
	_blame("the engine logged: " + errors[0] if not errors.is_empty() else sandbox.breach)


func _prove() -> void:
	sender.lift_all(true)
	_check_save()
	if _fault.is_empty():
		_proofs["ways out"] += 1
		# An iPhone has no Back.
		_blame(await DeadEndCheck.new(sandbox, sender, _next_frame).search(_rolls(0.5)))


func _check_save() -> void:
	if _fault.is_empty() and sandbox.main.screens.current.screen is not FaultScreen:
		_proofs.saves += 1
		_blame(sandbox.save_fault())


func _blame(fault: String) -> void:
	if _fault.is_empty():
		_fault = fault


# One frame's inputs.
func _act() -> void:
	sender.lift_due()
	for finger in sender.dragging():
		sender.drag(finger, _stroke(finger))
	for finger in 3:
		if not sender.is_down(finger) and _rolls([1.0, SECOND_FINGER, THIRD_FINGER][finger]):
			_touch(finger)
	if _rolls(BACK) and (sandbox.front() is not Title or _rolls(BACK_ON_TITLE)):
		sender.back(_dice.randi_range(1, 2))
	if _rolls(PAUSE):
		sender.leave_or_return(_rolls(0.6), _rolls(0.7), _dice.randi_range(1, 2))
	elif sender.is_away and _rolls(0.5):
		sender.leave_or_return(false, false, 1)
	if _rolls(RESIZE):
		var any := Vector2i(_dice.randi_range(240, 1600), _dice.randi_range(400, 2600))
		sender.resize(sandbox.pick(Phones.CUTOUTS.keys() + SIZES + [any]))


func _touch(finger: int) -> void:
	var front := sandbox.front()
	var is_run := front is RunScreen
	var view := get_viewport().get_visible_rect()
	var is_heard: bool = not sandbox.main.screens.is_changing and (is_run or finger == 0)
	var target := (
		picker.choose(front, _dice, is_heard) if _rolls(AIMED_IN_A_RUN if is_run else AIMED) else null
	)
	if target == null:
		var is_drag := _rolls(0.8 if is_run else 0.5)
		sender.land(
			finger, _point_in(view), _dice.randi_range(2, 30 if is_run else 4) if is_drag else 1, is_drag
		)
	elif ControlPicker.reach_of(target).has_area():
		var is_drag := target is Slider or _rolls(0.04)
		sender.land(
			finger,
			_point_in(ControlPicker.reach_of(target)),
			3 if is_drag else _dice.randi_range(0, 1),
			is_drag
		)
	else:
		var list := ControlPicker.window_of(target)
		sender.land(finger, list.get_center(), 3, true)
		sender.courses[finger] = Vector2(
			0, (list.get_center() - ControlPicker.rect_of(target).get_center()).y / 2.0
		)


# A swipe keeps its course, and a steering thumb mostly does.
func _stroke(finger: int) -> Vector2:
	if finger not in sender.courses or (sandbox.front() is RunScreen and _rolls(0.2)):
		sender.courses[finger] = Vector2.from_angle(_dice.randf() * TAU) * _dice.randf_range(1.0, 24.0)
	return sender.courses[finger]


func _point_in(rect: Rect2) -> Vector2:
	return rect.position + rect.size * Vector2(_dice.randf(), _dice.randf())


func _rolls(chance: float) -> bool:
	return _dice.randf() < chance
