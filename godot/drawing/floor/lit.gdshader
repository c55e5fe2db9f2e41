shader_type canvas_item;
// Lights and fogs the floor's art. Everything is read at the middle of an art pixel, so bands and
// dither keep the art's pixel size and stay put as the camera pans.

#include "res://drawing/sine.gdshaderinc"

uniform sampler2D light_map : filter_linear, repeat_disable, hint_default_black;
uniform sampler2D sight_map : filter_linear, repeat_disable, hint_default_black;
uniform vec2 origin;
uniform vec2 map_corner;
uniform vec2 map_size = vec2(1.0);
uniform vec4 ambient : source_color;
uniform vec4 remembered : source_color;
uniform vec4 omen : source_color = vec4(0.0);
uniform float hush = 0.0;
// How far the candle's light has drawn in, from 0 to 1, and the middle and radius of what is left of it.
uniform float gloom = 0.0;
uniform vec3 last_light;
// How far this art ignores the light and keeps its own colours.
uniform float lift = 0.0;

global uniform vec4 role_backdrop;
global uniform vec4 role_tint_hush;
global uniform vec4 role_tint_beyond_light;
global uniform vec4 role_tint_candle_out;

const vec3 LUMA = vec3(0.3, 0.55, 0.15);
const float HUSH_DIMS = 0.16;
const float POOL_EDGE = 30.0;
const float BANDS = 5.0;
// The palette's brightest colours (flame, fungus, danger) shine by themselves.
const float SHINES_FROM = 0.77;

varying vec2 world;

float bayer2(vec2 pixel) {
	return fract(pixel.x * 0.5 + pixel.y * 0.75 * pixel.y);
}

void vertex() {
	world = (MODEL_MATRIX * vec4(VERTEX, 0.0, 1.0)).xy - origin;
}

void fragment() {
	vec2 pixel = floor(world);
	vec2 uv = (pixel + 0.5 - map_corner) / map_size;
	vec2 sight = texture(sight_map, uv).rg;
	vec3 colour = role_backdrop.rgb;
	// Half way between a known cell and an unknown one is their border: the dark is whole by then.
	if (sight.r > 0.5) {
		vec2 in_four = mod(pixel, 4.0);
		float dither = bayer2(in_four) + bayer2(floor(in_four * 0.5)) * 0.25;
		float known = min(floor((sight.r - 0.5) * 6.8 + dither) / 3.0, 1.0);
		float seen = clamp(floor((sight.g - 0.1) * 5.0 + dither) / 4.0, 0.0, 1.0);

		vec3 light = texture(light_map, uv).rgb * 2.0;
		float level = max(max(light.r, light.g), max(light.b, 0.001));
		light *= min(floor(level * BANDS + 0.3 + dither * 0.3) / BANDS, 1.0) / level;

		vec3 art = COLOR.rgb;
		vec3 grey = vec3(dot(art, LUMA));
		float own = max(lift, step(SHINES_FROM, max(art.r, max(art.g, art.b))));
		vec3 fill = mix(ambient.rgb, omen.rgb, omen.a * 0.4);
		// Light falls on partly greyed art, or a warm flame would turn cool stone mauve. It is weak
		// enough that a floor keeps its own colour, and stays darker than the figures on it.
		vec3 lit = art * fill * (1.0 - 0.25 * min(level, 1.0)) + (mix(art, grey, 0.3) * 0.8 + 0.02) * light;
		if (omen.a > 0.0) {
			float wave = sine(pixel.y * 0.06 + sine(pixel.x * 0.025 + TIME * 0.3) * 2.0 + TIME * 0.2);
			lit += omen.rgb * omen.a * floor(wave * 1.2 + 1.2 + dither) * 0.035;
		}
		lit = mix(lit, dot(lit, LUMA) * role_tint_hush.rgb, hush * 0.5);
		lit = mix(lit, art, own) * (1.0 - hush * HUSH_DIMS);
		vec3 recalled = mix(art, grey, 0.4) * (remembered.rgb + light * 0.3 + own * 0.2);
		colour = mix(max(recalled, role_backdrop.rgb), lit, seen);
		// What shines is spared, so embers and the stripes of a trap still warn.
		if (gloom > 0.0 && max(art.r, max(art.g, art.b)) < SHINES_FROM) {
			float beyond = (distance(pixel + 0.5, last_light.xy) - last_light.z) / POOL_EDGE;
			float dark = clamp(floor(beyond * 3.0 + dither) / 3.0, 0.0, 1.0) * min(0.5 + gloom, 1.0);
			float brightness = dot(colour, LUMA);
			colour = mix(colour, brightness * role_tint_candle_out.rgb, smoothstep(0.98, 1.0, gloom) * 0.85);
			colour = mix(colour, max(brightness * role_tint_beyond_light.rgb, role_backdrop.rgb), dark * min(gloom * 8.0, 1.0));
		}
		colour = mix(role_backdrop.rgb, colour, known);
	}
	COLOR.rgb = colour;
}
