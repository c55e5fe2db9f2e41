class_name OwnGround
extends Node2D
## The edges and the fill of the hero's zones. Those of one look merge, so a trail of pools is one shape.

const SHADER: Shader = preload("res://drawing/stage/own_ground.gdshader")
## As many as the shader has room for. The oldest of any more keep only their sprites.
const MOST: int = 48
const BLANK := Color.BLACK  # Not a colour: the shader reads it as nothing to draw.

var _zones := PackedVector4Array()
var _tones := PackedColorArray()
var _merging := ShaderMaterial.new()
## For this many frames more it draws a blank, so that the shader is compiled before the first fight.
var _warming: int = 3


func _init() -> void:
	_merging.shader = SHADER
	material = _merging


func show_patches(patches: Array[ZoneLayer.Patch]) -> void:
	_zones.clear()
	_tones.clear()
	var looks: Dictionary[Clip, int] = {}
	for patch: ZoneLayer.Patch in patches.slice(-MOST):
		var at: Vector2 = patch.shown.at.round()
		var look: int = looks.get_or_add(patch.clip, looks.size())
		_zones.append(Vector4(at.x, at.y, patch.shown.radius, look))
		_tones.append(patch.clip.tone.darkened(0.25))
	_merging.set_shader_parameter(&"zones", _zones)
	_merging.set_shader_parameter(&"count", _zones.size())
	queue_redraw()


func _process(_delta: float) -> void:
	_warming -= 1
	set_process(_warming > 0)
	queue_redraw()


func _draw() -> void:
	if _warming > 0 and _zones.is_empty():
		draw_rect(get_global_transform_with_canvas().affine_inverse() * get_viewport_rect(), BLANK)
	for index: int in _zones.size():
		var zone: Vector4 = _zones[index]
		var box: Rect2 = Rect2(zone.x, zone.y, 0.0, 0.0).grow(ceilf(zone.z))
		draw_rect(box, Color(_tones[index], index + 1.0))
