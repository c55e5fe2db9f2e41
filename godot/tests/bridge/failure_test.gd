extends AppCase
## What only the engine can show of a call that fails. rust/calls/tests makes every call panic.


func test_after_a_panic_the_player_is_told_and_shown_the_last_save():
	boot(["--seed", "1"])
	await frames(2)
	var before := shown()
	var saved := main.game.probe_hash()
	for _tick in 5:
		main.game.step(Vector2.UP)
	assert_ne(main.game.probe_hash(), saved)
	main.game.probe_panics(1)
	main.game.status()
	var autosave: Autosave = main.get_node("%Autosave")
	await until((autosave.get_node("%Notice") as Sheet).is_open, "the notice")
	assert_eq(autosave.get_node("%Message").text, SaveWords.GRAVE[SaveView.NoticeKind.ROLLED_BACK])
	assert_eq(main.game.probe_hash(), saved)
	assert_true(shown() is RunScreen and not is_same(shown(), before))


func test_a_failed_call_logs_an_error_and_emits_its_cause():
	var game := Game.sample()
	var failures_told := record(game.failed)
	game.haven("")
	assert_eq(failures_told, [])
	expect_error("Game.status failed")
	assert_eq(game.status(), null)
	if assert_eq(failures_told.size(), 1):
		assert_eq(failures_told[0][0], "status")
		assert_has(failures_told[0][1], "run")


func test_a_failed_call_never_reads_as_success():
	var game := Game.sample()
	var cases := [
		[game.start_run.bind(Samples.WORLD, Samples.HERO, 1), CommandView.Refusal.FAILED],
		[game.refusal.bind(RunCommand.Flask.new()), CommandView.Refusal.FAILED],
		[game.deal.bind(HavenDeal.RaiseOdds.new(Samples.HERO)), CommandView.Refusal.FAILED],
		[game.import_progress.bind(game.export_progress()), SaveView.ImportFault.FAILED],
		[game.open_replay.bind(PackedByteArray()), SaveView.ReplayFault.FAILED],
		[game.open_saves.bind(data_dir), false],
		[game.open.bind("", false, 1), false],
	]
	for case in cases:
		var call_name: String = case[0].get_method()
		# A view is tried twice.
		game.probe_panics(2 if call_name == "refusal" else 1)
		expect_error("Game.%s failed" % call_name)
		assert_eq(case[0].call(), case[1], call_name)
	assert_false(game.is_running())


func test_a_library_of_other_declarations_is_refused():
	assert_eq(Game.new().library_fault, "")
	var game := Game.new(null, "another fingerprint")
	assert_has(game.library_fault, "differ")
	expect_error(game.library_fault)
	assert_false(game.open("", false, 1))
