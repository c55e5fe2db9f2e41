shader_type canvas_item;
// The texture holds one byte a cell: the place of its colour in `inks`.

uniform sampler2D inks : filter_nearest;

varying vec4 tint;

void vertex() {
	tint = COLOR;
}

void fragment() {
	int ink = int(texture(TEXTURE, UV).r * 255.0 + 0.5);
	COLOR = texelFetch(inks, ivec2(ink, 0), 0) * tint;
}
