shader_type canvas_item;

#include "res://stage/area_mark.gdshaderinc"
