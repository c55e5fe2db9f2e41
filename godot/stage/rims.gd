class_name Rims
## Shared materials that rim a sprite in a colour or flash it.

const SHADER: Shader = preload("res://stage/rim.gdshader")
const NONE := Color(0.0, 0.0, 0.0, 0.0)

static var _made: Dictionary[Array, ShaderMaterial] = {}


static func of(rim: Color, flash: Color = NONE, on_grid: bool = false) -> ShaderMaterial:
	var key: Array = [rim, flash, on_grid]
	if not _made.has(key):
		var material := ShaderMaterial.new()
		material.shader = SHADER
		material.set_shader_parameter(&"rim", rim)
		material.set_shader_parameter(&"flash", flash)
		material.set_shader_parameter(&"on_grid", on_grid)
		_made[key] = material
	return _made[key]
