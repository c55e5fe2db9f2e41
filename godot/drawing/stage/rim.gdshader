shader_type canvas_item;
// Rims and flashes a sprite, and keeps a turned one on the grid of art pixels.

#include "res://drawing/sine.gdshaderinc"

uniform bool on_grid = false;
// The sprite's colour is a `Outlines.code`: red and green pick the rim and the flash from `inks`.
// Blue is 1 for sleep, and a half for smoke.
uniform bool coded = false;
uniform vec4 inks[16] : source_color;
// A dark band outside the rim lifts the sprite off a crowd.
uniform bool banded = false;
// Only the rim and the band are drawn.
uniform bool rim_only = false;

global uniform vec4 role_outline;
global uniform vec4 role_tint_asleep;

varying vec2 world;
varying flat vec4 tint;
varying flat vec4 rim_ink;
varying flat vec4 flash;
varying flat float smoke;

void vertex() {
	world = (MODEL_MATRIX * vec4(VERTEX, 0.0, 1.0)).xy;
	tint = coded ? vec4(mix(vec3(1.0), role_tint_asleep.rgb, COLOR.b), COLOR.a) : COLOR;
	smoke = float(coded && abs(COLOR.b - 0.5) < 0.25);
	rim_ink = coded ? inks[int(COLOR.r * 16.0 + 0.5)] : vec4(0.0);
	flash = coded ? inks[int(COLOR.g * 16.0 + 0.5)] : vec4(0.0);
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
	vec2 pixel = floor(world);
	uv += right * smoke * round(sine(pixel.y * 0.9 + TIME * 8.0) * 1.2);
	vec4 art = ART_AT(uv);
	if (smoke > 0.5) {
		float brightness = dot(art.rgb, vec3(0.3, 0.55, 0.15)); // Not a colour.
		art.rgb = role_tint_asleep.rgb * (0.75 + 0.5 * brightness);
		art.a *= mix(1.0, 0.45, mod(pixel.x + pixel.y, 2.0));
	}
	art.rgb = mix(art.rgb, flash.rgb, flash.a);
	if (art.a < 0.1 && rim_ink.a > 0.0) {
		float beside = ART_AT(uv + right).a + ART_AT(uv - right).a
			+ ART_AT(uv + down).a + ART_AT(uv - down).a;
		art = rim_ink * step(0.5, beside);
		if (banded && beside < 0.5) {
			float near = ART_AT(uv + right + down).a + ART_AT(uv + right - down).a
				+ ART_AT(uv - right + down).a + ART_AT(uv - right - down).a
				+ ART_AT(uv + right * 2.0).a + ART_AT(uv - right * 2.0).a + ART_AT(uv + down * 2.0).a
				+ ART_AT(uv + right * 3.0).a + ART_AT(uv - right * 3.0).a + ART_AT(uv + down * 3.0).a;
			art = vec4(role_outline.rgb, 0.85 * step(0.5, near));
		}
	} else if (rim_only) {
		art.a = 0.0;
	}
	COLOR = art * tint;
}
