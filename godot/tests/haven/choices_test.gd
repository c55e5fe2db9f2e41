extends HavenCase
## Keepsakes, what is asked of the bones, and what the Codex says is locked.


func test_the_first_death_leads_to_a_keepsake_that_the_next_descent_begins_with():
	await _enter_after_a_death(true)
	var tutorial := HavenTutorial.add_to(haven)
	await visit("smith")
	await leave()
	assert_eq(tutorial.lesson, "keepsake", "until the peddler is seen")
	assert_true(tutorial.tip.target().has_point(station("peddler").get_global_rect().get_center()))
	var peddler := await visit("peddler")
	var charm := peddler.rows[0].offer.id
	assert_has(text_of(peddler.rows[0]), "Your next descent begins with it.")
	assert_has(text_of(peddler.rows[0]), Words.gist_of(charm, 1))
	await take(peddler, peddler.rows[0])
	assert_true(row_of(peddler, charm).offer.ticked)
	await take(peddler, peddler.rows[1])
	assert_has(text_of(peddler.detail), Words.reason(CommandView.Refusal.HAS_KEEPSAKE))
	await press(peddler.detail.get_node("%Back"))
	await leave()
	assert_eq(tutorial.lesson, "gate")
	game.start_run("mossroot", "warden", 1)
	assert_eq(game.bag().charms.map(func(card): return card.id), [charm])


func test_a_keepsake_ripens_with_the_numbers_of_each_rank_and_outlasts_new_stock():
	await _enter_wealthy()
	var peddler := await visit("peddler")
	var charm := peddler.rows[0].offer.id
	await take(peddler, peddler.rows[0])
	await press(peddler.rows[0])
	for rank in [1, 2]:
		assert_has(text_of(peddler.detail), Words.charm_rule(charm, rank, rank + 1))
		await press(peddler.detail.get_node("%Act"))
		assert_eq(game.goods("").keepsake.card.rank, rank + 1)
	assert_has(text_of(peddler.detail), Words.charm_rule(charm, 3, 3))
	assert_false(peddler.detail.get_node("%Act").visible)
	await press(peddler.detail.get_node("%Back"))
	var before := game.goods("")
	var left: int = purse().coin - before.restock.cost[0].need
	await take(peddler, row_of(peddler, "restock"))
	assert_ne(
		game.goods("").stock.map(func(ware): return ware.card), before.stock.map(func(ware): return ware.card)
	)
	assert_eq([purse().coin, game.goods("").keepsake.card], [left, before.keepsake.card])
	assert_eq(peddler.content.get_parent().scroll_vertical, 0, "the new stock is shown from its top")


func test_odds_say_what_they_add_and_a_favoured_school_is_drawn_and_a_barred_one_is_not():
	await _enter_wealthy()
	var bones := await visit("bones")
	assert_has(text_of(bones.rows[1]), "Favour 1 school.")
	assert_has(text_of(bones.rows[2]), "Bar 1 school.")
	assert_has(text_of(bones.rows[3]), "Favour 2 schools.")
	await press(bones.tabs.button_of("bar"))
	await take(bones, bones.rows[0])
	assert_has(text_of(bones.detail), "Odds 2 comes first.")
	await press(bones.detail.get_node("%Back"))
	await press(bones.tabs.button_of("odds"))
	for level in [1, 2]:
		await take(bones, bones.rows[level])
	await press(bones.tabs.button_of("favour"))
	var schools := shown_rows(bones).map(func(row): return row.offer.id)
	await take(bones, bones.rows[0])
	await press(bones.rows[1])
	assert_has(text_of(bones.detail), "It takes the place of %s." % Words.name_of("school", schools[0]))
	await press(bones.detail.get_node("%Act"))
	assert_eq([bones.rows[0].offer.ticked, bones.rows[1].offer.ticked], [false, true])
	await press(bones.tabs.button_of("bar"))
	await take(bones, bones.rows[2])
	for run_seed in range(1, 6):
		game.start_run("mossroot", "warden", run_seed)
		var drawn := game.build().schools.map(func(school): return school.id)
		assert_true(schools[1] in drawn and schools[2] not in drawn, str(drawn))
		game.command(RunCommand.Abandon.new())
	await take(bones, bones.rows[2])
	assert_eq(game.odds("warden").to_bar[2].leaning, DealView.Leaning.NONE)


func test_the_codex_says_what_opens_each_locked_thing_and_where_each_captive_waits():
	await _enter_after_a_death(false)
	var codex: CodexSheet = await visit("codex")
	for tab in ["person", "school", "calling", "epilogue", "page", "charm"]:
		await press(codex.tabs.button_of(tab))
		var shut := game.codex(HavenView.CODEX_KIND_NAMES.find(tab)).filter(
			func(entry): return entry.lock != null
		)
		var entry: HavenView.CodexEntry = shut[0]
		await press(codex.tiles[entry.id] if entry.id in codex.tiles else row_of(codex, entry.id))
		assert_has(text_of(codex.detail), LadderWords.task(entry.lock.task), tab)
		if tab in ["person", "page", "epilogue"]:
			assert_false(Words.lore_of(tab, entry.id) in text_of(codex.detail), "it is not told early")
		await press(codex.detail.get_node("%Back"))
	var is_begun := func(entry): return entry.lock != null and entry.lock.task.done > 0
	var begun: HavenView.CodexEntry = game.codex(HavenView.CodexKind.CHARM).filter(is_begun)[0]
	await press(codex.tiles[begun.id])
	assert_has(text_of(codex.detail), "(%d/%d)" % [begun.lock.task.done, begun.lock.task.goal])


func test_the_codex_tells_a_veterans_move_with_its_monster():
	await _enter_after_a_death(false)
	var codex: CodexSheet = await visit("codex")
	var met := game.codex(HavenView.CodexKind.MONSTER).filter(
		func(entry): return entry.is_met and entry.has_veteran
	)
	await press(codex.tiles[met[0].id])
	assert_has(text_of(codex.detail), Words.rule_of("veteran", met[0].id))


func _enter_wealthy():
	game = Game.sample()
	game.probe_win("mossroot", "warden", 0)
	StagedGames.settle(game, 5000)
	await enter()


func _enter_after_a_death(is_demo: bool):
	game = Game.sample(is_demo)
	game.start_run("mossroot", "warden", 1)
	game.hire_bot("band+random")
	while game.is_running():
		game.command(game.bot_choice())
	assert_eq(game.ending().outcome, RunView.Outcome.DIED)
	await enter()
