shader_type canvas_item;
// The hero's ground, a quad to a zone. Zones of one look have one edge between them, and the dots inside
// lie on one grid, so overlaps add nothing up.

// Each zone's middle, radius and look. `OwnGround.MOST` is this many.
uniform vec4 zones[48];
uniform int count = 0;

global uniform vec4 role_friend;
global uniform vec4 role_outline;

// A zone that is smaller is a thing to step on, and not a place to stand: it has a broken ring and no dots.
const float SMALL = 15.0;

varying vec2 world;
// Its dots' colour, and its index.
varying flat vec4 state;

void vertex() {
	world = (MODEL_MATRIX * vec4(VERTEX, 0.0, 1.0)).xy;
	state = COLOR;
}

void fragment() {
	vec2 pixel = floor(world);
	vec4 own = zones[int(state.a + 0.5) - 1];
	float depth = own.z - distance(pixel + 0.5, own.xy);
	if (depth < 0.0) {
		discard;
	}
	bool is_edge = depth < 2.0;
	for (int index = 0; is_edge && index < count; index++) {
		vec4 other = zones[index];
		is_edge = other.w != own.w || other.z - distance(pixel + 0.5, other.xy) < 2.0;
	}
	if (own.z < SMALL) {
		bool is_dash = mod(floor(pixel.x / 2.0) + floor(pixel.y / 2.0), 2.0) < 1.0;
		COLOR = vec4(role_friend.rgb, is_edge && depth < 1.0 && is_dash ? 0.55 : 0.0);
	} else if (is_edge) {
		COLOR = depth < 1.0 ? vec4(role_friend.rgb, 0.85) : vec4(role_outline.rgb, 0.4);
	} else {
		bool is_dot = mod(pixel.y, 2.0) < 1.0 && mod(pixel.x + pixel.y, 4.0) < 1.0;
		COLOR = vec4(state.rgb, float(is_dot));
	}
}
