extends TestCase

## In characters; Apple counts keywords in bytes.
const LIMITS := {
	"play":
	{
		"title.txt": 30,
		"short_description.txt": 80,
		"full_description.txt": 4000,
		"product_name.txt": 55,
		"product_description.txt": 200,
	},
	"app_store":
	{
		"name.txt": 30,
		"subtitle.txt": 30,
		"promotional_text.txt": 170,
		"description.txt": 4000,
		"keywords.txt": 100,
		"product_name.txt": 30,
		"product_description.txt": 45,
	},
}
## Each store's folder for each of the game's languages.
const FOLDERS := {
	"play": {"en": "en-US", "es": "es-419", "ru": "ru-RU", "zh_CN": "zh-CN"},
	"app_store": {"en": "en-US", "es": "es-MX", "ru": "ru", "zh_CN": "zh-Hans"},
}
const DESCRIPTIONS := ["store/play/en-US/full_description.txt", "store/app_store/en-US/description.txt"]

var root := ProjectSettings.globalize_path("res://").path_join("..")
var game: Game
var claims: Claims


func before_each():
	game = Game.new()
	assert_true(game.open(root.path_join("content"), false, 1), "\n".join(game.content_faults()))
	claims = Claims.new(game)


func test_each_english_text_agrees_with_the_content():
	for store in LIMITS:
		for file in LIMITS[store]:
			var path := "store/%s/en-US/%s" % [store, file]
			var text := _read(path)
			assert_eq(claims.wrong_counts(text) + claims.unknown_capitals(text), [], path)
			assert_eq(claims.wrongly_free(text), [], path)
	for path in DESCRIPTIONS:
		assert_eq(claims.unnamed_worlds_and_classes(_read(path)), [], path)


func test_every_language_has_each_text_within_its_limit_and_with_the_english_counts():
	for store in LIMITS:
		for language in Settings.languages().slice(1):
			assert_has(FOLDERS[store], language, store)
		for folder in FOLDERS[store].values():
			for file in LIMITS[store]:
				var path := "store/%s/%s/%s" % [store, folder, file]
				var english := _read("store/%s/en-US/%s" % [store, file])
				assert_eq(_faults(_read(path), english, store, file), [], path)


func test_a_translation_that_is_too_long_or_out_of_date_is_caught():
	var english := "44 monsters, 14 bosses.\n\nModel-made."
	var faults := func(text): return _faults(text, english, "app_store", "product_description.txt").size()
	assert_eq(faults.call("44种怪物、14个首领。\n\n由模型创作。"), 0)
	for wrong in ["43 14\n\nx", "14 44\n\nx", "44\n\nx", "44 14", "44 14\n\n" + "я".repeat(39)]:
		assert_eq(faults.call(wrong), 1, wrong)
	assert_eq(_faults("я".repeat(51), "a", "app_store", "keywords.txt").size(), 1, "in bytes")


func test_the_name_is_the_games_and_the_work_is_called_model_made():
	for path in ["store/play/en-US/title.txt", "store/app_store/en-US/name.txt"]:
		assert_eq(_read(path), ProjectSettings.get_setting("application/config/name"))
	for path in DESCRIPTIONS + ["store/privacy.md"]:
		assert_has(_read(path), "model-made", path)
	assert_has(_read("docs/store.md"), "`%s`" % Store.PRODUCT)


func test_the_readme_agrees_with_the_content():
	var text := _read("README.md")
	assert_eq(claims.wrong_counts(text) + claims.unknown_italics(text) + claims.wrongly_free(text), [])
	assert_eq(claims.unnamed_worlds_and_classes(text), [])


func test_false_claims_are_caught():
	for lie in [
		"99 monsters",
		"Twelve\nworlds",
		"**99** grim bosses",
		"99 set pieces",
		"9 more classes",
		"4 free rungs"
	]:
		assert_eq(claims.wrong_counts("It has %s." % lie).size(), 1, lie)
	assert_eq(claims.wrong_counts("two free classes, `99 monsters`"), [])
	assert_eq(claims.unknown_capitals("The Cook meets the Warden in Mossroot Caves."), ["Cook", "Mossroot"])
	assert_eq(claims.unknown_italics("**Rust**, *Warden*, *The Drowned Hamlet*, *Cook*"), ["Cook"])
	assert_eq(claims.wrongly_free("The Warden and the Bellkeeper are free."), ["Bellkeeper"])
	assert_has(claims.unnamed_worlds_and_classes("The Warden"), "Emberwright")


# The English is held to the content, so a translation with its numbers in its order is true too.
func _faults(text: String, english: String, store: String, file: String) -> Array:
	var faults := []
	var length := text.to_utf8_buffer().size() if file == "keywords.txt" else text.length()
	if length > LIMITS[store][file]:
		faults.append("it is %d long, and the limit is %d" % [length, LIMITS[store][file]])
	if _numbers(text) != _numbers(english):
		faults.append("its paragraphs have the numbers %s, not %s" % [_numbers(text), _numbers(english)])
	return faults


func _numbers(text: String) -> Array:
	var digits := RegEx.create_from_string(r"\d+")
	return Array(text.replace("\r", "").split("\n\n")).map(
		func(paragraph): return digits.search_all(paragraph).map(func(found): return found.get_string())
	)


func _read(path: String) -> String:
	var text := FileAccess.get_file_as_string(root.path_join(path)).strip_edges()
	assert_ne(text, "", path)
	return text
