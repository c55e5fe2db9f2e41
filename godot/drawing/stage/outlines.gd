class_name Outlines
## Shared materials that rim a sprite in a colour or flash it.

const SHADER: Shader = preload("res://drawing/stage/rim.gdshader")
const NONE := Color(0.0, 0.0, 0.0, 0.0)
## As many as the shader has room for.
const MOST_INKS: int = 16
## The blue of a `code`, between waking and sleep.
const SMOKE: float = 0.5

static var _on_grid: ShaderMaterial
static var _figures: Dictionary[bool, ShaderMaterial] = {}
static var _inks := PackedColorArray([NONE])


## For sprites that may be turned.
static func on_grid() -> ShaderMaterial:
	if _on_grid == null:
		_on_grid = _material({&"on_grid": true})
	return _on_grid


## All figures have this one, and so can share a draw call. Each has a `code` as its `ink`.
static func for_figures(is_banded := false) -> ShaderMaterial:
	if not _figures.has(is_banded):
		_figures[is_banded] = _material({&"coded": true, &"inks": _inks.duplicate(), &"banded": is_banded})
	return _figures[is_banded]


static func code(rim: Color, flash: Color, is_asleep: bool, is_smoke: bool = false) -> Color:
	return Color(_share_of(rim), _share_of(flash), SMOKE if is_smoke else float(is_asleep))


## The colour of a boss's second phase, or of its third.
static func rage_of(figure: StageView.Figure) -> Color:
	return Colours.of.enraged if figure.veteran.is_empty() else Colours.of.veteran


## Makes room for new colours. Every figure must then ask for its `code` again.
static func forget_inks() -> void:
	_inks = PackedColorArray([NONE])


static func _share_of(ink: Color) -> float:
	if ink not in _inks:
		assert(_inks.size() < MOST_INKS, "the rim shader needs room for more inks")
		_inks.append(ink)
		for material: ShaderMaterial in _figures.values():
			material.set_shader_parameter(&"inks", _inks.duplicate())
	return float(_inks.find(ink)) / MOST_INKS


static func _material(uniforms: Dictionary[StringName, Variant]) -> ShaderMaterial:
	var material := ShaderMaterial.new()
	material.shader = SHADER
	for uniform: StringName in uniforms:
		material.set_shader_parameter(uniform, uniforms[uniform])
	return material
