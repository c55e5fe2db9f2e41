shader_type canvas_item;
// The texture holds one byte a cell: the number of its ink.

const vec4 INKS[9] = {
	vec4(0.0), // unknown
	vec4(107.0, 98.0, 133.0, 255.0), // wall
	vec4(35.0, 30.0, 48.0, 255.0), // ground
	vec4(51.0, 44.0, 68.0, 255.0), // ground in sight
	vec4(21.0, 58.0, 82.0, 255.0), // water
	vec4(138.0, 31.0, 45.0, 255.0), // embers
	vec4(29.0, 58.0, 44.0, 255.0), // mire
	vec4(242.0, 118.0, 46.0, 255.0), // gate
	vec4(168.0, 92.0, 199.0, 255.0) // seal
};

varying vec4 tint;

void vertex() {
	tint = COLOR;
}

void fragment() {
	COLOR = INKS[int(texture(TEXTURE, UV).r * 255.0 + 0.5)] / 255.0 * tint;
}
