extends StagedCase
## Picking out a foe.


func test_a_tap_picks_out_a_foe_and_another_lets_it_go_and_neither_takes_time():
	var staged := staged_game()
	raise(staged, 2)
	await show_game(staged)
	await seconds(1.0)
	var before := tick()
	var foe := game.frame().figures[-1]
	for is_chosen in [true, false]:
		await thumb.tap(screen.stage.screen_position_of(foe.at + Vector2(0, -4)))
		assert_eq(game.frame().has_chosen, is_chosen)
		assert_eq(screen.stage.get_node("FigureLayer").chosen, foe.uid if is_chosen else -1)
		await until_risen(screen.sheets.inspect)
		assert_eq("strike it first" in text_of(screen.sheets.inspect), is_chosen)
		screen.sheets.inspect.dismiss()
		await until_no_sheet()
	assert_eq(tick(), before)
	assert_true(Lessons.was_taught("target"))


func test_choosing_is_taught_at_a_healer():
	leave_only("target")
	var staged := staged_game()
	staged.sandbox_set_deathless(true)
	raise(staged, 2, "cask_beetle")
	staged.sandbox_raise("moss_friar", "", staged.status().cell + Vector2i(0, -4))
	for _tick in 900:
		if not _is_aiding(staged):
			staged.step(Vector2.ZERO)
	await show_game(staged)
	assert_eq(screen.tutorial.lesson, "target")
	assert_has(text_of(pad.tip), "helps the others")
	assert_true(pad.tip.target().has_area())


func test_with_no_healer_it_waits_for_a_later_run():
	var staged := staged_game()
	raise(staged, RunTutorial.CROWD)
	for is_later in [false, true]:
		leave_only("target", "" if is_later else "candle")
		await show_game(staged)
		screen.tutorial.learn("candle")
		await seconds(1.0)
		assert_eq(screen.tutorial.lesson == "target", is_later)


func _is_aiding(tried: Game) -> bool:
	var frame := tried.frame()
	for strike in frame.strikes:
		if strike.bearing == StageView.Bearing.AID:
			return frame.figures.any(func(figure): return figure.at == strike.area.origin)
	return false
