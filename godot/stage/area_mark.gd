class_name AreaMark
extends Sprite2D
## One shape on the ground, drawn from a mask that the rules traced.

const SHADER: Shader = preload("res://stage/area_mark.gdshader")
const PATTERNS: Dictionary[String, int] = {"threat": 0, "own": 1, "aid": 2}
const COLOURS: Dictionary[String, Color] = {"threat": Tones.DANGER, "own": Tones.FRIEND, "aid": Tones.GOLD}


func _init() -> void:
	centered = false
	material = ShaderMaterial.new()
	material.shader = SHADER
	Settings.current().changed.connect(_apply_settings)
	_apply_settings()


func show_mask(mask: Dictionary, bearing: String) -> void:
	texture = ImageTexture.create_from_image(mask.image)
	position = mask.corner
	show_bearing(bearing)


func show_bearing(bearing: String) -> void:
	paint(&"pattern", PATTERNS[bearing])
	paint(&"colour", COLOURS[bearing])


## Sets one of the shader's uniforms.
func paint(uniform: StringName, value: Variant) -> void:
	(material as ShaderMaterial).set_shader_parameter(uniform, value)


func _apply_settings() -> void:
	paint(&"stark", Settings.current().stark_telegraphs)
