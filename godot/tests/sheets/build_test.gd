extends SheetsCase


func test_pause_leads_to_the_build_where_a_tap_explains_anything():
	var is_there := func(tried, _events): return tried.status().charms.size() > 1 and not tried.status().offer
	await show_game(trial_where(is_there))
	screen.go_back()
	await until_risen(screen.sheets.pause)
	assert_has(text_of(screen.sheets.pause), WaxWords.left(wax()))
	await press(screen.sheets.pause.get_node("%ShowBuild"))
	await until_risen(screen.sheets.bag)
	var page: BuildPage = screen.sheets.bag.get_node("%Build")
	var build := game.build()
	var slots := page.get_node("%Charms").get_children()
	assert_eq(slots.size(), build.slots)
	assert_eq(page.get_node("%Schools").get_child_count(), build.schools.size())
	var held := build.slotted[0]
	await _assert_explains(slots[0], Words.charm_rule(held.id, held.rank, held.rank))
	await _assert_explains(slots[-1], "An empty slot")
	await _assert_explains(
		page.get_node("%Schools").get_child(1), Words.rule_of("school", build.schools[1].id)
	)
	var boss := build.bosses[1]
	await _assert_explains(page.get_node("%Bosses").get_child(1), SignLine.fears(boss.fears[0], boss))


func test_the_page_flags_the_idle_and_holds_more_charms_than_slots():
	var page: BuildPage = add_scene("res://screens/run/sheets/build_page.tscn")
	var build := BuildSamples.build()
	build.slots = 3
	build.bosses_passed = 1
	page.show_build(build, Samples.bag())
	assert_eq(page.get_node("%Charms").get_child_count(), 4)
	for words in ["Contagion is idle. It needs: Poison", "Glass Heart", "Curse", "Behind you", "Fears Ember"]:
		assert_has(text_of(page), words)
	assert_has(text_of(page), Words.gist_of(build.others[0].id, 1))
	var pips := page.get_node("%Charms").get_child(0).get_node("%Pips").get_children()
	assert_eq(pips.map(func(pip): return pip.texture), [Pips.FULL, Pips.FULL, Pips.EMPTY])


func test_the_page_sets_losses_apart_from_bonuses():
	var page: BuildPage = add_scene("res://screens/run/sheets/build_page.tscn")
	var bag := Samples.bag()
	bag.stats.assign({"damage": 20, "speed": -5, "gutter": 15})
	page.show_build(BuildSamples.build(), bag)
	assert_eq(page.get_node("%Stats").text, "+20% damage")
	assert_eq(page.get_node("%Losses").text, "-5% walking speed\n+15% wax burnt")


func test_a_boss_is_behind_the_hero_from_its_death_and_not_before():
	game = Game.new()
	game.sandbox_open(StagedGames.checkout_content())
	game.sandbox_start("mossroot", "warden", 1)
	game.sandbox_set_deathless(true)
	game.hire_bot("careful")
	var floors: Array = definition(game, "world", "mossroot").floors
	game.sandbox_enter_floor(floors.find_custom(func(each): return "rooms" not in each.layout) + 1, 0)
	assert_eq(game.build().bosses_passed, 0)
	while game.status().boss == null:
		game.command(game.bot_choice())
	assert_eq(game.build().bosses_passed, 0)
	game.sandbox_clear_foes()
	assert_eq(game.build().bosses_passed, 1)


func test_look_ahead_gives_the_forecast_at_real_stairs():
	await show_game(
		trial_where(func(tried, _events): return tried.status().can_descend and not tried.status().offer)
	)
	await press(pad.prompt)
	await until_risen(screen.sheets.look_ahead)
	var forecast := game.wax_forecast()
	for time in [forecast.left, forecast.grant, forecast.last_cost, forecast.likely_cost]:
		assert_has(text_of(screen.sheets.look_ahead.get_node("%Outlook")), Words.wax(time))


func test_look_ahead_flags_a_shortfall_and_tells_what_a_boss_resists():
	var sheet: LookAheadSheet = add_scene("res://screens/run/sheets/look_ahead_sheet.tscn")
	var forecast := BuildSamples.wax_forecast()
	sheet.show_ways([Samples.boss_way()], false, forecast)
	assert_has(text_of(sheet), "run %s short" % Words.wax(12))
	var boss := Almanac.adversary(Samples.boss_way().boss)
	assert_has(text_of(sheet), SignLine.resists(boss.resists[0], boss))
	forecast.left += 20
	forecast.carried += 20
	sheet.show_ways(Samples.ways(), false, forecast)
	assert_has(text_of(sheet), "%s to spare" % Words.wax(8))
	sheet.show_ways(Samples.ways(), false, null)
	assert_false(sheet.get_node("%Outlook").visible)


func test_gear_tells_its_school_and_what_it_gives():
	var cards := Game.sample().codex(HavenView.CodexKind.GEAR).map(func(entry): return entry.card)
	var card: ItemView.Card = cards.filter(func(each): return each.schools and each.gives)[0]
	var sheet: InspectSheet = add_scene("res://screens/run/sheets/inspect_sheet.tscn")
	sheet.show_card(card)
	assert_has(text_of(sheet), Words.name_of("school", card.schools[0]))
	assert_has(text_of(sheet), "Gives: " + Words.names_of("keyword", card.gives))


func test_every_charm_has_its_words_at_every_rank():
	var own := Game.sample()
	Words.use(own)
	var notes: CharmNotes = add_scene("res://screens/widgets/charm_notes.tscn")
	for id in own.ids("charm"):
		var card := own.charm_card(id, 1)
		notes.show_charm(card, 1, card.top_rank)
		assert_false("{" in text_of(notes) + Words.gist_of(id, 1), id)


func test_a_death_in_the_dark_names_the_floor_that_fell_shortest():
	var end: EndScreen = add_scene("res://screens/ending/end_screen.tscn")
	var ending := Samples.ending()
	end.show_ending(ending)
	assert_false(end.get_node("%Why").visible)
	ending.cause = Samples.entry("candle", BuildSamples.flame().id)
	end.show_ending(ending)
	assert_eq(
		end.get_node("%Why").text,
		"The candle went out: floor 4 cost %s more wax than it gave." % Words.wax(60)
	)
	for words in ["46%", "Floor 3, boss", "found " + Words.wax(15), Words.wax(31) + " in the dark"]:
		assert_has(text_of(end.get_node("%Reckoning")), words)
	ending.reckoning.floors.resize(2)
	assert_has(WaxWords.why_dark(ending.reckoning), "%s spent there" % Words.wax(20))
	ending.reckoning.floors.resize(1)
	assert_eq(WaxWords.why_dark(ending.reckoning), WaxWords.OUTLASTED)


func _assert_explains(control: Control, words: String):
	await press(control)
	var inspect: InspectSheet = screen.sheets.bag.get_node("%Inspect")
	await until_risen(inspect)
	assert_has(text_of(inspect), words)
	await press(inspect.get_node("%Done"))
	await until(func(): return Sheet.top() == screen.sheets.bag, "the build again")
