extends TestCase

var screen: EndScreen


func before_each():
	screen = add_scene("res://app/end_screen.tscn")


func test_a_death_names_the_killer_and_what_is_kept_and_lost():
	screen.show_ending(Samples.ending())
	var killer := "Killed by: " + Words.name_of("monster", "cask_beetle")
	for line in [
		killer,
		"87 foes slain in 7:12",
		"Lost to the deep",
		Words.name_of("gear", "watch_mail"),
		"Cellar Book"
	]:
		assert_has(_text(), line)
	await frames(3)
	await thumb.tap_control(screen.get_node("%Charms").get_child(0))
	assert_has(_text(), Words.rule_of("charm", Samples.charms()[0]))


func test_a_win_loses_nothing_and_tells_of_the_next_world():
	var win := {"outcome": "won", "cause": null, "things_lost": [], "opened": ["cinderhall"]}
	win.lost = {"coin": 0, "materials": {}, "plans": []}
	screen.show_ending(Samples.ending().merged(win, true))
	assert_false("Killed" in _text() or "Lost" in _text())
	assert_has(_text(), "The way there is open.")
	win.locked = ["cinderhall"]
	screen.show_ending(Samples.ending().merged(win, true))
	assert_has(_text(), Words.reason("needs_unlock"))
	assert_false("The way there is open." in _text())


func _text() -> String:
	var labels := screen.find_children("*", "Label", true, false)
	return "\n".join(
		labels.filter(func(label): return label.is_visible_in_tree()).map(func(label): return label.text)
	)
