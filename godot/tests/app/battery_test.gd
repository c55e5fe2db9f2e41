extends PhoneCase
## A headless engine draws nothing, so these take each nap themselves.

const STICK := Vector2(100, 400)

var nap: Nap:
	get:
		return main.get_node("%Lifecycle").nap


func after_each():
	Engine.time_scale = 1.0


func test_the_project_caps_the_rate_and_lets_android_hear_a_touch_in_a_nap():
	assert_eq(ProjectSettings.get_setting("application/run/max_fps"), 60)
	assert_false(ProjectSettings.get_setting("display/window/ios/allow_high_refresh_rate"))
	assert_true(ProjectSettings.get_setting("input_devices/buffering/agile_event_flushing.android", false))


func test_a_still_menu_draws_ten_frames_a_second_and_never_keeps_the_screen_on():
	await boot()
	await seconds(2.0)
	assert_eq(nap.rate, 0)
	await seconds(1.2)
	assert_eq(nap.rate, 20)
	await seconds(7.0)
	var began := Time.get_ticks_usec()
	for _frame in 4:
		RenderingServer.frame_post_draw.emit()
	assert_gt(Time.get_ticks_usec() - began, 3 * 100_000 - 1)
	assert_eq(screen_requests, [false])


func test_a_touch_ends_the_nap_and_its_frame_is_of_the_usual_length():
	await boot_into_run()
	await seconds(10.2)
	assert_eq(nap.rate, 10)
	var slices := []
	nap.listen = func():
		slices.append(1)
		OS.delay_msec(60)
		_touch(true)
	for _frame in 2:
		if slices.is_empty():
			RenderingServer.frame_post_draw.emit()
	assert_eq([slices.size(), nap.rate], [1, 0])
	assert_lt(Engine.time_scale, 1.0 / 60.0 / 0.06)
	await frames(2)
	assert_eq([Engine.time_scale, nap.rate], [1.0, 0])
	_touch(false)
	await frames(2)


func test_a_moving_world_keeps_the_screen_on_and_a_waiting_one_lets_go():
	await boot_into_run()
	await thumb.down(STICK)
	await seconds(3.5)
	assert_eq([nap.rate, screen_requests.back()], [0, true], "a resting thumb sends no events")
	await thumb.up()
	await seconds(Lifecycle.LIT_SECONDS - 1.0)
	assert_true(screen_requests.back())
	await seconds(1.5)
	assert_eq([nap.rate, screen_requests.back()], [10, false])
	await thumb.down(STICK)
	await seconds(0.5)
	assert_eq([nap.rate, screen_requests.back()], [0, true])
	await thumb.up()


func test_a_paused_run_and_its_end_do_not_keep_the_screen_on():
	await boot_into_run()
	await thumb.drag(STICK, Vector2(30, 0), 10)
	assert_true(screen_requests.back())
	shown().go_back()
	await frames(3)
	assert_eq([Sheet.top() is PauseSheet, screen_requests.back()], [true, false])
	shown().sheets.commanded.emit(RunCommand.Abandon.new())
	await reach(EndScreen)
	assert_false(screen_requests.back())


func test_a_film_keeps_the_screen_on_until_it_is_paused():
	await boot("desktop")
	main.game.start_run("mossroot", "warden", 1)
	main.game.hire_bot("band")
	for _tick in 600:
		main.game.command(main.game.bot_choice())
	main.game.command(RunCommand.Abandon.new())
	main.router.replays.read(main.game.own_replay(), 0)
	await reach(ReplayScreen)
	await seconds(Lifecycle.LIT_SECONDS + 0.5)
	assert_eq([nap.rate, screen_requests], [0, [false, true]])
	shown().is_paused = true
	await seconds(Lifecycle.LIT_SECONDS + 0.2)
	assert_eq([nap.rate, screen_requests], [10, [false, true, false]])


func test_rolling_credits_are_not_a_still_screen():
	await boot("desktop")
	main.screens.swap(main.router._enter_repeat.bind(StorySamples.EPILOGUE))
	await seconds(3.2)
	assert_eq([nap.rate, screen_requests], [20, [false]])
	shown().roll.start()
	await seconds(3.2)
	assert_eq([nap.rate, screen_requests], [0, [false, true]])


func _touch(is_down: bool):
	var touch := InputEventScreenTouch.new()
	touch.pressed = is_down
	Input.parse_input_event(touch)
	Input.flush_buffered_events()
