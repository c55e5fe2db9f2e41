extends SheetsCase


func test_reaching_a_prop_in_a_lull_raises_its_sheet_and_the_prompt_raises_it_again():
	await _walk_up_to_a_prop()
	var sheet := screen.sheets.bargain
	await until_risen(sheet)
	assert_eq(sheet.title, Words.name_of("prop", game.status().bargain))
	await press(sheet.get_node("%Leave"))
	await until_no_sheet()
	await frames(60)
	assert_eq(Sheet.top(), null, "it stays away")
	await press(pad.prompt)
	await until_risen(sheet)
	var choices := game.bargain().choices
	var place := choices.find_custom(_is_allowed)
	var before := wax()
	var events := record(screen.happened)
	await press(sheet.get_node("%Choices").get_child(place))
	assert_eq(events, [], "selecting does nothing yet")
	await press(sheet.get_node("%Confirm"))
	var made: Array = events[0][0].filter(func(event): return event is RunEvent.Chose)
	assert_eq(made, [RunEvent.Chose.new(choices[place].id)])
	assert_near(wax(), before + choices[place].gives_wax - choices[place].wax, 1)
	assert_eq(game.status().bargain, "")


func test_a_bargain_does_not_break_into_a_fight():
	await show_game(trial_where(func(tried, _events): return tried.status().flame.is_burning))
	var status := game.status()
	status.bargain = "altar"
	var reached := RunEvent.ChoicesReached.new("altar", Vector2i.ZERO)
	assert_false(screen.sheets.is_called_for(reached, status))
	assert_eq(ActionPrompt.new(pad).action(status), ActionPrompt.Action.BARGAIN)
	status.flame.is_burning = false
	assert_true(screen.sheets.is_called_for(reached, status))
	status.flame.is_spared = true
	assert_false(screen.sheets.is_called_for(reached, status), "nor where the candle is spared")


func test_a_choice_shows_its_price_and_true_gift_and_a_refused_one_says_why():
	var sheet := await _show_sample(BargainSamples.altar())
	var cards := sheet.get_node("%Choices").get_children()
	assert_has(text_of(cards[0]), "-11 health")
	assert_has(text_of(cards[0]), "Gives %s of wax." % Words.wax(18))
	assert_has(text_of(cards[1]), "Not enough health.")
	assert_has(text_of(sheet.footer), "run out")
	await press(cards[1])
	assert_true(sheet.get_node("%Confirm").disabled)
	await press(cards[0])
	assert_has(text_of(sheet.footer), WaxWords.left(34, 18))
	assert_false("run out" in text_of(sheet.footer))


func test_a_gate_tells_what_lies_behind_it():
	var sheet := await _show_sample(BargainSamples.trial())
	for words in ["×2", Words.name_of("elite", "swift"), Words.wax(25), Words.wax(19)]:
		assert_has(text_of(sheet.get_node("%Behind")), words)
	await press(sheet.get_node("%Guards").get_child(1).get_child(0))
	assert_eq(Sheet.top().title, Words.name_of("monster", "cellar_rat"))
	sheet.show_bargain(BargainSamples.toll(), BuildSamples.flame())
	assert_has(text_of(sheet.get_node("%Behind")), Words.name_of("reward", "charm"))
	assert_false(sheet.get_node("%Guards").visible)


func _show_sample(bargain: CandleView.Bargain) -> BargainSheet:
	var sheet: BargainSheet = add_scene("res://screens/run/sheets/bargain_sheet.tscn")
	sheet.show_bargain(bargain, BuildSamples.flame())
	await until_risen(sheet)
	return sheet


func _is_allowed(choice: CandleView.Choice) -> bool:
	return choice.refusal == CommandView.Refusal.NONE


# The bot finds the prop. Its run is played again to a few steps short, and the thumb takes those.
func _walk_up_to_a_prop():
	var cells := []
	var is_there := func(tried, events):
		var reached: Array = events.filter(func(event): return event is RunEvent.ChoicesReached)
		if reached.is_empty() or tried.status().flame.is_burning or tried.status().offer:
			return false
		cells.append(reached[0].cell)
		var bargain: CandleView.Bargain = tried.bargain()
		return bargain.kind == CandleView.BargainKind.PLAIN and bargain.choices.any(_is_allowed)
	var found := trial_where(is_there)
	var short := found.status().tick - 2
	await show_game(
		trial_where(func(tried, _events): return tried.status().tick >= short, found.probe_seed())
	)
	var middle: Vector2 = (Vector2(cells[-1]) + Vector2(0.5, 0.5)) * Core.CELL
	await thumb.drag(OPEN_GROUND, hero_at().direction_to(middle) * 40.0, 30)
