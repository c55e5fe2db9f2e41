extends TestCase

const BACKDROP := Vector2(100, 8)

var sheet: Sheet
var presses: Array[int] = []


func before_each():
	sheet = add_scene("res://screens/widgets/sheet.tscn", {"title": "Choose"})
	for index in 40:
		var row := Button.new()
		row.text = str(index)
		row.pressed.connect(func(): presses.append(index))
		sheet.content.add_child(row)


func after_each():
	SafeArea.pretend_insets = Vector4i.ZERO


func test_a_tap_presses_a_row():
	await _open(sheet)
	await thumb.tap_control(_row(2))
	assert_eq(presses, [2])


func test_a_drag_over_a_row_scrolls_and_presses_nothing():
	await _open(sheet)
	var before := _row(6).get_global_rect().get_center()
	await thumb.drag(before, Vector2(0, -90), 10)
	assert_lt(_row(6).get_global_rect().get_center().y, before.y - 40)
	assert_eq(presses, [])


func test_a_touch_from_before_it_opened_does_nothing():
	for spot: Vector2 in [BACKDROP, get_viewport().get_visible_rect().get_center()]:
		await thumb.down(spot)
		await _open(sheet)
		await thumb.up()
		assert_true(sheet.is_open())
		sheet.close()
		await sheet.closed
	assert_eq(presses, [])


func test_a_row_takes_no_touch_while_it_rises():
	var touches := record(_row(2).button_down)
	# Tall, so that it is still under the thumb when the touch arrives.
	_row(2).custom_minimum_size.y = 200
	sheet.open()
	await seconds(Sheet.RISE_SECONDS / 2.0)
	assert_true(get_viewport().get_visible_rect().encloses(_row(2).get_global_rect()))
	await thumb.tap_control(_row(2))
	assert_eq(touches.size(), 0)


func test_a_backdrop_touch_begun_while_it_rises_does_not_close_it():
	sheet.open()
	await thumb.down(BACKDROP)
	await sheet.opened
	await thumb.up()
	assert_true(sheet.is_open())


func test_a_tap_on_the_backdrop_closes_it_once():
	var closings := record(sheet.closed)
	await _open(sheet)
	await thumb.tap(BACKDROP)
	sheet.close()
	await seconds(0.5)
	assert_eq(closings.size(), 1)
	assert_false(sheet.visible)
	assert_eq(Sheet.top(), null)


func test_a_forced_choice_cannot_be_backed_out_of():
	sheet.dismissible = false
	await _open(sheet)
	await thumb.tap(BACKDROP)
	await _press(&"ui_cancel")
	assert_true(sheet.is_open())


func test_a_doubled_cancel_closes_only_the_top_sheet():
	var confirm: ConfirmSheet = add_scene("res://screens/widgets/confirm_sheet.tscn")
	var answers := record(confirm.confirmed)
	await _open(sheet)
	await _open(confirm)
	await _press(&"ui_cancel")
	await _press(&"ui_cancel")
	await seconds(0.5)
	assert_false(confirm.is_open())
	assert_true(sheet.is_open())
	assert_true(_row(0).has_focus())
	assert_eq(answers.size(), 0)


func test_keys_stay_inside_the_top_sheet_and_confirm_once():
	var confirm: ConfirmSheet = add_scene("res://screens/widgets/confirm_sheet.tscn")
	var answers := record(confirm.confirmed)
	await _open(sheet)
	await _open(confirm)
	assert_eq(get_viewport().gui_get_focus_owner().name, "Cancel")
	for action: StringName in [&"ui_left", &"ui_down", &"ui_right", &"ui_accept", &"ui_accept"]:
		await _press(action)
	assert_eq(answers.size(), 1)
	assert_eq(presses, [])


func test_a_long_sheet_keeps_clear_of_the_insets():
	SafeArea.pretend_insets = Vector4i(0, 40, 0, 24)
	var button := Button.new()
	sheet.footer.add_child(button)
	await _open(sheet)
	assert_gt(sheet.get_node("Frame").global_position.y, 40)
	assert_lt(button.get_global_rect().end.y, sheet.size.y - 24)


func test_a_gamepad_chooses_and_backs_out():
	await _open(sheet)
	for button: JoyButton in [JOY_BUTTON_DPAD_DOWN, JOY_BUTTON_A, JOY_BUTTON_B]:
		for pressed: bool in [true, false]:
			var event := InputEventJoypadButton.new()
			event.button_index = button
			event.pressed = pressed
			Input.parse_input_event(event)
			await frames(1)
	assert_eq(presses, [1])
	assert_false(sheet.is_open())


func test_keys_scroll_text_that_takes_no_focus():
	for row: Button in sheet.content.get_children():
		row.focus_mode = Control.FOCUS_NONE
	await _open(sheet)
	var before := _row(0).global_position.y
	await _press(&"ui_down")
	assert_lt(_row(0).global_position.y, before)


func _open(which: Sheet):
	which.open()
	await which.opened
	await frames(1)


func _row(index: int) -> Button:
	return sheet.content.get_child(index)


func _press(action: StringName):
	for pressed: bool in [true, false]:
		var event := InputEventAction.new()
		event.action = action
		event.pressed = pressed
		Input.parse_input_event(event)
		await frames(1)
