extends RunCase


func test_the_stick_then_the_waiting_world_are_taught_once():
	await show_game(new_game())
	assert_eq(screen.coach.lesson, "stick")
	await thumb.drag(middle_of(pad.tip), Vector2(30, 0), 40)
	assert_gt(tick(), 0, "a drag that begins on the prompt still walks")
	await until(func(): return screen.coach.lesson == "waiting", "the second prompt")
	assert_true(pad.tip.target().has_point(screen.stage.hero_screen_position()))
	await show_game(new_game())
	assert_ne(screen.coach.lesson, "stick")
	Settings.current().forget_lessons()
	await show_game(new_game())
	assert_eq(screen.coach.lesson, "stick")


func test_each_prompt_of_a_fight_comes_when_needed_and_points_at_its_thing():
	var needs := {
		"omen": func(g): return g.status().omen != null and not g.status().sheltered,
		"strike": func(g): return g.frame().target != null,
		"ability": func(g): return g.status().charge >= 1.0 and g.frame().target != null,
		"telegraph": func(g): return g.frame().strikes.any(func(s): return s.bearing == "threat"),
	}
	for lesson in needs:
		_leave_only(lesson)
		await show_game(new_game())
		assert_false(pad.tip.visible, "no need yet of " + lesson)
		await show_game(game_where(func(g): return needs[lesson].call(g) and g.status().offer.is_empty()))
		assert_eq(screen.coach.lesson, lesson)
		assert_true(pad.tip.target().has_area(), lesson)
		assert_false(pad.tip.get_global_rect().intersects(pad.tip.target()), lesson)
		assert_gt(pad.tip.global_position.y, screen.stage.hero_screen_position().y + 96, lesson)


func test_the_strike_prompt_advises_rest_only_where_no_omen_punishes_it():
	await show_game(game_where(func(g): return g.frame().target != null and g.status().offer.is_empty()))
	screen.set_process(false)
	for case in [["grasping_roots", false, false], ["grasping_roots", true, true], ["rat_tide", false, true]]:
		screen.coach.learn(screen.coach.lesson)
		_leave_only("strike")
		screen.coach.observe(
			game.status().merged({"omen": case[0], "sheltered": case[1]}, true), game.frame()
		)
		screen.coach.advance(RunTutorial.REST_SECONDS, false)
		assert_eq(screen.coach.lesson, "strike")
		assert_eq("Rest your thumb" in pad.tip.get_node("%Text").text, case[2], str(case))


func test_the_flask_prompt_goes_when_the_flask_is_drunk():
	_leave_only("flask")
	await show_game(game_where(_is_hurt))
	assert_eq(pad.tip.target(), pad.flask.get_global_rect())
	await thumb.tap_control(pad.flask)
	await until(func(): return not pad.tip.visible, "the prompt to go")
	assert_true(Settings.current().was_taught("flask"))


func test_the_bag_prompt_leads_to_a_bag_that_shows_something():
	_leave_only("bag")
	await show_game(new_game())
	pad.bag.marked = true
	await frames(2)
	assert_eq(pad.tip.target(), pad.bag.get_global_rect())
	await thumb.tap_control(pad.bag)
	var bag := screen.sheets.bag
	await until_risen(bag)
	assert_false(pad.tip.visible)
	var weapon: Dictionary = game.definition("gear", game.bag().worn[0].id).weapon
	var attack := game.definition("attack", weapon.attack)
	var without_crits: float = weapon.damage * RunClock.TICKS_PER_SECOND / (attack.windup + attack.recover)
	var line: String = bag.get_node("%Details").get_node("%Lines").get_child(0).text
	assert_true(line.ends_with(" damage a second"), line)
	assert_near(line.to_float() / without_crits, 1.04, 0.03)
	await thumb.tap_control(bag.get_node("%Worn").get_child(1))
	assert_eq(bag.get_node("%Hint/Text").text, BagSheet.PURPOSES.armour)


func test_a_fresh_hero_has_no_bonus_and_only_the_emberwright_has_heat():
	for class_id in ["warden", "emberwright"]:
		await show_game(new_game(1, class_id))
		for stat in ["allies", "flasks", "crit", "fervour"]:
			assert_false(game.bag().stats.has(stat), stat)
		assert_eq(screen.hud.find_child("Warmth").is_visible_in_tree(), class_id == "emberwright")


func test_a_tap_on_a_status_says_what_it_does():
	await show_game(game_where(func(g): return g.status().statuses and g.status().offer.is_empty()))
	await thumb.tap_control(screen.hud.get_node("%Statuses").get_child(0))
	await until_risen(screen.sheets.inspect)
	assert_eq(screen.sheets.inspect.title, Words.name_of("status", game.status().statuses[0]))


func test_a_trial_keeps_to_the_demo():
	var demo := Game.new()
	demo.open("", true, 1)
	assert_eq(demo.start_trial("cinderhall", "warden", 1), "needs_unlock")
	assert_eq(demo.start_trial("mossroot", "bellkeeper", 1), "needs_unlock")
	assert_eq(demo.start_trial("mossroot", "emberwright", 1), "")


func _is_hurt(tried: Game) -> bool:
	if tried.refusal("flask") != "":
		return false
	var status := tried.status()
	return status.health * 2 <= status.full_health


func _leave_only(lesson: String):
	Settings.current().forget_lessons()
	for other in RunTutorial.LESSONS:
		if other != lesson:
			Settings.current().note_taught(other)
