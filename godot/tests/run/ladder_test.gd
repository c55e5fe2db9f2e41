extends RunCase
## What a rung, a calling and a world's own omen show in a run.

const TOP := 12


func test_a_tap_on_the_hero_and_the_pause_sheet_tell_the_calling_and_the_rung():
	await show_game(StagedGames.on_rung("mossroot", 2, "wall"))
	await thumb.tap(screen.stage.hero_screen_position())
	await frames(2)
	assert_has(text_of(screen.hud.explanation), Words.rule_of("calling", "wall"))
	screen.go_back()
	await until_risen(screen.sheets.pause)
	for told in [
		"rung 2", Words.rule_of("calling", "wall"), Words.name_of("vow", game.run_terms().rung_vows[1])
	]:
		assert_has(text_of(screen.sheets.pause), told)


func test_the_worlds_omen_is_on_the_hud_beside_the_acts_and_on_the_opening_sheet():
	var staged := StagedGames.on_rung("hollow", 0)
	staged.sandbox_enter_floor(4, 0)
	await show_game(staged)
	var omen: String = definition(game, "world", "hollow").omen
	await thumb.tap(screen.hud.marks()[Hud.Mark.RULES].get_center())
	await until_risen(screen.sheets.inspect)
	for each in [omen, game.status().act_omen]:
		assert_has(text_of(screen.sheets.inspect), Words.rule_of("omen", each))
	screen.sheets.introduce()
	assert_has(text_of(screen.sheets.opening), Words.rule_of("omen", omen))


func test_look_ahead_tells_of_veterans_the_worlds_omen_and_wax_that_stays_behind():
	var staged := StagedGames.on_rung("hollow", TOP)
	while not staged.status().can_descend:
		staged.command(staged.bot_choice())
	staged.sandbox_set_wax(staged.status().flame.carries + 25)
	await show_game(staged)
	var sheet := screen.sheets.look_ahead
	screen.sheets.open_due(game, game.status())
	await until_risen(sheet)
	var way := game.ways()[0]
	assert_has(text_of(sheet), "Spend %s here" % Words.wax(25))
	assert_has(text_of(sheet), Words.rule_of("omen", way.world_omen))
	var tiles: Control = sheet.get_node("%Ways").get_child(0).get_node("%Monsters")
	var tile: Control = tiles.get_child(way.monsters.find(way.veterans[0]))
	(sheet.content.get_parent() as ScrollContainer).ensure_control_visible(tile)
	await frames(2)
	await thumb.tap_control(tile)
	await until_risen(sheet.get_node("%Inspect"))
	assert_has(text_of(Sheet.top()), Words.rule_of("veteran", way.veterans[0]))


func test_a_veteran_has_its_rim_and_a_tap_tells_its_move():
	var staged := StagedGames.on_rung("mossroot", TOP)
	var is_met := func(figure):
		return figure.veteran and not figure.elite and figure.doing == StageView.Doing.READY
	while not staged.frame().figures.any(is_met):
		staged.command(staged.bot_choice())
	await show_game(staged)
	await seconds(0.5)
	var foe: StageView.Figure = game.frame().figures.filter(is_met)[0]
	var sprite: FigureSprite = screen.stage.get_node("FigureLayer").find(foe.uid)
	assert_eq(sprite.ink.r, Outlines.code(Colours.of.veteran, Outlines.NONE, false).r)
	await thumb.tap(screen.stage.screen_position_of(sprite.chest()))
	await until_risen(screen.sheets.inspect)
	assert_has(text_of(screen.sheets.inspect), Words.rule_of("veteran", foe.veteran))


func test_a_third_phase_is_notched_on_the_bar_and_then_named():
	var staged := StagedGames.on_rung("mossroot", TOP)
	StagedGames.fight_to_third_phase(staged, true)
	await show_game(staged, StagedGames.WINNER)
	var boss := game.status().boss
	var plate: BossPlate = screen.hud.get_node("%Boss")
	assert_eq(text_of(plate), Words.name_of("monster", boss.id))
	assert_eq(plate.get_node("Bar").notch, definition(game, "veteran", boss.id).below / 100.0)
	await until(func(): return game.status().boss.is_in_third, "the third phase", 3000)
	await frames(2)
	assert_eq(text_of(plate), Words.name_of("veteran", boss.id))
	var sprite: FigureSprite = screen.stage.get_node("FigureLayer").boss()
	assert_eq(sprite.ink.r, Outlines.code(Colours.of.veteran, Outlines.NONE, false).r)


func test_five_slots_are_five():
	await show_game(StagedGames.on_rung("mossroot", TOP))
	screen.sheets.bag.show_build(game.bag())
	assert_eq(screen.sheets.bag.get_node("%Build").get_node("%Charms").get_child_count(), 5)
	var row: HeldRow = add_scene("res://screens/run/sheets/held_row.tscn")
	row.show_build(game.build())
	assert_eq(row.get_child_count(), 5)


func test_a_replay_names_its_calling_and_rung():
	var played := Game.sample()
	played.set_trial_terms(4, "errant")
	played.start_trial("mossroot", "warden", 1)
	played.step(Vector2.UP)
	played.command(RunCommand.Abandon.new())
	var watched := played.spectator()
	watched.open_replay(played.own_replay())
	Words.use(played)
	var replay: ReplayScreen = add_scene("res://screens/replay/replay_screen.tscn")
	replay.begin(watched, played.own_replay())
	assert_has(text_of(replay.bar), "Warden (%s), rung 4" % Words.name_of("calling", "errant"))
