class_name Facing
extends RefCounted
## Which way a figure is seen to face. Near a boundary it keeps the way that it had, rather than flicker.

## Each is the ending of the names of its animations.
const SIDE: String = ""
const UP: String = "_up"
const DOWN: String = "_down"
const ALL: Array[String] = [SIDE, UP, DOWN]
## One axis must be this many times the other to win: about 8 degrees past the diagonal.
const LEAD: float = 1.33
## Nearer than this to straight up or down, the side view keeps its side.
const LEAST_SIDEWAYS: float = 0.2

var view: String = SIDE
var is_left: bool = false


static func of_clip(clip: String) -> String:
	if clip.ends_with(UP):
		return UP
	return DOWN if clip.ends_with(DOWN) else SIDE


## Whether that changed anything.
func turn(direction: Vector2) -> bool:
	var view_was: String = view
	var was_left: bool = is_left
	var size: Vector2 = direction.abs()
	if size.x > LEAST_SIDEWAYS:
		is_left = direction.x < 0.0
	if size.x > size.y * LEAD:
		view = SIDE
	elif size.y > size.x * LEAD or (view != SIDE and size.y > 0.0):
		view = UP if direction.y < 0.0 else DOWN
	return view != view_was or is_left != was_left
