class_name InputSender
extends Node
## Sends what a phone sends, and counts it. A finger's landing and its lifting are one input.

const REMEMBERED := 12

var counts := {"touches": 0, "other fingers": 0, "drags": 0, "backs": 0, "pauses": 0, "resizes": 0}
## The last few inputs, for a failure to show.
var latest: Array[String] = []
## How far each dragging finger goes in a frame.
var courses: Dictionary[int, Vector2] = {}
## Something else has the focus, and the game still runs behind it.
var is_away := false

var _total := 0
## For each finger that is down: `at`, `frames` left, and whether it `drags`.
var _fingers: Dictionary[int, Dictionary] = {}


func total() -> int:
	return _total


func is_down(finger: int) -> bool:
	return finger in _fingers


func dragging() -> Array:
	return _fingers.keys().filter(func(finger): return _fingers[finger].drags)


## With no `frames` it lifts at once, as when a slow frame swallows a whole tap.
func land(finger: int, point: Vector2, frames: int, drags := false) -> void:
	_count("touches" if _fingers.is_empty() else "other fingers", "finger %d at %s" % [finger, point.round()])
	_fingers[finger] = {"at": point, "frames": frames, "drags": drags}
	_touch(finger, true, false)
	if frames == 0:
		_lift(finger, false)


func drag(finger: int, by: Vector2) -> void:
	_count("drags", "")
	var to_window := get_window().get_final_transform()
	var event := InputEventScreenDrag.new()
	_fingers[finger].at += by
	event.index = finger
	event.position = to_window * (_fingers[finger].at as Vector2)
	event.relative = to_window.basis_xform(by)
	event.screen_relative = event.relative
	_send(event)


## Call it once a frame.
func lift_due() -> void:
	for finger: int in _fingers.keys():
		_fingers[finger].frames -= 1
		if _fingers[finger].frames <= 0:
			_lift(finger, false)


func lift_all(canceled: bool) -> void:
	for finger: int in _fingers.keys():
		_lift(finger, canceled)


## Phones often send it twice.
func back(times: int) -> void:
	_count("backs", "Back")
	_notify(NOTIFICATION_WM_GO_BACK_REQUEST, times)


## Takes the focus away, or gives it back. No frame passes in a game that is `suspended`.
func leave_or_return(suspended: bool, cancels_touches: bool, times: int) -> void:
	if not is_away:
		_count("pauses", "suspended" if suspended else "focus out")
		if cancels_touches:
			lift_all(true)
		_notify(NOTIFICATION_WM_WINDOW_FOCUS_OUT, 1)
		_notify(NOTIFICATION_APPLICATION_FOCUS_OUT, times)
	if suspended:
		_notify(NOTIFICATION_APPLICATION_PAUSED, times)
		_notify(NOTIFICATION_APPLICATION_RESUMED, times)
	is_away = not is_away and not suspended
	if not is_away:
		_notify(NOTIFICATION_APPLICATION_FOCUS_IN, times)
		_notify(NOTIFICATION_WM_WINDOW_FOCUS_IN, 1)


func resize(size: Vector2i) -> void:
	_count("resizes", "resized to %s" % size)
	Phones.hold(get_window(), size)


func _count(kind: String, told: String) -> void:
	counts[kind] += 1
	_total += 1
	if told:
		latest.append(told)
		if latest.size() > REMEMBERED:
			latest.pop_front()


func _notify(what: int, times: int) -> void:
	for _time in times:
		get_window().propagate_notification(what)


func _lift(finger: int, canceled: bool) -> void:
	_touch(finger, false, canceled)
	_fingers.erase(finger)
	courses.erase(finger)


func _touch(finger: int, pressed: bool, canceled: bool) -> void:
	var event := InputEventScreenTouch.new()
	event.index = finger
	event.position = get_window().get_final_transform() * (_fingers[finger].at as Vector2)
	event.pressed = pressed
	event.canceled = canceled
	_send(event)


func _send(event: InputEvent) -> void:
	Input.parse_input_event(event)
	Input.flush_buffered_events()
