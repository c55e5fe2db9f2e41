extends AppCase

var exits := []


func test_a_newcomer_is_two_taps_from_a_run_and_comes_round_by_the_haven():
	_boot([])
	await tap_on(Title, "%Start")
	await tap_on(ClassChoice, "%Start")
	await _abandon()
	assert_eq(shown().get_node("%Headline").text, EndScreen.HEADLINES[RunView.Outcome.ABANDONED])
	await tap_on(EndScreen, "%Home")
	await reach(Haven)
	await _back_twice()
	await tap_on(Title, "%Start")
	await reach(Haven)
	assert_eq(exits, [], "a doubled Back goes one step")


func test_the_key_that_backs_out_leaves_the_class_choice_and_the_ending():
	_boot([])
	await tap_on(Title, "%Start")
	await reach(ClassChoice)
	_press_cancel()
	await tap_on(Title, "%Start")
	await tap_on(ClassChoice, "%Start")
	await _abandon()
	_press_cancel()
	await reach(Haven)
	assert_eq(exits, [])


func test_again_starts_the_same_class_at_once():
	_boot([])
	await tap_on(Title, "%Start")
	await reach(ClassChoice)
	await thumb.tap_control(shown().get_node("%Classes").get_child(1))
	await tap_on(ClassChoice, "%Start")
	await _abandon()
	await tap_on(EndScreen, "%Again")
	await set_out()
	await _abandon()
	assert_eq(main.game.ending().class_id, "emberwright")


func test_only_a_new_run_that_is_not_the_first_opens_on_its_schools_and_bosses():
	_boot([])
	await tap_on(Title, "%Start")
	await tap_on(ClassChoice, "%Start")
	await reach(RunScreen)
	assert_eq(Sheet.top(), null, "a first run")
	await _abandon()
	await tap_on(EndScreen, "%Again")
	await reach(RunScreen)
	var build := main.game.build()
	var texts: Array = shown().sheets.opening.find_children("*", "Label", true, false).map(
		func(label): return label.text
	)
	for school in build.schools:
		assert_has(texts, Words.rule_of("school", school.id))
	for boss in build.bosses:
		assert_has(texts, SignLine.resists(boss.resists[0], boss))
	await set_out()
	assert_eq(main.game.status().tick, 0)
	main.free()
	_boot([])
	await reach(RunScreen)
	assert_eq(Sheet.top(), null, "a resumed run")


func test_the_demo_shows_a_locked_class_and_does_not_start_it():
	_boot(["--demo"])
	await tap_on(Title, "%Start")
	await reach(ClassChoice)
	await thumb.tap_control(shown().get_node("%Classes").get_child(3))
	await tap_on(ClassChoice, "%Start")
	assert_eq(shown().get_node("%Start").text, Words.reason(CommandView.Refusal.NEEDS_UNLOCK))
	assert_false(main.game.is_running())


func test_back_never_ends_a_run():
	_boot(["--seed", "3"])
	await reach(RunScreen)
	for _press in 3:
		await _back_twice()
		await seconds(0.4)
	assert_true(main.game.is_running())
	assert_eq(exits, [])


func test_flags_start_a_run_in_a_world_that_is_not_open():
	_boot(["--world", "drowned_hamlet", "--class=bellkeeper", "--seed", "7"])
	await _abandon()
	assert_eq([main.game.ending().world, main.game.ending().class_id], ["drowned_hamlet", "bellkeeper"])
	assert_eq(main.game.haven("").runs, 0, "it banks nothing")


func test_flags_give_a_trial_a_rung_and_a_calling_whose_class_need_not_be_named():
	_boot(["--calling", "mourner", "--rung", "5"])
	await reach(RunScreen)
	var status := main.game.status()
	assert_eq([status.class_id, status.calling, status.rung], ["bellkeeper", "mourner", 5])


func test_a_launch_goes_back_to_the_run_and_then_to_its_ending():
	_boot([])
	await tap_on(Title, "%Start")
	await tap_on(ClassChoice, "%Start")
	await reach(RunScreen)
	var fresh := main.game.probe_hash()
	await thumb.drag(Vector2(100, 400), Vector2(30, 0), 30)
	await frames(2)
	var walked := main.game.probe_hash()
	assert_ne(walked, fresh)
	await _relaunch()
	await reach(RunScreen)
	assert_eq(main.game.probe_hash(), walked)
	await _abandon()
	await _relaunch()
	await tap_on(EndScreen, "%Home")
	await reach(Haven)
	await _relaunch()
	await tap_on(Title, "%Progress")
	assert_true(Sheet.top() is TransferSheet)


