extends TestCase
## The recording that stands in for the library. The `no library` check runs every screen on it.

const RecordedLibrary := preload("res://bridge/recording/recorded_library.gd")

var game := Game.new(RecordedLibrary.new())


func test_it_was_taken_from_a_bridge_of_this_shape():
	var answers := ConfigFile.new()
	answers.load(RecordedLibrary.ANSWERS)
	assert_eq(answers.get_value("recording", "shape"), RecordedLibrary.shape(), "run `cargo xtask samples`")


func test_a_run_stands_still_in_a_fight():
	assert_false(game.is_running())
	game.start_trial(Samples.WORLD, Samples.HERO, 1)
	var before := game.status()
	assert_eq(game.step(Vector2.UP).size(), 0)
	assert_eq(game.status(), before)
	assert_gt(game.frame().strikes.size(), 0)


func test_what_was_not_recorded_fails_and_says_why():
	expect_error("Game.export_progress failed: it needs the library")
	assert_eq(game.export_progress(), PackedByteArray())


func test_every_place_of_the_haven_opens_and_a_deal_is_turned_down():
	var haven: Haven = add_scene("res://screens/haven/haven.tscn")
	haven.enter(game)
	for station: Station in haven.chapel.get_node("%Stations").get_children():
		station.pressed.emit()
		if assert_ne(Sheet.top(), null, station.place):
			var sheet := Sheet.top()
			sheet.close()
			await sheet.closed
	assert_eq(game.deal(HavenDeal.RaiseOdds.new(Samples.HERO)), CommandView.Refusal.NOT_NOW)
	Settings.close()


func test_every_sheet_of_a_run_opens_and_any_place_can_be_tapped():
	game.start_trial(Samples.WORLD, Samples.HERO, 1)
	var run: RunScreen = add_scene("res://screens/run/run_screen.tscn")
	run.begin(game)
	await frames(2)
	for action in [&"run_bag", &"run_map", &"run_pause", &"run_inspect"]:
		run.get_node("Input").asked.emit(action)
		if assert_ne(Sheet.top(), null, action):
			var sheet := Sheet.top()
			sheet.close()
			await sheet.closed
	for x in range(10, 270, 20):
		for y in range(10, 330, 20):
			run._inspector.inspect_point(Vector2(x, y), game.status())
	Settings.close()
