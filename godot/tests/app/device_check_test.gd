extends PhoneCase
## A headless engine draws nothing, so the frames and their times are stand-ins.

const PASSED := DeviceReport.Verdict.PASSED
const FAILED := DeviceReport.Verdict.FAILED
const SKIPPED := DeviceReport.Verdict.SKIPPED

var frame_usec := 16_667
var copied := []
var check: DeviceCheckScreen

var _before := [TimedFight.clock, TimedFight.frames_drawn, Clipboard.write]


func before_each():
	timeout_seconds = 120.0
	TimedFight.clock = func(): return Engine.get_process_frames() * frame_usec
	TimedFight.frames_drawn = Engine.get_process_frames
	Clipboard.write = copied.append


func after_each():
	TimedFight.clock = _before[0]
	TimedFight.frames_drawn = _before[1]
	Clipboard.write = _before[2]


func test_a_sound_device_passes_and_no_file_or_progress_is_touched():
	await boot()
	EarlyDeath.befall(main.game)
	main.game.dismiss_ended_run()
	main.game.start_run("mossroot", "warden", 2)
	var before := _everything()
	await _start()
	await _wait_for(func(): return check.fight != null)
	assert_ne(check.fight._game.status().boss, null)
	await thumb.drag(Vector2(100, 300), Vector2(30, 0), 5)
	for is_down in [true, false]:
		var bag := InputEventAction.new()
		bag.action = &"run_bag"
		bag.pressed = is_down
		Input.parse_input_event(bag)
	await seconds(4.0)
	assert_eq([Sheet.top(), screen_requests.back(), main.get_node("%Lifecycle").nap.rate], [null, true, 0])
	assert_eq(await _verdicts(), [PASSED, PASSED, PASSED, PASSED])
	await thumb.tap_control(check.get_node("%Copy"))
	assert_has(copied[0], "PASSED Boss fight: Frames a second: 60. Most took up to 17 ms")
	assert_has(copied[0], "PASSED Store price: The store's price is " + PlayStandIn.PRICE)
	assert_lt(copied[0].length(), 700)
	assert_false(data_dir in copied[0] or "purchase" in play.calls)
	await tap_on(DeviceCheckScreen, "%Leave")
	await reach(Title)
	assert_eq(_everything(), before)


func test_each_check_fails_on_its_own_fault():
	await boot()
	main.game.probe_spoil_device_check()
	frame_usec = 50_000
	play.details_code = 12
	await _start()
	assert_eq(await _verdicts(), [FAILED, FAILED, FAILED, FAILED], "though a price came at launch")
	var report := check.report.text(get_window())
	for cause in ["has another state on floor 2", "up to 50 ms", "cannot be reached"]:
		assert_has(report, cause)
	assert_eq(check.get_node("%Outcome").text, "Something failed.")


func test_an_unwritable_folder_no_drawing_and_a_missing_plugin_fail_too():
	await boot("no_store")
	FileAccess.open(data_dir.path_join("device-check"), FileAccess.WRITE)
	TimedFight.frames_drawn = func(): return 0
	await _start()
	assert_eq(await _verdicts(), [PASSED, FAILED, FAILED, FAILED])
	assert_has(check.report.text(get_window()), "built without a store")


func test_a_library_that_fails_is_reported_and_not_waited_for():
	await boot("desktop")
	await _start()
	expect_error("Game.device_checks failed")
	check._checker = main.game.spectator()
	assert_eq((await _verdicts()).slice(2), [FAILED, SKIPPED])
	assert_has(check.report.text(get_window()), "the library did not answer")


func test_an_interrupted_fight_is_not_judged_and_a_desktop_has_no_store():
	await boot("desktop")
	await _start()
	await _wait_for(func(): return check.fight != null)
	await leave_and_return()
	assert_eq([await _verdicts(), Sheet.top()], [[PASSED, PASSED, SKIPPED, SKIPPED], null])


func test_it_can_be_left_at_every_stage():
	await boot()
	var before := _everything()
	play.is_silent = true
	await _start()
	for stage in ["goldens", "fight", "store"]:
		if stage != "goldens":
			await _wait_for(func(): return check.fight != null)
		if stage == "store":
			check.fight.notification(NOTIFICATION_APPLICATION_PAUSED)
			await _wait_for(func(): return check.fight == null)
		assert_true(check.is_checking, stage)
		if stage == "fight":
			await thumb.tap_control(check.get_node("%Stop"))
		else:
			main.router.go_back()
		await reach(Title)
		assert_eq([_everything(), screen_requests.back()], [before, false], stage)
		if stage != "store":
			await _start()


func _start():
	if Sheet.top() == null:
		await tap_on(Title, "%Settings")
	await tap_in(SettingsSheet, "%CheckDevice")
	await tap_on(DeviceCheckScreen, "%Start")
	check = shown()


# The library's thread works by the wall clock.
func _wait_for(condition: Callable):
	while not condition.call():
		await frames(1)
		if check.fight == null:
			OS.delay_msec(5)


func _verdicts() -> Array:
	await _wait_for(func(): return check.report.is_complete())
	await frames(3)
	return check.report.findings.values().map(func(finding): return finding.verdict)


func _everything() -> Array:
	main.get_node("%Autosave").notification(NOTIFICATION_APPLICATION_PAUSED)
	var files := {}
	for file in DirAccess.get_files_at(data_dir):
		files[file] = FileAccess.get_md5(data_dir.path_join(file))
	var run := main.game.probe_hash() if main.game.is_running() else ""
	return [
		files, DirAccess.get_directories_at(data_dir), main.game.export_progress(), run, Lessons.any_taught()
	]
