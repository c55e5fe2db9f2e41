extends TestCase
## Sound as the main scene wires it.

var main: Main
var sound: Sound
var heard := {}


func test_the_title_and_the_haven_have_their_music_and_a_deal_is_heard():
	_boot([])
	assert_eq(sound.music.piece, "title")
	main.screens.swap(main.router._enter_haven)
	assert_eq(sound.music.piece, "haven")
	main.screens.current.screen.dealt.emit(HavenDeal.Forge.new("any"))
	assert_has(heard, "forge")


func test_the_waiting_world_is_muffled_and_a_refusal_is_heard():
	var world: String = Game.sample().haven("").worlds.back().id
	_boot(["--world", world, "--seed", "3"])
	await seconds(1.0)
	assert_eq(sound.music.piece, world)
	assert_true(sound.music.is_muffled)
	await thumb.tap_control(main.screens.current.screen.hud.pad.flask)
	assert_has(heard, "refuse")
	await thumb.down(Vector2(100, 430))
	await seconds(0.5)
	assert_false(sound.music.is_muffled)
	await thumb.up()


func test_a_won_run_goes_through_its_music_and_no_event_is_unknown():
	timeout_seconds = 120.0
	_boot(["--seed", str(_winning_seed())])
	var game := main.game
	var pieces := [sound.music.piece]
	var world := game.status().world
	var class_id := game.status().class_id
	var cues := Cues.new()
	var unknown := {}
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
	assert_eq(unknown, {})
	assert_eq(pieces.slice(0, 4), [world, "mid_boss", world, "boss"])
	assert_eq(pieces.back(), "victory")
	for effect in ["warn_heavy", "warn_roots", "slash", "hit", "coin", "level_up", "boss_roar", "boss_death"]:
		assert_has(heard, effect)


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
