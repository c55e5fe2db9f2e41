class_name AreaMark
extends InkedSprite
## One shape on the ground, drawn from a mask that the rules traced.
## Marks of a style share a material, and so a draw call. What differs is in `ink`: red is how far the fill
## has grown, green the strength of all inside the edge, and blue 1 for a dashed edge alone.

const SHADER: Shader = preload("res://drawing/stage/area_mark.gdshader")
const STACKED_SHADER: Shader = preload("res://drawing/stage/stacked_mark.gdshader")
const PATTERNS: Dictionary[StageView.Bearing, int] = {
	StageView.Bearing.THREAT: 0, StageView.Bearing.OWN: 1, StageView.Bearing.AID: 2
}

static var _materials: Dictionary[Array, ShaderMaterial] = {}


func _init() -> void:
	ink = Color(0.0, 1.0, 0.0)  # Not a colour: see above.
	Settings.current().changed.connect(_apply_settings)
	show_bearing(StageView.Bearing.OWN)


func show_mask(mask: MaskAtlas.PlacedMask, from := Vector2.ZERO) -> void:
	texture = mask
	if not mask.changed.is_connected(queue_redraw):
		mask.changed.connect(queue_redraw)
	position = from + mask.corner


## Hides it, and lets its mask's room on the page go.
func put_away() -> void:
	texture.changed.disconnect(queue_redraw)
	texture = null
	hide()


func show_bearing(bearing: StageView.Bearing) -> void:
	_dress(SHADER, PATTERNS[bearing], _colour_of(bearing), false)


## A threat that replaces what is under it.
func show_stacked() -> void:
	_dress(STACKED_SHADER, PATTERNS[StageView.Bearing.THREAT], Colours.of.danger, false)


## The fill is a wave that crosses the shape and leaves it bare.
func show_landed(colour: Color) -> void:
	_dress(SHADER, PATTERNS[StageView.Bearing.OWN], colour, true)


func _colour_of(bearing: StageView.Bearing) -> Color:
	match bearing:
		StageView.Bearing.THREAT:
			return Colours.of.danger
		StageView.Bearing.AID:
			return Colours.of.foe_aid
	return Colours.of.friend


func _dress(shader: Shader, pattern: int, colour: Color, has_landed: bool) -> void:
	var style: Array = [shader, pattern, colour, has_landed]
	if not _materials.has(style):
		var made := ShaderMaterial.new()
		made.shader = shader
		made.set_shader_parameter(&"pattern", pattern)
		made.set_shader_parameter(&"colour", colour)
		made.set_shader_parameter(&"landed", has_landed)
		_materials[style] = made
	material = _materials[style]
	_apply_settings()


func _apply_settings() -> void:
	(material as ShaderMaterial).set_shader_parameter(&"stark", Settings.current().stark_telegraphs)
