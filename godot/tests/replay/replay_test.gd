extends AppCase


func test_the_last_ten_seconds_end_as_the_run_did_and_change_nothing():
	_boot_into_a_death()
	await reach(EndScreen)
	var last_tick: int = main.game.status().tick
	main.game.flush()
	var before := _files()
	await tap_on(EndScreen, "%Replay")
	await reach(ReplayScreen)
	var replay: ReplayScreen = shown()
	var watched := replay.spectator
	assert_near(watched.status().tick, last_tick - 290, 15)
	await thumb.tap_control(replay.bar.get_node("%Play"))
	var paused: int = watched.status().tick
	await frames(10)
	assert_eq(watched.status().tick, paused)
	for button in ["%Speed", "%Speed", "%Play"]:
		await thumb.tap_control(replay.bar.get_node(button))
	await until(watched.is_replay_over, "the end, at four times the speed", 200)
	var seen := watched.status()
	assert_eq([seen.tick, seen.health, seen.has_ended], [last_tick, main.game.status().health, true])
	for depth in [2, 1]:
		await thumb.tap_control(replay.bar.get_node("%Floors").get_child(depth - 1))
		assert_eq(watched.status().depth, depth)
	await thumb.tap_control(replay.bar.get_node("%Line"))
	assert_near(watched.status().tick, last_tick / 2.0, last_tick / 20.0)
	await thumb.tap_control(replay.bar.get_node("%Leave"))
	await reach(EndScreen)
	assert_eq(_files(), before)


func test_an_exported_replay_is_watched_from_the_settings_beside_a_suspended_run():
	boot(["--seed", "1"])
	await reach(RunScreen)
	await thumb.drag(Vector2(100, 430), Vector2(30, 0), 20)
	main.game.command(RunCommand.Abandon.new())
	main.free()
	boot()
	await tap_on(EndScreen, "%Replay")
	await reach(ReplayScreen)
	var path := data_dir.path_join("exported")
	shown().export_to(path)
	await thumb.tap_control(shown().bar.get_node("%Leave"))
	await tap_on(EndScreen, "%Home")
	await reach(Haven)
	assert_eq(shown().find_children("*", "HavenTutorial", false, false)[0].lesson, "haven")
	await thumb.tap_control(shown().get_node("%Chapel").station_of("smith"))
	(await risen()).dismiss()
	await risen()
	assert_eq(shown().find_children("*", "HavenTutorial", false, false)[0].lesson, "gate")
	await tap_on(Haven, "%Settings")
	var settings: Sheet = await risen()
	await tap_row(settings.get_node("%ResetPrompts"))
	assert_false(Lessons.any_taught())
	assert_eq(main.game.start_run("mossroot", "warden", 2), CommandView.Refusal.NONE)
	var suspended := main.game.probe_hash()
	main.game.flush()
	var before := _files()
	main.router.replays.import_from(path)
	await reach(ReplayScreen)
	await until(shown().spectator.is_replay_over, "the replay to end")
	await thumb.tap_control(shown().bar.get_node("%Leave"))
	await reach(Haven)
	assert_eq(Sheet.top(), settings)
	assert_eq([main.game.probe_hash(), _files()], [suspended, before])
	main.game.command(RunCommand.Abandon.new())
	main.router.replays.read_stored(main.game.book().history[0].recording)
	await reach(ReplayScreen)


func test_a_file_that_is_no_replay_is_refused_in_words():
	boot()
	await reach(Title)
	var other := Game.sample()
	other.start_trial("mossroot", "warden", 1)
	var sound := other.own_replay()
	var flipped := sound.duplicate()
	flipped[flipped.size() - 9] ^= 1
	var huge := sound.duplicate()
	huge.resize(20_000_000)
	var cases := [
		[PackedByteArray(), SaveView.ReplayFault.FOREIGN],
		["[b]{name}[/b]".to_utf8_buffer(), SaveView.ReplayFault.FOREIGN],
		[main.game.export_progress(), SaveView.ReplayFault.FOREIGN],
		[sound.slice(0, 100), SaveView.ReplayFault.DAMAGED],
		[flipped, SaveView.ReplayFault.DAMAGED],
		[huge, SaveView.ReplayFault.DAMAGED],
	]
	var path := data_dir.path_join("picked")
	for case in cases:
		var file := FileAccess.open(path, FileAccess.WRITE)
		file.store_buffer(case[0])
		file.close()
		main.router.replays.import_from(path)
		await _assert_refused(ReplayLoader.FAULTS[case[1]])
	main.router.replays.import_from(data_dir.path_join("missing"))
	await _assert_refused(ReplayLoader.UNREADABLE)
	main.router.replays.read_stored(77)
	await _assert_refused(ReplayLoader.GONE)


func test_watch_on_a_run_from_another_device_says_that_it_is_not_here():
	var other := Game.sample()
	assert_true(other.open_saves(data_dir.path_join("other")))
	boot()
	await reach(Title)
	for device in [[other, 1], [main.game, 2]]:
		device[0].start_run("mossroot", "warden", device[1])
		device[0].command(RunCommand.Abandon.new())
	var ours: int = main.game.book().history[0].recording
	assert_false(main.game.stored_replay(ours).is_empty())
	assert_eq(main.game.import_progress(other.export_progress()), SaveView.ImportFault.NONE)
	assert_eq(main.game.book().history[0].recording, ours)
	main.router.replays.read_stored(ours)
	await _assert_refused(ReplayLoader.GONE)


func _assert_refused(message: String):
	assert_eq(main.router.replays.get_node("%Message").text, message)
	await thumb.tap_control((await risen()).get_node("%Done"))
	await until(func(): return Sheet.top() == null, "the message to go")
	assert_true(shown() is Title)


## The bot reaches the second floor, and then stands until something kills it.
func _boot_into_a_death():
	boot()
	for run_seed in range(1, 30):
		main.game.start_run("mossroot", "warden", run_seed)
		main.game.hire_bot("band")
		while main.game.is_running():
			var status := main.game.status()
			var stands: bool = status.depth > 1 and status.is_sealed and status.offer.is_empty()
			# A foe that keeps its distance might never end it.
			if stands and status.tick % 900 < 800:
				main.game.step(Vector2.ZERO)
			else:
				main.game.command(main.game.bot_choice())
		if main.game.ending().outcome == RunView.Outcome.DIED and main.game.ending().score.depth > 1:
			break
	main.free()
	boot()


func _files() -> Dictionary:
	var hashes := {}
	for file in DirAccess.get_files_at(data_dir):
		hashes[file] = FileAccess.get_sha256(data_dir.path_join(file))
	return hashes
