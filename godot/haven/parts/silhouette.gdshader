shader_type canvas_item;
// The shape of something not yet met.

void fragment() {
	COLOR.rgb = vec3(74.0, 65.0, 96.0) / 255.0;
}
