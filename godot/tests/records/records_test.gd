extends AppCase
## The daily, seeds, records, vows, feats and the easier mode, by touch in the whole game.

const NOON := 1_800_014_400
const DAY := 86_400
const FIRST_CODE := "00000-005JP"
const OTHER_EDITIONS_CODE := "0BFXR7-1N07KR"

var copied := ""
var now := NOON

var _system := [Clipboard.read, Clipboard.write, RecordsMenu.clock]


func before_each():
	Clipboard.read = func(): return copied
	Clipboard.write = func(text): copied = text
	RecordsMenu.clock = func(): return now
	_boot()


func after_each():
	Clipboard.read = _system[0]
	Clipboard.write = _system[1]
	RecordsMenu.clock = _system[2]


func test_the_first_daily_counts_and_the_second_is_practice_and_says_so():
	var sheet := await _open_from_title("Daily")
	assert_eq(sheet.get_node("%Go").text, "Descend")
	await _tap(sheet, "%Go")
	await reach(RunScreen)
	var first := main.game.run_terms()
	assert_eq([first.mode, main.game.run_banks()], [RecordView.Mode.DAILY, true])
	await _give_up()
	await _tap(shown(), "%Again")
	sheet = await _top()
	assert_eq(sheet.get_node("%Notice").text, RecordWords.UNBANKED[RecordView.Mode.PRACTICE])
	assert_eq(sheet.get_node("%List").get_child_count(), 1, "the daily has its own history")
	await _tap(sheet, "%Go")
	await reach(RunScreen)
	await _relaunch(RunScreen)
	assert_eq([main.game.run_terms().code, main.game.run_banks()], [first.code, false])
	await _give_up()
	now += DAY
	await _tap(shown(), "%Again")
	await _tap(await _top(), "%Go")
	await reach(RunScreen)
	assert_true(main.game.run_banks())
	assert_ne(main.game.run_terms().code, first.code)


func test_the_dailys_sheet_counts_down_and_turns_over_at_midnight():
	var midnight := NOON - NOON % DAY + DAY
	await _tap(await _open_from_title("Daily"), "%Go")
	await _give_up()
	now = midnight - 150
	await _tap(shown(), "%Again")
	var sheet := await _top()
	assert_eq(sheet.get_node("%Date").text, "2027-01-15. The next is in 0 h 3 min.")
	assert_eq(sheet.get_node("%Go").text, "Practise")
	now += 120
	await frames(3)
	assert_eq(sheet.get_node("%Date").text, "2027-01-15. The next is in 0 h 1 min.")
	now += 90
	await frames(3)
	assert_eq(sheet.get_node("%Date").text, "2027-01-16. The next is in 23 h 59 min.")
	assert_eq(sheet.get_node("%Go").text, "Descend")
	await _tap(sheet, "%Go")
	await _give_up()
	assert_eq(main.game.book().history[0].date, midnight)


func test_the_full_games_daily_is_not_spent_by_the_demos_and_the_sheet_says_whose_it_is():
	await reach(Title)
	main.game.set_unlocked(true)
	while main.game.daily(now).world == "mossroot":
		now += DAY
	main.game.set_unlocked(false)
	await _tap(await _open_from_title("Daily"), "%Go")
	await _give_up()
	await _tap(shown(), "%Again")
	var sheet := await _top()
	var same: Label = sheet.content.get_node("Same")
	assert_has(same.text, "Everyone with the demo")
	main.game.set_unlocked(true)
	now += 1
	await frames(3)
	assert_has(same.text, "Everyone with the full game")
	assert_has(sheet.get_node("%Notice").text, "was another one")
	assert_eq(sheet.get_node("%Go").text, "Descend")
	main.game.set_unlocked(false)
	now += 1
	await frames(3)
	assert_eq(sheet.get_node("%Go").text, "Practise", "a refund gives no second attempt at the demo's")


func test_a_code_is_found_in_a_message_and_two_are_named_and_offered():
	var sheet := await _open_from_title("Seed")
	copied = "Try this!\nSeed: \u201c%s\u201d" % FIRST_CODE
	await _tap(sheet, "%Paste")
	assert_eq(sheet.get_node("%Field").text, FIRST_CODE)
	assert_false(sheet.get_node("%Go").disabled)
	copied = "%s or %s?" % [FIRST_CODE, OTHER_EDITIONS_CODE]
	await _tap(sheet, "%Paste")
	assert_has(sheet.get_node("%Verdict").text, "two codes")
	assert_true(sheet.get_node("%Go").disabled)
	await _tap(sheet.get_node("%Several"), OTHER_EDITIONS_CODE)
	assert_eq(sheet.get_node("%Field").text, OTHER_EDITIONS_CODE)
	assert_false(sheet.get_node("%Go").disabled)


