class_name RunInput
extends Node
## Gives each finger to a button, the stick or nothing, and reads keys and gamepads to the same ends.

## A button was tapped, or its key pressed.
signal asked(action: StringName)

## A touch this near a button is a miss, and does not become a stick.
const DEAD_MARGIN := 12.0
## Longer than any frame.
const TOUCH_SECONDS := 0.15
const KEY_ACTIONS: Array[StringName] = [
	&"run_ability",
	&"run_flask",
	&"run_quick",
	&"run_bag",
	&"run_map",
	&"run_pause",
	&"run_prompt",
	&"run_inspect",
]

@export var stick: ThumbStick

## No button that it hides is pressed.
var explanation: Explanation

## While false nothing is heard, and turning it off lets go of everything.
var listening := false:
	set(value):
		if listening and not value:
			clear()
		listening = value
## Since a finger last landed, heard or not.
var seconds_since_touch := INF

var _seconds_listening := 0.0
var _held: Dictionary[int, ThumbButton] = {}
## Keys that were down in a sheet must come up before they steer.
var _keys_are_stale := true


# A turn or a fold moves the view under the thumb, which would send the hero off the wrong way.
func _ready() -> void:
	get_viewport().size_changed.connect(clear)


func _process(delta: float) -> void:
	seconds_since_touch += delta
	_seconds_listening = _seconds_listening + delta if listening else 0.0
	if listening and _keys_are_stale:
		_keys_are_stale = _any_key_is_down()


# Drags and lifts are read before any control can swallow them.
func _input(event: InputEvent) -> void:
	var drag := event as InputEventScreenDrag
	var touch := event as InputEventScreenTouch
	if drag != null:
		stick.drag(drag.index, drag.position)
		if drag.index in _held:
			_held[drag.index].set_pressed_no_signal(
				_held[drag.index].distance_to(drag.position) <= DEAD_MARGIN
			)
	elif touch != null and touch.is_pressed():
		seconds_since_touch = 0.0
	elif touch != null:
		_lift(touch)


func _unhandled_input(event: InputEvent) -> void:
	if not listening or not event.is_pressed():
		return
	if event is InputEventScreenTouch:
		_land(event as InputEventScreenTouch)
		return
	for action in KEY_ACTIONS:
		if event.is_action_pressed(action):
			get_viewport().set_input_as_handled()
			asked.emit(action)
			return


func wants_time() -> bool:
	return stick.is_engaged() or (not _keys_are_stale and _any_key_is_down())


## Whether a finger has just landed, other than on a sheet.
func is_touched() -> bool:
	return listening and seconds_since_touch < minf(_seconds_listening, TOUCH_SECONDS)


func tilt() -> Vector2:
	return stick.tilt() if stick.is_engaged() or _keys_are_stale else _key_tilt()


func clear() -> void:
	stick.clear()
	for button: ThumbButton in _held.values():
		button.set_pressed_no_signal(false)
	_held.clear()
	_keys_are_stale = true


func _key_tilt() -> Vector2:
	return Input.get_vector(&"run_left", &"run_right", &"run_up", &"run_down")


func _any_key_is_down() -> bool:
	return _key_tilt() != Vector2.ZERO or Input.is_action_pressed(&"run_stand")


func _land(touch: InputEventScreenTouch) -> void:
	if explanation.covers(touch.position):
		stick.press(touch.index, touch.position)
		return
	var gap := INF
	for button: ThumbButton in get_tree().get_nodes_in_group(ThumbButton.GROUP):
		if not button.is_visible_in_tree():
			continue
		gap = minf(gap, button.distance_to(touch.position))
		if gap == 0.0:
			_held[touch.index] = button
			button.set_pressed_no_signal(true)
			return
	if gap > DEAD_MARGIN:
		stick.press(touch.index, touch.position)


func _lift(touch: InputEventScreenTouch) -> void:
	stick.lift(touch.index, touch.canceled)
	var button: ThumbButton = _held.get(touch.index)
	if button == null:
		return
	_held.erase(touch.index)
	button.set_pressed_no_signal(false)
	if (
		not touch.canceled
		and button.is_visible_in_tree()
		and button.distance_to(touch.position) <= DEAD_MARGIN
	):
		asked.emit(button.action)
