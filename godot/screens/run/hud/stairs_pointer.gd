class_name StairsPointer
extends Control
## Rides the edge of the view on the side where the stairs lie, while they are out of it.

const ARROWS := preload("res://ui/icons/pointer.png")
const STAIRS := preload("res://ui/icons/stairs.png")
const DIRECTIONS := 8
const PLATE := Rect2(-11, -11, 22, 22)
const ARROW_REACH := 19.0
## How far the arrow stands out from the plate.
const ARROW_SIDE := 9.0
## The track keeps clear of the gauges above and the buttons below.
const SIDE_MARGIN := 28.0
const TOP_MARGIN := 136.0
const BOTTOM_MARGIN := 200.0

var _way := Vector2.RIGHT


func _draw() -> void:
	var side := Vector2.ONE * ARROWS.get_height()
	var frame := posmod(roundi(_way.angle() / TAU * DIRECTIONS), DIRECTIONS)
	var place := (_way * ARROW_REACH - side / 2.0).round()
	draw_style_box(get_theme_stylebox(&"panel", &"HudPanel"), PLATE)
	draw_texture(STAIRS, -STAIRS.get_size() / 2.0)
	draw_texture_rect_region(ARROWS, Rect2(place, side), Rect2(Vector2(frame * side.x, 0), side))


func follow(status: HudView.Status, stage: Stage) -> void:
	if not status.has_stairs or status.is_sealed or status.has_ended:
		hide()
	else:
		point(stage.hero_screen_position(), stage.screen_position_of(FloorGrid.centre_of(status.stairs)))


## Both are screen positions.
func point(hero: Vector2, stairs: Vector2) -> void:
	var view := get_viewport_rect()
	var top := TOP_MARGIN + SafeArea.insets(get_window()).y
	var track := view.grow_individual(-SIDE_MARGIN, -top, -SIDE_MARGIN, -BOTTOM_MARGIN)
	visible = not view.grow_side(SIDE_TOP, SIDE_MARGIN - top).has_point(stairs)
	var way := hero.direction_to(stairs)
	var far := hero + way * view.size.length()
	var room := (far.clamp(track.position, track.end) - hero).abs().maxf(SIDE_MARGIN) / way.abs().maxf(0.001)
	position = (hero + way * minf(room.x, room.y)).round()
	if not way.is_equal_approx(_way):
		_way = way
		queue_redraw()
