extends TestCase

const MAIN := "res://app/main.tscn"
const AUTOSAVE := "res://app/autosave.tscn"
const TRANSFER := "res://screens/transfer/transfer_sheet.tscn"


func test_pause_and_focus_loss_each_save_the_last_tick():
	var game := _running("here")
	var autosave: Autosave = add_scene(AUTOSAVE)
	autosave.watch(game)
	for moment in [Node.NOTIFICATION_APPLICATION_PAUSED, Node.NOTIFICATION_APPLICATION_FOCUS_OUT]:
		game.step(Vector2.UP)
		autosave.notification(moment)
		assert_eq(_open(_copy("here", str(moment))).probe_hash(), game.probe_hash())


func test_the_game_opens_straight_into_a_suspended_run_and_waits():
	var game := _running("here")
	game.step(Vector2.UP)
	game.flush()
	var main := _boot(_copy("here", "there"))
	await seconds(1.0)
	assert_true(main.screens.current.screen is RunScreen)
	assert_eq(main.game.probe_hash(), game.probe_hash())


func test_an_open_choice_is_open_again():
	var game := _running("here")
	game.hire_bot("band")
	while game.is_running() and game.status().offer.is_empty():
		game.command(game.bot_choice())
	game.flush()
	var main := _boot(_copy("here", "there"))
	await until(func(): return Sheet.top() is CharmSheet, "the charm sheet")
	assert_eq(main.game.status().offer, game.status().offer)


func test_an_open_fork_event_and_stall_are_each_open_again_and_the_same():
	timeout_seconds = 120.0
	var game := _running("here")
	var kinds := {
		CandleView.BargainKind.FORK: ForkSheet,
		CandleView.BargainKind.EVENT: EventSheet,
		CandleView.BargainKind.STALL: StallSheet,
	}
	for run_seed in range(2, 20):
		game.hire_bot(StagedGames.WINNER)
		while game.is_running() and not kinds.is_empty():
			var wish := game.bot_choice()
			game.command(wish)
			var bargain := game.bargain()
			if bargain == null or bargain.kind not in kinds or not _is_at_leisure(game):
				continue
			# The stall is saved with a ware sold.
			if bargain.kind == CandleView.BargainKind.STALL and wish is not RunCommand.Choose:
				continue
			game.flush()
			var main := _boot(_copy("here", "there %d" % bargain.kind))
			await until(func(): return is_instance_of(Sheet.top(), kinds[bargain.kind]), bargain.prop)
			assert_eq([main.game.bargain(), Sheet.top()._bargain], [bargain, bargain])
			main.free()
			kinds.erase(bargain.kind)
		if not kinds.is_empty():
			game.start_run("mossroot", "warden", run_seed)
	assert_eq(kinds, {}, "never met")


func test_the_end_screen_outlives_a_kill():
	var game := _running("here")
	game.command(RunCommand.Abandon.new())
	var main := _boot(_copy("here", "there"))
	await frames(2)
	assert_true(main.screens.current.screen is EndScreen)
	assert_eq(main.game.ending(), game.ending())


func test_a_second_copy_is_told_why_it_cannot_play():
	var first := _running("here")
	var second := Game.new()
	second.open("", false, 1)
	assert_false(second.open_saves(data_dir.path_join("here")))
	assert_has(SaveWords.fault(second.save_fault()), "already open")
	assert_true(first.is_running())


func test_a_damaged_save_is_told_of_until_the_player_goes_on():
	var game := _running("here")
	game.flush()
	_write(_copy("here", "there") + "/current.save", "scribble".to_utf8_buffer())
	var autosave: Autosave = add_scene(AUTOSAVE)
	autosave.watch(_open("there"))
	var sheet: Sheet = autosave.get_node("%Notice")
	await sheet.opened
	add_scene("res://screens/widgets/confirm_sheet.tscn").open()
	await sheet.opened
	assert_eq(autosave.get_node("%Message").text, SaveWords.GRAVE[SaveView.NoticeKind.FELL_BACK])
	await thumb.tap_control(autosave.get_node("%GoOn"))
	await until(func(): return not sheet.visible, "the notice to close")


