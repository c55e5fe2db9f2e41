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


func _draw_corner() -> void:
	if count >= 0:
		var at := size - Vector2(4 + ThemeFonts.width_of(str(count), &"WorldLabel"), 4)
		var ascent := get_theme_font(&"font", &"WorldLabel").get_ascent(get_theme_default_font_size())
		_corner.draw_rect(Rect2(at.x - 1, at.y - ascent, size.x - at.x - 2, ascent + 2), Colours.of.plate)
		ThemeFonts.draw(_corner, at, str(count), &"WorldLabel")
	if marked:
		_corner.draw_texture(Marks.NEW, Vector2(size.x - Marks.NEW.get_width() - 1, 1))


## How far a point is from its edge; 0 inside.
func distance_to(point: Vector2) -> float:
	var rect := get_global_rect()
	return point.distance_to(point.clamp(rect.position, rect.end))


func flash() -> void:
	if Settings.current().flashes:
		create_tween().tween_property(self, ^"self_modulate", Color.WHITE, 0.35).from(
			Colours.of.tint_button_flash
		)
