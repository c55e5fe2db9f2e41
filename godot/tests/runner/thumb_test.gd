extends TestCase
## The touches that every other test relies on arrive as a phone's do.

var seen: Array[InputEvent] = []


func _input(event):
	if event is InputEventScreenTouch or event is InputEventScreenDrag:
		seen.append(event)


func test_a_drag_is_one_press_some_moves_and_one_release():
	await thumb.drag(Vector2(100, 400), Vector2(40, -20))
	assert_eq(seen.size(), TestThumb.SLIDE_STEPS + 2)
	assert_true(seen[0].pressed)
	assert_near(seen[1].relative, Vector2(10, -5), 0.01)
	assert_false(seen[-1].pressed)
	assert_near(seen[-1].position, Vector2(140, 380), 0.01)


func test_points_follow_the_window_scale():
	var window = get_window()
	var factor = window.content_scale_factor
	window.content_scale_factor = factor * 2
	await thumb.tap(Vector2(30, 50))
	window.content_scale_factor = factor
	assert_near(seen[0].position, Vector2(30, 50), 0.01)


func test_a_tap_presses_a_button_unless_it_is_covered():
	var button = Button.new()
	button.position = Vector2(150, 500)
	button.size = Vector2(60, 40)
	add_child(button)
	var presses = record(button.pressed)
	await thumb.tap_control(button)
	assert_eq(presses.size(), 1)

	var cover = Control.new()
	cover.size = Vector2(270, 600)
	add_child(cover)
	await thumb.tap_control(button)
	assert_eq(presses.size(), 1)


func test_a_second_finger_is_cancelled_alone():
	await thumb.down(Vector2(10, 10))
	await thumb.down(Vector2(90, 90), 1)
	await thumb.cancel(1)
	assert_eq(
		seen.map(func(event): return [event.index, event.canceled]), [[0, false], [1, false], [1, true]]
	)
