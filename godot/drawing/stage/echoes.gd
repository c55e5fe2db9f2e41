class_name Echoes
extends RefCounted
## Puts off a blow that repeats another of the same tick, which would otherwise hide under it.

const APART_SECONDS: float = 0.12
## Of one blow. More would still be playing at the next.
const MOST_REPEATS: int = 2
const MOST: int = 6


class Echo:
	var due: float
	var show: Callable


var _counts: Dictionary[Array, int] = {}
var _waiting: Array[Echo] = []
var _time: float = 0.0


func clear() -> void:
	_waiting.clear()


func begin_tick() -> void:
	_counts.clear()


## False for the first of its kind, which is the caller's to show. `show` is told which repeat it is, from 1.
func puts_off(blow: Array, show: Callable) -> bool:
	var nth: int = _counts.get(blow, 0)
	_counts[blow] = nth + 1
	if nth > 0 and nth <= MOST_REPEATS and _waiting.size() < MOST:
		var echo := Echo.new()
		echo.due = _time + nth * APART_SECONDS
		echo.show = show.bind(nth)
		_waiting.append(echo)
	return nth > 0


func advance(delta: float) -> void:
	_time += delta
	for index: int in range(_waiting.size() - 1, -1, -1):
		if _waiting[index].due <= _time:
			_waiting[index].show.call()
			_waiting.remove_at(index)
