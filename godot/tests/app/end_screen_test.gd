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
	screen.get_node("%Scroll").ensure_control_visible(screen.get_node("%Charms"))
	await frames(2)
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


func test_gains_come_in_turn_with_their_cues_and_move_nothing():
	var win := LadderSamples.victory()
	screen.show_ending(win)
	await frames(4)
	var cues := record(screen.gains.cued)
	var room := screen.gains.get_rect()
	screen.gains.reveal()
	await seconds(GainsList.FIRST_SECONDS + 0.1)
	assert_eq(cues, [["rung_cleared"]])
	await seconds(screen.gains.seconds())
	assert_eq(cues.slice(1, 3), [["unlocked"], ["rescued"]])
	assert_eq(screen.gains.get_rect(), room)
	assert_true(screen.gains.get_node("%List").get_children().all(func(row): return row.modulate.a == 1.0))
	for line in ["Rung 3 cleared", "+200", "rung 4", Words.name_of("person", "infirmarian")]:
		assert_has(_text(), line)
	for prize in win.gains.prizes:
		assert_has(_text(), LadderWords.prize_rule(prize))


func test_a_short_screen_follows_the_gains_down_unless_it_is_touched():
	add_child(ScreenFit.new())
	Phones.hold(get_window(), Phones.SMALLEST)
	var scroll: ScrollContainer = screen.get_node("%Scroll")
	for is_touched in [false, true]:
		screen.show_ending(LadderSamples.victory())
		scroll.scroll_vertical = 0
		await frames(4)
		screen.gains.reveal()
		if is_touched:
			await thumb.tap_control(screen.get_node("%Headline"))
		await seconds(screen.gains.seconds())
		assert_eq(scroll.scroll_vertical == 0, is_touched)


func test_goals_tell_what_to_do_how_much_is_done_and_what_it_unlocks():
	screen.show_ending(Samples.ending())
	for line in [
		Words.rule_of("feat", "rat_catcher"),
		"220/300",
		"Unlocks the charm %s." % Words.name_of("charm", "pointing_bone"),
		"Free the captive on floor 2 of Mossroot Cellars.",
		"Win on rung 2 in Mossroot Cellars as the Warden.",
	]:
		assert_has(_text(), line)


func test_a_run_that_gained_nothing_has_no_empty_frame():
	var ending := Samples.ending()
	ending.gains = LadderView.Gains.new()
	ending.goals = []
	screen.show_ending(ending)
	assert_eq([screen.gains.visible, screen.gains.seconds(), "Within reach" in _text()], [false, 0.0, false])


func test_a_death_by_poison_or_burning_is_explained_above_the_gains():
	for status in ["poison", "burn"]:
		var ending := Samples.ending()
		ending.cause = Samples.entry("status", status)
		screen.show_ending(ending)
		await frames(4)
		assert_has(_text(), Words.rule_of("status", status))
		assert_lt(screen.get_node("%Cause").global_position.y, screen.gains.global_position.y)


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
