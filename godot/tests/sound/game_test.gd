extends TestCase
## Sound as the main scene wires it.

var main: Main
var sound: Sound
var heard := {}


func test_the_title_and_the_haven_have_their_music_and_a_deal_is_heard():
	_boot([])
	assert_eq(sound.music.piece, "title")
	main.screens.swap(main.router._enter_haven)
	assert_eq([sound.music.piece, sound.ambience.place], ["haven", "haven"])
	main.screens.current.screen.dealt.emit(HavenDeal.Forge.new("any"))
	assert_has(heard, "forge")


func test_the_waiting_world_is_muffled_and_a_refusal_is_heard():
	var world: String = Game.sample().haven("").worlds.back().id
	_boot(["--world", world, "--seed", "3"])
	await seconds(1.0)
	assert_eq([sound.music.piece, sound.ambience.place], [world, world])
	assert_true(sound.music.is_muffled)
	await thumb.tap_control(main.screens.current.screen.hud.pad.flask)
	assert_has(heard, "refuse")
	await thumb.down(Vector2(100, 430))
	await seconds(0.5)
	assert_false(sound.music.is_muffled)
	await thumb.up()


func test_steps_keep_pace_with_the_ground_that_the_hero_covers():
	_boot(["--seed", "3"])
	var steps := record(sound.footsteps.stepped)
	await seconds(1.0)
	assert_eq(steps, [])
	var walked := 0.0
	await thumb.down(Vector2(120, 430))
	for swing in 6:
		await thumb.move(Vector2(120 + (50 if swing % 2 == 0 else -50), 430))
		for _frame in 25:
			var from := main.game.status().at
			await frames(1)
			walked += from.distance_to(main.game.status().at)
	await thumb.up()
	await seconds(1.0)
	assert_gt(walked, Footsteps.PACE * 4.0)
	assert_near(steps.size(), walked / Footsteps.PACE, 1.5)
	assert_has(heard, steps[0][0])


func test_a_won_run_goes_through_its_music_and_no_event_is_unknown():
	timeout_seconds = 120.0
	_boot(["--seed", str(_winning_seed())])
	var game := main.game
	var pieces := [sound.music.piece]
	var world := game.status().world
	var class_id := game.status().class_id
	var cues := Cues.new()
	var unknown := {}
	var beds := {}
	game.hire_bot(StagedGames.WINNER)
	while game.is_running():
		var events := game.command(game.bot_choice())
		main.screens.current.screen.happened.emit(events)
		for event in events:
			var cue := RunEvent.TYPE_NAMES[event.type]
			var facts := EventFacts.of(event, class_id)
			if cues.rule_for(cue, facts) == null:
				unknown[cue] = facts
		if sound.music.piece != pieces.back():
			pieces.append(sound.music.piece)
		beds[sound.ambience.place] = true
	assert_eq(unknown, {})
	var act := game.status().place
	assert_has(game.ids("act"), act)
	assert_eq(pieces.slice(0, 5), [world, "mid_boss", world, act, "boss"])
	assert_eq(beds.keys(), [world, act])
	assert_eq(pieces.back(), "victory")
	for effect in ["warn_heavy", "warn_roots", "slash", "hit", "coin", "level_up", "boss_death"]:
		assert_has(heard, effect)
	assert_true(heard.keys().any(func(effect): return effect.begins_with("enter_")), "a boss's entrance")


func _boot(flags: Array):
	main = add_scene(
		"res://app/main.tscn", {"arguments": PackedStringArray(["--data-dir", data_dir] + flags)}
	)
	sound = main.get_node("%Sound")
	sound.voices.played.connect(func(effect): heard[effect] = true)


func _winning_seed() -> int:
	for run_seed in range(1, 60):
		var game := Game.sample()
		var first := game.haven("")
		game.start_trial(first.world, first.class_id, run_seed)
		game.hire_bot(StagedGames.WINNER)
		while game.is_running():
			game.command(game.bot_choice())
		if game.ending().outcome == RunView.Outcome.WON:
			return run_seed
	fail("no run was won")
	return 0
