extends RunCase


func test_the_stick_is_taught_first_and_once():
	await show_game(new_game())
	assert_eq(screen.tutorial.lesson, "stick")
	await thumb.drag(middle_of(pad.tip), Vector2(30, 0), 40)
	assert_gt(tick(), 0, "a drag that begins on the prompt still walks")
	await seconds(2.0)
	assert_false(pad.tip.visible, "there is nothing else to try yet")
	await show_game(new_game())
	assert_ne(screen.tutorial.lesson, "stick")
	Lessons.forget_all()
	await show_game(new_game())
	assert_eq(screen.tutorial.lesson, "stick")


func test_each_prompt_of_a_fight_comes_when_needed_and_points_at_its_thing():
	var needs := {
		"omen": func(g): return g.status().omen != "" and _is_calm(g),
		"strike": _is_fighting,
		"ability": func(g): return g.status().charge >= 1.0 and _is_fighting(g),
		"telegraph":
		func(g): return g.frame().strikes.any(func(s): return s.bearing == StageView.Bearing.THREAT),
	}
	for lesson in needs:
		leave_only(lesson)
		await show_game(new_game())
		assert_false(pad.tip.visible, "no need yet of " + lesson)
		await show_game(game_where(func(g): return needs[lesson].call(g) and g.status().offer.is_empty()))
		assert_eq(screen.tutorial.lesson, lesson)
		assert_true(pad.tip.target().has_area(), lesson)
		assert_false(pad.tip.get_global_rect().intersects(pad.tip.target()), lesson)
		assert_gt(pad.tip.global_position.y, screen.stage.hero_screen_position().y + 96, lesson)


func test_a_sealing_room_and_the_map_are_taught_in_a_lull_when_they_can_be_tried():
	var needs := {
		"seal": func(s): return s.has_threshold and s.cell.distance_to(s.threshold) <= 4.0,
		"map": func(s): return s.has_stairs and s.cell.distance_to(s.stairs) >= RunTutorial.FAR_STAIRS,
	}
	for lesson in needs:
		leave_only(lesson)
		await show_game(new_game())
		assert_false(pad.tip.visible, lesson)
		await show_game(game_where(func(g): return needs[lesson].call(g.status()) and _is_calm(g)))
		assert_eq(screen.tutorial.lesson, lesson)
		assert_true(pad.tip.target().has_area(), lesson)


func test_one_fight_teaches_one_idea():
	Lessons.forget_all()
	for known in ["stick", "telegraph", "flask"]:
		Lessons.note_taught(known)
	var is_ready := func(g): return g.status().charge >= 1.0 and _is_fighting(g) and not g.status().omen
	await show_game(game_where(func(g): return is_ready.call(g) and g.status().offer.is_empty()))
	assert_eq(screen.tutorial.lesson, "strike")
	screen.tutorial.learn("strike")
	await seconds(2.0)
	assert_false(pad.tip.visible)
	await show_game(game)
	assert_eq(screen.tutorial.lesson, "waiting")


func test_the_strike_prompt_advises_rest_only_where_no_omen_punishes_it():
	timeout_seconds = 120.0
	for case in [["grasping_roots", false], ["rat_tide", true]]:
		leave_only("strike")
		var tried := _trial_under(case[0])
		assert_true(tried.status().is_sheltered and not tried.status().is_rest_punished, "at the entry")
		tried.hire_bot("band")
		while tried.status().is_sheltered or not _is_fighting(tried):
			tried.command(tried.bot_choice())
		await show_game(tried)
		assert_eq(screen.tutorial.lesson, "strike")
		assert_eq("Rest your thumb" in pad.tip.get_node("%Text").text, case[1], case[0])


func test_the_flask_prompt_goes_when_the_flask_is_drunk():
	leave_only("flask")
	await show_game(game_where(_is_hurt))
	assert_eq(pad.tip.target(), pad.flask.get_global_rect())
	await thumb.tap_control(pad.flask)
	await until(func(): return not pad.tip.visible, "the prompt to go")
	assert_true(Lessons.was_taught("flask"))


func test_the_omen_prompt_does_not_return_once_the_omen_is_read_anywhere():
	for way_in in ["%OmenName", "%Minimap", "%Pad/%Map"]:
		leave_only("omen")
		await show_game(game_where(func(g): return g.status().omen != "" and _is_calm(g)))
		assert_eq(screen.tutorial.lesson, "omen")
		await thumb.tap_control(screen.hud.get_node(way_in))
		await until_risen(Sheet.top())
		Sheet.top().dismiss()
		await seconds(2.0)
		assert_false(pad.tip.visible, way_in)
		assert_true(Lessons.was_taught("omen"), way_in)


