extends TestCase


func test_toasts_take_turns_and_do_not_repeat():
	var toast: Toast = add_scene("res://screens/widgets/toast.tscn")
	var shown := record(toast.shown)
	for text: String in ["First", "Second", "First"]:
		toast.post(text)
	assert_eq(shown, [["First"]])
	await seconds(toast.seconds * 4)
	assert_eq(shown, [["First"], ["Second"]])


func test_a_toast_lets_touches_through():
	var presses := _presses_of_a_full_screen_button()
	var toast: Toast = add_scene("res://screens/widgets/toast.tscn")
	toast.post("A notice")
	await seconds(0.5)
	await thumb.tap_control(toast.get_node("%Plate"))
	assert_eq(presses.size(), 1)


func test_the_fader_swallows_touches_until_it_lifts():
	var presses := _presses_of_a_full_screen_button()
	var fader: Fader = add_scene("res://screens/widgets/fader.tscn")
	await fader.cover()
	await thumb.tap(Vector2(100, 100))
	assert_eq(presses.size(), 0)
	await fader.reveal()
	await thumb.tap(Vector2(100, 100))
	assert_eq(presses.size(), 1)


func _presses_of_a_full_screen_button() -> Array[Array]:
	var button := Button.new()
	button.set_anchors_preset(Control.PRESET_FULL_RECT)
	add_child(button)
	return record(button.pressed)
