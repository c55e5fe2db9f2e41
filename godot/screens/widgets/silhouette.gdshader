shader_type canvas_item;
// The shape of something not yet met.

void fragment() {
	COLOR = vec4(vec3(154.0, 147.0, 173.0) / 255.0, COLOR.a * 0.36);
}
