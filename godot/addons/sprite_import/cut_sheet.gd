@tool
extends RefCounted
## What either reader makes of a source: a picture, its grid and its clips, or else a fault.


class Run:
	## Counted from 0, along each row of the grid in turn.
	var cells := PackedInt32Array()
	var milliseconds := PackedFloat64Array()


var fault: String = ""
var picture: Texture2D
var frame_size: Vector2i
## By name. That of a file with no tags is empty.
var clips: Dictionary[String, Run] = {}


func grid() -> Vector2i:
	@warning_ignore("integer_division")
	return Vector2i(picture.get_size()) / frame_size


func region_of(cell: int) -> Rect2i:
	var columns: int = grid().x
	@warning_ignore("integer_division")
	return Rect2i(Vector2i(cell % columns, cell / columns) * frame_size, frame_size)
