class_name StairsPointer
extends Control
## An arrow that circles the hero on the side where the stairs lie.

const ARROWS := preload("res://ui/icons/pointer.png")
const STAIRS := preload("res://ui/icons/stairs.png")
const DIRECTIONS := 8
const ORBIT := 74.0
const ICON_ORBIT := 58.0
## Nearer than this the stairs speak for themselves.
const NEAR := 96.0

var _way := Vector2.RIGHT


func _draw() -> void:
	var side := Vector2.ONE * ARROWS.get_height()
	var frame := posmod(roundi(_way.angle() / TAU * DIRECTIONS), DIRECTIONS)
	var place := (_way * ORBIT - side / 2.0).round()
	draw_texture(STAIRS, (_way * ICON_ORBIT - STAIRS.get_size() / 2.0).round())
	draw_texture_rect_region(ARROWS, Rect2(place, side), Rect2(Vector2(frame * side.x, 0), side))


## Both are screen positions.
func point(hero: Vector2, stairs: Vector2) -> void:
	visible = hero.distance_to(stairs) > NEAR
	position = hero.round()
	var way := hero.direction_to(stairs)
	if not way.is_equal_approx(_way):
		_way = way
		queue_redraw()