func test_a_failed_write_shows_until_one_succeeds():
	var game := _open("here")
	var autosave: Autosave = add_scene(AUTOSAVE)
	autosave.watch(game)
	var in_the_way := data_dir.path_join("here/draft.tmp")
	DirAccess.make_dir_absolute(in_the_way)
	game.start_run("mossroot", "warden", 1)
	game.flush()
	await frames(2)
	assert_true(autosave.get_node("%Failing").visible)
	DirAccess.remove_absolute(in_the_way)
	game.flush()
	await frames(2)
	assert_false(autosave.get_node("%Failing").visible)


func test_progress_is_exported_shown_imported_and_undone():
	var veteran := _running("here")
	veteran.command(RunCommand.Abandon.new())
	var path := data_dir.path_join("mi progreso.hollowdeep")
	var sheet: TransferSheet = add_scene(TRANSFER)
	var imports := record(sheet.imported)
	sheet.show_transfer(veteran)
	await sheet.opened
	sheet.get_node("%SavePicker").file_selected.emit(path)

	var newcomer := _open("there")
	sheet.show_transfer(newcomer)
	sheet.get_node("%OpenPicker").file_selected.emit(path)
	assert_eq(newcomer.haven("").runs, 0, "nothing is replaced before the player agrees")
	assert_eq(await _replace(sheet), ["Runs", "0", "1"])
	assert_eq(newcomer.haven("").runs, 1)

	var backups: BackupsSheet = sheet.get_node("%Backups")
	await thumb.tap_control(sheet.get_node("%ShowBackups"))
	await backups.opened
	await thumb.tap_control(backups.get_node("%List").get_child(0).button)
	assert_eq(await _replace(sheet), ["Runs", "1", "0"])
	sheet.dismiss()
	await sheet.closed
	assert_eq([newcomer.haven("").runs, imports.size()], [0, 1])


func test_a_wrong_file_or_place_gets_a_message():
	var sheet: TransferSheet = add_scene(TRANSFER)
	var outcome: Label = sheet.get_node("%Outcome")
	sheet.show_transfer(_open("here"))
	_write("notes.txt", "[b]dear diary[/b]".to_utf8_buffer())
	sheet.import_from(data_dir.path_join("notes.txt"))
	assert_eq(outcome.text, SaveWords.IMPORT_FAULTS[SaveView.ImportFault.FOREIGN])
	sheet.import_from(data_dir.path_join("missing"))
	assert_has(outcome.text, "can't be opened")
	sheet.export_to(data_dir.path_join("missing/progress"))
	assert_has(outcome.text, "can't be written")
	assert_eq(Sheet.top(), sheet)


## Agrees to the import, and returns the first row of what it was shown to replace.
func _replace(sheet: TransferSheet) -> Array:
	var replace: ReplaceSheet = sheet.get_node("%Replace")
	await replace.opened
	var row := replace.get_node("%Table").get_children().slice(3, 6).map(func(cell): return cell.text)
	await thumb.tap_control(replace.footer.get_node("Confirm"))
	await until(func(): return not replace.visible, "the question to close")
	return row


func _open(folder: String) -> Game:
	var game := Game.new()
	game.open("", false, 1)
	assert_true(game.open_saves(data_dir.path_join(folder)))
	return game


func _running(folder: String) -> Game:
	var game := _open(folder)
	assert_eq(game.start_run("mossroot", "warden", 1), CommandView.Refusal.NONE)
	return game


func _boot(folder: String) -> Main:
	return add_scene(MAIN, {"arguments": PackedStringArray(["--data-dir", data_dir.path_join(folder)])})


## What a kill at this moment would leave.
func _copy(from: String, to: String) -> String:
	DirAccess.make_dir_absolute(data_dir.path_join(to))
	for file in ["current.save", "previous.save"]:
		_write(to.path_join(file), FileAccess.get_file_as_bytes(data_dir.path_join(from).path_join(file)))
	return to


func _write(file: String, bytes: PackedByteArray) -> void:
	FileAccess.open(data_dir.path_join(file), FileAccess.WRITE).store_buffer(bytes)


func _is_at_leisure(game: Game) -> bool:
	var status := game.status()
	return status.offer.is_empty() and not status.flame.is_spared and not status.flame.is_burning
