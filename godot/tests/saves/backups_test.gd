extends AppCase

const KEPT := "res://../tests/kept/format-1"

var sheet: TransferSheet


func test_after_two_wrong_imports_any_earlier_profile_comes_back():
	await _open_progress({})
	sheet.import_from(ProjectSettings.globalize_path(KEPT).path_join("late.hollowdeep"))
	await _agree()
	for runs in [0, 1]:
		sheet.import_from(_export_after(runs))
		await _agree()
	assert_eq(main.game.haven("").runs, 1)
	assert_eq(await _listed(), ["0 runs", "56 runs", "0 runs"])
	await tap_row(_rows()[1].button)
	assert_eq(main.game.haven("").runs, 1, "nothing is replaced before the player agrees")
	await _agree()
	assert_eq(main.game.haven("").runs, 56)
	assert_eq(await _listed(), ["1 run", "0 runs", "56 runs", "0 runs"])
	assert_eq(_rows()[2].get_node("%Note").text, "The same as you have now")
	assert_has(_rows()[0].get_node("%Note").text, "Replaced 2")


func test_a_later_profile_beside_a_fresh_save_is_offered():
	await _open_progress({"current.save": "fresh.save", "previous.save": "late.save"})
	var listed: Array = await _listed()
	assert_has(listed, "56 runs")
	await tap_row(_rows()[listed.find("56 runs")].button)
	await _agree()
	assert_eq(main.game.haven("").runs, 56)
	sheet.dismiss()
	await seconds(0.2)
	await reach(Title)
	assert_eq(shown().action_text, "To the Haven")


func test_what_cannot_be_read_is_left_alone_and_the_list_says_it_is_empty():
	var torn := data_dir.path_join("kept-0.save")
	FileAccess.open(torn, FileAccess.WRITE).store_string("torn")
	await _open_progress({})
	assert_eq(await _listed(), [])
	assert_true(Sheet.top().get_node("%Empty").visible)
	assert_eq(FileAccess.get_file_as_string(torn), "torn")


func test_a_long_list_shows_its_oldest_on_request():
	await _open_progress({})
	for runs in range(1, 11):
		main.game.import_progress(FileAccess.get_file_as_bytes(_export_after(runs)))
	assert_eq((await _listed()).size(), 8)
	var older: Button = Sheet.top().get_node("%Older")
	await tap_row(older)
	assert_eq(_headings().slice(7), ["2 runs", "1 run", "0 runs"])
	assert_false(older.visible)
	await seconds(0.2)
	var scroll: ScrollContainer = Sheet.top().content.get_parent()
	assert_true(scroll.get_global_rect().intersects(_rows()[8].get_global_rect()), "the new rows are in view")


func test_a_backup_that_goes_while_it_is_listed_gets_a_message():
	await _open_progress({"kept-0.save": "late.save"})
	await _listed()
	DirAccess.remove_absolute(data_dir.path_join("kept-0.save"))
	await tap_row(_rows()[0].button)
	assert_eq(await risen(), sheet)
	assert_has(sheet.get_node("%Outcome").text, "can't be opened")


## `files` gives the kept file that each name in the data folder begins as.
func _open_progress(files: Dictionary):
	for file in files:
		DirAccess.copy_absolute(
			ProjectSettings.globalize_path(KEPT).path_join(files[file]), data_dir.path_join(file)
		)
	boot()
	if await risen() != null:
		Sheet.top().dismiss()
		await risen()
	await tap_on(Title, "%Progress")
	sheet = await risen()


func _export_after(runs: int) -> String:
	var game := Game.sample()
	for run in runs:
		game.start_run("mossroot", "warden", run)
		game.hire_bot("band")
		for _command in 300:
			game.command(game.bot_choice())
		game.command(RunCommand.Abandon.new())
	var path := data_dir.path_join("wrong.hollowdeep")
	FileAccess.open(path, FileAccess.WRITE).store_buffer(game.export_progress())
	return path


func _agree():
	await thumb.tap_control((await risen()).footer.get_node("Confirm"))
	assert_eq(await risen(), sheet)
	assert_has(sheet.get_node("%Outcome").text, "was replaced")


func _listed() -> Array:
	await tap_row(sheet.get_node("%ShowBackups"))
	await risen()
	return _headings()


func _rows() -> Array:
	return sheet.get_node("%Backups").get_node("%List").get_children()


func _headings() -> Array:
	return _rows().map(func(row): return row.get_node("%Name").text.get_slice(",", 0))
