class_name Clip
extends RefCounted
## One animation's frames, for the layers that draw many sprites without a node for each.

static var _loaded: Dictionary[String, Clip] = {}

var seconds: float
var size: Vector2

var _textures: Array[Texture2D] = []
var _speed: float


func _init(frames: SpriteFrames, animation: StringName) -> void:
	for index: int in frames.get_frame_count(animation):
		_textures.append(frames.get_frame_texture(animation, index))
	_speed = frames.get_animation_speed(animation)
	seconds = _textures.size() / _speed
	size = _textures[0].get_size()


static func impact(look: String) -> Clip:
	return _find("impacts/" + look, &"play")


static func shot(look: String) -> Clip:
	return _find("shots/" + look, &"fly")


static func zone(look: String) -> Clip:
	return _find("zones/" + look, &"idle")


static func coin() -> Clip:
	return _find("pickups/coin", &"idle")


static func _find(path: String, animation: StringName) -> Clip:
	if not _loaded.has(path):
		_loaded[path] = Clip.new(load("res://effects/%s.tres" % path), animation)
	return _loaded[path]


## Loops.
func texture_at(time: float) -> Texture2D:
	return _textures[int(time * _speed) % _textures.size()]


## Centred on `at`, as nearly as whole pixels allow.
func draw(canvas: CanvasItem, at: Vector2, time: float, tint: Color = Color.WHITE) -> void:
	canvas.draw_texture(texture_at(time), (at - size / 2.0).round(), tint)


func draw_turned(canvas: CanvasItem, at: Vector2, time: float, angle: float) -> void:
	# Mirrored when it points left, so that its lit side stays up.
	canvas.draw_set_transform(at.round(), angle, Vector2(1.0, -1.0 if cos(angle) < 0.0 else 1.0))
	draw(canvas, Vector2.ZERO, time)
	canvas.draw_set_transform(Vector2.ZERO)
