shader_type canvas_item;
// Rims and flashes a sprite, and keeps a turned one on the grid of art pixels.

uniform vec4 rim : source_color = vec4(0.0);
uniform vec4 flash : source_color = vec4(0.0);
uniform bool on_grid = false;

varying vec2 world;
varying vec4 tint;

void vertex() {
	world = (MODEL_MATRIX * vec4(VERTEX, 0.0, 1.0)).xy;
	tint = COLOR;
}

float inside(vec2 uv, vec4 region) {
	vec2 sides = step(region.xy, uv) * step(uv, region.xy + region.zw);
	return sides.x * sides.y;
}

// The sheet's next frame must not show through.
#define ART_AT(at) (texture(TEXTURE, at) * inside(at, region))

void fragment() {
	vec2 right = dFdx(UV) / dFdx(world.x);
	vec2 down = dFdy(UV) / dFdy(world.y);
	vec2 to_middle = on_grid ? floor(world) + 0.5 - world : vec2(0.0);
	vec2 uv = UV + right * to_middle.x + down * to_middle.y;
	// A mirrored sprite's region has a negative size.
	vec4 region = abs(REGION_RECT);
	vec4 art = ART_AT(uv);
	art.rgb = mix(art.rgb, flash.rgb, flash.a);
	if (art.a < 0.1 && rim.a > 0.0) {
		float beside = ART_AT(uv + right).a + ART_AT(uv - right).a
			+ ART_AT(uv + down).a + ART_AT(uv - down).a;
		art = rim * step(0.5, beside);
	}
	COLOR = art * tint;
}
