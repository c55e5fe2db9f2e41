class_name ThumbButton
extends Button
## A button of the run. `RunInput` presses it, since the engine's own buttons know only the first finger.

const GROUP := &"thumb_buttons"

## The InputMap action that it stands for.
@export var action: StringName
## A number in its corner; none if negative.
@export var count := -1:
	set(value):
		if value != count:
			count = value
			_corner.queue_redraw()
## Shows that something new waits behind it.
@export var marked := false:
	set(value):
		if value != marked:
			marked = value
			_corner.queue_redraw()
## How far it has recharged. While it is disabled, its lit face rises by this much.
@export_range(0.0, 1.0) var charge := 0.0:
	set(value):
		if value != charge:
			charge = value
			queue_redraw()

## A layer above the buttons, so that its lettering does not part their draw call.
var _corner := Node2D.new()


func _init() -> void:
	_corner.z_index = 1
	_corner.draw.connect(_draw_corner)
	resized.connect(_corner.queue_redraw)
	theme_changed.connect(_corner.queue_redraw)
	add_child(_corner, false, INTERNAL_MODE_BACK)
	add_to_group(GROUP)
	toggle_mode = true
	focus_mode = FOCUS_NONE
	mouse_filter = MOUSE_FILTER_IGNORE


func _draw() -> void:
	if disabled and charge > 0.0:
		_draw_charge()


func _draw_corner() -> void:
	if count >= 0:
		var at := size - Vector2(4 + ThemeFonts.width_of(str(count), &"WorldLabel"), 4)
		ThemeFonts.draw(_corner, at, str(count), &"WorldLabel")
	if marked:
		_corner.draw_texture(Marks.NEW, Vector2(size.x - Marks.NEW.get_width() - 1, 1))


## How far a point is from its edge; 0 inside.
func distance_to(point: Vector2) -> float:
	var rect := get_global_rect()
	return point.distance_to(point.clamp(rect.position, rect.end))


func flash() -> void:
	if Settings.current().flashes:
		create_tween().tween_property(self, ^"self_modulate", Color.WHITE, 0.35).from(Color(2.2, 2.2, 2.2))


func _draw_charge() -> void:
	var level := ceilf(size.y * (1.0 - charge))
	_draw_below(get_theme_stylebox(&"normal").get(&"texture"), Vector2.ZERO, level)
	_draw_below(icon, get_theme_stylebox(&"disabled").get_offset(), level)


func _draw_below(texture: Texture2D, at: Vector2, level: float) -> void:
	var cut := clampf(level - at.y, 0.0, texture.get_height())
	var part := Rect2(0, cut, texture.get_width(), texture.get_height() - cut)
	draw_texture_rect_region(texture, Rect2(at + part.position, part.size), part, Color(0.8, 0.8, 0.8))
