extends AppCase
## The languages as the engine loads them. `cargo test -p hollowdeep-strings` checks the files themselves.

const SPANISH := preload("res://locale/es.po")


func test_every_file_is_registered_and_named_in_the_settings():
	var files := Array(DirAccess.get_files_at("res://locale")).filter(
		func(file): return file.ends_with(".po")
	)
	assert_has(files, "es.po")
	for file in files:
		assert_has(Settings.languages(), file.get_basename())
		assert_has(SettingsSheet.LANGUAGE_NAMES.keys(), file.get_basename())


func test_every_font_has_every_letter_of_every_language():
	var faces := Array(DirAccess.get_files_at("res://ui/fonts")).filter(
		func(file): return file.ends_with(".fnt")
	)
	assert_has(faces, "display.fnt")
	var fonts := faces.map(func(face): return load("res://ui/fonts/" + face)) + [ThemeDB.fallback_font]
	var text := "".join(SettingsSheet.LANGUAGE_NAMES.values())
	for path in ProjectSettings.get_setting("internationalization/locale/translations"):
		text += "".join((load(path) as Translation).get_translated_message_list())
	assert_has(text, "ñ")
	for font in fonts:
		assert_eq(_lacking(font, text), [], font.resource_path)
		assert_eq(_lacking(font, "año\u2603"), ["\u2603"], "a planted letter is found")


func test_the_game_follows_the_device():
	var devices := {
		"es": "Empezar", "es_MX": "Empezar", "es_419": "Empezar", "en_GB": "Begin", "ja_JP": "Begin"
	}
	for locale in devices:
		TranslationServer.set_locale(locale)
		boot()
		await reach(Title)
		var start: Button = shown().get_node("%Start")
		assert_eq(start.atr(start.text), devices[locale], locale)
		main.free()


func test_the_setting_overrules_the_device_and_is_kept():
	TranslationServer.set_locale("es_MX")
	boot()
	await tap_on(Title, "%Settings")
	var sheet: SettingsSheet = await risen()
	await tap_row(sheet.row_of("language").more)
	assert_eq(tr("Bag"), "Bag")
	main.free()
	boot()
	assert_eq(tr("Bag"), "Bag")


func test_a_change_in_mid_run_leaves_no_english_behind():
	boot(["--seed", "1"])
	await reach(RunScreen)
	await seconds(5.0)
	shown().go_back()
	await tap_row((await risen()).get_node("%ShowSettings"))
	var sheet: SettingsSheet = await risen()
	await tap_row(sheet.row_of("language").less)
	await frames(2)
	assert_eq(TranslationServer.get_locale(), "es")
	assert_eq(TranslationChecker.new(SPANISH).faults(shown()), [])


func test_english_that_is_left_behind_is_found_in_a_context_too():
	var english := ["Bag", Words.name_of("class", Samples.HERO), Words.rule_of("charm", Samples.charms()[0])]
	TranslationServer.set_locale("es")
	var list := Control.new()
	list.auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	add_child(list)
	for text in english + [tr("Bag"), Words.name_of("class", Samples.HERO)]:
		var label := Label.new()
		label.text = text
		list.add_child(label)
	var wanted := english.map(func(text): return "English: " + text.replace("\u00a0", " "))
	assert_eq(TranslationChecker.new(SPANISH).faults(list), wanted)


func test_plurals_contexts_and_decimals():
	assert_eq(Words.decimal("+1.5"), "+1.5")
	TranslationServer.set_locale("es_MX")
	assert_eq([0, 1, 2].map(RecordWords.vow_count), ["0 votos", "1 voto", "2 votos"])
	assert_eq([tr("Gate"), tr("Gate", "a barred way on a floor")], ["Portón", "Reja"])
	assert_eq(["+1.5", "12"].map(Words.decimal), ["+1,5", "12"])
	var rules := ""
	for text in Game.sample().all_texts():
		rules += Words.rule_of(text.key.get_slice(".", 0), text.key.get_slice(".", 1))
	assert_true(RegEx.create_from_string(r"\d,\d\x{a0}s").search(rules) != null, "a time with a comma")
	assert_eq(RegEx.create_from_string(r"\d\.\d|[{}]").search(rules), null)


func _lacking(font: Font, text: String) -> Array:
	var letters := {}
	for letter in text.replace("\n", ""):
		letters[letter] = true
	return letters.keys().filter(func(letter): return not font.has_char(letter.unicode_at(0)))
