extends TestCase
## The sheets against what the bridge really gives, which the samples only imitate.

const MOST_COMMANDS := 100_000


func test_every_sheet_shows_every_stop_of_a_run():
	timeout_seconds = 120
	var game := Game.sample()
	Words.use(game)
	game.start_run("mossroot", "warden", 1)
	game.hire_bot("band")
	var bag: BagSheet = add_scene("res://screens/run/sheets/bag_sheet.tscn", {"refusal": game.refusal})
	var look_ahead: LookAheadSheet = add_scene("res://screens/run/sheets/look_ahead_sheet.tscn")
	var charms: CharmSheet = add_scene("res://screens/run/sheets/charm_sheet.tscn")
	var bargains := {}
	for kind in ["bargain", "fork", "event", "stall"]:
		bargains[kind] = add_scene("res://screens/run/sheets/%s_sheet.tscn" % kind)
	bag.build = game.build
	var stairs := 0
	for _command in MOST_COMMANDS:
		if not game.is_running():
			break
		var choice := game.bot_choice()
		if choice is RunCommand.Descend:
			stairs += 1
			_check_ways(look_ahead, game.ways())
			_check_bag(bag, game.bag())
			bag.show_build(game.bag())
		elif choice is RunCommand.Charm or choice is RunCommand.Replace:
			charms.show_offer(game.offer(), game.build())
			assert_eq(charms.get_node("%Cards").get_child_count(), game.status().offer.size())
		elif choice is RunCommand.Choose:
			var kind := CandleView.BARGAIN_KIND_NAMES[game.bargain().kind]
			var bargain: BargainSheet = bargains.get(kind, bargains.bargain)
			bargain.show_bargain(game.bargain(), game.status().flame)
			assert_false(bargain.card_at(choice.place).button.disabled)
		game.command(choice)
	assert_gt(stairs, 0)
	var screen: EndScreen = add_scene("res://screens/ending/end_screen.tscn")
	screen.show_ending(game.ending())
	assert_eq(screen.get_node("%Charms").get_child_count(), game.bag().charms.size())
	var reckoning := screen.get_node("%Reckoning")
	assert_gt(reckoning.get_node("%Dealers").get_child_count(), 1)
	assert_eq(reckoning.get_node("%Floors").get_child_count(), game.ending().score.depth)


func _check_ways(sheet: LookAheadSheet, ways: Array[RunView.Way]):
	sheet.show_ways(ways, false)
	var names := sheet.get_node("%Choices").get_children().map(func(button): return button.text)
	assert_eq(names.size(), ways.size())
	assert_eq(names.count(names[0]), 1, "the ways can be told apart")


func _check_bag(sheet: BagSheet, bag: RunView.Bag):
	for card in (bag.worn + bag.carried).filter(func(each): return each != null):
		sheet.show_bag(bag, card.tag)
		assert_eq(sheet.get_node("%Details").get_node("%Name").text, Words.name_of(card.kind, card.id))
