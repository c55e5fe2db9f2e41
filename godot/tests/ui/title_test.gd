extends TestCase


func test_the_button_starts_the_game():
	var title: Title = add_scene("res://screens/title/title.tscn")
	var starts := record(title.started)
	await frames(2)
	await thumb.tap_control(title.get_node("%Start"))
	assert_eq(starts.size(), 1)


func test_it_fits_every_view_with_the_button_in_reach():
	var title: Title = add_scene("res://screens/title/title.tscn")
	title.set_anchors_preset(Control.PRESET_TOP_LEFT)
	for view: Vector2 in [Vector2(240, 400), Vector2(293, 633), Vector2(384, 640)]:
		title.size = view
		await frames(2)
		var screen := Rect2(Vector2.ZERO, view)
		var button: Control = title.get_node("%Start")
		var hollow: Sprite2D = title.get_node("Picture/Hollow")
		assert_true((hollow.global_transform * hollow.get_rect()).encloses(screen), str(view))
		assert_true(screen.encloses(title.get_node("Safe/Rows/Logo").get_global_rect()), str(view))
		assert_true(screen.encloses(button.get_global_rect()), str(view))
		assert_gt(button.global_position.y, view.y * 0.7, str(view))
