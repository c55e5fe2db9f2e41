extends HavenCase


func test_the_smith_says_what_is_lacking_and_where_it_is_found():
	await enter_new()
	var smith := await visit("smith")
	assert_true(shown_rows(smith).back().offer.unknown)
	assert_has(text_of(shown_rows(smith).back()), "Seek it in: ")
	await take(smith, row_of(smith, "padded_coat"))
	assert_has(text_of(smith.detail), "more coin")
	assert_has(text_of(smith.detail), Words.rule_of("material", "old_iron"))
	assert_eq(game.newest_gear(""), null)


func test_the_smith_forges_improves_and_salvages():
	await enter_rich()
	var coin: int = purse().coin
	var smith := await visit("smith")
	var price: int = row_of(smith, "boar_spear").offer.quote.cost[0].need
	await take(smith, row_of(smith, "boar_spear"))
	assert_eq(purse().coin, coin - price)
	assert_eq(smith.detail.title, "Forged")
	assert_true(smith.detail.anvil.get_node("%Sparks").emitting)
	assert_has(text_of(smith.detail.anvil), "damage a second")
	await press(smith.detail.get_node("%Act"))
	assert_eq(game.loadout("").weapon.id, "boar_spear")

	await press(smith.tabs.button_of("improve"))
	var gain: int = definition(game, "gear", "boar_spear").per_level.damage
	assert_has(text_of(smith.rows[0]), Words.stat_line("damage", gain))
	await take(smith, smith.rows[0])
	await press(smith.detail.get_node("%Act"))
	assert_eq(game.loadout("").weapon.gear.level, 2)
	assert_has(text_of(smith.detail.anvil), "+2")
	assert_true(smith.detail.anvil.get_node("%Sparks").emitting)
	await press(smith.detail.get_node("%Back"))

	await press(smith.tabs.button_of("salvage"))
	var scrap := row_of(smith, "boar_spear").offer.quote.scrap
	var held: int = purse().materials[scrap.material]
	await press(row_of(smith, "boar_spear"))
	assert_has(text_of(smith.detail), "The Warden is wearing this.")
	assert_eq(game.loadout("").weapon.id, "boar_spear", "it asks first")
	await press(smith.detail.get_node("%Act"))
	assert_eq(purse().materials[scrap.material], held + scrap.count)
	assert_eq(game.loadout("").weapon.id, "watch_sword")
	assert_true(smith.get_node("%Empty").is_visible_in_tree())


func test_the_peddler_sells_out_and_buys_gear_and_goods():
	await enter_rich()
	game.deal(HavenDeal.Forge.new("padded_coat"))
	var peddler := await visit("peddler")
	for ware in game.goods("").stock.filter(func(each): return not each.is_keepsake):
		var coin: int = purse().coin - ware.quote.cost[0].need
		await take(peddler, row_of(peddler, ware.card.id))
		assert_eq(purse().coin, coin)
	assert_has(text_of(peddler), "Sold out")
	for tab in ["gear", "goods"]:
		await press(peddler.tabs.button_of(tab))
		var coin: int = purse().coin
		var proceeds: int = peddler.rows[0].offer.quote.proceeds
		await take(peddler, peddler.rows[0])
		assert_gt(proceeds, 0)
		assert_eq(purse().coin, coin + proceeds)


func test_traits_are_learnt_in_order_and_by_class():
	await enter_rich()
	var teacher := await visit("teacher")
	await press(teacher.classes.button_of("emberwright"))
	assert_has(text_of(row_of(teacher, "quick_kindling")), "Learn Soot Lungs first.")
	await take(teacher, row_of(teacher, "soot_lungs"))
	assert_true(row_of(teacher, "soot_lungs").offer.ticked)
	assert_true(row_of(teacher, "quick_kindling").offer.is_allowed())
	assert_eq(game.lessons("warden")[0].quote.refusal, CommandView.Refusal.NONE)


func test_odds_rise_to_the_last_level_with_the_rules_numbers():
	await enter_rich()
	var bones := await visit("bones")
	var shares: Array = definition(game, "rules", "game").odds
	for index in shares.size():
		assert_has(text_of(bones.rows[index + 1]), "%d%%" % shares[index])
		await take(bones, bones.rows[index + 1])
		assert_eq(game.odds("warden").level, index + 1)
	assert_eq(game.odds("emberwright").level, 0)
	assert_eq(station("bones").mark, Station.Mark.NONE)


