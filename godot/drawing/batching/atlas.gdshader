shader_type canvas_item;
// Copies pixels as they are, alpha included.
render_mode blend_disabled;
