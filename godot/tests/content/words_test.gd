extends TestCase

const TOLD := (
	"ability affix blessing charm class consumable elite gear material"
	+ " monster omen plan prop status terrain trait trap world"
)

var game := Game.sample()


func before_each():
	Words.use(game)


func test_every_id_has_its_words_with_the_numbers_in():
	for kind in TOLD.split(" "):
		assert_gt(game.ids(kind).size(), 0, kind)
		for id in game.ids(kind):
			var lines := [Words.name_of(kind, id), Words.rule_of(kind, id), Words.lore_of(kind, id)]
			assert_false(lines.has("") or "{" in "".join(lines), "%s.%s: %s" % [kind, id, lines])


func test_every_stat_has_a_line():
	assert_eq(
		_sorted(Words.STATS.keys()), _sorted(definition(game, "class", game.ids("class")[0]).stats.keys())
	)


func test_the_fonts_have_every_letter_of_the_text():
	var template := FileAccess.get_file_as_string("res://locale/messages.pot")
	assert_has(template, "Watch Sword")
	var text := "0123456789+-:"
	for line in template.split("\n"):
		if line.begins_with("msgid"):
			text += JSON.parse_string(line.substr(line.find(" ")))
	for face in ["text", "outlined", "bold", "display"]:
		assert_eq(
			_letters_lacking(face, RegEx.create_from_string(r"\{.*?\}|\n").sub(text, "", true)), [], face
		)
	assert_eq(_letters_lacking("text", "a\u2603"), ["\u2603"], "a letter that is lacking is found")


func test_words_are_translated_before_their_numbers_go_in():
	var galician := Translation.new()
	galician.locale = "gl"
	var text := game.text_of("affix", "keen")
	galician.add_message(text.rule, "Suma {crit}%.", text.context)
	var before := TranslationServer.get_locale()
	TranslationServer.add_translation(galician)
	TranslationServer.set_locale("gl")
	assert_eq(Words.rule_of("affix", "keen"), "Suma %d%%." % definition(game, "affix", "keen").stats.crit)
	TranslationServer.remove_translation(galician)
	TranslationServer.set_locale(before)


func _letters_lacking(face: String, text: String) -> Array:
	var drawn: String = load("res://ui/fonts/%s.fnt" % face).get_supported_chars()
	var lacking := {}
	for letter in text:
		if letter not in drawn:
			lacking[letter] = true
	return lacking.keys()


func _sorted(items: Array) -> Array:
	var sorted := [] + items
	sorted.sort()
	return sorted
