extends TestCase


func after_each():
	Settings.close()


func test_a_charm_is_selected_by_its_card_and_taken_by_the_button():
	var sheet: CharmSheet = add_scene("res://screens/run/sheets/charm_sheet.tscn")
	var commands := record(sheet.commanded)
	sheet.show_offer(BuildSamples.offer(), BuildSamples.build())
	await until(sheet.is_armed)
	sheet.dismiss()
	await thumb.tap(Vector2(20, 20))
	assert_true(sheet.is_open(), "it cannot be dismissed")
	await thumb.tap_control(sheet.get_node("%Take"))
	for place in [0, 2, 2]:
		await thumb.tap_control(sheet.get_node("%Cards").get_child(place))
	var ticks := sheet.get_node("%Cards").get_children().map(
		func(card): return card.get_node("%Tick").visible
	)
	assert_eq(ticks, [false, false, true])
	assert_eq(commands, [])
	await thumb.tap_control(sheet.get_node("%Take"))
	assert_eq(commands, [[RunCommand.Charm.new(2)]])


func test_a_thumb_still_steering_takes_no_charm():
	var sheet: CharmSheet = add_scene("res://screens/run/sheets/charm_sheet.tscn")
	var commands := record(sheet.commanded)
	var low := get_viewport().get_visible_rect().size * Vector2(0.5, 0.86)
	await thumb.down(low)
	sheet.show_offer(BuildSamples.offer(), BuildSamples.build())
	await sheet.opened
	assert_true(sheet.get_node("%Cards").get_child(2).get_global_rect().has_point(low))
	await thumb.up()
	await thumb.down(low)
	await until(sheet.is_armed)
	await thumb.up()
	assert_eq(commands, [])
	assert_true(sheet.get_node("%Take").disabled, "and selects none")


func test_look_ahead_tells_of_a_monster_and_takes_a_way():
	var sheet: LookAheadSheet = add_scene("res://screens/run/sheets/look_ahead_sheet.tscn")
	var commands := record(sheet.commanded)
	sheet.show_ways(Samples.ways(), false)
	await sheet.opened
	assert_false(sheet.get_node("%ClimbOut").is_visible_in_tree())
	await thumb.tap_control(sheet.get_node("%Ways").get_child(0).get_node("%Monsters").get_child(0))
	var inspect: InspectSheet = sheet.get_node("%Inspect")
	await inspect.opened
	assert_eq(inspect.get_node("%Rule").text, Words.rule_of("monster", "cellar_rat"))
	await thumb.tap_control(inspect.get_node("%Done"))
	await inspect.closed
	await thumb.tap_control(sheet.get_node("%Choices").get_child(1))
	assert_eq(commands, [])
	await thumb.tap_control(sheet.get_node("%Descend"))
	assert_eq(commands, [[RunCommand.Descend.new(1)]])


func test_look_ahead_shows_the_boss_and_asks_before_climbing_out():
	var sheet: LookAheadSheet = add_scene("res://screens/run/sheets/look_ahead_sheet.tscn")
	var commands := record(sheet.commanded)
	sheet.show_ways([Samples.boss_way()], true)
	await sheet.opened
	assert_eq(
		sheet.get_node("%Ways").get_child(0).get_node("%BossName").text,
		Words.name_of("monster", "root_mother")
	)
	await _press_and_confirm(sheet, "%ClimbOut", commands)
	assert_eq(commands, [[RunCommand.ClimbOut.new()]])


func test_pause_asks_before_abandoning():
	var sheet: PauseSheet = add_scene("res://screens/run/sheets/pause_sheet.tscn")
	var commands := record(sheet.commanded)
	sheet.open()
	await sheet.opened
	await _press_and_confirm(sheet, "%Abandon", commands)
	assert_eq(commands, [[RunCommand.Abandon.new()]])


func test_a_setting_changed_in_pause_is_there_next_time():
	Settings.open(data_dir)
	var sheet: PauseSheet = add_scene("res://screens/run/sheets/pause_sheet.tscn")
	sheet.open()
	await sheet.opened
	await thumb.tap_control(sheet.get_node("%ShowSettings"))
	var rows := Sheet.top()
	await rows.opened
	await thumb.tap_control(rows.get_node("%LeftHanded"))
	await thumb.tap_control(rows.get_node("%Vibration"))
	Settings.open(data_dir)
	var settings := Settings.current()
	assert_eq([settings.left_handed, settings.vibration, settings.flashes], [true, false, true])


func test_damaged_settings_fall_back_to_the_defaults():
	for text in ["{", "[1]", '{"shake": "no"}']:
		Settings.close()
		FileAccess.open(data_dir.path_join(Settings.FILE), FileAccess.WRITE).store_string(text)
		Settings.open(data_dir)
		assert_true(Settings.current().shake, text)


func test_inspect_tells_an_elite_and_its_statuses():
	var sheet: InspectSheet = add_scene("res://screens/run/sheets/inspect_sheet.tscn")
	sheet.show_figure(Samples.foe())
	assert_eq(sheet.get_node("%Health").text, "31 of 60 health")
	assert_eq(sheet.get_node("%Extras").get_child_count(), 2)
	sheet.show_card(Samples.gear())
	assert_false(sheet.get_node("%Entry").visible)


func _press_and_confirm(sheet: Sheet, button: String, commands: Array):
	await thumb.tap_control(sheet.get_node(button))
	var confirm: ConfirmSheet = sheet.get_node("%Confirm")
	await confirm.opened
	assert_eq(commands, [], "nothing happens before the answer")
	await thumb.tap_control(confirm.footer.get_node("Confirm"))
