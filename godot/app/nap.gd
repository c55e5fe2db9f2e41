class_name Nap
extends RefCounted
## Slows the frames of a still screen by sleeping after each, and wakes for a touch.
## `Engine.max_fps` would not do: it sleeps deaf, and then charges the whole sleep to the touch's frame.

const SLICE_USEC := 8000
const FULL_RATE := 60.0

## Frames a second, or 0 for the full rate.
var rate := 0
## Hands the system's waiting input to the game. iOS has none to give until the frame is over.
var listen := DisplayServer.process_events

var _last_ended := 0
var _has_slept := false
var _last_began := 0
## The engine's, while one frame's is another; or 0.
var _usual_scale := 0.0


## Call it as each frame's processing begins.
func begin_frame() -> void:
	_has_slept = false
	_last_began = Time.get_ticks_usec()
	if _usual_scale > 0.0:
		Engine.time_scale = _usual_scale
		_usual_scale = 0.0


## Call it once a frame is drawn. It returns when the next is due, or on `end`.
func take() -> void:
	while rate > 0:
		var left := _last_ended + ceili(1e6 / rate) - Time.get_ticks_usec()
		if left <= 0:
			break
		_has_slept = true
		OS.delay_usec(mini(left, SLICE_USEC))
		listen.call()
	_last_ended = Time.get_ticks_usec()


## The next frame comes at once, and counts as one of the usual length, so the world does not jump.
func end() -> void:
	rate = 0
	if _has_slept:
		_has_slept = false
		_usual_scale = Engine.time_scale
		Engine.time_scale *= minf(1e6 / FULL_RATE / (Time.get_ticks_usec() - _last_began), 1.0)
