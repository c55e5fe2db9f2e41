extends AppCase
## The engine logs an error if a finger moves or lifts on a control that has left the tree.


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
	main.screen.sheets.commanded.emit("abandon")
	await reach(EndScreen)
	var again: Control = main.screen.get_node("%Again")
	await thumb.down(again.get_global_rect().get_center(), 1)
	main.screen.replay_asked.emit()
	await reach(ReplayScreen)
	await thumb.move(Vector2(100, 100), 1)
	await thumb.up(1)
	assert_true(main.screen is ReplayScreen)
