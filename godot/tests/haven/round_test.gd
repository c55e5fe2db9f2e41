extends HavenCase
## From the Haven down, back and down again, through the main scene and on the game's own content.

const MOST_RUNS := 8

var main: Main


func before_each():
	pass


func _exit_tree():
	Engine.time_scale = 1.0


func test_what_a_run_banks_is_forged_and_worn_on_the_next():
	timeout_seconds = 600.0
	main = add_scene("res://app/main.tscn", {"arguments": PackedStringArray(["--data-dir", data_dir])})
	game = main.game
	await _tap_on(Title, "%Start")
	await _tap_on(ClassChoice, "%Start")
	await _abandon()
	await _tap_on(EndScreen, "%Home")
	await _reach(Haven)
	assert_eq(purse().coin, 0)

	for _run in MOST_RUNS:
		await _descend()
		await _let_the_bot_play()
		var banked: int = purse().coin
		await _tap_on(EndScreen, "%Home")
		await _reach(Haven)
		assert_eq(main.screens.current.screen.get_node("%Coin").text, str(banked))
		var spear: HavenView.Plan = game.plans("").filter(func(plan): return plan.card.id == "boar_spear")[0]
		if spear.quote.refusal == CommandView.Refusal.NONE:
			break

	haven = main.screens.current.screen
	var smith := await visit("smith")
	await take(smith, row_of(smith, "boar_spear"))
	await press(smith.detail.get_node("%Back"))
	await leave()
	var forged := game.newest_gear("").card
	var stash := await visit("stash")
	await take(stash, row_of(stash, "boar_spear"))
	await leave()
	await _descend()
	var weapon := game.bag().worn[0]
	assert_eq([weapon.id, weapon.gear.affixes], ["boar_spear", forged.gear.affixes])
	assert_eq(game.refusal(RunCommand.Drop.new(weapon.tag)), CommandView.Refusal.BROUGHT)


func _descend():
	await _tap_on(Haven, "%Descend")
	await settle()
	await thumb.tap_control(Sheet.top().get_node("%Go"))
	await _reach(RunScreen)
	if Sheet.top() is OpeningSheet:
		await settle()
		await press(Sheet.top().get_node("%Done"))


func _abandon():
	await _reach(RunScreen)
	await thumb.tap_control(main.screens.current.screen.hud.pad.find_child("Pause"))
	await settle()
	await press(Sheet.top().get_node("%Abandon"))
	await press(Sheet.top().footer.get_node("Confirm"))


func _let_the_bot_play():
	var run: RunScreen = main.screens.current.screen
	run.begin(game, StagedGames.WINNER)
	run.clock.speed = 12.0
	Engine.time_scale = 12.0
	await until(func(): return main.screens.current.screen is EndScreen, "the run to end", 30000)
	Engine.time_scale = 1.0


func _reach(type: Script):
	await until(
		func(): return is_instance_of(main.screens.current.screen, type) and not main.screens.is_changing,
		type.get_global_name()
	)
	await frames(2)


func _tap_on(type: Script, button: String):
	await _reach(type)
	await thumb.tap_control(main.screens.current.screen.get_node(button))
