extends TestCase
## What the bag and the buttons tell of a find is so.


func test_salvaging_the_starting_weapon_promises_nothing():
	var game := Game.sample()
	Words.use(game)
	game.start_run("mossroot", "warden", 1)
	var bag := game.bag()
	bag.carried = [bag.worn[0]]
	bag.worn[0] = Samples.gear()
	var sheet: BagSheet = add_scene("res://screens/run/sheets/bag_sheet.tscn")
	sheet.show_bag(bag)
	sheet.get_node("%Salvage").pressed.emit()
	assert_has(_text(sheet.get_node("%Confirm")), "breaks into nothing")
	assert_false("You get" in _text(sheet.get_node("%Confirm")))


func test_only_what_is_lost_follows_you_give_up():
	var bag := Samples.bag()
	var sheet: BagSheet = add_scene("res://screens/run/sheets/bag_sheet.tscn")
	sheet.show_bag(bag, bag.carried[0].tag)
	var given_up := _text(sheet.get_node("%Details")).get_slice("You give up\n", 1)
	assert_eq(given_up, "Watch Sword: " + Words.rule_of("gear", "watch_sword"))


func test_the_bag_marks_only_what_the_core_rates_better():
	var bag := Samples.bag()
	var sheet: BagSheet = add_scene("res://screens/run/sheets/bag_sheet.tscn")
	sheet.show_bag(bag)
	assert_eq(sheet.slot_of(bag.underfoot.tag).get_node("%Mark").texture, Marks.BETTER)
	assert_eq(sheet.slot_of(bag.carried[0].tag).get_node("%Mark").texture, null)


func test_a_weapon_that_is_rated_lower_has_no_arrow_and_gives_up_no_lore():
	var bag := Samples.bag()
	var found := bag.carried[0]
	found.gear.tenths_per_second = bag.worn[0].gear.tenths_per_second - 20
	found.difference.tenths_per_second = -20
	var sheet: BagSheet = add_scene("res://screens/run/sheets/bag_sheet.tscn")
	sheet.show_bag(bag, found.tag)
	var said := _text(sheet.get_node("%Details"))
	assert_has(said, "(-2.0)")
	assert_ne(sheet.slot_of(found.tag).get_node("%Mark").texture, Marks.BETTER)
	var given_up := said.get_slice("You give up\n", 1)
	assert_eq(given_up, "Watch Sword: " + Words.rule_of("gear", "watch_sword"))


# Any find marks the button, whatever it is worth.
func test_the_bags_button_never_bears_the_better_arrow():
	var source := FileAccess.get_file_as_string("res://screens/run/controls/thumb_button.gd")
	assert_false("Marks.BETTER" in source or "icons/up.png" in source, "the button draws the arrow")


func test_abandoning_shows_the_stakes_that_the_core_quotes():
	var game := Game.sample()
	Words.use(game)
	game.start_run("mossroot", "warden", 2)
	game.hire_bot("band")
	while game.stakes(false).lost.coin == 0:
		game.command(game.bot_choice())
	var stakes := game.stakes(false)
	var confirm := _ask_to_abandon(game)
	assert_has(_text(confirm.get_node("%Keeps")), "You keep\n%d" % stakes.kept.coin)
	assert_has(_text(confirm.get_node("%Losses")), "You lose\n%d" % stakes.lost.coin)


func test_a_run_that_banks_nothing_promises_to_keep_nothing():
	var game := Game.sample()
	game.start_trial("mossroot", "warden", 1)
	var said := _text(_ask_to_abandon(game))
	assert_has(said, "banks nothing")
	assert_false("You keep" in said)
	var look_ahead := add_scene("res://screens/run/sheets/look_ahead_sheet.tscn", {"stakes": game.stakes})
	look_ahead.show_ways(Samples.ways(), true)
	assert_has(_text(look_ahead), "It banks nothing.")


func test_the_better_arrow_is_named_only_among_the_marks():
	assert_eq(_naming("res://screens", "icons/up.png"), ["res://screens/widgets/marks.gd"])


func _ask_to_abandon(game: Game) -> StakesSheet:
	var pause: PauseSheet = add_scene("res://screens/run/sheets/pause_sheet.tscn", {"stakes": game.stakes})
	pause.open()
	pause.get_node("%Abandon").pressed.emit()
	return pause.get_node("%Confirm")


func _naming(folder: String, picture: String) -> Array:
	var found := []
	for inner in DirAccess.get_directories_at(folder):
		found += _naming(folder.path_join(inner), picture)
	for file in DirAccess.get_files_at(folder):
		var path := folder.path_join(file)
		if file.get_extension() in ["gd", "tscn"] and picture in FileAccess.get_file_as_string(path):
			found.append(path)
	return found


func _text(node: Node) -> String:
	var labels := node.find_children("*", "Label", true, false)
	return "\n".join(
		labels.filter(func(label): return label.is_visible_in_tree()).map(func(label): return label.text)
	)
