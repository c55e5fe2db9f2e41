extends SheetsCase

var sheet: CharmSheet


func test_a_card_says_what_it_is_and_what_it_means_to_the_build():
	await _show_sample(BuildSamples.offer())
	var texts := sheet.get_node("%Cards").get_children().map(text_of)
	for words in ["Tinderbox", "Ember", "Rank 3", "Gains a second rule", "Works with", "fears Ember"]:
		assert_has(texts[0], words)
	assert_has(texts[0], Words.gist_of("tinderbox", 3))
	for words in ["New", "Wakes: Contagion", "Brings a duo: Marsh Gas", "resists Rot"]:
		assert_has(texts[1], words)
	assert_has(texts[2], "Needs: Slam")


func test_a_boss_that_is_behind_is_not_spoken_of():
	var build := BuildSamples.build()
	build.bosses_passed = 1
	await _show_sample(BuildSamples.offer(), build)
	assert_false("resists Rot" in text_of(sheet))
	assert_has(text_of(sheet), "fears Ember")


func test_selecting_tells_the_numbers_and_moves_no_card():
	await _show_sample(BuildSamples.offer())
	var card: Control = sheet.get_node("%Cards").get_child(0)
	var before := card.get_global_rect()
	await thumb.tap_control(card)
	await frames(10)
	var notes := text_of(sheet.get_node("%Notes"))
	for words in [Words.charm_rule("tinderbox", 2, 3), Words.rule_of("mastery", "tinderbox"), "Burning: "]:
		assert_has(notes, words)
	assert_has(notes, Words.BECOMES)
	assert_eq(card.get_global_rect(), before)


func test_paths_have_their_own_title_and_tell_of_their_ability():
	await _show_sample(BuildSamples.path_offer())
	assert_eq(sheet.title, "Choose your path")
	assert_false(sheet.get_node("%Skip").visible, "a path is not to be sold for wax")
	assert_false(sheet.get_node("%Redraw").visible)
	await press(sheet.get_node("%Cards").get_child(2))
	assert_has(text_of(sheet.get_node("%Notes")), Words.rule_of("ability", "portcullis"))


func test_a_redraw_that_cannot_be_paid_says_why():
	var offer := BuildSamples.offer()
	offer.can_pay_redraw = false
	await _show_sample(offer)
	var commands := record(sheet.commanded)
	await press(sheet.get_node("%Redraw"))
	await press(sheet.get_node("%Take"))
	assert_has(text_of(sheet), "Not enough wax.")
	assert_eq(commands, [])


func test_a_charm_is_taken():
	var offer := await _come_to(func(_offer): return true)
	await press(sheet.get_node("%Cards").get_child(1))
	await press(sheet.get_node("%Take"))
	assert_has(game.status().charms, offer.cards[1].id)


func test_skipping_pays_what_its_button_says():
	var offer := await _come_to(func(_offer): return true)
	assert_has(sheet.get_node("%Skip").text, Words.wax_change(offer.skip))
	await press(sheet.get_node("%Skip"))
	assert_eq(wax(), offer.wax, "selecting does nothing yet")
	await press(sheet.get_node("%Take"))
	assert_near(wax(), offer.wax + offer.skip, 1)
	assert_eq(game.status().charms, [])


func test_drawing_again_costs_wax_and_deals_the_new_cards():
	var offer := await _come_to(func(each): return each.can_pay_redraw)
	await press(sheet.get_node("%Redraw"))
	await press(sheet.get_node("%Take"))
	assert_near(wax(), offer.wax - offer.redraw, 1)
	await until(sheet.is_armed, "the new cards")
	for id in game.status().offer:
		assert_has(text_of(sheet.get_node("%Cards")), Words.name_of("charm", id))
	assert_true(sheet.get_node("%Take").disabled)


func test_with_full_slots_a_charm_makes_way_and_leaves_its_rank():
	var must_replace := func(card): return card.must_replace
	var offer := await _come_to(func(each): return each.cards.any(must_replace))
	var place := offer.cards.find_custom(must_replace)
	var leaving := game.build().slotted[1]
	var make_way: MakeWaySheet = sheet.get_node("%Replace")
	await press(sheet.get_node("%Cards").get_child(place))
	await press(sheet.get_node("%Take"))
	await until_risen(make_way)
	await press(make_way.get_node("%Back"))
	await until(func(): return Sheet.top() == sheet, "the offer again")
	await press(sheet.get_node("%Take"))
	await until_risen(make_way)
	var row: PickCard = make_way.get_node("%Slots").get_child(1)
	var promise := text_of(row)
	assert_has(promise, Words.gist_of(leaving.id, leaving.rank))
	await press(row)
	await press(make_way.get_node("%Confirm"))
	var taken := game.build().slotted[1]
	assert_eq(taken.id, offer.cards[place].id)
	assert_has(promise, "at rank %d" % taken.rank)
	assert_false(leaving.id in game.status().charms)


func _show_sample(offer: BuildView.Offer, build := BuildSamples.build()):
	sheet = add_scene("res://screens/run/sheets/charm_sheet.tscn")
	sheet.show_offer(offer, build)
	await until(sheet.is_armed)


func _come_to(wanted: Callable) -> BuildView.Offer:
	var is_there := func(tried, _events):
		return tried.status().offer.size() > 1 and wanted.call(tried.offer())
	await show_game(trial_where(is_there))
	sheet = screen.sheets.charms
	await until(sheet.is_armed, "the offer")
	return game.offer()
