extends PhoneCase
## The game on a folder laid out as each phone's is.

const OWNED := '{"owned": true, "offered": true}'

var home: String
var pickers := []

var _raise := FilePickers.raise


func before_each():
	system = "iOS"
	user_dir = data_dir.path_join("Documents")
	home = data_dir.path_join("Library/Application Support/Hollowdeep")
	DirAccess.make_dir_absolute(user_dir)
	FilePickers.raise = pickers.append


func after_each():
	FilePickers.raise = _raise


func test_what_was_kept_in_documents_comes_along_and_only_the_store_is_believed():
	system = "Linux"
	account.append(PlayStandIn.purchase_in(1))
	await boot_into_run()
	Settings.current().left_handed = true
	var run := main.game.probe_hash()
	system = "iOS"
	await boot("offline")
	assert_eq([main.game.probe_hash(), Settings.current().left_handed], [run, true])
	assert_eq([_files(user_dir), shop.is_demo()], [[], true])
	await boot()
	await boot("offline")
	assert_eq([_files(user_dir), shop.is_demo()], [[], false])
	assert_has(_files(home), Unlock.FILE)


func test_a_file_dropped_into_documents_is_neither_the_unlock_nor_the_save():
	_drop(Unlock.FILE, OWNED.to_utf8_buffer())
	await boot("offline")
	assert_true(shop.is_demo(), "before the first launch")
	main.game.start_run("mossroot", "warden", 1)
	var run := main.game.probe_hash()
	for file in [Unlock.FILE, Unlock.FILE + ".good", "current.save", "previous.save"]:
		_drop(file, OWNED.to_utf8_buffer())
	await boot("offline")
	assert_eq([shop.is_demo(), main.game.probe_hash(), Sheet.top()], [true, run, null])


func test_a_move_that_fails_begins_no_new_game_and_can_be_tried_again():
	_drop(Settings.FILE, '{"left_handed": true}'.to_utf8_buffer())
	DirAccess.make_dir_recursive_absolute(home.get_base_dir())
	FileAccess.open(home + ".moving", FileAccess.WRITE)
	await boot()
	await reach(FaultScreen)
	assert_has(shown().get_node("%Faults").text, "was not changed")
	assert_eq([DirAccess.dir_exists_absolute(home), _files(user_dir)], [false, [Settings.FILE]])
	DirAccess.remove_absolute(home + ".moving")
	await tap_on(FaultScreen, "%Retry")
	await reach(Title)
	assert_true(Settings.current().left_handed)


func test_progress_goes_out_and_comes_back_through_documents():
	await boot()
	_play_a_run()
	await tap_on(Title, "%Progress")
	for _export in 2:
		await tap_in(TransferSheet, "Frame/Rows/Footer/Export")
	var exported := _files(user_dir)
	assert_eq(exported.size(), 2, "the second does not replace the first")
	assert_has(Sheet.top().get_node("%Outcome").text, " 2.hollowdeep. Find it in the Files app")
	_play_a_run()
	await tap_in(TransferSheet, "Frame/Rows/Footer/Import")
	assert_eq((await _rows()).size(), 2)
	await tap_in(FilesSheet, (await _rows())[0].button)
	await tap_in(ReplaceSheet, "Frame/Rows/Footer/Confirm")
	assert_eq([main.game.haven("").runs, pickers, _files(user_dir)], [1, [], exported])


func test_the_list_follows_the_folder_pages_and_tells_of_a_bad_file():
	await boot()
	await tap_on(Title, "%Progress")
	await tap_in(TransferSheet, "Frame/Rows/Footer/Import")
	assert_eq([await _rows(), Sheet.top().get_node("%Empty").visible], [[], true])
	for nth in FilesSheet.PAGE + 1:
		_drop("%d.hollowdeep" % nth, PackedByteArray([nth]))
	await leave_and_return()
	assert_eq([(await _rows()).size(), Sheet.top().get_node("%Empty").visible], [FilesSheet.PAGE, false])
	await tap_in(FilesSheet, "%Older")
	await frames(3)
	await tap_in(FilesSheet, (await _rows())[FilesSheet.PAGE].button)
	assert_has((await front_sheet(TransferSheet)).get_node("%Outcome").text, "not a Hollowdeep progress file")


func test_a_replay_goes_out_and_comes_back_through_documents():
	await boot()
	main.router.replays.read(_play_a_run())
	await reach(ReplayScreen)
	await thumb.tap_control(shown().bar.get_node("%Export"))
	assert_eq(_files(user_dir).map(func(file): return file.get_extension()), ["hdrun"])
	_drop("other.hollowdeep", main.game.export_progress())
	main.router.go_back()
	await tap_on(Title, "%Settings")
	await tap_in(SettingsSheet, "%ImportReplay")
	assert_eq((await _rows()).size(), 1)
	await tap_in(FilesSheet, (await _rows())[0].button)
	await reach(ReplayScreen)
	assert_eq(pickers, [])


func test_androids_backup_does_not_carry_the_unlock():
	system = "Android"
	user_dir = data_dir.path_join("files")
	account.append(PlayStandIn.purchase_in(1))
	await boot()
	await boot("offline")
	assert_false(shop.is_demo())
	main.free()
	DirAccess.rename_absolute(data_dir.path_join("no_backup"), data_dir.path_join("left behind"))
	await boot("offline")
	assert_true(shop.is_demo())


func _play_a_run() -> PackedByteArray:
	main.game.start_run("mossroot", "warden", 1)
	for _tick in 60:
		main.game.step(Vector2.ZERO)
	main.game.command(RunCommand.Abandon.new())
	var replay := main.game.own_replay()
	main.game.dismiss_ended_run()
	return replay


func _rows() -> Array:
	return (await front_sheet(FilesSheet)).get_node("%List").get_children()


func _files(folder: String) -> Array:
	return Array(DirAccess.get_files_at(folder))


func _drop(file: String, bytes: PackedByteArray):
	FileAccess.open(user_dir.path_join(file), FileAccess.WRITE).store_buffer(bytes)
