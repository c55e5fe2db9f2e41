class_name ClipTiming
extends RefCounted
## When each frame of one animation shows.

var count: int
var seconds: float
var loops: bool
## Its frames all last alike, so the one that shows is `int(time * speed)`, with no search.
var is_even: bool = true
## Frames a second, if it is even.
var speed: float

## When each frame gives way to the next.
var _ends := PackedFloat64Array()


func _init(frames: SpriteFrames, animation: StringName) -> void:
	count = frames.get_frame_count(animation)
	loops = frames.get_animation_loop(animation)
	var rate: float = frames.get_animation_speed(animation)
	var first: float = frames.get_frame_duration(animation, 0)
	var total: float = 0.0
	for index: int in count:
		var duration: float = frames.get_frame_duration(animation, index)
		is_even = is_even and duration == first
		total += duration
		_ends.append(total / rate)
	seconds = total / rate
	speed = rate / first


## How many frames have passed. It counts on through further rounds, so wrap it or clamp it.
func frames_by(time: float) -> int:
	if is_even:
		return int(time * speed)
	return int(time / seconds) * count + _ends.bsearch(fmod(time, seconds), false)
