extends HavenCase
## Rungs, callings and the keepsake at the gate.


func test_a_newcomer_sees_no_rung_no_calling_and_no_keepsake():
	await enter_new()
	var gate := await _gate()
	for control in [gate.get_node("%Rung"), gate.get_node("%Calling"), gate.get_node("%Slots").keepsake]:
		assert_false(control.is_visible_in_tree(), control.name)
	assert_has(text_of(gate), Words.rule_of("class", "warden"))


func test_a_rung_is_read_chosen_and_played_and_is_the_classs_own():
	var gate := await _climbed(2)
	await press(gate.get_node("%Rung"))
	await _turn_to(gate.ladder, 3)
	var rung := game.gate("warden", "mossroot").rungs[3]
	var text := text_of(gate.ladder)
	var places := rung.vows.map(func(vow): return text.find(Words.rule_of("vow", vow)))
	assert_true(places[0] >= 0 and places[0] < places[1] and places[1] < places[2], "the newest first")
	assert_eq(rung.vows[0], definition(game, "rung", rung.id).adds[0])
	for told in [
		"%d%% more health" % rung.hardening, "%d coin" % rung.coin, LadderWords.unlocks(rung.prizes)
	]:
		assert_has(text, told)
	assert_eq(game.gate("warden", "").rung, 2, "reading one chooses nothing")
	await press(gate.ladder.get_node("%Choose"))
	assert_eq([Sheet.top(), gate.get_node("%Rung").text], [gate, "Rung 3"])
	await press(gate.classes.button_of("emberwright"))
	assert_false(gate.get_node("%Rung").visible)
	game.start_run("mossroot", "warden", 1)
	assert_eq(game.status().rung, 3)


func test_a_rung_out_of_turn_cannot_be_chosen_and_the_ground_can():
	var gate := await _climbed(1)
	await press(gate.get_node("%Rung"))
	await _turn_to(gate.ladder, 5)
	assert_has(text_of(gate.ladder), "Win rung 4 as the Warden first.")
	await press(gate.ladder.get_node("%Choose"))
	assert_eq([Sheet.top(), game.gate("warden", "").rung], [gate.ladder, 1])
	await press(gate.ladder.get_node("%Ground"))
	await press(gate.ladder.get_node("%Choose"))
	assert_eq(game.gate("warden", "").rung, 0)


func test_in_the_demo_the_fourth_rung_leads_to_the_offer_and_opens_once_bought():
	var gate := await _climbed(3, true)
	var wishes := record(haven.unlock_wanted)
	await press(gate.get_node("%Rung"))
	await _turn_to(gate.ladder, 4)
	await press(gate.ladder.get_node("%Choose"))
	assert_eq([wishes.size(), game.gate("warden", "").rung], [1, 3])
	game.set_unlocked(true)
	haven.refresh()
	await frames(3)
	await press(gate.ladder.get_node("%Choose"))
	assert_eq([wishes.size(), game.gate("warden", "").rung], [1, 4])


func test_a_shut_calling_says_what_opens_it_and_an_open_one_is_chosen_and_put_off():
	var gate := await _climbed(0)
	var shut: HavenView.Calling = game.gate("warden", "").callings.filter(func(each): return each.task)[0]
	await press(gate.get_node("%Calling"))
	assert_has(text_of(gate.callings.row_of(shut.id)), LadderWords.task(shut.task))
	await press(gate.callings.row_of(shut.id))
	assert_eq([Sheet.top(), game.gate("warden", "").calling], [gate.callings, ""])
	gate = await _climbed(7)
	var open: HavenView.Calling = game.gate("warden", "").callings.filter(func(each): return not each.task)[0]
	for calling in [open.id, ""]:
		await press(gate.get_node("%Calling"))
		await press(gate.callings.row_of(calling))
		assert_eq([Sheet.top(), game.gate("warden", "").calling], [gate, calling])
		assert_eq(
			gate.get_node("%Calling").text,
			Words.name_of("calling", calling) if calling else "Warden, no calling"
		)


func test_the_keepsake_is_named_and_a_tap_tells_its_rule():
	var gate := await _climbed(0)
	var keepsake := game.gate("", "").keepsake
	assert_has(text_of(gate), "Keepsake: " + Words.name_of("charm", keepsake.id))
	await press(gate.get_node("%Slots").keepsake)
	assert_has(text_of(Sheet.top()), Words.charm_rule(keepsake.id, 1, 1))


