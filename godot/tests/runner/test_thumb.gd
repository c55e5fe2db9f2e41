class_name TestThumb
extends Node
## Sends touch and drag events through Input, as a phone does. Await each call.
##
## Points are in the root viewport's coordinates, whatever the window's scale.

const SLIDE_STEPS := 4

## The window position of each finger that is down.
var _fingers: Dictionary[int, Vector2] = {}


func down(point: Vector2, finger: int = 0) -> void:
	_fingers[finger] = _to_window(point)
	_send_touch(finger, true, false)
	await get_tree().process_frame


func move(point: Vector2, finger: int = 0) -> void:
	var event := InputEventScreenDrag.new()
	event.index = finger
	event.position = _to_window(point)
	event.relative = event.position - _fingers[finger]
	event.screen_relative = event.relative
	_fingers[finger] = event.position
	_send(event)
	await get_tree().process_frame


func up(finger: int = 0) -> void:
	_lift(finger, false)
	await get_tree().process_frame


## The system takes the touch away, as for an incoming call.
func cancel(finger: int = 0) -> void:
	_lift(finger, true)
	await get_tree().process_frame


func tap(point: Vector2, finger: int = 0) -> void:
	await down(point, finger)
	await up(finger)


## Taps the middle of a control. Whatever covers it gets the touch instead, as it would a player's.
func tap_control(control: Control) -> void:
	var point := control.get_global_transform_with_canvas() * (control.size / 2.0)
	if not control.is_visible_in_tree() or not get_window().get_visible_rect().has_point(point):
		push_error("No thumb can reach %s: it is hidden or off the screen." % control.get_path())
		return
	await tap(point)


func hold(point: Vector2, frame_count: int) -> void:
	await drag(point, Vector2.ZERO, frame_count)


## Touches `from`, slides by `offset`, stays there for `frame_count` frames, and lifts.
func drag(from: Vector2, offset: Vector2, frame_count: int = 0) -> void:
	await down(from)
	if offset != Vector2.ZERO:
		for step in SLIDE_STEPS:
			await move(from + offset * (step + 1) / SLIDE_STEPS)
	for _frame in frame_count:
		await get_tree().process_frame
	await up()


## Keeps a finger that one test left down, and its place, out of the next.
func lift_all() -> void:
	LastTouch.forget()
	for finger: int in _fingers.keys():
		_lift(finger, true)


func _lift(finger: int, canceled: bool) -> void:
	_send_touch(finger, false, canceled)
	_fingers.erase(finger)


func _send_touch(finger: int, pressed: bool, canceled: bool) -> void:
	var event := InputEventScreenTouch.new()
	event.index = finger
	event.position = _fingers[finger]
	event.pressed = pressed
	event.canceled = canceled
	_send(event)


func _send(event: InputEvent) -> void:
	Input.parse_input_event(event)
	Input.flush_buffered_events()


func _to_window(point: Vector2) -> Vector2:
	return get_window().get_final_transform() * point
