shader_type canvas_item;
// The shape of something not yet met.

global uniform vec4 role_silhouette;

void fragment() {
	COLOR = vec4(role_silhouette.rgb, COLOR.a * role_silhouette.a);
}
