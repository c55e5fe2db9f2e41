shader_type canvas_item;
// The stack of threats again, over the figures: the edges, and a trace of the rest.

void fragment() {
	COLOR.a *= COLOR.a > 0.97 ? 0.9 : 0.1;
}
