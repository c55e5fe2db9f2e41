class_name Tip
extends PanelContainer
## A line of advice, and brackets round the thing that it speaks of. It takes no touch.

const ARM := 5.0
const BREATH_SECONDS := 0.4

var _target := Rect2()
var _age := 0.0

@onready var _text: Label = %Text
@onready var _icon: TextureRect = %Icon


func _process(delta: float) -> void:
	_age += delta
	if visible and _target.has_area():
		queue_redraw()


func _draw() -> void:
	if not _target.has_area():
		return
	var breath := floorf(fmod(_age / BREATH_SECONDS, 2.0))
	var frame := Rect2((_target.position - global_position).round(), _target.size.round()).grow(1.0 + breath)
	for rim: float in [1.0, 0.0]:
		for corner: Vector2 in [Vector2.ZERO, Vector2.RIGHT, Vector2.DOWN, Vector2.ONE]:
			var at := frame.position + frame.size * corner
			var inward := Vector2.ONE - corner * 2.0
			for arm: Vector2 in [Vector2(ARM + 1.0, 2.0), Vector2(2.0, ARM + 1.0)]:
				draw_rect(
					Rect2(at, arm * inward).abs().grow(rim),
					Colours.of.outline if rim > 0.0 else Colours.of.tutorial_pointer
				)


## The text is translated here, so that it follows a change of language.
func say(text: String, icon: Texture2D = null) -> void:
	_text.text = text
	_icon.texture = icon
	_icon.visible = icon != null
	_target = Rect2()
	show()
	create_tween().tween_property(self, ^"modulate:a", 1.0, 0.2).from(0.0)


## In screen coordinates. An empty rectangle points at nothing.
func point_at(thing: Rect2) -> void:
	_target = thing
	queue_redraw()


func target() -> Rect2:
	return _target