func test_the_last_world_names_only_the_worlds_still_to_climb():
	var gate := await _climbed(3)
	assert_eq(text_of(gate.tabs.button_of("mossroot")), "3")
	await press(gate.tabs.button_of("hollow"))
	var obstacle: String = gate.get_node("%Obstacle").text
	for told in ["rung 3", Words.name_of("world", "cinderhall"), Words.name_of("world", "drowned_hamlet")]:
		assert_has(obstacle, told)
	assert_false(Words.name_of("world", "mossroot") in obstacle)
	assert_true(gate.get_node("%Go").disabled)
	StagedGames.open_by_climbing(game, "hollow")
	haven.refresh()
	assert_false(gate.get_node("%Go").disabled)


func test_the_vow_stone_and_the_seed_sheet_follow_the_class_at_the_gate():
	var gate := await _climbed(2)
	var rung := game.gate("warden", "").rungs[2]
	game.swear(rung.vows[0], true)
	for class_id in ["warden", "emberwright"]:
		await press(gate.classes.button_of(class_id))
		await press(gate.records_row.get_node("%Vows"))
		for vow in game.vows().all:
			var is_had: bool = class_id == "warden" and vow in rung.vows
			assert_eq("Rung 2 has it" in text_of(Sheet.top().row_of(vow)), is_had, vow)
		await leave()
		await press(gate.records_row.get_node("%Seed"))
		var terms := "Warden, rung 2" if class_id == "warden" else "Emberwright, under 1 vow"
		assert_eq(Sheet.top().get_node("%Terms").text, terms)
		assert_has(text_of(Sheet.top()), "your own unlocks")
		await leave()


func test_the_deeds_tell_rungs_and_what_feats_unlock():
	await _climbed(2)
	await leave()
	haven.records.visit("deeds")
	await settle()
	var deeds := Sheet.top()
	var feat: RecordView.Feat = game.book().feats.filter(func(each): return each.prizes)[0]
	assert_has(text_of(deeds.get_node("%List").get_node(feat.id)), LadderWords.prize_name(feat.prizes[0]))
	await press(deeds.get_node("%Tabs").button_of("bests"))
	assert_has(text_of(deeds), "Highest rung won: 2")
	await press(deeds.get_node("%Tabs").button_of("runs"))
	assert_has(text_of(deeds.get_node("%List").get_child(0)), "Rung 2")
	await press(deeds.get_node("%List").get_child(0))
	assert_has(text_of(Sheet.top()), "Warden, rung 2")


func test_the_daily_tells_its_twist():
	await enter_new()
	await press((await _gate()).records_row.get_node("%Daily"))
	assert_has(text_of(Sheet.top()), Words.rule_of("vow", game.daily(RecordsMenu.clock.call()).twist))
	assert_has(text_of(Sheet.top()), "every school and charm")


func test_a_climbers_gate_needs_no_scrolling_on_any_phone():
	var gate := await _climbed(7)
	var scroll: ScrollContainer = gate.content.get_parent()
	var callings := [""] + Array(CommandLineRun.callings_of(game, "warden"))
	for size in Phones.CUTOUTS.keys() + [Phones.SMALLEST]:
		Phones.hold(get_window(), size)
		for language in ["en", "es"]:
			TranslationServer.set_locale(language)
			for calling in callings:
				for world in game.ids("world"):
					gate.tab = world
					gate.deal_chosen.emit(HavenDeal.ChooseCalling.new("warden", calling))
					await frames(4)
					assert_lt(gate.content.size.y, scroll.size.y + 1, str([size, language, calling, world]))
	SafeArea.pretend_insets = Vector4i.ZERO


func _climbed(rung: int, demo := false) -> GateSheet:
	game = StagedGames.climber(rung, demo)
	await enter()
	return await _gate()


func _gate() -> GateSheet:
	await thumb.tap_control(haven.gate_button)
	await settle()
	return haven.sheet_of("gate")


func _turn_to(ladder: LadderSheet, rung: int):
	await press(ladder.get_node("%Rungs").button_of(str(rung)))
