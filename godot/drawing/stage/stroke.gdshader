shader_type canvas_item;
// Bends a strip of art round an arc, or lays it along a line, pixel for pixel. The strip repeats; it is never stretched.

uniform vec4 tint : source_color = vec4(1.0);

// Pixels over which a strip narrows to each of its ends.
const float TAPER = 9.0;
// The row of an arc's strip that it narrows toward, and at which it keeps its drawn length.
const float SPINE = 4.0;

varying vec2 world;
varying flat vec2 origin;
varying flat vec2 ahead;
varying flat vec2 aside;
// From `StrokeLayer`: radius or length, half the angle (0 for a line), and 1 for an arc that trails a blade.
varying flat vec3 shape;

void vertex() {
	world = (MODEL_MATRIX * vec4(VERTEX, 0.0, 1.0)).xy;
	origin = MODEL_MATRIX[3].xy;
	ahead = MODEL_MATRIX[0].xy;
	aside = MODEL_MATRIX[1].xy;
	shape = COLOR.rgb;
}

void fragment() {
	vec2 size = round(REGION_RECT.zw / TEXTURE_PIXEL_SIZE);
	vec2 from_origin = floor(world) + 0.5 - origin;
	vec2 at = vec2(dot(from_origin, ahead), dot(from_origin, aside));
	float along = at.x;
	float spine = size.y / 2.0;
	float across = at.y;
	float thickness = min(at.x, shape.x - at.x) / TAPER;
	if (shape.y > 0.0) {
		float angle = atan(at.y, at.x);
		float radius = shape.x - SPINE;
		spine = SPINE;
		across = radius - length(at);
		along = angle * radius;
		thickness = (shape.y - abs(angle)) * radius / TAPER;
		if (shape.z > 0.5) {
			thickness = min(thickness * 1.5, 0.65 + 0.65 * angle / shape.y);
		} else if (shape.y > PI - 0.01) {
			// A whole number of repeats leaves no seam.
			along = angle / TAU * max(round(TAU * radius / size.x), 1.0) * size.x;
			thickness = 1.0;
		}
	}
	float row = floor(spine + across / clamp(thickness, 0.001, 1.0));
	if (thickness <= 0.0 || row < 0.0 || row >= size.y) {
		discard;
	}
	// Rounding can make `mod` give the whole width, which is the next picture on the page.
	vec2 texel = vec2(floor(mod(floor(along) + 0.5, size.x)), row) + 0.5;
	COLOR = texture(TEXTURE, REGION_RECT.xy + texel * TEXTURE_PIXEL_SIZE) * tint;
}
