extends TestCase
## The daily, seeds, records, vows, feats and the easier mode, by touch in the whole game.

const NOON := 1_800_014_400
const DAY := 86_400

var main: Main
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
	await _reach(RunScreen)
	var first := main.game.run_terms()
	assert_eq([first.mode, main.game.run_banks()], ["daily", true])
	await _give_up()
	await _tap(main.screen, "%Again")
	sheet = await _top()
	assert_eq(sheet.get_node("%Notice").text, RecordWords.UNBANKED.practice)
	assert_eq(sheet.get_node("%List").get_child_count(), 1, "the daily has its own history")
	await _tap(sheet, "%Go")
	await _reach(RunScreen)
	await _relaunch(RunScreen)
	assert_eq([main.game.run_terms().code, main.game.run_banks()], [first.code, false])
	await _give_up()
	now += DAY
	await _tap(main.screen, "%Again")
	await _tap(await _top(), "%Go")
	await _reach(RunScreen)
	assert_true(main.game.run_banks())
	assert_ne(main.game.run_terms().code, first.code)


func test_a_code_copied_in_pause_gives_the_same_floor_and_banks_nothing():
	await _reach(Title)
	await _tap(main.screen, "%Start")
	await _reach(ClassChoice)
	await _tap(main.screen, "%Start")
	await _reach(RunScreen)
	var first := main.game.run_hash()
	main.screen.go_back()
	await _tap((await _top()).get_node("%Terms"), "%Copy")
	assert_eq(copied.length(), 11)
	await _give_up()
	assert_eq(main.screen.get_node("%Terms").get_node("%Code").text, copied)
	await _tap(main.screen, "%Home")
	await _reach(Haven)
	await _tap(main.screen, "%Descend")
	await _tap((await _top()).get_node("%RecordsMenu"), "%Seed")
	var sheet := await _top()
	copied = " %s\n" % copied.to_lower().replace("-", " ").replace("0", "o")
	await _tap(sheet, "%Paste")
	assert_eq(sheet.get_node("%Notice").text, RecordWords.UNBANKED.seeded)
	await _tap(sheet, "%Go")
	await _reach(RunScreen)
	assert_eq([main.game.run_hash(), main.game.run_banks()], [first, false])


func test_any_text_gets_a_message_and_stays_plain():
	var sheet := await _open_from_title("Seed")
	var faults := {
		"Z".repeat(300_000): "too_long",
		"[img]res://icon.png[/img]\n{0}%s 🐀": "foreign",
		"abc": "too_short",
		"00000-00000": "mistyped",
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
	assert_eq(sheet.get_node("%Verdict").text, SeedSheet.FAULTS.too_short, "typing replaces what was there")


func test_the_book_starts_blank_and_then_holds_a_run_marked_as_easier():
	var book := await _open_from_title("Deeds")
	var rows := book.get_node("%List")
	assert_eq(rows.get_child_count(), 40)
	assert_eq(rows.get_node("full_peal").get_node("%Note").text, Words.reason("needs_unlock"))
	assert_eq(rows.get_node("uprooted").get_node("%Note").text, "")
	await _tap(book.get_node("%Tabs"), "runs")
	assert_has(book.get_node("%Summary").text, "blank")
	await _tap(book, "Frame/Rows/Header/Close")
	await until(func(): return Sheet.top() == null, "the book to close")
	Settings.current().easier = true
	await _tap(await _open_from_title("Daily"), "%Go")
	await _give_up()
	await _tap(main.screen, "%Home")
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
	var recording: int = main.game.records().history[0].recording
	assert_true(FileAccess.file_exists(data_dir.path_join("run-%010d.hdrun" % recording)))
	await until(func(): return main.screen is ReplayScreen and not main.is_changing, "the replay")


func test_a_feat_is_announced_and_a_win_wakes_the_vow_stone():
	timeout_seconds = 120
	await _reach(Title)
	assert_eq(main.game.swear("vow_of_want", true), "vows_shut")
	main.game.set_gentle(true)
	main.game.start_run("mossroot", "warden", 1)
	await _relaunch(RunScreen)
	var toasts := record(main.get_node("%Toast").shown)
	main.game.hire_bot("band")
	while main.game.status().depth < 2:
		main.game.command(main.game.bot_choice())
	main.screen.happened.emit([{"type": "revealed"}])
	await until(func(): return "Down the Stairs" in str(toasts), "the feat to be announced")
	_play_to_a_win()
	await _relaunch(EndScreen)
	assert_has(main.game.honours().feats, "first_steps")
	assert_eq(main.screen.get_node("%Honours").get_child(0).get_node("%Name").text, "The vow stone wakes")
	await _tap(main.screen, "%Home")
	await _reach(Haven)
	await thumb.tap_control(main.screen.get_node("%Chapel").station_of("vows"))
	var stone := await _top()
	for vow in ["vow_of_want", "vow_of_thirst", "vow_of_the_plunge", "vow_of_thirst"]:
		await thumb.tap_control(stone.row_of(vow))
	await _tap(stone, "%Done")
	await until(func(): return Sheet.top() == null, "the stone to close")
	await _tap(main.screen, "%Descend")
	var gate := await _top()
	assert_eq(gate.get_node("%RecordsMenu").get_node("%Vows").text, "2 vows")
	await _tap(gate, "%Go")
	await _reach(RunScreen)
	assert_eq(main.game.run_terms().vows, ["vow_of_want", "vow_of_the_plunge"])


func _play_to_a_win():
	for attempt in range(2, 8):
		while main.game.is_running():
			main.game.command(main.game.bot_choice())
		if main.game.ending().outcome == "won":
			return
		main.game.set_gentle(true)
		main.game.start_run("mossroot", "warden", attempt)
		main.game.hire_bot("band")
	fail("the bot never won")


func _boot():
	main = add_scene(
		"res://app/main.tscn", {"arguments": PackedStringArray(["--data-dir", data_dir, "--demo"])}
	)


func _relaunch(type: Script):
	await until(func(): return not main.is_changing, "the fade")
	main.game.flush()
	main.free()
	await frames(1)
	_boot()
	await _reach(type)


func _reach(type: Script):
	await until(
		func(): return is_instance_of(main.screen, type) and not main.is_changing, type.get_global_name()
	)
	await frames(2)


func _top() -> Sheet:
	await seconds(Sheet.RISE_SECONDS + 0.1)
	return Sheet.top()


func _tap(holder: Node, path: String):
	await frames(2)
	await thumb.tap_control(holder.get_node(path))


func _open_from_title(button: String) -> Sheet:
	await _reach(Title)
	await _tap(main.screen.get_node("%RecordsMenu"), button)
	return await _top()


func _give_up():
	await _reach(RunScreen)
	main.screen.go_back()
	await _tap(await _top(), "%Abandon")
	await _tap((await _top()).footer, "Confirm")
	await _reach(EndScreen)
