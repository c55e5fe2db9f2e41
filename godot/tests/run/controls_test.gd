extends RunCase

const EAST := Vector2(20, 0)


func before_each():
	await super()
	await show_game(new_game())


func steer(offset := EAST):
	await thumb.down(OPEN_GROUND)
	await thumb.move(OPEN_GROUND + offset)


func stride() -> Vector2:
	var before := hero_at()
	await frames(4)
	return (hero_at() - before).normalized()


func test_the_world_moves_only_under_the_thumb():
	await assert_waits("before any touch")
	await steer()
	var before := tick()
	await frames(60)
	assert_near(tick() - before, 30, 1)
	await thumb.up()
	await assert_waits("after lifting")


func test_the_hero_answers_on_the_next_tick():
	var start := hero_at()
	await steer()
	await frames()
	assert_gt(hero_at().x, start.x)


func test_a_resting_thumb_stands_and_fights():
	var start := hero_at()
	await thumb.down(OPEN_GROUND)
	await thumb.move(OPEN_GROUND + Vector2(3, 0))
	await frames(8)
	assert_eq(tick(), 0, "inside the dead zone, before 200 ms")
	await frames(10)
	assert_gt(tick(), 0)
	assert_eq(hero_at(), start)


func test_a_short_tap_starts_no_time():
	await thumb.hold(OPEN_GROUND, 5)
	await frames(30)
	assert_eq(tick(), 0)


func test_the_stick_appears_high_on_the_screen_too():
	await thumb.drag(Vector2(130, 150), EAST, 4)
	assert_gt(tick(), 0)


func test_the_stick_follows_a_drifting_thumb():
	await steer(Vector2(90, 0))
	await thumb.move(OPEN_GROUND + Vector2(45, 0))
	assert_near(await stride(), Vector2.LEFT, 0.05)


func test_a_palm_neither_steers_nor_stops_the_thumb():
	await steer()
	await thumb.down(Vector2(40, 520), 1)
	await thumb.move(Vector2(40, 480), 1)
	assert_near(await stride(), Vector2.RIGHT, 0.05)
	await thumb.up(1)
	assert_near(await stride(), Vector2.RIGHT, 0.05)


func test_a_grip_on_the_edge_starts_no_time_and_yields_to_the_thumb():
	await thumb.down(Vector2(3, 380))
	await assert_waits()
	await thumb.down(OPEN_GROUND, 1)
	await thumb.move(OPEN_GROUND + EAST, 1)
	assert_near(await stride(), Vector2.RIGHT, 0.05)


func test_a_canceled_touch_stops_steering_and_presses_nothing():
	await steer()
	await thumb.cancel()
	await assert_waits()
	await thumb.down(middle_of(pad.bag))
	await thumb.cancel()
	assert_eq(Sheet.top(), null)


func test_a_sheet_clears_the_stick():
	await steer()
	await thumb.tap(middle_of(pad.bag), 1)
	await until_risen(screen.sheets.bag)
	await assert_waits("under the sheet")
	screen.sheets.bag.dismiss()
	await until_no_sheet()
	await thumb.move(OPEN_GROUND + EAST * 2)
	await assert_waits("the old finger is forgotten")


func test_losing_focus_clears_the_stick_and_pauses_only_a_moving_world():
	screen.notification(NOTIFICATION_APPLICATION_FOCUS_OUT)
	assert_eq(Sheet.top(), null)
	await steer()
	screen.notification(NOTIFICATION_APPLICATION_FOCUS_OUT)
	await until_risen(screen.sheets.pause)
	screen.sheets.pause.dismiss()
	await until_no_sheet()
	await assert_waits()


func test_back_and_pause_are_safe_to_repeat():
	for _twice in 2:
		screen.go_back()
		screen.notification(NOTIFICATION_APPLICATION_PAUSED)
	await until_risen(screen.sheets.pause)
	screen.sheets.pause.dismiss()
	screen.go_back()
	await until_no_sheet()
	assert_true(game.is_running())


func test_a_near_miss_neither_presses_nor_walks():
	var beside := Vector2(pad.ability.global_position.x - 8, middle_of(pad.ability).y)
	var before := game.probe_hash()
	await thumb.drag(beside, -EAST, 30)
	await thumb.tap(beside)
	assert_eq(game.probe_hash(), before)


func test_sliding_off_a_button_takes_the_press_back():
	await thumb.drag(middle_of(pad.bag), Vector2(-120, -120), 20)
	assert_eq(Sheet.top(), null)
	assert_eq(tick(), 0)


func test_keys_steer_stand_and_pause():
	await send_key(KEY_A, true)
	assert_near(await stride(), Vector2.LEFT, 0.05)
	await send_key(KEY_A, false)
	await assert_waits()
	var before := tick()
	await send_key(KEY_SPACE, true)
	assert_eq(await stride(), Vector2.ZERO)
	assert_gt(tick(), before)
	await send_key(KEY_SPACE, false)
	await send_key(KEY_ESCAPE, true)
	await send_key(KEY_ESCAPE, false)
	await until_risen(screen.sheets.pause)
	await send_key(KEY_ESCAPE, true)
	await send_key(KEY_ESCAPE, false)
	await until_no_sheet()


func test_a_gamepad_steers():
	var motion := InputEventJoypadMotion.new()
	motion.axis = JOY_AXIS_LEFT_X
	motion.axis_value = 1.0
	await send(motion)
	assert_near(await stride(), Vector2.RIGHT, 0.05)
	motion = motion.duplicate()
	motion.axis_value = 0.0
	await send(motion)
	await assert_waits()
