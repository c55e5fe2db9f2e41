extends TestCase
## Content's words in a made-up language, which has its own unit of time and a form for exactly two.


class MadeUp:
	extends Translation

	## By context and message.
	var said := {}

	func _get_message(message: StringName, context: StringName) -> StringName:
		return said.get([str(context), str(message)], "")

	func _get_plural_message(
		one: StringName, _many: StringName, count: int, context: StringName
	) -> StringName:
		return said.get([str(context), str(one), count], "")


## One entry of content, whose words a test may choose.
class OneText:
	extends Game

	var text := ContentView.Text.new()

	func text_of(_kind: String, _id: String) -> ContentView.Text:
		return text


var language := MadeUp.new()
var game := Game.sample()


func before_each():
	language.locale = "eo"
	TranslationServer.add_translation(language)
	Words.use(game)


func after_each():
	TranslationServer.remove_translation(language)


func test_every_refusal_and_fault_has_its_sentence():
	for case in [
		[CommandView.Refusal, Words.REASONS],
		[SaveView.OpenCause, SaveWords.FAULTS],
		[SaveView.ImportFault, SaveWords.IMPORT_FAULTS],
		[SaveView.ReplayFault, ReplayLoader.FAULTS],
	]:
		for key in case[0]:
			assert_eq(case[1].get(case[0][key], "").is_empty(), key == "NONE", key)


func test_a_time_is_written_by_the_languages_own_message():
	var timed := game.all_texts().filter(func(text): return not text.times.is_empty())
	assert_gt(timed.size(), 0)
	language.said[["", Words.SECONDS]] = "<{seconds}秒>"
	for text in timed:
		var number: String = text.numbers[text.times[0]]
		TranslationServer.set_locale("en")
		assert_has(_rule_of(text), number + "\u00a0s", text.key)
		TranslationServer.set_locale("eo")
		assert_has(_rule_of(text), "<%s秒>" % number, text.key)
		assert_false("\u00a0s" in _rule_of(text), text.key)


func test_a_rule_takes_the_form_for_its_count():
	var one := OneText.new()
	Words.use(one)
	one.text.key = "charm.rats"
	one.text.context = "charm.rats"
	one.text.rule = "Calls {count} rat."
	one.text.rule_plural = "Calls {count} rats."
	language.said[["charm.rats", one.text.rule, 2]] = "A pair, {count}."
	for case in [["en", 1, "Calls 1 rat."], ["en", 2, "Calls 2 rats."], ["eo", 2, "A pair, 2."]]:
		TranslationServer.set_locale(case[0])
		one.text.count = case[1]
		one.text.numbers["count"] = str(case[1])
		assert_eq(_rule_of(one.text), case[2])


func test_content_is_looked_up_in_the_context_of_its_kind_and_id():
	var text := game.text_of("class", Samples.HERO)
	assert_eq(text.context, "class." + Samples.HERO)
	for part in ["name", "rule", "lore"]:
		language.said[["", text.get(part)]] = "out of context"
		language.said[[text.context, text.get(part)]] = "its " + part
	TranslationServer.set_locale("eo")
	assert_eq(Words.name_of("class", Samples.HERO), "its name")
	assert_eq(Words.rule_of("class", Samples.HERO), "its rule")
	assert_eq(Words.lore_of("class", Samples.HERO), "its lore")


func test_the_widest_word_needs_no_spaces():
	var widest := func(text): return ThemeFonts.widest_word(text, &"PrimaryButton")
	assert_near(widest.call("a Bellkeeper to go"), ThemeFonts.width_of("Bellkeeper", &"PrimaryButton"), 1.0)
	assert_eq(widest.call("Bellkeeper\u200bgo\u200bBellkeeper"), widest.call("Bellkeeper"))
	assert_gt(widest.call("深"), 0)
	assert_eq(widest.call("深".repeat(12)), widest.call("深"), "a line may end after any ideograph")


func _rule_of(text: ContentView.Text) -> String:
	return Words.rule_of(text.key.get_slice(".", 0), text.key.get_slice(".", 1))