func test_a_message_pasted_by_the_keyboard_is_read_past_the_end_of_the_field():
	var sheet := await _open_from_title("Seed")
	await _tap(sheet, "%Field")
	var field: LineEdit = sheet.get_node("%Field")
	field.insert_text_at_caret("This is the one that I told you about: %s. Mind the rats." % FIRST_CODE)
	await frames(3)
	assert_eq(field.text, FIRST_CODE)
	assert_false(sheet.get_node("%Go").disabled)


func test_the_paste_key_reads_a_message_of_several_lines():
	var sheet := await _open_from_title("Seed")
	await _tap(sheet, "%Field")
	copied = "Seed\n%s\nWarden" % FIRST_CODE
	var key: InputEventKey = InputMap.action_get_events(&"ui_paste")[0].duplicate()
	key.pressed = true
	get_viewport().push_input(key)
	await frames(2)
	assert_eq(sheet.get_node("%Field").text, FIRST_CODE)


func test_a_code_from_other_floors_says_so_and_so_does_a_past_runs():
	var sheet := await _open_from_title("Seed")
	main.game.start_run("mossroot", "warden", 1)
	for code in [main.game.run_terms().code, OTHER_EDITIONS_CODE]:
		copied = code
		await _tap(sheet, "%Paste")
		assert_false(sheet.get_node("%Go").disabled)
		assert_eq(sheet.get_node("%Changed").visible, code == OTHER_EDITIONS_CODE)
	var past := RecordSamples.record()
	past.terms.code = OTHER_EDITIONS_CODE
	shown().find_children("*", "RecordsMenu", true, false)[0]._open_record(past)
	await _tap(await _top(), "%Retry")
	var again := await _top()
	assert_ne(again, sheet)
	assert_true(again.get_node("%Changed").visible)


func test_a_code_copied_in_pause_gives_the_same_floor_and_banks_nothing():
	await reach(Title)
	await _tap(shown(), "%Start")
	await reach(ClassChoice)
	await _tap(shown(), "%Start")
	await reach(RunScreen)
	var first := _walls()
	shown().go_back()
	await _tap((await _top()).get_node("%Terms"), "%Copy")
	assert_eq(copied, main.game.run_terms().code)
	await _give_up()
	assert_eq(shown().get_node("%Terms").get_node("%Code").text, copied)
	await _tap(shown(), "%Home")
	await reach(Haven)
	await _tap(shown(), "%Descend")
	await _tap((await _top()).records_row, "%Seed")
	var sheet := await _top()
	copied = " %s\n" % copied.to_lower().replace("-", " ").replace("0", "o")
	await _tap(sheet, "%Paste")
	assert_eq(sheet.get_node("%Notice").text, RecordWords.UNBANKED[RecordView.Mode.SEEDED])
	await _tap(sheet, "%Go")
	await reach(RunScreen)
	assert_eq([_walls(), main.game.run_banks()], [first, false])


func test_any_text_gets_a_message_and_stays_plain():
	var sheet := await _open_from_title("Seed")
	var faults := {
		"Z".repeat(300_000): RecordView.CodeFault.TOO_LONG,
		"[img]res://icon.png[/img]\n{0}%s 🐀": RecordView.CodeFault.FOREIGN,
		"abc": RecordView.CodeFault.TOO_SHORT,
		"00000-00000": RecordView.CodeFault.MISTYPED,
	}
	for text in faults:
		copied = text
		await _tap(sheet, "%Paste")
		assert_eq(sheet.get_node("%Verdict").text, SeedSheet.FAULTS[faults[text]])
		assert_eq(sheet.get_node("%Field").text.left(3), text.left(3))
		assert_true(sheet.get_node("%Go").disabled)
	await _tap(sheet, "%Field")
	var key := InputEventKey.new()
	key.unicode = 113
	key.pressed = true
	get_viewport().push_input(key)
	await frames(2)
	assert_eq(
		sheet.get_node("%Verdict").text,
		SeedSheet.FAULTS[RecordView.CodeFault.TOO_SHORT],
		"typing replaces what was there"
	)


