extends PhoneCase

const STICK := Vector2(100, 400)


func after_each():
	SafeArea.pretend_insets = Vector4i.ZERO


func test_leaving_pauses_and_saves_and_returning_asks_the_store_once():
	await boot_into_run()
	await _steer()
	var saved := _saved()
	play.calls.clear()
	send_twice(NOTIFICATION_APPLICATION_PAUSED)
	assert_ne(_saved(), saved)
	var left := main.game.probe_hash()
	send_twice(NOTIFICATION_APPLICATION_RESUMED)
	await seconds(0.4)
	assert_eq([main.game.probe_hash(), play.calls], [left, ["details"]])
	assert_true(Sheet.top() is PauseSheet)
	await thumb.up()
	await _back()
	await seconds(0.3)
	assert_eq([Sheet.top(), main.game.probe_hash()], [null, left], "one sheet was up, and no stick is held")


func test_losing_focus_stops_a_held_stick():
	await boot_into_run()
	await _steer()
	send_twice(NOTIFICATION_APPLICATION_FOCUS_OUT)
	var left := main.game.probe_hash()
	send_twice(NOTIFICATION_APPLICATION_FOCUS_IN)
	await seconds(0.4)
	assert_eq(main.game.probe_hash(), left)
	await thumb.up()


func test_low_memory_saves_and_play_goes_on():
	await boot_into_run()
	await _steer()
	var before := [_saved(), main.game.probe_hash()]
	send_twice(NOTIFICATION_OS_MEMORY_WARNING)
	assert_ne(_saved(), before[0])
	await frames(6)
	assert_ne(main.game.probe_hash(), before[1])
	await thumb.up()


func test_back_twice_in_a_frame_is_one_back():
	await boot_into_run()
	await _back()
	var pause := Sheet.top()
	await pause.opened
	await thumb.tap_control(pause.get_node("%Abandon"))
	await Sheet.top().opened
	await _back()
	await seconds(0.4)
	assert_eq(Sheet.top(), pause)
	await _back()
	await seconds(0.4)
	assert_eq([Sheet.top(), main.game.is_running(), exits], [null, true, []])


func test_a_late_echo_of_back_does_not_leave_the_game():
	await boot()
	shop.offer()
	await shop.sheet.opened
	await _back()
	await shop.sheet.closed
	await _back()
	assert_eq(exits, [])
	await seconds(BackFilter.ECHO_SECONDS + 0.05)
	await _back()
	assert_eq(exits, [[0, ""]])


func test_a_held_back_is_one_back_in_either_order_of_key_and_request():
	for is_key_first in [true, false]:
		await boot()
		shop.offer()
		await shop.sheet.opened
		# Android waits before the first repeat, and its callback may come as the key rises.
		for wait in [0.0, 0.5, 0.05, 0.05, 0.05, 0.05, 0.05]:
			await seconds(wait)
			await _back_key(true, wait > 0.0, is_key_first)
		await seconds(0.3)
		await _back_key(false, false, is_key_first)
		assert_eq([Sheet.top(), exits], [null, []])
		await seconds(0.3)
		_key(true)
		_key(false)
		await _back()
		assert_eq(exits, [[0, ""]], "a tap within one frame still counts")
		exits.clear()


func test_a_stream_of_requests_is_one_back_and_a_lost_key_does_not_block_the_next():
	await boot()
	var backs := record(main.get_node("%Lifecycle").back_pressed)
	for _request in 10:
		await _back()
		await seconds(0.1)
	await seconds(0.3)
	await _back_key(true, false, true)
	await seconds(BackFilter.LOST_KEY_SECONDS + 0.1)
	await _back()
	assert_eq(backs.size(), 3)
	_key(false)


func test_a_call_that_ends_before_ios_resumes_brings_back_the_sound_and_asks_the_store():
	await boot()
	send_twice(NOTIFICATION_APPLICATION_FOCUS_OUT)
	send_twice(NOTIFICATION_APPLICATION_PAUSED)
	assert_true(AudioServer.is_bus_mute(0))
	play.calls.clear()
	send_twice(NOTIFICATION_APPLICATION_FOCUS_IN)
	await frames(2)
	assert_eq([AudioServer.is_bus_mute(0), play.calls], [false, ["details"]])


func test_a_resize_and_new_insets_move_an_open_sheet_and_the_hud_but_not_the_run():
	await boot_into_run()
	var before := [get_window().size, main.game.probe_hash()]
	await _back()
	await Sheet.top().opened
	var frame: Control = Sheet.top().get_node("Frame")
	var button: Control = main.screens.current.screen.hud.pad.bag
	for _arrival in 2:
		get_window().size = Vector2i(768, 1280)
		await frames(3)
		assert_eq(frame.get_rect().end.y, get_viewport().get_visible_rect().size.y)
	var tops := [frame.position.y, button.global_position.y]
	for _arrival in 2:
		SafeArea.pretend_insets = Vector4i(0, 30, 0, 16)
		await seconds(Lifecycle.INSETS_SECONDS + 0.1)
		assert_eq([frame.position.y + 16, button.global_position.y + 16], tops)
	assert_eq(main.game.probe_hash(), before[1])
	get_window().size = before[0]
	await frames(2)


func _steer():
	await thumb.down(STICK)
	await thumb.move(STICK + Vector2(30, 0))
	main.game.flush()
	await frames(6)


func _back():
	send_twice(NOTIFICATION_WM_GO_BACK_REQUEST)
	await frames(1)


func _back_key(is_down: bool, is_repeat: bool, is_key_first: bool):
	if not is_key_first:
		await _back()
	_key(is_down, is_repeat)
	if is_key_first:
		await _back()


func _key(is_down: bool, is_repeat := false):
	var key := InputEventKey.new()
	key.keycode = KEY_BACK
	key.pressed = is_down
	key.echo = is_repeat
	Input.parse_input_event(key)
	Input.flush_buffered_events()


func _saved() -> Array:
	var files := Array(DirAccess.get_files_at(data_dir))
	return files.map(func(file): return FileAccess.get_md5(data_dir.path_join(file)))
