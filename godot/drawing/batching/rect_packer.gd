class_name RectPacker
extends RefCounted
## Finds room for rectangles on a page, in rows.

const NO_ROOM := Vector2i(-1, -1)
## While there is room for a new row, nothing goes on one more than this many times its height.
const SLACK: float = 1.6

var _page: Vector2i
## The free end of each row.
var _rows: Array[Rect2i] = []
var _bottom: int = 0


func _init(page: Vector2i) -> void:
	_page = page


## The top left of its place, or NO_ROOM.
func place(size: Vector2i) -> Vector2i:
	var has_floor_left: bool = size.x <= _page.x and _bottom + size.y <= _page.y
	for index: int in _rows.size():
		var free: Rect2i = _rows[index]
		var is_snug: bool = free.size.y <= size.y * SLACK or not has_floor_left
		if size.x <= free.size.x and size.y <= free.size.y and is_snug:
			_rows[index] = free.grow_side(SIDE_LEFT, -size.x)
			return free.position
	if not has_floor_left:
		return NO_ROOM
	_rows.append(Rect2i(size.x, _bottom, _page.x - size.x, size.y))
	_bottom += size.y
	return Vector2i(0, _bottom - size.y)
