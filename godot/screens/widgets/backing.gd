@tool
extends Container
## Draws its theme's `backing` style behind its children, which a box container does not do by itself.


func _draw() -> void:
	draw_style_box(get_theme_stylebox(&"backing"), Rect2(Vector2.ZERO, size))
