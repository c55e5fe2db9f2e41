extends TestCase
## At the stairs into an act, the ways down show without scrolling.

## Enough of the second way to see that there is one.
const GLIMPSE := 12.0

var game := Game.new()
var sheet: LookAheadSheet


func before_each():
	assert_true(game.sandbox_open(Flags.new([], true).content_dir()))
	Words.use(game)
	add_child(ScreenFit.new())
	sheet = add_scene("res://screens/run/sheets/look_ahead_sheet.tscn")


func after_each():
	SafeArea.pretend_insets = Vector4i.ZERO
	TranslationServer.set_locale("en")


func test_the_first_way_and_part_of_the_next_show_on_every_phone():
	for world in game.ids("world"):
		var ways := _ways_into_second_act(world)
		for language in ["en", "es"]:
			TranslationServer.set_locale(language)
			sheet.show_ways(ways, true, BuildSamples.wax_forecast())
			for size in Phones.CUTOUTS.keys() + [Phones.SMALLEST]:
				Phones.hold(get_window(), size)
				await seconds(Sheet.RISE_SECONDS)
				var note := "%s in %s at %s" % [world, language, size]
				var view: Rect2 = sheet.content.get_parent().get_global_rect()
				var cards := sheet.get_node("%Ways").get_children()
				assert_true(view.encloses(cards[0].get_global_rect()), note)
				assert_lt(cards[1].global_position.y + GLIMPSE, view.end.y, note)


func test_the_title_names_the_act_only_while_its_card_is_under_the_ways():
	var act: Control = sheet.get_node("%Act")
	var ways: Control = sheet.get_node("%Ways")
	Phones.hold(get_window(), Phones.SMALLEST)
	sheet.show_ways(Samples.act_ways(), true)
	await frames(4)
	assert_eq([sheet.title, act.visible], [Words.name_of("act", Samples.act_ways()[0].act), true])
	assert_gt(act.position.y, ways.position.y)
	sheet.show_ways(Samples.ways(), true)
	assert_eq(sheet.title, "Look ahead")
	sheet.show_ways(Samples.act_ways(), true)
	Phones.hold(get_window(), Vector2i(1080, 2400))
	await frames(4)
	assert_eq(sheet.title, "Look ahead")
	assert_lt(act.position.y, ways.position.y)


func _ways_into_second_act(world: String) -> Array[RunView.Way]:
	game.sandbox_start(world, "warden", 1)
	game.sandbox_set_deathless(true)
	game.hire_bot("band")
	while game.is_running():
		var ways := game.ways()
		if not ways.is_empty() and ways[0].begins_act:
			return ways
		game.command(game.bot_choice())
	fail(world + " has no second act")
	return Samples.act_ways()
