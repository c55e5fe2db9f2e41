extends AppCase
## The story's end, from the win that earns it and again from the Codex.


func test_a_win_shows_each_scene_and_the_credits_before_the_end_screen_and_a_kill_loses_none():
	timeout_seconds = 240.0
	var flags := ["--content", StagedGames.new(data_dir.path_join("staged")).save_at_epilogue(data_dir)]
	boot(flags)
	await reach(EpilogueScreen)
	await _go_on()
	assert_eq(shown().step, 1)
	main.free()
	boot(flags)
	await reach(EpilogueScreen)
	assert_eq(_music(), "epilogue")
	await _tap()
	assert_eq(shown().step, 0, "a tap before the words are there is ignored")
	for scene in main.game.epilogues_due()[0].scenes:
		await _words()
		assert_eq(shown().get_node("%Words").text, Words.lore_of("scene", scene))
		assert_has(shown().get_node("%Picture").texture.resource_path, Words.look_of("scene", scene))
		await _tap()
	var roll: CreditsRoll = shown().roll
	await until(func(): return roll.scroll_vertical > 0, "the credits to roll")
	var credits := roll.find_children("*", "Label", true, false).map(func(label): return label.text)
	assert_has(credits, "Model-made")
	assert_has(credits, "Slain: %d" % main.game.credits().kills)
	await _tap()
	await until(shown().get_node("%Next").is_visible, "hurried credits to end", 900)
	assert_true(roll.get_global_rect().encloses(roll.get_node("Lines/Thanks").get_global_rect()))
	await _tap()
	await reach(EndScreen)
	main.free()
	boot(flags)
	await reach(EndScreen)


func test_a_first_showing_is_skipped_only_by_two_separate_presses():
	Words.use(Game.sample())
	var screen: EpilogueScreen = add_scene(Router.EPILOGUE)
	var epilogues: Array[HavenView.Epilogue] = [Game.sample().epilogue(StorySamples.EPILOGUE)]
	screen.begin(epilogues, StorySamples.credits(), true)
	var endings := record(screen.ended)
	screen.go_back()
	screen.go_back()
	await frames(2)
	assert_eq(screen.get_node("%Warning").modulate.a, 1.0)
	await seconds(EpilogueScreen.SKIP_SECONDS.y)
	for count in [0, 1]:
		await thumb.tap_control(screen.get_node("%Leave"))
		await seconds(0.5)
		assert_eq(endings.size(), count)


func test_an_ending_is_watched_again_from_the_codex_and_back_returns_there():
	await _come_home_after("lights_out")
	assert_eq([_music(), shown().chapel.get_node("%Dawn").visible], ["haven", false])
	await thumb.tap_control(shown().chapel.station_of("codex"))
	var codex: CodexSheet = await risen()
	await thumb.tap_control(codex.tabs.button_of("epilogue"))
	assert_true(codex.rows[1].offer.locked)
	await tap_row(codex.rows[0])
	await reach(EpilogueScreen)
	await _words()
	assert_eq(shown().get_node("%Name").text, Words.name_of("epilogue", "lights_out"))
	main.router.go_back()
	await reach(Haven)
	assert_eq([Sheet.top(), _music()], [codex, "haven"])


func test_it_is_dawn_after_the_true_ending():
	await _come_home_after("morning")
	assert_eq(_music(), "haven_dawn")
	assert_true(shown().chapel.get_node("%Dawn").visible and not shown().chapel.get_node("%Night").visible)


func _come_home_after(epilogue: String):
	boot()
	StagedGames.earn(main.game, epilogue)
	main.router.resume()
	await tap_on(Title, "%Start")
	await reach(Haven)


func _music() -> String:
	return main.get_node("%Sound").music.piece


func _words():
	await until(shown().get_node("%Next").is_visible, "the words")


func _tap():
	await thumb.tap(get_viewport().get_visible_rect().get_center())


func _go_on():
	await _words()
	await _tap()
