extends AppCase


func test_the_last_ten_seconds_end_as_the_run_did_and_change_nothing():
	_boot_into_a_death()
	await reach(EndScreen)
	var last_tick: int = main.game.status().tick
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
	assert_eq(watched.probe_hash(), main.game.probe_hash())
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
	assert_false(Settings.current().has_been_taught())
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
	main.router.replays.read_stored(_stored_number())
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
		[_made_under_other_rules(), SaveView.ReplayFault.OTHER_RULES],
	]
	var path := data_dir.path_join("picked")
	for case in cases:
		FileAccess.open(path, FileAccess.WRITE).store_buffer(case[0])
		main.router.replays.import_from(path)
		await _assert_refused(ReplayLoader.FAULTS[case[1]])
	main.router.replays.import_from(data_dir.path_join("missing"))
	await _assert_refused(ReplayLoader.UNREADABLE)
	main.router.replays.read_stored(77)
	await _assert_refused(ReplayLoader.GONE)


func _assert_refused(message: String):
	assert_eq(main.router.replays.get_node("%Message").text, message)
	await thumb.tap_control((await risen()).get_node("%Done"))
	await until(func(): return Sheet.top() == null, "the message to go")
	assert_true(shown() is Title)


func _made_under_other_rules() -> PackedByteArray:
	var folder := data_dir.path_join("content")
	_copy(ProjectSettings.globalize_path("res://").path_join("../content"), folder)
	var path := folder.path_join("classes/warden.toml")
	var warden := FileAccess.get_file_as_string(path)
	FileAccess.open(path, FileAccess.WRITE).store_string(warden.replace("\nhealth = ", "\nhealth = 1"))
	var other := Game.new()
	assert_true(other.open(folder, false, 1))
	other.start_trial("mossroot", "warden", 1)
	return other.own_replay()


func _copy(from: String, to: String):
	DirAccess.make_dir_recursive_absolute(to)
	for file in DirAccess.get_files_at(from):
		DirAccess.copy_absolute(from.path_join(file), to.path_join(file))
	for folder in DirAccess.get_directories_at(from):
		_copy(from.path_join(folder), to.path_join(folder))


## The bot reaches the second floor, and then stands until something kills it.
func _boot_into_a_death():
	boot()
	for run_seed in range(1, 30):
		main.game.start_run("mossroot", "warden", run_seed)
		main.game.hire_bot("band")
		while main.game.is_running():
			var status := main.game.status()
			var stands: bool = status.depth > 1 and status.is_sealed and status.offer.is_empty()
			if stands:
				main.game.step(Vector2.ZERO)
			else:
				main.game.command(main.game.bot_choice())
		if main.game.ending().outcome == RunView.Outcome.DIED and main.game.ending().score.depth > 1:
			break
	main.free()
	boot()


func _stored_number() -> int:
	var names := Array(DirAccess.get_files_at(data_dir)).filter(func(file): return file.ends_with(".hdrun"))
	return int(names[0].trim_prefix("run-").get_basename())


func _files() -> Dictionary:
	var hashes := {}
	for file in DirAccess.get_files_at(data_dir):
		hashes[file] = FileAccess.get_sha256(data_dir.path_join(file))
	return hashes
