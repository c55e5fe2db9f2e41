extends TestCase


func before_each():
	SafeArea.pretend_insets = Vector4i(3, 30, 5, 20)


func after_each():
	SafeArea.pretend_insets = Vector4i.ZERO


func test_children_keep_clear_of_the_insets():
	var child := Control.new()
	_screen_area().add_child(child)
	await frames(2)
	assert_eq(child.get_global_rect(), _safe_rect())


func test_nested_areas_subtract_a_cutout_once():
	var inner := SafeArea.new()
	var child := Control.new()
	inner.add_child(child)
	_screen_area().add_child(inner)
	await frames(2)
	assert_eq(child.get_global_rect(), _safe_rect())


func test_a_wide_screen_gets_a_centred_column():
	SafeArea.pretend_insets = Vector4i.ZERO
	var area := _screen_area()
	var child := Control.new()
	area.max_width = 100
	area.add_child(child)
	await frames(2)
	assert_eq(child.size.x, 100)
	assert_near(child.get_global_rect().get_center().x, area.size.x / 2.0, 0.5)


func test_screen_pixels_round_up_to_logical_ones():
	assert_eq(SafeArea.insets_for(Vector2i(1080, 2400), Rect2i(0, 118, 1080, 2219)), Vector4i(0, 30, 0, 16))


func test_a_window_already_below_the_cutout_loses_no_more():
	assert_eq(SafeArea.insets_for(Vector2i(1080, 2282), Rect2i(0, 118, 1080, 2282)), Vector4i.ZERO)


func test_a_cutout_that_lies_in_the_surround_takes_nothing_from_the_view():
	var on_its_side := Vector2i(2360, 1640)
	assert_eq(SafeArea.insets_for(on_its_side, Rect2i(120, 48, 2240, 1552)), Vector4i(0, 16, 0, 13))
	assert_eq(SafeArea.insets_for(Vector2i(640, 2048), Rect2i(0, 48, 640, 1960)), Vector4i.ZERO)
	assert_eq(SafeArea.insets_for(Vector2i(1812, 2176), Rect2i(286, 0, 1526, 2176)), Vector4i(5, 0, 0, 0))


func _screen_area() -> SafeArea:
	var area := SafeArea.new()
	area.set_anchors_preset(Control.PRESET_FULL_RECT)
	add_child(area)
	return area


func _safe_rect() -> Rect2:
	return get_viewport().get_visible_rect().grow_individual(-3, -30, -5, -20)