func test_reading_a_foe_ends_the_prompt_to_read_one():
	leave_only("waiting")
	await show_game(game_where(func(g): return g.frame().has_target and g.status().offer.is_empty()))
	assert_eq(screen.tutorial.lesson, "waiting")
	await send_key(KEY_X, true)
	await send_key(KEY_X, false)
	assert_false(pad.tip.visible)
	assert_true(Lessons.was_taught("waiting"))


func test_a_strike_after_its_prompt_counts_and_the_prompt_stays_to_be_read():
	leave_only("strike")
	var struck := RunEvent.Struck.new(Core.HERO, "", Vector2.RIGHT, false)
	await show_game(new_game())
	screen.tutorial.hear([struck])
	assert_false(Lessons.was_taught("strike"), "the player has not been told")
	await show_game(game_where(func(g): return _is_fighting(g) and g.status().offer.is_empty()))
	screen.tutorial.hear([struck])
	await frames(2)
	assert_true(Lessons.was_taught("strike") and pad.tip.visible)


func test_a_dodge_ends_the_prompt_to_step_out():
	leave_only("telegraph")
	await show_game(new_game())
	screen.tutorial.hear([RunEvent.Dodged.new()])
	assert_true(Lessons.was_taught("telegraph"))


func test_the_bag_prompt_leads_to_a_bag_that_shows_something():
	leave_only("bag")
	await show_game(new_game())
	pad.bag.marked = true
	await frames(2)
	assert_eq(pad.tip.target(), pad.bag.get_global_rect())
	await thumb.tap_control(pad.bag)
	var bag := screen.sheets.bag
	await until_risen(bag)
	assert_false(pad.tip.visible)
	var weapon: Dictionary = definition(game, "gear", game.bag().worn[0].id).weapon
	var attack := definition(game, "attack", weapon.attack)
	var without_crits: float = weapon.damage * Core.TICKS_PER_SECOND / (attack.windup + attack.recover)
	var line: String = bag.get_node("%Details").get_node("%Lines").get_child(0).text
	assert_true(line.ends_with(" damage a second"), line)
	assert_near(line.to_float() / without_crits, 1.04, 0.03)
	await thumb.tap_control(bag.get_node("%Worn").get_child(1))
	assert_eq(bag.get_node("%Hint/Text").text, BagSheet.PURPOSES.armour)


func test_a_fresh_hero_has_no_bonus_and_only_a_class_that_cools_has_heat():
	var heated := []
	for class_id in Game.sample().ids("class"):
		await show_game(new_game(1, class_id))
		for stat in ["allies", "flasks", "crit", "fervour"]:
			assert_false(game.bag().stats.has(stat), stat)
		var has_heat: bool = screen.hud.find_child("Warmth").is_visible_in_tree()
		assert_eq(has_heat, definition(game, "class", class_id).cooling > 0, class_id)
		if has_heat:
			heated.append(class_id)
	assert_has(heated, "emberwright")
	assert_false("warden" in heated)


func test_a_tap_on_a_status_says_what_it_does():
	await show_game(game_where(func(g): return g.status().statuses and g.status().offer.is_empty()))
	await thumb.tap_control(screen.hud.get_node("%Statuses").get_child(0))
	await until_risen(screen.sheets.inspect)
	assert_eq(screen.sheets.inspect.title, Words.name_of("status", game.status().statuses[0]))


func test_a_trial_keeps_to_the_demo():
	var demo := Game.sample(true)
	assert_eq(demo.start_trial("cinderhall", "warden", 1), CommandView.Refusal.NEEDS_UNLOCK)
	assert_eq(demo.start_trial("mossroot", "bellkeeper", 1), CommandView.Refusal.NEEDS_UNLOCK)
	assert_eq(demo.start_trial("mossroot", "emberwright", 1), CommandView.Refusal.NONE)


func _trial_under(omen: String) -> Game:
	for run_seed in range(1, 400):
		var tried := Game.sample()
		tried.start_trial("mossroot", "warden", run_seed)
		if tried.status().omen == omen:
			return tried
	return null


func _is_fighting(tried: Game) -> bool:
	var frame := tried.frame()
	return frame.has_target and frame.figures.any(_is_awake_foe)


func _is_awake_foe(figure: StageView.Figure) -> bool:
	return figure.side == StageView.Faction.MONSTER and figure.doing != StageView.Doing.ASLEEP


func _is_calm(tried: Game) -> bool:
	var frame := tried.frame()
	return (
		tried.status().offer.is_empty() and frame.risings.is_empty() and not frame.figures.any(_is_awake_foe)
	)


func _is_hurt(tried: Game) -> bool:
	if tried.refusal(RunCommand.Flask.new()) != CommandView.Refusal.NONE:
		return false
	var status := tried.status()
	return status.health * 2 <= status.full_health