func test_the_codex_tells_of_what_was_met_and_hides_the_rest():
	await enter_rich()
	var codex := await visit("codex")
	var monsters := game.codex(HavenView.CodexKind.MONSTER)
	var slain: HavenView.CodexEntry = monsters.filter(func(entry): return entry.is_met and entry.kills > 0)[0]
	await press(codex.tiles[slain.id])
	assert_has(text_of(codex.detail), "Slain: %d" % slain.kills)
	assert_has(text_of(codex.detail), Words.lore_of("monster", slain.id))
	await press(codex.detail.get_node("%Back"))
	while "bell_abbess" not in codex.tiles and not codex.get_node("%Later").disabled:
		await press(codex.get_node("%Later"))
	await press(codex.tiles.bell_abbess)
	assert_eq(Sheet.top(), codex)
	# Allies are monsters too, and are not listed.
	var props := game.ids("prop").map(func(id): return JSON.parse_string(game.probe_definition("prop", id)))
	var counts := {"event": 0, "thing": props.filter(func(prop): return prop.get("struck") != null).size()}
	for world in game.ids("world"):
		counts.event += JSON.parse_string(game.probe_definition("world", world)).events.size()
	for kind in HavenView.CODEX_KIND_NAMES.filter(func(kind): return kind not in ["", "monster"]):
		var count: int = counts[kind] if kind in counts else game.ids(kind).size()
		await press(codex.tabs.button_of(kind))
		assert_eq(await _count_entries(codex), count, kind)
		assert_has(codex.get_node("%Heading").text, " of %d" % count)


func test_the_codex_tells_of_an_event_a_place_and_a_thing_that_were_met():
	await enter_rich()
	var codex := await visit("codex")
	var kinds := {"event": "prop", "encounter": "encounter", "thing": "prop"}
	for tab in kinds:
		await press(codex.tabs.button_of(tab))
		var entries := game.codex(HavenView.CODEX_KIND_NAMES.find(tab))
		var met: HavenView.CodexEntry = entries.filter(func(entry): return entry.is_met)[0]
		await press(codex.tiles[met.id])
		assert_eq(codex.detail.title, Words.name_of(kinds[tab], met.id))
		assert_has(text_of(codex.detail), Words.lore_of(kinds[tab], met.id))
		await press(codex.detail.get_node("%Back"))


func test_a_rooms_plan_leaves_its_walls_clear_and_tells_its_marks_apart():
	var plan := RoomPlan.picture_of(["#" + RoomPlan.GLYPHS], 1).get_image()
	assert_eq(plan.get_pixel(0, 0).a, 0.0)
	var inks := {}
	for column in RoomPlan.GLYPHS.length():
		inks[plan.get_pixel(column + 1, 0)] = true
	assert_eq(inks.size(), RoomPlan.GLYPHS.length())


func test_the_codex_groups_charms_by_school_and_kind_and_tells_of_every_rank():
	await enter_new()
	game.start_run("mossroot", "warden", 1)
	game.hire_bot("careful")
	while game.is_running() and game.status().charms.is_empty():
		game.command(game.bot_choice())
	game.command(RunCommand.Abandon.new())
	await enter()
	var codex := await visit("codex")
	await press(codex.tabs.button_of("charm"))
	for heading in (
		game.ids("school").map(func(id): return Words.name_of("school", id)) + ["Duos", "Curses", "Paths"]
	):
		assert_has(text_of(codex), heading + ": ")
	var is_ranked := func(entry): return entry.is_met and game.charm_card(entry.id, 1).top_rank == 3
	var met: HavenView.CodexEntry = game.codex(HavenView.CodexKind.CHARM).filter(is_ranked)[0]
	await press(codex.tiles[met.id])
	assert_has(text_of(codex.detail), Words.charm_rule(met.id, 1, 3))
	assert_has(text_of(codex.detail), Words.rule_of("mastery", met.id))


