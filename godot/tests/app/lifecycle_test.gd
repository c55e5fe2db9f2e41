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
	await seconds(Lifecycle.ECHO_SECONDS)
	await _back()
	assert_eq(exits, [[0, ""]])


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


func test_the_screen_stays_on_in_a_run_alone():
	await boot()
	assert_eq(screen_requests, [false])
	await tap_on(Title, "%Start")
	await tap_on(ClassChoice, "%Start")
	await reach(RunScreen)
	await leave_and_return()
	assert_eq(screen_requests, [false, true])
	main.screens.current.screen.sheets.commanded.emit(RunCommand.Abandon.new())
	await reach(EndScreen)
	assert_eq(screen_requests, [false, true, false])


func test_a_still_menu_rests_and_a_touch_wakes_it():
	var full := Engine.max_fps
	await boot()
	await seconds(Lifecycle.REST_AFTER_SECONDS + 0.1)
	assert_eq(Engine.max_fps, Lifecycle.RESTING_FPS)
	var touch := InputEventScreenTouch.new()
	touch.pressed = true
	Input.parse_input_event(touch)
	Input.flush_buffered_events()
	assert_eq(Engine.max_fps, full, "before another frame")
	touch = InputEventScreenTouch.new()
	Input.parse_input_event(touch)
	await frames(2)


func test_a_waiting_world_rests_and_a_moving_one_does_not():
	var full := Engine.max_fps
	await boot_into_run()
	await seconds(Lifecycle.REST_AFTER_SECONDS + 0.1)
	assert_eq(Engine.max_fps, Lifecycle.RESTING_FPS)
	await thumb.down(STICK)
	assert_eq(Engine.max_fps, full)
	await seconds(Lifecycle.REST_AFTER_SECONDS + 0.5)
	assert_eq(Engine.max_fps, full, "a resting thumb sends no events")
	await thumb.up()


func test_a_replay_keeps_the_screen_on_and_rests_only_when_paused():
	var full := Engine.max_fps
	await boot("desktop")
	main.game.start_run("mossroot", "warden", 1)
	for _tick in 300:
		main.game.step(Vector2.ZERO)
	main.game.command(RunCommand.Abandon.new())
	main.router.replays.read(main.game.own_replay(), 0)
	await reach(ReplayScreen)
	await seconds(Lifecycle.REST_AFTER_SECONDS + 0.1)
	assert_eq([Engine.max_fps, screen_requests], [full, [false, true]])
	main.screens.current.screen.is_paused = true
	await seconds(Lifecycle.REST_AFTER_SECONDS + 0.1)
	assert_eq(Engine.max_fps, Lifecycle.RESTING_FPS)


func _steer():
	await thumb.down(STICK)
	await thumb.move(STICK + Vector2(30, 0))
	main.game.flush()
	await frames(6)


func _back():
	send_twice(NOTIFICATION_WM_GO_BACK_REQUEST)
	await frames(1)


func _saved() -> Array:
	var files := Array(DirAccess.get_files_at(data_dir))
	return files.map(func(file): return FileAccess.get_md5(data_dir.path_join(file)))
