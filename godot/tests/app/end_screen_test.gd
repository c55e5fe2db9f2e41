extends TestCase

var screen: EndScreen


func before_each():
	screen = add_scene("res://screens/ending/end_screen.tscn")


func test_a_death_names_the_killer_and_what_is_kept_and_lost():
	screen.show_ending(Samples.ending())
	var killer := "Killed by: " + Words.name_of("monster", "cask_beetle")
	for line in [
		killer, "87\nSlain\n7:12", "Lost to the deep", Words.name_of("gear", "watch_mail"), "Cellar Book"
	]:
		assert_has(_text(), line)
	await frames(3)
	await thumb.tap_control(screen.get_node("%Charms").get_child(0))
	assert_has(_text(), Words.charm_rule(Samples.charms()[0], 3, 3))


func test_a_win_loses_nothing_and_tells_of_the_next_world():
	var win := _ending(RunView.Outcome.WON, Samples.WORLD)
	win.cause = null
	win.things_lost = []
	win.opened = ["cinderhall"]
	win.lost = ItemView.Purse.new()
	screen.show_ending(win)
	assert_false("Killed" in _text() or "Lost" in _text())
	assert_has(_text(), "The way there is open.")
	win.locked = ["cinderhall"]
	screen.show_ending(win)
	assert_has(_text(), Words.reason(CommandView.Refusal.NEEDS_UNLOCK))
	assert_false("The way there is open." in _text())


func test_a_death_says_that_forged_gear_survives():
	screen.show_ending(Samples.ending())
	assert_has(_text(), "survives every death")
	screen.show_ending(_ending(RunView.Outcome.WON, Samples.WORLD))
	assert_false("survives" in _text())


func test_only_a_win_shows_the_worlds_ending():
	for outcome in RunView.Outcome.values():
		screen.show_ending(_ending(outcome, "cinderhall"))
		var file := "ending" if outcome == RunView.Outcome.WON else "banner"
		assert_eq(screen.get_node("%Banner").texture.resource_path, "res://worlds/cinderhall/%s.png" % file)


func test_each_ending_fits_the_narrowest_screen():
	for world in Game.sample().ids("world"):
		screen.show_ending(_ending(RunView.Outcome.WON, world))
		await frames(2)
		var bar: float = screen.get_node("%Scroll").get_v_scroll_bar().get_combined_minimum_size().x
		var picture: float = screen.get_node("%Banner").get_parent().get_combined_minimum_size().x
		assert_lt(picture + bar + 2 * screen.get_node("Safe").padding, 241, world)


func _ending(outcome: RunView.Outcome, world: String) -> RunView.Ending:
	var ending := Samples.ending()
	ending.outcome = outcome
	ending.is_alive = outcome in [RunView.Outcome.WON, RunView.Outcome.LEFT]
	ending.world = world
	return ending


func _text() -> String:
	var labels := screen.find_children("*", "Label", true, false)
	return "\n".join(
		labels.filter(func(label): return label.is_visible_in_tree()).map(func(label): return label.text)
	)
