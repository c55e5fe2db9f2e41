shader_type canvas_item;
// A threat in a `ThreatStack`.
render_mode blend_disabled;

#include "res://drawing/stage/area_mark.gdshaderinc"