func test_the_book_starts_blank_and_then_holds_a_run_marked_as_easier():
	var book := await _open_from_title("Deeds")
	var rows := book.get_node("%List")
	assert_eq(rows.get_child_count(), main.game.ids("feat").size())
	assert_eq(
		rows.get_node("full_peal").get_node("%Note").text, Words.reason(CommandView.Refusal.NEEDS_UNLOCK)
	)
	var uprooted: RecordView.Feat = main.game.book().feats.filter(func(feat): return feat.id == "uprooted")[0]
	assert_eq(rows.get_node("uprooted").get_node("%Note").text, LadderWords.unlocks(uprooted.prizes))
	await _tap(book.get_node("%Tabs"), "runs")
	assert_has(book.get_node("%Summary").text, "blank")
	await _tap(book, "Frame/Rows/Header/Close")
	await until(func(): return Sheet.top() == null, "the book to close")
	Settings.current().easier = true
	await _tap(await _open_from_title("Daily"), "%Go")
	await _give_up()
	await _tap(shown(), "%Home")
	await _relaunch(Title)
	book = await _open_from_title("Deeds")
	for page in ["bests", "runs"]:
		await _tap(book.get_node("%Tabs"), page)
		assert_has(
			book.get_node("%List").get_child(1 if page == "bests" else 0).get_node("%Note").text,
			RecordWords.EASIER
		)
	await _tap(book.get_node("%List").get_child(0), "%Press")
	var past := await _top()
	var watched := record(past.watch_wanted)
	await _tap(past, "%Watch")
	assert_eq(watched.size(), 1)
	var recording: int = main.game.book().history[0].recording
	assert_true(FileAccess.file_exists(data_dir.path_join("run-%010d.hdrun" % recording)))
	await until(func(): return shown() is ReplayScreen and not main.screens.is_changing, "the replay")


func test_a_feat_is_announced_and_a_win_wakes_the_vow_stone():
	timeout_seconds = 120
	await reach(Title)
	assert_eq(main.game.swear("vow_of_want", true), CommandView.Refusal.VOWS_SHUT)
	main.game.set_easier(true)
	main.game.start_run("mossroot", "warden", 1)
	await _relaunch(RunScreen)
	var toasts := record(main.get_node("%Toast").shown)
	main.game.hire_bot(StagedGames.WINNER)
	while main.game.status().depth < 2:
		main.game.command(main.game.bot_choice())
	var events: Array[RunEvent] = [RunEvent.Revealed.new()]
	shown().happened.emit(events)
	await until(func(): return "Down the Stairs" in str(toasts), "the feat to be announced")
	_play_to_a_win()
	await _relaunch(EndScreen)
	assert_has(main.game.honours().feats, "first_steps")
	assert_eq(_only(HonoursList).get_child(0).get_node("%Name").text, "The vow stone wakes")
	assert_true(
		_only(HonoursList).get_parent().get_node("HonoursHeading").visible, "or they would read as losses"
	)
	await _tap(shown(), "%Home")
	await reach(Haven)
	await thumb.tap_control(shown().chapel.station_of("vows"))
	var stone := await _top()
	for vow in ["vow_of_want", "vow_of_thirst", "vow_of_the_plunge", "vow_of_thirst"]:
		await thumb.tap_control(stone.row_of(vow))
	await _tap(stone, "%Done")
	await until(func(): return Sheet.top() == null, "the stone to close")
	await _tap(shown(), "%Descend")
	var gate := await _top()
	assert_eq(gate.records_row.get_node("%Vows").text, "2 vows")
	await _tap(gate, "%Go")
	await reach(RunScreen)
	assert_eq(main.game.run_terms().vows, ["vow_of_want", "vow_of_the_plunge"])


# A newcomer's first floor has only these in common with its code's.
func _walls() -> String:
	return RegEx.create_from_string("[^#/]").sub("/".join(main.game.floor_rows()), ".", true)


func _play_to_a_win():
	for attempt in range(2, 8):
		while main.game.is_running():
			main.game.command(main.game.bot_choice())
		if main.game.ending().outcome == RunView.Outcome.WON:
			return
		main.game.set_easier(true)
		main.game.start_run("mossroot", "warden", attempt)
		main.game.hire_bot(StagedGames.WINNER)
	fail("the bot never won")


func _boot():
	boot(["--demo"])


func _relaunch(type: Script):
	await until(func(): return not main.screens.is_changing, "the fade")
	main.game.flush()
	main.free()
	await frames(1)
	_boot()
	await reach(type)


func _top() -> Sheet:
	await seconds(Sheet.RISE_SECONDS + 0.1)
	return Sheet.top()


func _only(type: Script) -> Node:
	var found := shown().find_children("*", type.get_global_name())
	assert_eq(found.size(), 1, type.get_global_name())
	return found[0]


func _tap(holder: Node, path: String):
	await frames(2)
	await thumb.tap_control(holder.get_node(path))


func _open_from_title(button: String) -> Sheet:
	await reach(Title)
	await _tap(_only(RecordsRow), button)
	return await _top()


func _give_up():
	await reach(RunScreen)
	if Sheet.top() is OpeningSheet:
		await set_out()
	# Some twists begin with an offer, which must be answered.
	if not main.game.status().offer.is_empty():
		shown().sheets.close_all()
		shown().sheets.commanded.emit(RunCommand.Charm.new(0))
		await until(func(): return Sheet.top() == null, "the offer to go")
	shown().go_back()
	await _tap(await _top(), "%Abandon")
	await _tap((await _top()).footer, "Confirm")
	await reach(EndScreen)
