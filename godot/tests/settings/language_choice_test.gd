extends AppCase


func test_every_language_is_in_sight_and_one_tap_away_on_the_smallest_view():
	var size_before := get_window().size
	get_window().size = ScreenFit.SMALLEST_VIEW * 2
	boot()
	Settings.current().large_text = true
	await tap_on(Title, "%Settings")
	var settings: SettingsSheet = await risen()
	for language in Settings.languages().slice(1) + [""]:
		await choose_language(language)
		assert_eq([Settings.current().language, Sheet.top()], [language, settings])
		assert_has(settings.row_of("language").text, LanguageSheet.name_of(language))
	await tap_row(settings.row_of("language"))
	var sheet: LanguageSheet = await risen()
	for language in Settings.languages():
		var button := sheet.button_of(language)
		assert_eq(ControlPicker.reach_of(button), ControlPicker.rect_of(button), language)
		assert_eq(button.icon != null, language == "", language)
	get_window().size = size_before


func test_simplified_chinese_goes_to_its_own_readers_alone():
	for device in ["zh", "zh_CN", "zh_SG", "zh_CN_#Hans", "zh_HK_#Hans", "zh-Hans-TW", "zh_Hans_US"]:
		assert_eq(DeviceLanguage.locale_for(device), "zh_CN", device)
	for device in ["zh_TW", "zh_HK", "zh_MO", "zh_TW_#Hant", "zh__#Hant", "zh_CN_#Hant", "zh-Hant-US"]:
		assert_eq(DeviceLanguage.locale_for(device), "en", device)
	assert_eq(["es_MX", "ru_KZ"].map(DeviceLanguage.locale_for), ["es_MX", "ru_KZ"])
	TranslationServer.set_locale("zh_TW")
	boot()
	assert_eq(TranslationServer.get_locale(), "en")
