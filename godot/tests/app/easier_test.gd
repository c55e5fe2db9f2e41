extends AppCase


func after_each():
	Settings.close()


func test_the_second_early_death_brings_the_offer_once_with_the_rules_numbers():
	timeout_seconds = 120.0
	assert_eq(await _after_a_death(), null)
	var sheet: EasierSheet = await _after_a_death()
	var gentle: Dictionary = definition(main.game, "rules", "game").gentle
	for line in [
		"%d%% less" % gentle.spared, "%d%% longer" % gentle.warning, "+%d to flask" % gentle.stats.flasks
	]:
		assert_has(sheet.get_node("%Changes").text, line)
	await thumb.tap_control(sheet.get_node("%No"))
	assert_false(Settings.current().easier or sheet.is_open())
	assert_eq(await _after_a_death(), null)


func test_a_yes_makes_the_next_run_easier():
	timeout_seconds = 120.0
	await _after_a_death()
	await thumb.tap_control((await _after_a_death()).get_node("%Yes"))
	await risen()
	await tap_on(EndScreen, "%Again")
	await reach(RunScreen)
	assert_true(main.game.run_terms().is_easier)


func test_it_is_not_for_late_deaths_old_deaths_winners_or_those_who_use_it():
	assert_true(EasierOffer.is_due(_book([2, 4, 1])))
	for depths in [[], [1], [1, 3], [3, 1, 1], [1, 4, 4, 4, 4, 1]]:
		assert_false(EasierOffer.is_due(_book(depths)), str(depths))
	var book := _book([1, 1])
	book.bests = [RecordView.Best.new()]
	book.bests[0].wins = 1
	assert_false(EasierOffer.is_due(book))
	book = _book([1, 1])
	book.history[1].outcome = RunView.Outcome.ABANDONED
	assert_false(EasierOffer.is_due(book))
	Settings.current().easier = true
	assert_false(EasierOffer.is_due(_book([1, 1])))


func _book(depths: Array) -> RecordView.Book:
	var book := RecordView.Book.new()
	for depth in depths:
		var run := RecordView.Record.new()
		run.outcome = RunView.Outcome.DIED
		run.terms = RecordView.Terms.new()
		run.score = RunView.Score.new()
		run.score.depth = depth
		book.history.append(run)
	return book


## The sheet that rises over the end screen, if one does.
func _after_a_death() -> Sheet:
	if main == null:
		boot()
		await reach(Title)
	assert_true(EarlyDeath.befall(main.game))
	main.router.resume()
	await seconds(EndScreen.OFFER_SECONDS)
	return await risen()
