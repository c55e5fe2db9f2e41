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


func test_the_game_follows_the_device():
	var devices := {
		"es": "Empezar",
		"es_MX": "Empezar",
		"es_419": "Empezar",
		"en_GB": "Begin",
		"ja_JP": "Begin",
		"ru_RU": "Начать",
		"ru_KZ": "Начать",
		"zh_CN": "开始",
		"zh_Hans_SG": "开始",
		"zh_TW": "Begin",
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
	await risen()
	await choose_language("en")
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
	await risen()
	for language in ["zh_CN", "es", "ru"]:
		await choose_language(language)
		await frames(2)
		assert_eq(TranslationServer.get_locale(), language)
		assert_eq(TranslationChecker.new(load("res://locale/%s.po" % language)).faults(shown()), [], language)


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


func test_russian_has_three_plurals_and_chinese_one_and_a_comma_of_its_own():
	TranslationServer.set_locale("ru")
	var counts := [1, 2, 5, 11, 21].map(RecordWords.vow_count)
	assert_eq(counts, ["1 обет", "2 обета", "5 обетов", "11 обетов", "21 обет"])
	assert_eq(Words.decimal("1.5"), "1,5")
	TranslationServer.set_locale("zh_CN")
	assert_eq([1, 2].map(RecordWords.vow_count), ["1条誓约", "2条誓约"])
	assert_eq(Words.list(["火", "毒", "冰"]), "火、毒、冰")


func test_a_letter_that_no_font_has_is_found_on_a_screen():
	var label := Label.new()
	label.text = "\u2603"
	add_child(label)
	assert_eq(TranslationChecker.new(SPANISH).faults(self), ["no letter \u2603: \u2603"])
