extends StagedCase
## The candle on the HUD, and the prompts that teach it.


func test_the_flame_flickers_only_while_it_burns():
	await show_game(staged_game())
	assert_false(game.status().flame.is_burning)
	assert_eq((await _frames_seen()).size(), 1)
	raise(game, 1)
	await show_game(game)
	assert_eq((await _frames_seen()).size(), CandleGauge.FLAME_FRAMES)


func test_it_is_bright_then_gutters_then_smokes_and_the_dark_follows():
	var staged := staged_game()
	var lights := {
		999: CandleGauge.Light.BRIGHT, 1: CandleGauge.Light.GUTTERING, 0: CandleGauge.Light.SMOKING
	}
	for wax in lights:
		staged.sandbox_set_wax(wax)
		await show_game(staged)
		assert_eq(screen.hud.candle.light, lights[wax])
		assert_near(screen.stage.get_node("ClosingDark").gloom, game.frame().gloom / 100.0, 0.001)
	assert_eq(game.frame().gloom, 100)
	var heights := [0, 1, 20, 90, 999].map(CandleGauge.height_of)
	for index in range(1, heights.size()):
		assert_gt(heights[index], heights[index - 1])


func test_a_spared_candle_is_unlit_and_a_run_with_none_shows_none():
	await show_game(new_game())
	assert_true(game.status().flame.is_spared)
	assert_eq(screen.hud.candle.light, CandleGauge.Light.UNLIT)
	await thumb.tap_control(screen.hud.candle)
	assert_has(said(), "does not burn")
	assert_false(Lessons.was_taught("candle"))
	var status := game.status()
	status.flame = null
	screen.hud.show_status(status)
	assert_false(screen.hud.candle.is_visible_in_tree() or Hud.Mark.CANDLE in screen.hud.marks())


func test_gains_add_up_spending_does_not_join_them_and_both_pass():
	await show_game(staged_game())
	var notices := HudNotices.new(screen.hud)
	var changes := []
	for event in [RunEvent.WaxGained.new(5), RunEvent.WaxGained.new(115), RunEvent.WaxSpent.new(60)]:
		notices.tell(event, game.status())
		changes.append(screen.hud.candle.change)
	assert_eq(changes, ["+0.5", "+12", "−6"])
	await seconds(CandleGauge.CHANGE_SECONDS + 0.1)
	assert_eq(screen.hud.candle.change, "")


func test_going_out_is_told_and_a_tap_explains_the_candle():
	var staged := staged_game()
	staged.sandbox_set_deathless(true)
	raise(staged, 6)
	staged.sandbox_set_wax(1)
	await show_game(staged)
	await thumb.tap_control(screen.hud.candle)
	assert_has(said(), Words.rule_of("candle", game.status().flame.id))
	await thumb.down(OPEN_GROUND)
	await until(func(): return "is out" in text_of(pad.feed), "the notice")
	HudNotices.new(screen.hud).tell(RunEvent.CandleLow.new(), game.status())
	assert_has(text_of(pad.feed), "is low")


func test_the_candle_is_taught_when_it_burns_and_the_dark_when_it_is_out():
	for lesson in ["candle", "dark"]:
		leave_only(lesson)
		await show_game(game_where(func(g): return g.frame().has_target and g.status().offer.is_empty()))
		assert_false(pad.tip.visible, "a spared candle teaches nothing")
		var staged := staged_game()
		staged.sandbox_set_wax(0 if lesson == "dark" else 99)
		await show_game(staged)
		assert_false(pad.tip.visible, "nothing hunts the hero")
		raise(staged, 1)
		await show_game(staged)
		assert_eq(screen.tutorial.lesson, lesson)
		assert_true(pad.tip.target().encloses(screen.hud.candle.get_global_rect()))


func _frames_seen() -> Dictionary:
	var seen := {}
	for _frame in 40:
		await frames()
		seen[screen.hud.candle.frame] = true
	return seen
