// Paints a mask from the rules (see `Game.strike_mask`). No pixel outside the mask is ever coloured.

// 0 stripes, for a threat; 1 dots and a dashed edge, for the hero's own; 2 crosses, for monsters' aid.
uniform int pattern = 0;
uniform vec4 colour : source_color;
// It has landed: the fill is a wave that crosses the shape and leaves it bare.
uniform bool landed = false;
// High contrast: a threat has a white and black edge and broad stripes, which show on any floor to any eye.
uniform bool stark = false;

global uniform vec4 role_outline;
global uniform vec4 role_highlight;

varying vec2 world;
// `AreaMark.ink`: fill, body, whether it is dashed, and opacity.
varying flat vec4 state;

void vertex() {
	world = (MODEL_MATRIX * vec4(VERTEX, 0.0, 1.0)).xy;
	state = COLOR;
}

void fragment() {
	vec2 mask = texture(TEXTURE, UV).rg;
	vec2 pixel = floor(world);
	float depth = round(mask.r * 3.0);
	bool is_dash = depth == 1.0 && mod(floor(pixel.x / 2.0) + floor(pixel.y / 2.0), 2.0) < 1.0;
	if (depth == 0.0 || (state.b > 0.5 && !is_dash)) {
		discard;
	}
	float fill = state.r;
	float body = state.g;
	bool filled = mask.g < fill;
	// A pixel whose neighbour is not yet filled is the fill's front.
	vec2 right = vec2(TEXTURE_PIXEL_SIZE.x, 0.0);
	vec2 down = vec2(0.0, TEXTURE_PIXEL_SIZE.y);
	vec2 east = texture(TEXTURE, UV + right).rg;
	vec2 west = texture(TEXTURE, UV - right).rg;
	vec2 south = texture(TEXTURE, UV + down).rg;
	vec2 north = texture(TEXTURE, UV - down).rg;
	float beyond = max(max(east.g, west.g), max(south.g, north.g));
	bool lines_edge = min(min(east.r, west.r), min(south.r, north.r)) < 0.9;

	// A phone may divide 6 by 6 and get just under 1, so patterns are read at a pixel's middle.
	vec2 middle = pixel + 0.5;
	float diagonal = mod(pixel.x + middle.y, 6.0);
	bool marked = diagonal < 1.0;
	bool gap = false;
	if (pattern == 1) {
		marked = mod(middle.y, 3.0) < 1.0 && diagonal < 1.0;
		gap = mod(floor(middle.x / 3.0) + floor(middle.y / 3.0), 2.0) < 1.0;
	} else if (pattern == 2) {
		vec2 from_middle = abs(mod(middle, 9.0) - 4.5);
		marked = from_middle.x + from_middle.y < 1.5;
		gap = mod(pixel.x + pixel.y, 2.0) < 1.0;
	}

	vec4 paint = vec4(colour.rgb, 0.0);
	if (landed) {
		float behind = fill - mask.g;
		float wave = behind < 0.0 ? 0.2 : (behind < 0.22 ? 0.7 : (behind < 0.5 ? 0.3 : 0.0));
		paint.a = depth == 1.0 ? 0.9 : wave * body;
	} else if (stark && pattern == 0) {
		bool stripe = diagonal < 2.0;
		vec4 inside = filled ? vec4(stripe ? role_highlight.rgb : colour.rgb, 0.9) : vec4(stripe ? colour.rgb : role_outline.rgb, 0.75);
		paint = depth == 1.0 ? vec4(role_highlight.rgb, 1.0) : (depth == 2.0 ? vec4(role_outline.rgb, 1.0) : vec4(inside.rgb, inside.a * body));
	} else if (depth == 1.0) {
		// Pink alone is no brighter than a lit floor, so a threat's edge is paled, and more just before the blow.
		float pale = pattern != 0 ? 0.0 : (fill > 0.85 ? 0.95 : (fill > 0.0 ? 0.75 : 0.55));
		paint = vec4(mix(colour.rgb, role_highlight.rgb, pale), gap ? 0.25 : 1.0);
	} else if (depth == 2.0 && pattern == 0) {
		paint = fill > 0.0 ? vec4(colour.rgb, 0.95) : vec4(role_outline.rgb, 0.6);
	} else if (lines_edge && pattern == 0 && fill > 0.0) {
		// Dark within the edge parts a shape from those that it lies on.
		paint = vec4(role_outline.rgb, 0.75);
	} else if (filled && beyond >= fill) {
		paint = vec4(mix(colour.rgb, role_highlight.rgb, 0.4), 0.9 * body);
	} else if (pattern == 0 && !filled && !marked) {
		paint = vec4(mix(role_outline.rgb, colour.rgb, 0.35), 0.36 * body);
	} else {
		float wash = pattern == 0 ? (filled ? 0.48 : 0.24) : (filled ? 0.16 : 0.05);
		paint.a = (marked ? wash + 0.36 : wash) * body;
	}
	COLOR = vec4(paint.rgb, paint.a * state.a);
}
