extends RunCase
## A run on screens of no phone's shape. Touches are in the screen's own pixels, as the system gives them.

const ON_ITS_SIDE := Vector2i(2360, 1640)
const UPRIGHT := Vector2i(1640, 2360)
## On the surround of the iPad on its side, where a left thumb falls.
const BESIDE := Vector2(200, 1200)


func test_a_touch_lands_on_the_button_that_is_drawn_there():
	await show_game(new_game())
	for size in [ON_ITS_SIDE, Vector2i(1024, 768), Vector2i(640, 2048)]:
		await _turn_to(size)
		var buttons := get_tree().get_nodes_in_group(ThumbButton.GROUP)
		var pause: ThumbButton = buttons.filter(func(button): return button.action == &"run_pause")[0]
		var drawn := ScreenFit.margin_for(size) + middle_of(pause) * ScreenFit.factor_for(size)
		await _touch(drawn, true)
		await _touch(drawn, false)
		assert_true(Sheet.top() is PauseSheet, str(size))
		await until_risen(Sheet.top())
		Sheet.top().dismiss()
		await until_no_sheet()


func test_a_hand_that_rests_beside_the_game_passes_no_time_and_a_slide_there_steers():
	await show_game(new_game())
	await _turn_to(ON_ITS_SIDE)
	var before := hero_at()
	await _touch(BESIDE, true)
	await assert_waits()
	await _slide(BESIDE + Vector2(0, -120))
	await frames(10)
	assert_gt(before.y, hero_at().y)
	await _touch(BESIDE, false)


func test_a_turn_in_mid_stride_stops_the_hero_and_keeps_them_in_view():
	await show_game(new_game())
	await _turn_to(UPRIGHT)
	await _touch(Vector2(600, 1800), true)
	await _slide(Vector2(600, 1650))
	await until(func(): return tick() > 0, "the hero to walk")
	await _turn_to(ON_ITS_SIDE)
	await _slide(Vector2(600, 1600))
	await frames(20)
	await assert_waits("the old touch steers no more")
	assert_near(screen.stage.screen_position_of(hero_at()).x, 160.0, 320.0 * StageCamera.WIDEST)
	assert_eq(LayoutChecker.faults_of(screen), [])
	await _touch(Vector2(600, 1600), false)


func _turn_to(size: Vector2i):
	Phones.hold(get_window(), size)
	await frames(6)


func _touch(pixel: Vector2, is_down: bool):
	var event := InputEventScreenTouch.new()
	event.position = pixel
	event.pressed = is_down
	await send(event)


func _slide(pixel: Vector2):
	var event := InputEventScreenDrag.new()
	event.position = pixel
	await send(event)
