extends AppCase

const GROUND := Vector2(100, 430)


func after_each():
	Settings.close()


func test_every_setting_is_changed_by_touch_and_kept():
	boot()
	await tap_on(Title, "%Settings")
	var sheet: SettingsSheet = await risen()
	var defaults := Settings.new()
	for setting in Settings.SWITCHES:
		await tap_row(sheet.row_of(setting))
	for setting in Settings.PERCENTS:
		await tap_row(sheet.row_of(setting).less)
	await choose_language("en")
	await tap_row(sheet.get_node("%ShowCredits"))
	assert_eq((await risen()).title, "Credits")
	main.free()
	assert_eq(ThemeDB.get_project_theme().default_font_size, 10)
	boot()
	for setting in Settings.SWITCHES:
		assert_eq(Settings.current().get(setting), not defaults.get(setting), setting)
	for setting in Settings.PERCENTS:
		assert_eq(Settings.current().get(setting), 100 - Settings.PERCENTS[setting].z, setting)
	assert_eq(TranslationServer.get_locale(), "en")
	assert_eq(ThemeDB.get_project_theme().default_font.base_font, ThemeDB.fallback_font)
	assert_near(AudioServer.get_bus_volume_linear(AudioServer.get_bus_index(Music.BUS)), 0.81, 0.01)
	Settings.current().music_volume = 100
	Settings.current().effects_volume = 100


func test_larger_text_is_a_cut_of_its_own_and_fits_the_smallest_view():
	var size_before := get_window().size
	get_window().size = ScreenFit.SMALLEST_VIEW * 2
	boot(["--seed", "1"])
	await reach(RunScreen)
	var usual := ThemeFonts.width_of("Hollowdeep", &"Label")
	Settings.current().large_text = true
	var theme := ThemeDB.get_project_theme()
	assert_gt(ThemeFonts.width_of("Hollowdeep", &"Label"), usual * 1.15)
	assert_eq(theme.default_font.fixed_size, theme.default_font_size, "not scaled")
	shown().sheets.bag.show_bag(Samples.bag(), 4)
	shown().sheets.pause.get_node("%Settings").open()
	await risen()
	for control: Control in shown().find_children("*", "Control", true, false):
		if control.is_visible_in_tree() and (control is Label or control is Button):
			var rect := control.get_global_rect()
			assert_true(rect.position.x >= 0 and rect.end.x <= 240, "%s at %s" % [control.name, rect])
	# Each change meets text that was shaped in the font before.
	for setting in ["plain_font", "large_text", "plain_font"]:
		Settings.current().set(setting, not Settings.current().get(setting))
		await frames(2)
	assert_eq(ThemeFonts.width_of("Hollowdeep", &"Label"), usual)
	get_window().size = size_before


func test_a_bad_file_costs_only_the_settings():
	var script := 'Object(Node,"script":Resource("res://app/main.gd"))'
	var files := [
		script.to_utf8_buffer(), PackedByteArray([255, 254, 0, 200]), "[".repeat(5000).to_utf8_buffer()
	]
	files.append(('{"shake": false%s}' % " ".repeat(3_000_000)).to_utf8_buffer())
	for bytes in files:
		_store(bytes)
		assert_true(Settings.current().shake)
	_store(
		(
			'{"game_speed": 1e30, "dead_zone": -4, "language": "../x", "taught": [1, "bag"], "_path": "x"}'
			. to_utf8_buffer()
		)
	)
	var settings := Settings.current()
	assert_eq([settings.game_speed, settings.dead_zone, settings.language], [150, 50, ""])
	assert_true(Lessons.was_taught("bag"))
	settings.shake = false
	Settings.open(data_dir)
	assert_false(Settings.current().shake, "it is written afresh")


func test_pace_and_stick_are_felt_in_a_run():
	boot(["--seed", "1"])
	await reach(RunScreen)
	Settings.current().game_speed = 50
	Settings.current().dead_zone = 200
	Settings.current().time_flows = true
	await frames(10)
	var start := main.game.status()
	assert_eq(start.tick, 0, "time waits for the first touch")
	await thumb.drag(GROUND, Vector2(8, 0), 30)
	assert_eq(main.game.status().at, start.at, "within the wider dead zone")
	var lifted: int = main.game.status().tick
	await seconds(1.0)
	assert_near(main.game.status().tick - lifted, 15, 1)
	await thumb.tap_control(shown().hud.pad.get_node("%Pause"))
	await thumb.tap_control((await risen()).get_node("%ShowSettings"))
	var paused: int = main.game.status().tick
	assert_true(await risen() is SettingsSheet)
	assert_eq(main.game.status().tick, paused)


func test_a_larger_stick_needs_a_longer_drag():
	var stick := ThumbStick.new()
	stick.size = Vector2(240, 400)
	add_child(stick)
	for stick_size in [1.0, 2.0]:
		stick.set_feel(stick_size, 1.0)
		stick.press(0, GROUND)
		stick.drag(0, GROUND + Vector2(ThumbStick.FULL_TILT, 0))
		assert_near(stick.tilt().x, 1.0 if stick_size == 1.0 else 0.7, 0.01)


func test_a_warning_on_the_ground_turns_stark_at_once():
	var mark := AreaMark.new()
	add_child(mark)
	assert_false(mark.material.get_shader_parameter(&"stark"))
	Settings.current().stark_telegraphs = true
	assert_true(mark.material.get_shader_parameter(&"stark"))


func _store(bytes: PackedByteArray):
	Settings.close()
	FileAccess.open(data_dir.path_join(Settings.FILE), FileAccess.WRITE).store_buffer(bytes)
	Settings.open(data_dir)
