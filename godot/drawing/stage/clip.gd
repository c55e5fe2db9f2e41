class_name Clip
extends RefCounted
## One animation's frames, for the layers that draw many sprites without a node for each.

var art: EffectArt
var seconds: float
var size: Vector2
var textures: Array[Texture2D] = []
var timing: ClipTiming
## Frames a second, or 0 if its frames differ in length and `timing` must be asked.
var speed: float
## The colour that stands for it, if its loader has found one.
var tone := Color.WHITE


func _init(frames: EffectArt, animation: StringName, atlas: Atlas) -> void:
	art = frames
	for index: int in frames.get_frame_count(animation):
		textures.append(atlas.of(frames.get_frame_texture(animation, index)))
	timing = ClipTiming.new(frames, animation)
	speed = timing.speed if timing.is_even else 0.0
	seconds = timing.seconds
	size = textures[0].get_size()


## Loops. It is centred on `at`, as nearly as whole pixels allow.
func draw(canvas: CanvasItem, at: Vector2, time: float, tint: Color = Color.WHITE) -> void:
	var frame: int = int(time * speed) if speed > 0.0 else timing.frames_by(time)
	canvas.draw_texture(textures[frame % textures.size()], (at - size / 2.0).round(), tint)


func draw_turned(canvas: CanvasItem, at: Vector2, time: float, angle: float) -> void:
	if angle == 0.0:
		draw(canvas, at.round(), time)
		return
	# Mirrored when it points left, so that its lit side stays up.
	canvas.draw_set_transform(at.round(), angle, Vector2(1.0, -1.0 if cos(angle) < 0.0 else 1.0))
	draw(canvas, Vector2.ZERO, time)
	canvas.draw_set_transform(Vector2.ZERO)
