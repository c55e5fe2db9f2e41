class_name FloorMotes
extends MeshInstance2D
## The world's spores, ash or rain: a mesh of single pixels that motes.gdshader moves.

const QUAD: Array[Vector2] = [
	Vector2(0, 0), Vector2(1, 0), Vector2(0, 1), Vector2(1, 0), Vector2(1, 1), Vector2(0, 1)
]
const SIDES: int = 4
## The share of its speed that the air keeps while the world waits.
const HUSHED_PACE: float = 0.06

var _look: WorldLook
var _lives: float = 0.0


func begin(look: WorldLook) -> void:
	if look == _look:
		return
	_look = look
	mesh = _mesh_of(look) if look.mote_count > 0 else null
	_set_uniform(&"flight", look.mote_velocity * look.mote_seconds)
	_set_uniform(&"sway", look.mote_sway)
	_set_uniform(&"splashes", look.motes_splash)
	_set_uniform(&"has_halos", look.mote_length == 1)


func advance(delta: float, view: Rect2, hush: float) -> void:
	_lives += delta * lerpf(1.0, HUSHED_PACE, hush) / _look.mote_seconds
	_set_uniform(&"lives", _lives)
	_set_uniform(&"middle_of_view", view.get_center())
	# The mesh itself is one pixel at the origin, and would be culled.
	RenderingServer.canvas_item_set_custom_rect(get_canvas_item(), true, view)


func _mesh_of(look: WorldLook) -> ArrayMesh:
	var surface := SurfaceTool.new()
	surface.begin(Mesh.PRIMITIVE_TRIANGLES)
	for index: int in look.mote_count:
		surface.set_color(look.mote_colours[index % look.mote_colours.size()])
		for part: int in range(-SIDES, look.mote_length):
			surface.set_uv(Vector2(index, part))
			for corner: Vector2 in QUAD:
				surface.add_vertex(Vector3(corner.x, corner.y, 0.0))
	return surface.commit()


func _set_uniform(uniform: StringName, value: Variant) -> void:
	(material as ShaderMaterial).set_shader_parameter(uniform, value)
