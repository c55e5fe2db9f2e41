class_name InkedSprite
extends Node2D
## A picture whose shader is told four numbers, as the colour that it is drawn in.
## A Sprite2D will not do: the engine starts a draw call at each change of `modulate`.

var texture: Texture2D:
	set(value):
		if value != texture:
			texture = value
			queue_redraw()
## Of its top left.
var offset := Vector2.ZERO:
	set(value):
		if value != offset:
			offset = value
			queue_redraw()
var flip_h: bool = false:
	set(value):
		if value != flip_h:
			flip_h = value
			queue_redraw()
var ink := Color.WHITE:
	set(value):
		if value != ink:
			ink = value
			queue_redraw()


func get_rect() -> Rect2:
	return Rect2(offset, texture.get_size())


func _draw() -> void:
	if texture != null:
		var size: Vector2 = texture.get_size()
		var place := Rect2(offset, Vector2(-size.x if flip_h else size.x, size.y))
		draw_texture_rect_region(texture, place, Rect2(Vector2.ZERO, size), ink, false, false)
