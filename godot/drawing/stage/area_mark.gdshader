shader_type canvas_item;

#include "res://drawing/stage/area_mark.gdshaderinc"
