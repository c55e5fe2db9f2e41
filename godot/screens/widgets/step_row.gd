class_name StepRow
extends HFlowContainer
## A value between two buttons. Unlike a slider, it cannot be moved by a thumb that scrolls the list.

## By -1 or 1.
signal stepped(way: int)

## What the value is of.
@export var text := ""

@onready var less: Button = %Less
@onready var more: Button = %More


func _ready() -> void:
	(%Caption as Label).text = text
	less.pressed.connect(stepped.emit.bind(-1))
	more.pressed.connect(stepped.emit.bind(1))


func _draw() -> void:
	draw_style_box(get_theme_stylebox(&"backing"), Rect2(Vector2.ZERO, size))


func show_value(shown: String, has_less: bool, has_more: bool) -> void:
	(%Value as Label).text = shown
	less.disabled = not has_less
	more.disabled = not has_more