func test_flags_replace_an_earlier_trial_but_never_a_real_run():
	for line in [["--seed", "1"], ["--seed", "2"]]:
		_boot(line)
		await reach(RunScreen)
		main.game.command(RunCommand.Abandon.new() if line[1] == "2" else RunCommand.Ability.new())
		main.free()
	_boot([])
	assert_eq(main.game.start_run("mossroot", "warden", 1), CommandView.Refusal.NONE)
	main.free()
	_boot(["--seed", "3"])
	assert_has(exits[0][1], "a run is saved")
	assert_true(main.game.run_banks())


func test_a_second_copy_says_that_the_folder_is_in_use():
	_boot([])
	_boot([])
	await reach(FaultScreen)
	assert_eq(shown().get_node("%Faults").text, SaveWords.FAULTS[SaveView.OpenCause.IN_USE])


func test_autoplay_moves_the_run_with_no_touch():
	_boot(["--autoplay", "band", "--seed", "1"])
	await reach(RunScreen)
	var before := main.game.probe_hash()
	await seconds(1.0)
	assert_ne(main.game.probe_hash(), before)


func test_a_bad_flag_is_named_and_exits_with_an_error():
	var complaints := {
		"--sead 1": "there is no flag `--sead`",
		"--seed": "--seed needs a value",
		"--seed -1": "a whole number",
		"--demo=yes": "takes no value",
		"--world moon": "there is no world `moon`; there are: " + ", ".join(Game.sample().ids("world")),
		"--class cook": "there is no class `cook`",
		"--rung high": "a whole number",
		"--rung 99": "there is no rung 99",
		"--class emberwright --calling wall": "there is no emberwright's calling `wall`",
		"--autoplay nobody": "band",
	}
	for line in complaints:
		exits.clear()
		_boot(line.split(" "))
		if assert_eq(exits.size(), 1, line):
			assert_eq(exits[0][0], Main.BAD_USAGE)
			assert_has(exits[0][1], complaints[line])
		assert_eq(shown(), null)
		main.free()


func test_a_release_build_takes_only_the_data_folder():
	assert_eq(Flags.new(["--data-dir", "/a"], false).fault, "")
	for flag in Flags.IN_DEVELOPMENT:
		assert_has(Flags.new([flag, "1"], false).fault, "only in a development build")


func test_a_relative_folder_is_the_shells_and_is_refused_if_the_shell_does_not_say():
	var before := OS.get_environment("PWD")
	for flag in Flags.FOLDERS:
		OS.set_environment("PWD", data_dir)
		var flags := Flags.new([flag, "a/../b"], true)
		assert_eq([flags.fault, flags.folder(flag, "")], ["", data_dir.path_join("b")])
		OS.unset_environment("PWD")
		assert_has(Flags.new([flag, "b"], true).fault, "needs an absolute path")
		assert_eq(Flags.new([flag, "C:\\saves"], true).fault, "")
	OS.set_environment("PWD", before)


func test_content_faults_are_shown_as_plain_text():
	var folder := data_dir.path_join("content")
	DirAccess.make_dir_absolute(folder)
	FileAccess.open(folder.path_join("bad.toml"), FileAccess.WRITE).store_string("[b]\nname = 3\n")
	_boot(["--content", folder])
	await tap_on(FaultScreen, "%Retry")
	await frames(2)
	assert_has(shown().get_node("%Faults").text, "bad.toml:")


func _boot(flags: Array):
	var arguments := PackedStringArray(["--data-dir", data_dir] + flags)
	var exit := func(code, complaint): exits.append([code, complaint])
	main = add_scene("res://app/main.tscn", {"arguments": arguments, "exit": exit})


func _relaunch():
	main.free()
	await frames(1)
	_boot([])


func _press_cancel():
	for pressed in [true, false]:
		var event := InputEventAction.new()
		event.action = &"ui_cancel"
		event.pressed = pressed
		Input.parse_input_event(event)
		Input.flush_buffered_events()


func _back_twice():
	for _arrival in 2:
		main.propagate_notification(NOTIFICATION_WM_GO_BACK_REQUEST)
		await frames(1)


func _abandon():
	await reach(RunScreen)
	await _back_twice()
	var pause := Sheet.top()
	await pause.opened
	await thumb.tap_control(pause.get_node("%Abandon"))
	await Sheet.top().opened
	await thumb.tap_control(Sheet.top().footer.get_node("Confirm"))
	await reach(EndScreen)
