extends TestCase
## Every language can be drawn: in our own faces, or in the system's font at our faces' size.

const BORROWING := ["zh_CN"]
const LETTERINGS := [[false, false], [true, false], [false, true], [true, true]]
const TYPES := [&"Label", &"HeadingLabel", &"WorldLabel", &"TitleLabel", &"PrimaryButton", &"BigButton"]
const NO_FONT := "this machine has no Chinese font: install Debian's fonts-noto-cjk"
const SENTENCES := "蜡烛快灭了，快走！“下面还有人吗？”她问（没有回答）。火、毒、冰：都不怕；只怕黑。"

var _system_files := SystemFace.files_for
var _server := TextServerManager.get_primary_interface()


func after_each():
	SystemFace.files_for = _system_files
	TranslationServer.set_locale("en")
	ThemeFonts.apply(false, false)


func test_our_faces_draw_every_letter_of_the_languages_that_borrow_none():
	var text := ""
	for locale in TranslationServer.get_loaded_locales():
		if locale not in BORROWING:
			text += _all_of(locale)
	assert_true("ñ" in text and "ё" in text)
	var files := Array(DirAccess.get_files_at("res://ui/fonts"))
	var faces := files.filter(func(file): return file.ends_with(".fnt"))
	assert_has(faces, "display.fnt")
	for face in faces:
		var font: Font = load("res://ui/fonts/" + face).duplicate()
		font.fallbacks = []
		assert_eq(TranslationChecker.lacking_letters(font, text), [], face)
		assert_eq(TranslationChecker.lacking_letters(font, "año\u2603"), ["\u2603"], "a planted letter")


func test_every_lettering_has_every_letter_of_every_language():
	for locale in TranslationServer.get_loaded_locales():
		assert_eq(ThemeFonts.legible(locale), locale, NO_FONT)
		var text := _all_of(locale) + Words.BECOMES
		for lettering in LETTERINGS:
			_speak(locale, lettering)
			for type in TYPES:
				var font := _label(type, "").get_theme_font(&"font")
				assert_eq(TranslationChecker.lacking_letters(font, text), [], str([locale, lettering, type]))


func test_a_line_of_chinese_is_as_high_as_one_of_english_and_stands_on_its_baseline():
	for lettering in LETTERINGS:
		for type in TYPES.slice(0, 4):
			var measures := []
			for wording in [["en", "Wax\nWax 5"], ["zh_CN", "蜡烛\n蜡烛 5"]]:
				_speak(wording[0], lettering)
				var label := _label(type, wording[1])
				measures.append([label.get_minimum_size().y, _shaped(label).get_line_ascent(0)])
			assert_eq(measures[1], measures[0], str([lettering, type]))


func test_chinese_is_drawn_from_outlines_and_is_rimmed_where_our_letters_are():
	_speak("zh_CN")
	var glyph := _first_glyph(_label(&"Label", "蜡"))
	assert_eq(_server.font_get_fixed_size(glyph.font_rid), 0, "a fixed size would be drawn 10 pixels high")
	assert_eq(glyph.advance, 10.0)
	assert_eq([&"WorldLabel", &"DamageLabel", &"Label"].map(ThemeFonts.outline_of), [4, 4, 0])
	assert_eq(Lettering.new(true).of_words("万")[0].get_line_width(), 14.0, "a large number's unit")
	_speak("en")
	assert_eq(ThemeFonts.outline_of(&"WorldLabel"), 0)


func test_chinese_breaks_between_characters_and_strands_no_mark():
	assert_true(ProjectSettings.get_setting("internationalization/locale/include_text_server_data"))
	_speak("zh_CN")
	var label := _label(&"Label", SENTENCES)
	label.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	await frames()
	for width in range(50, 200, 10):
		label.size = Vector2(width, 400)
		var bounds := TextBounds.of(label)
		assert_eq([bounds.breaks_a_word, bounds.strands_a_mark], [false, false], str(width))
		assert_gt(label.get_line_count(), 1)
	label.text = "蜡烛快灭了"
	label.size = Vector2(20, 400)
	assert_true(TextBounds.of(label).breaks_a_word, "a column of characters is a fault")


func test_a_font_that_lacks_the_letters_is_passed_over_and_none_means_english():
	var latin := data_dir.path_join("latin.woff2")
	FileAccess.open(latin, FileAccess.WRITE).store_buffer(ThemeDB.fallback_font.data)
	var useless := PackedStringArray([data_dir.path_join("gone.ttc"), latin])
	SystemFace.files_for = func(_locale, _sample): return useless
	ThemeFonts.forget_system_faces()
	assert_eq(["zh_CN", "ru", "ja"].map(ThemeFonts.legible), ["en", "ru", "ja"])
	SystemFace.files_for = func(locale, sample): return useless + _system_files.call(locale, sample)
	ThemeFonts.forget_system_faces()
	assert_eq(ThemeFonts.legible("zh_CN"), "zh_CN", NO_FONT)


func test_the_name_of_chinese_is_as_sharp_in_another_language():
	for lettering in LETTERINGS:
		_speak("en", lettering)
		var label := _label(&"Label", "简体中文")
		ThemeFonts.lend(label, "zh_CN")
		var glyph := _first_glyph(label)
		assert_eq(_server.font_get_fixed_size(glyph.font_rid), 0)
		assert_eq(label.get_minimum_size().y, _label(&"Label", "English").get_minimum_size().y)


func test_sentences_are_joined_and_timed_as_their_script_is_read():
	assert_eq(Prose.paragraph(["Go.", "Иди.", "Now."]), "Go. Иди. Now.")
	assert_eq(Prose.paragraph(["走。", "快。"]), "走。快。")
	assert_eq(["Свеча", "蜡烛 5"].map(Prose.reading_length), [5, 8])


func _speak(locale: String, lettering := [false, false]):
	TranslationServer.set_locale(locale)
	ThemeFonts.apply(lettering[0], lettering[1])


func _all_of(locale: String) -> String:
	var letters := {}
	for text in TranslationServer.get_translation_object(locale).get_translated_message_list():
		for letter in text:
			letters[letter] = true
	return "".join(letters.keys()) + SettingsSheet.LANGUAGE_NAMES.get(locale, "")


func _label(type: StringName, text: String) -> Label:
	var label := Label.new()
	label.theme_type_variation = type
	label.text = text
	add_child(label)
	return label


func _shaped(label: Label) -> TextParagraph:
	var lines := TextParagraph.new()
	lines.add_string(label.text, label.get_theme_font(&"font"), label.get_theme_font_size(&"font_size"))
	return lines


func _first_glyph(label: Label) -> Dictionary:
	var lines := _shaped(label)
	return _server.shaped_text_get_glyphs(lines.get_rid())[0]
