extends StagedCase
## What the HUD says of acts, encounters, thieves and props that act.


func before_each():
	for lesson in RunTutorial.LESSONS:
		Lessons.note_taught(lesson)
	await super()


func test_an_act_is_announced_under_its_banner_once_and_its_rule_can_be_tapped():
	var staged := staged_game()
	staged.sandbox_enter_floor(4, 0)
	await show_game(staged)
	var status := game.status()
	var banner: TextureRect = screen.hud.title_card.get_node("Lines/Banner")
	assert_has(text_of(screen.hud.title_card), Words.name_of("act", status.act))
	assert_eq([banner.visible, banner.texture], [true, Art.banner(status.act)])
	await thumb.tap(screen.hud.marks()[Hud.Mark.RULES].get_center())
	await until_risen(screen.sheets.inspect)
	assert_has(text_of(screen.sheets.inspect), Words.rule_of("omen", status.act_omen))
	staged.sandbox_enter_floor(5, 0)
	screen.hud.announce_floor(staged.status())
	assert_false(banner.visible)


func test_look_ahead_shows_an_act_only_at_the_stairs_into_it():
	var sheet: LookAheadSheet = add_scene("res://screens/run/sheets/look_ahead_sheet.tscn")
	sheet.show_ways(Samples.act_ways(), false)
	for words in [Words.name_of("act", "feeding_crypt"), Words.rule_of("omen", "sown_graves")]:
		assert_has(text_of(sheet), words)
	sheet.show_ways(Samples.ways(), false)
	assert_false(sheet.get_node("%Act").visible)


func test_an_encounter_is_named_in_the_feed_as_it_begins():
	var staged := staged_game()
	staged.sandbox_enter_drawing("encounter", "moss_refectory")
	await show_game(staged)
	var name_of_place := Words.name_of("encounter", "moss_refectory")
	await send_key(KEY_UP, true)
	await until(func(): return name_of_place in text_of(pad.feed), "its name")
	await send_key(KEY_UP, false)


func test_stolen_wax_and_a_thiefs_escape_are_told():
	await show_game(staged_game())
	var notices := HudNotices.new(screen.hud)
	notices.tell(RunEvent.WaxStolen.new(7, 4), game.status())
	notices.tell(RunEvent.Escaped.new(7, 9), game.status())
	assert_has(text_of(pad.feed), "Wax stolen: " + Words.wax(4))
	assert_has(text_of(pad.feed), "escapes with " + Words.wax(9))


func test_a_tap_on_a_sign_or_on_a_prop_that_acts_tells_its_rule():
	var wanted := [func(prop): return prop.acts, func(prop): return prop.id.begins_with("sign_")]
	for is_wanted: Callable in wanted:
		var staged := staged_game()
		staged.sandbox_enter_floor(4, 0)
		staged.sandbox_reveal()
		var prop: StageView.Prop = staged.props().filter(is_wanted)[0]
		var gaps := staged.sandbox_place().rooms.map(func(room): return room.cell.distance_to(prop.cell))
		staged.sandbox_enter_room(gaps.find(gaps.min()))
		staged.sandbox_clear_foes()
		await show_game(staged)
		await seconds(0.5)
		await thumb.tap(screen.stage.screen_position_of(FloorGrid.centre_of(prop.cell)))
		await frames(3)
		assert_has(said(), Words.rule_of("prop", prop.id))


func test_a_death_by_a_prop_names_it():
	var ending := Samples.ending()
	ending.cause = Samples.entry("prop", "powder_kegs")
	var end_screen: EndScreen = add_scene("res://screens/ending/end_screen.tscn")
	end_screen.show_ending(ending)
	assert_has(text_of(end_screen), "Killed by: " + Words.name_of("prop", "powder_kegs"))
