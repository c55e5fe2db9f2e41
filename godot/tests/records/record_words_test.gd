extends TestCase
## Whatever the core can say of a run or a code has words of its own.

## These are told by saying nothing.
const PLAIN_MODES := [RecordView.Mode.DESCENT, RecordView.Mode.TRIAL]

var game := Game.sample()


func before_each():
	Words.use(game)


func test_every_fault_of_a_code_has_its_words():
	var sheet: SeedSheet = add_scene("res://screens/records/seed_sheet.tscn")
	var overview := game.haven("")
	sheet.show_choices(overview.classes, overview.class_id, overview.vows.sworn)
	var said := []
	for fault in RecordView.CodeFault.values():
		if fault != RecordView.CodeFault.NONE:
			var reading := RecordView.CodeReading.new()
			reading.fault = fault
			sheet.show_reading(reading)
			said.append(sheet.get_node("%Verdict").text)
	_assert_distinct(said, RecordView.CodeFault.size() - 1)


func test_every_kind_of_best_has_its_words():
	var honours := RecordView.Honours.new()
	honours.bests.assign(RecordView.BestKind.values())
	var list: HonoursList = add_scene("res://screens/ending/honours_list.tscn")
	list.show_honours(honours)
	var said := list.get_children().map(func(row): return row.get_node("%Name").text)
	_assert_distinct(said, RecordView.BestKind.size())


func test_every_outcome_has_its_words():
	var said := []
	for outcome in RunView.Outcome.values():
		var run := RecordSamples.record()
		run.outcome = outcome
		if outcome != RunView.Outcome.DIED:
			run.cause = null
		said.append(RecordWords.outcome(run))
	_assert_distinct(said, RunView.Outcome.size())


func test_every_mode_but_the_plain_ones_has_its_words():
	var run := RecordSamples.record()
	run.has_date = false
	run.terms = RecordView.Terms.new()
	var time := RecordWords.clock(run.score.seconds)
	var said := []
	for mode in RecordView.Mode.values():
		run.terms.mode = mode
		if mode in PLAIN_MODES:
			assert_eq(RecordWords.tags(run), time)
		else:
			said.append(RecordWords.tags(run).trim_prefix(time).trim_prefix(", "))
	_assert_distinct(said, RecordView.Mode.size() - PLAIN_MODES.size())


func test_tags_and_affixes_are_parted_as_the_language_parts_a_list():
	var language := Translation.new()
	language.locale = "ja"
	language.add_message(Words.LIST, "{list}、{next}")
	var locale := TranslationServer.get_locale()
	TranslationServer.add_translation(language)
	TranslationServer.set_locale("ja")
	assert_eq(RecordWords.tags(RecordSamples.record()), "6:52、Daily descent、2027-01-15、2 vows、Easier mode")
	assert_eq(HavenOffer.of_card(Samples.gear()).note, "Keen、Swift")
	TranslationServer.set_locale(locale)
	TranslationServer.remove_translation(language)


func _assert_distinct(said: Array, count: int):
	assert_eq(said.size(), count)
	for words in said:
		assert_ne(words, "")
		assert_eq(said.count(words), 1, words)
