@tool
class_name SafeArea
extends Container
## Keeps its children clear of notches and gesture bars.
## It insets only by as much as it overlaps them, so nesting two never counts a cutout twice.

## Stands in for the display's insets (left, top, right, bottom, in logical pixels) when not zero.
static var pretend_insets := Vector4i.ZERO

## Room kept on every side, inside the insets.
@export var padding := 0
## On wider screens the children stay in a centred column of this width; 0 for no limit.
@export var max_width := 0


func _init() -> void:
	mouse_filter = Control.MOUSE_FILTER_IGNORE
	item_rect_changed.connect(queue_sort)
	sort_children.connect(_fit_children)


## The parts of the view that the display hides: left, top, right, bottom, in logical pixels.
static func insets(window: Window) -> Vector4i:
	# A desktop's safe area is its work area, which says nothing about a window.
	if pretend_insets != Vector4i.ZERO or not OS.has_feature("mobile"):
		return pretend_insets
	return insets_for(window.size, DisplayServer.get_display_safe_area())


## Turns a safe area in screen pixels into logical insets, rounded up.
static func insets_for(window_size: Vector2i, safe: Rect2i) -> Vector4i:
	# A window that the system has already shrunk to the safe area has nothing left to give up.
	var spare := (window_size - safe.size).maxi(0)
	var before := safe.position.clamp(Vector2i.ZERO, spare)
	var after := spare - before
	var margin := ScreenFit.margin_for(window_size).floor()
	var pixels := (
		Vector4(before.x, before.y, after.x, after.y) - Vector4(margin.x, margin.y, margin.x, margin.y)
	)
	return Vector4i((pixels.maxf(0.0) / ScreenFit.factor_for(window_size)).ceil())


## Called on every node that has it when the display's insets change.
func follow_insets() -> void:
	queue_sort()


func _fit_children() -> void:
	var cut := insets(get_window())
	var before := Vector2i(global_position)
	var after := Vector2i(get_viewport_rect().size - get_global_rect().end)
	var room := Rect2(Vector2.ZERO, size).grow_individual(
		-_overlap(cut.x, before.x),
		-_overlap(cut.y, before.y),
		-_overlap(cut.z, after.x),
		-_overlap(cut.w, after.y)
	)
	room = room.grow(-padding)
	if max_width > 0 and room.size.x > max_width:
		room.position.x += floorf((room.size.x - max_width) / 2.0)
		room.size.x = max_width
	for child in get_children():
		if child is Control and not (child as Control).top_level:
			fit_child_in_rect(child, room)


func _overlap(inset: int, gap_to_edge: int) -> int:
	return clampi(inset - gap_to_edge, 0, inset)
