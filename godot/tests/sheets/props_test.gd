extends PropsCase
## The sheets of a fork, an event and the stall, on real floors.


func test_a_fork_tells_what_is_behind_each_door_and_opens_only_the_one_chosen():
	var has_stall := func(fork): return fork.doors.size() == 2 and place_of(fork, "door_stall") >= 0
	var sheet := await stand_at(HudView.MarkKind.FORK, has_stall)
	var fork := game.bargain()
	for door in fork.doors:
		var said := text_of(sheet.card_at(door.place))
		assert_has(said, "Left door" if door.is_left else "Right door")
		for offer in door.behind.offers:
			assert_has(said, Words.name_of("choice", offer.id))
			assert_true(offer.coin == 0 or str(-offer.coin) in said, offer.id)
	var place := place_of(fork, "door_stall")
	var door: CandleView.ForkDoor = fork.doors.filter(func(each): return each.place == place)[0]
	assert_eq(door.behind.offers.size(), 4)
	await press(sheet.card_at(place))
	assert_has(text_of(sheet.card_at(1 - place)), "barred")
	assert_false("barred" in text_of(sheet.card_at(place)))
	var events := record(screen.happened)
	await press(sheet.get_node("%Confirm"))
	var gates: Array = events[0][0].filter(func(event): return event is RunEvent.GateOpened)
	assert_gt(gates.size(), 0)
	for gate in gates:
		assert_eq(gate.cell.x < game.status().cell.x, door.is_left)
	await until_no_sheet()


func test_a_door_that_cannot_be_paid_for_says_why_and_a_fight_says_what_it_pays():
	var sheet: ForkSheet = add_scene("res://screens/run/sheets/fork_sheet.tscn")
	sheet.show_bargain(BargainSamples.dear_fork(), BuildSamples.flame())
	assert_true(sheet.card_at(1).button.disabled)
	for words in ["Not enough wax.", Words.name_of("reward", "charm")]:
		assert_has(text_of(sheet.card_at(1)), words)
	sheet.show_bargain(BargainSamples.fork(), BuildSamples.flame())
	for words in ["×2", Words.name_of("elite", "swift"), Words.wax(25), Words.wax(19)]:
		assert_has(text_of(sheet.card_at(0)), words)


func test_an_event_tells_what_came_of_a_choice_before_the_offer_that_it_opens():
	var is_table := func(event): return event.prop == "tasting_table"
	var sheet := await stand_at(HudView.MarkKind.EVENT, is_table)
	assert_has(text_of(sheet), Words.lore_of("prop", "tasting_table"))
	var full := place_of(game.bargain(), "tasting_full")
	assert_has(text_of(sheet.card_at(full)), Words.rule_of("blessing", "full_belly"))
	await choose(sheet, place_of(game.bargain(), "tasting_anselm"))
	await press(sheet.get_node("%GoOn"))
	await seconds(RunSheets.LONGEST_WAIT + 0.3)
	assert_eq(Sheet.top(), sheet, "neither a second tap nor the offer takes it away")
	assert_has(text_of(sheet), Words.lore_of("choice", "tasting_anselm"))
	await press(sheet.get_node("%GoOn"))
	await until_risen(screen.sheets.charms)


func test_a_remembered_choice_is_marked_and_a_price_in_draughts_is_told():
	var sheet: EventSheet = add_scene("res://screens/run/sheets/event_sheet.tscn")
	var event := BargainSamples.event()
	event.choices[2].draughts = 1
	sheet.show_bargain(event, BuildSamples.flame())
	assert_has(text_of(sheet.card_at(0)), ChoiceCard.IS_REMEMBERED)
	assert_false(ChoiceCard.IS_REMEMBERED in text_of(sheet.card_at(2)))
	assert_has(text_of(sheet.card_at(2)), "-1 from the flask")


func test_the_stall_stays_up_between_sales_and_comes_back_after_an_offer():
	var is_stocked := func(stall):
		return place_of(stall, "ware_charm") >= 0 and place_of(stall, "ware_candles") >= 0
	var sheet := await stand_at(HudView.MarkKind.STALL, is_stocked, 999)
	var stall := game.bargain()
	assert_has(text_of(sheet), "not carried home")
	var candles := place_of(stall, "ware_candles")
	await choose(sheet, candles)
	assert_true(sheet.is_at_rest())
	assert_has(text_of(sheet.card_at(candles)), "Sold")
	assert_has(text_of(sheet.footer), str(999 - stall.choices[candles].coin))
	assert_true(sheet.get_node("%Confirm").disabled, "a second tap buys nothing")
	await choose(sheet, place_of(stall, "ware_charm"))
	var charms := screen.sheets.charms
	await until(charms.is_armed, "the charms to be dealt")
	await press(charms.get_node("%Cards").get_child(0).button)
	await press(charms.get_node("%Take"))
	await until_risen(sheet)
	assert_has(text_of(sheet.card_at(place_of(stall, "ware_charm"))), "Sold")
	await press(sheet.get_node("%Leave"))
	await until_no_sheet()
	await seconds(RunSheets.LONGEST_WAIT + 0.3)
	assert_eq(Sheet.top(), null, "it stays away")


func test_the_last_sale_leaves_the_stall_up_and_sold_out():
	var is_plain := func(stall):
		var is_at_once := func(ware):
			return ware.refusal == CommandView.Refusal.NONE and ware.id != "ware_charm"
		return stall.choices.all(is_at_once)
	var sheet := await stand_at(HudView.MarkKind.STALL, is_plain, 999)
	for place in 4:
		await choose(sheet, place)
	assert_eq(game.bargain(), null)
	assert_eq(text_of(sheet.get_node("%Choices")).count("Sold"), 4)
	assert_has(text_of(sheet.footer), str(game.status().coin))


func test_a_ware_that_cannot_be_afforded_is_shown_and_refused():
	var sheet := await stand_at(
		HudView.MarkKind.STALL, func(stall): return place_of(stall, "ware_candles") >= 0
	)
	var candles := place_of(game.bargain(), "ware_candles")
	assert_has(text_of(sheet.card_at(candles)), "Not enough coin.")
	await press(sheet.card_at(candles))
	assert_true(sheet.get_node("%Confirm").disabled)
