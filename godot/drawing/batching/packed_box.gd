class_name PackedBox
extends StyleBox
## A StyleBoxTexture of the theme, drawn as plain slices from an atlas.
## The engine's own nine-patch never shares a draw call with an icon.

var texture: Texture2D

var _drawn: StyleBoxTexture


## Has the control draw each of these styles from the atlas, but for one that is tiled or not a picture.
static func dress(control: Control, styles: Array, atlas: Atlas) -> void:
	control.begin_bulk_theme_override()
	for style: StringName in styles:
		var drawn := control.get_theme_stylebox(style) as StyleBoxTexture
		if drawn == null or drawn.region_rect.has_area() or not drawn.draw_center:
			continue
		if drawn.axis_stretch_horizontal or drawn.axis_stretch_vertical:
			continue
		var box := PackedBox.new()
		box._drawn = drawn
		box.texture = atlas.of(drawn.texture)
		for side: Side in [SIDE_LEFT, SIDE_TOP, SIDE_RIGHT, SIDE_BOTTOM]:
			box.set_content_margin(side, drawn.get_margin(side))
		control.add_theme_stylebox_override(style, box)
	control.end_bulk_theme_override()


func _draw(canvas: RID, rect: Rect2) -> void:
	rect = rect.grow_individual(
		_drawn.expand_margin_left,
		_drawn.expand_margin_top,
		_drawn.expand_margin_right,
		_drawn.expand_margin_bottom
	)
	var columns := _slices(
		rect.size.x, texture.get_width(), _drawn.texture_margin_left, _drawn.texture_margin_right
	)
	for row in _slices(
		rect.size.y, texture.get_height(), _drawn.texture_margin_top, _drawn.texture_margin_bottom
	):
		for column in columns:
			var place := Rect2(rect.position + Vector2(column.x, row.x), Vector2(column.y, row.y))
			texture.draw_rect_region(
				canvas, place, Rect2(column.z, row.z, column.w, row.w), _drawn.modulate_color
			)


## Each is a start and a length on screen, then the same in the picture.
func _slices(length: float, drawn: float, first: float, last: float) -> Array[Vector4]:
	var head := minf(first, length)
	var tail := minf(last, length - head)
	var slices: Array[Vector4] = []
	for slice: Vector4 in [
		Vector4(0.0, head, 0.0, head),
		Vector4(head, length - head - tail, first, drawn - first - last),
		Vector4(length - tail, tail, drawn - tail, tail)
	]:
		if slice.y > 0.0:
			slices.append(slice)
	return slices
