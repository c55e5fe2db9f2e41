shader_type canvas_item;
// Lights the chapel's stone in dithered bands, read at the middle of each art pixel.

#include "res://drawing/sine.gdshaderinc"

const int LIGHTS = 10;
const float BANDS = 6.0;
const vec3 LUMA = vec3(0.3, 0.55, 0.15);
// Where the moonbeam leaves the window, how far it leans, and where it meets the floor.
const vec2 WINDOW = vec2(192.0, 262.0);
const float LEAN = 0.1;
const float BEAM_END = 450.0;
const float FIRES_BY_DAY = 0.35;
// The dark that the picture fades into, which must match the screen beyond it.
const float EDGE_LUMA = 0.05;

uniform vec3 ambient : source_color;
uniform vec3 moon : source_color;
// By day these take the place of `ambient` and `moon`. They are brighter than white.
uniform vec3 daylight;
uniform vec3 sun;
uniform bool is_day;
// Each is x, y, radius in art pixels, and how much it flickers.
uniform vec4 lights[LIGHTS];
// Alpha is strength.
uniform vec4 colours[LIGHTS];

float bayer2(vec2 pixel) {
	return fract(pixel.x * 0.5 + pixel.y * 0.75 * pixel.y);
}

void fragment() {
	vec2 pixel = floor(UV / TEXTURE_PIXEL_SIZE);
	vec2 in_four = mod(pixel, 4.0);
	float dither = bayer2(in_four) + bayer2(floor(in_four * 0.5)) * 0.25;
	float beat = floor(TIME * 8.0);
	vec3 light = vec3(0.0);
	for (int index = 0; index < LIGHTS; index++) {
		vec4 source = lights[index];
		float flicker = sine(beat * 0.9 + source.x) * sine(beat * 0.37 + source.y) * source.w;
		float away = length((pixel - source.xy) * vec2(1.0, 1.15)) / (source.z * (1.0 + flicker));
		float near = max(1.0 - away, 0.0);
		light += colours[index].rgb * colours[index].a * near * (0.5 + 0.5 * near);
	}
	float level = max(max(light.r, light.g), max(light.b, 0.001));
	light *= min(floor(level * BANDS + 0.3 + dither * 0.4) / BANDS, 1.2) / level;

	vec3 art = COLOR.rgb;
	vec3 grey = vec3(dot(art, LUMA));
	vec3 sky = is_day ? mix(vec3(1.0), daylight, step(EDGE_LUMA, grey.r)) : ambient;
	light *= is_day ? FIRES_BY_DAY : 1.0;
	vec3 lit = art * sky * (1.0 - 0.3 * min(level, 1.0)) + (mix(art, grey, 0.45) * 1.6 + 0.02) * light;

	float down = (pixel.y - WINDOW.y) / (BEAM_END - WINDOW.y);
	float across = (pixel.x - WINDOW.x - (pixel.y - WINDOW.y) * LEAN) / (30.0 + 10.0 * down);
	float shafts = 0.7 + 0.3 * sine(across * 9.0 + TIME * 0.25);
	float beam = step(0.0, down) * clamp((1.0 - abs(across)) * 3.0, 0.0, 1.0) * max(1.0 - down * down, 0.0);
	COLOR.rgb = lit + (is_day ? sun : moon) * floor(beam * shafts * 3.0 + dither * 0.6) * 0.045;
}
