class_name RunClock
extends RefCounted
## Turns frames into ticks. It never holds more than one tick in hand while the world waits,
## so the first touch is answered at once and stuttering gains nothing.

## Time beyond this in one frame is dropped, so a slow frame cannot cause a slower one.
const LONGEST_FRAME := 0.1
## Keeps a sum of frames that should make a whole tick from falling just short of it.
const ROUNDING := 0.0001

## The game's pace; 1 is normal.
var speed := 1.0
## The player's own setting, on top of that.
var player_speed := 1.0

var _owed := 1.0


## Lets a frame pass. Ticks fall due only while `running`.
func advance(delta: float, running: bool) -> void:
	_owed = minf(_owed, 1.0) + minf(delta, LONGEST_FRAME) * Core.TICKS_PER_SECOND * speed * player_speed
	if not running:
		_owed = minf(_owed, 1.0)


## Whether a tick is due. If so, it counts as spent.
func take_tick() -> bool:
	if _owed < 1.0 - ROUNDING:
		return false
	_owed -= 1.0
	return true


## How far the picture is from the tick before last to the last.
func blend() -> float:
	return clampf(_owed, 0.0, 1.0)
