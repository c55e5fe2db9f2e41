// Moves a layer of the title picture by whole pixels, so that it stays as crisp as the rest.
shader_type canvas_item;

#include "res://drawing/sine.gdshaderinc"

// Pixels a second; the layer wraps round.
uniform vec2 drift = vec2(0.0);
// How far each row swings sideways, in pixels.
uniform float sway = 0.0;
// Rows above this one hang still, and the swing grows to its full width at twice the depth.
uniform float still_above = 1.0;

varying vec4 tint;

void vertex() {
	tint = COLOR;
}

void fragment() {
	vec2 pixel = floor(UV / TEXTURE_PIXEL_SIZE);
	float slack = clamp(pixel.y / still_above - 1.0, 0.0, 1.0);
	pixel.x += round(sway * slack * sine(TIME * 0.7 + pixel.y * 0.035));
	pixel -= floor(drift * TIME);
	COLOR = texture(TEXTURE, fract((pixel + 0.5) * TEXTURE_PIXEL_SIZE)) * tint;
}
