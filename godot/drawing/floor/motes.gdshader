shader_type canvas_item;
// Moves a world's motes. Each is a function of the clock, so a frame costs the scripts two uniforms.
// A quad is one pixel. Its UV is its mote's number, and its step along the streak or, below 0, its side.

#include "res://drawing/sine.gdshaderinc"

uniform sampler2D sight_map : filter_linear, repeat_disable, hint_default_black;
uniform vec2 map_corner;
uniform vec2 map_size = vec2(1.0);
uniform vec2 middle_of_view;
// How many lives the first mote has had.
uniform float lives;
uniform vec2 flight;
uniform float sway;
uniform bool splashes;
uniform bool has_halos;

// Motes repeat over the floor in blocks of this size, which pins them to it as the camera pans.
const vec2 BLOCK = vec2(320.0, 640.0);
const float SPLASH_FROM = 0.7;

vec2 roll(uint index, uint life) {
	uint bits = index * 747796405u + life * 2891336453u;
	bits = (bits ^ (bits >> 16u)) * 2246822519u;
	bits = (bits ^ (bits >> 13u)) * 3266489917u;
	bits ^= bits >> 16u;
	return vec2(float(bits & 65535u), float(bits >> 16u)) / 65536.0;
}

void vertex() {
	float index = UV.x;
	float part = UV.y;
	float lived = lives + index * 0.618;
	float age = fract(lived);
	vec2 at = roll(uint(index), uint(lived)) * BLOCK + flight * (splashes ? min(age, SPLASH_FROM) : age);
	at.x += sine(age * TAU + index) * sway;
	vec2 corner = middle_of_view - BLOCK / 2.0;
	at = corner + mod(at - corner, BLOCK);
	float seen = textureLod(sight_map, (at - map_corner) / map_size, 0.0).g;

	vec2 side = round(vec2(cos(part * PI / 2.0), sin(part * PI / 2.0)));
	float strength = min(1.0, sin(age * PI) * 2.0);
	if (splashes && age > SPLASH_FROM) {
		float reach = 1.0 + floor((age - SPLASH_FROM) / (1.0 - SPLASH_FROM) * 3.0);
		at += side * vec2(reach, ceil(reach / 2.0));
		strength = float(part < 0.0);
	} else if (part < 0.0) {
		at += side;
		strength *= has_halos && uint(index) % 3u == 0u ? 0.34 : 0.0;
	} else {
		at -= flight / max(length(flight), 0.001) * part;
		strength *= pow(0.85, part);
	}
	VERTEX += floor(at);
	COLOR.a *= strength * clamp((seen - 0.1) * 1.25, 0.0, 1.0);
}
