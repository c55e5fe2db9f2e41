class_name Clip
extends RefCounted
## One animation's frames, for the layers that draw many sprites without a node for each.

var art: EffectArt
var seconds: float
var size: Vector2
var textures: Array[Texture2D] = []
## Frames a second.
var speed: float


func _init(frames: EffectArt, animation: StringName, atlas: Atlas) -> void:
	art = frames
	for index: int in frames.get_frame_count(animation):
		textures.append(atlas.of(frames.get_frame_texture(animation, index)))
	speed = frames.get_animation_speed(animation)
	seconds = textures.size() / speed
	size = textures[0].get_size()


## Loops. It is centred on `at`, as nearly as whole pixels allow.
func draw(canvas: CanvasItem, at: Vector2, time: float, tint: Color = Color.WHITE) -> void:
	canvas.draw_texture(textures[int(time * speed) % textures.size()], (at - size / 2.0).round(), tint)


func draw_turned(canvas: CanvasItem, at: Vector2, time: float, angle: float) -> void:
	if angle == 0.0:
		draw(canvas, at.round(), time)
		return
	# Mirrored when it points left, so that its lit side stays up.
	canvas.draw_set_transform(at.round(), angle, Vector2(1.0, -1.0 if cos(angle) < 0.0 else 1.0))
	draw(canvas, Vector2.ZERO, time)
	canvas.draw_set_transform(Vector2.ZERO)
