extends AppCase
## Inputs that come at a bad moment. Most fail by the error that the engine would log.


func test_a_finger_may_lift_from_a_row_that_was_cleared_in_the_same_frame():
	var list := VBoxContainer.new()
	add_child(list)
	var row := Tile.add_to(list)
	await frames(2)
	await thumb.down(row.get_global_rect().get_center(), 1)
	Nodes.clear(list)
	assert_eq(list.get_child_count(), 0)
	await thumb.up(1)
	await frames()
	assert_false(is_instance_valid(row))


func test_a_finger_may_stay_down_on_a_screen_that_makes_way_for_a_replay():
	boot(["--seed", "1"])
	await reach(RunScreen)
	shown().sheets.commanded.emit(RunCommand.Abandon.new())
	await reach(EndScreen)
	var again: Control = shown().get_node("%Again")
	await thumb.down(again.get_global_rect().get_center(), 1)
	shown().replay_asked.emit()
	await reach(ReplayScreen)
	await thumb.move(Vector2(100, 100), 1)
	await thumb.up(1)
	assert_true(shown() is ReplayScreen)


func test_the_window_may_change_while_the_haven_makes_way_for_a_replay():
	boot(["--seed", "1"])
	await reach(RunScreen)
	shown().sheets.commanded.emit(RunCommand.Abandon.new())
	var replay := main.game.own_replay()
	await tap_on(EndScreen, "%Home")
	await reach(Haven)
	shown().get_node("%Descend").pressed.emit()
	var portrait: Control = Sheet.top().get_node("%Portrait")
	assert_true(portrait.is_visible_in_tree())
	main.router.replays.read(replay)
	await reach(ReplayScreen)
	get_window().size = Phones.SMALLEST
	await frames(4)
	await tap_on(ReplayScreen, "%Bar/%Leave")
	await reach(Haven)
	assert_false(portrait.is_visible_in_tree(), "the Gate has followed the window")


func test_two_taps_in_one_frame_try_again_once():
	var lock := StagedGames.new_game()
	lock.open_saves(data_dir)
	boot()
	await reach(FaultScreen)
	lock = null
	for _tap in 2:
		shown().get_node("%Retry").pressed.emit()
	await frames(2)
	assert_true(shown() is Title)


func test_closing_the_game_during_a_fade_leaks_nothing():
	boot()
	await reach(Title)
	var spectator := main.game.spectator()
	var held := weakref(spectator)
	main.router.replays.readied.emit(spectator, PackedByteArray(), 0)
	spectator = null
	assert_true(main.screens.is_changing)
	main.free()
	await frames()
	assert_eq(held.get_ref(), null)