func test_the_stash_wears_takes_off_and_packs():
	await enter_rich()
	game.deal(HavenDeal.Forge.new("padded_coat"))
	while game.goods("").supplies.is_empty() and failures.is_empty():
		if game.deal(game.goods("").stock.back().quote.deal) != CommandView.Refusal.NONE:
			assert_eq(game.deal(HavenDeal.Restock.new()), CommandView.Refusal.NONE)
	var stash := await visit("stash")
	await press(stash.slots.button_of("armour"))
	await take(stash, row_of(stash, "padded_coat"))
	assert_eq(game.loadout("warden").armour.id, "padded_coat")
	assert_eq(game.loadout("emberwright").armour, null)
	await take(stash, stash.rows[0])
	assert_eq(game.loadout("warden").armour, null)
	await press(stash.slots.button_of("supply"))
	await take(stash, stash.rows[0])
	assert_eq(game.loadout("warden").supply.id, stash.rows[0].offer.id)
	await take(stash, stash.rows[0])
	assert_eq(game.loadout("warden").supply, null)


func test_a_large_stash_is_shown_a_page_at_a_time():
	timeout_seconds = 120.0
	await enter_rich(30000)
	var count := HavenSheet.PAGE_SIZE * 40 + 1
	for _coat in count:
		assert_eq(game.deal(HavenDeal.Forge.new("padded_coat")), CommandView.Refusal.NONE)
	var smith := await visit("smith")
	await press(smith.tabs.button_of("salvage"))
	var first := smith.rows[0].offer.quote.deal
	var nodes := get_tree().get_node_count()
	await press(smith.get_node("%Later"))
	assert_ne(smith.rows[0].offer.quote.deal, first)
	assert_eq(shown_rows(smith).size(), HavenSheet.PAGE_SIZE)
	assert_eq(get_tree().get_node_count(), nodes)
	var total := game.stash("", ItemView.Slot.NONE, true, 0, 1).total
	var pages := ceili(float(total) / HavenSheet.PAGE_SIZE)
	assert_gt(total, count - 1)
	assert_eq(smith.get_node("%Page").text, "Page 2 of %d" % pages)
	smith.turn_to("salvage", pages)
	assert_eq(smith.page, pages - 1, "a page that has emptied gives way to the one before")
	assert_false(shown_rows(smith).is_empty())


func test_marks_show_what_is_affordable_and_news_until_it_is_seen():
	await enter_new()
	for place in HavenView.PLACE_NAMES.slice(1):
		assert_eq(station(place).mark, Station.Mark.NONE, place)
	await enter_rich()
	assert_eq(station("teacher").mark, Station.Mark.AFFORDABLE)
	assert_eq(station("codex").mark, Station.Mark.NEW)
	await visit("codex")
	await leave()
	await enter()
	assert_eq(station("codex").mark, Station.Mark.NONE)


func test_news_outlives_a_restart_and_so_does_having_seen_it():
	Settings.open(data_dir)
	await enter_rich()
	for _run in 2:
		game.start_run("mossroot", "warden", 1)
		game.command(RunCommand.Abandon.new())
	await visit("codex")
	var restarted := game.spectator()
	restarted.import_progress(game.export_progress())
	game = restarted
	Settings.open(data_dir)
	await enter()
	assert_eq([station("peddler").mark, station("codex").mark], [Station.Mark.NEW, Station.Mark.NONE])
	Settings.close()


func test_the_codex_opens_before_it_paints_and_then_paints_every_tile():
	await enter_new()
	haven.chapel.visited.emit("codex")
	var tiles: Array = haven.sheet_of("codex").tiles.values()
	var is_painted := func(tile): return tile.get_node("Picture").texture != null
	assert_false(tiles.any(is_painted))
	await until(func(): return tiles.all(is_painted), "every tile to be painted")


# Over all the worlds, for a tab that shows one at a time.
func _count_entries(codex: CodexSheet) -> int:
	var is_paged: bool = codex.get_node("%Pager").visible
	while is_paged and not codex.get_node("%Earlier").disabled:
		await press(codex.get_node("%Earlier"))
	var count := codex.tiles.size() + shown_rows(codex).size()
	while is_paged and not codex.get_node("%Later").disabled:
		await press(codex.get_node("%Later"))
		count += codex.tiles.size()
	return count
