extends AppCase
## Runs are watched from first tick to last, after an update that changes every number in the content.
## `cargo xtask long replays` plays whole runs.

const KEPT := "res://../tests/kept/format-1"
const CONTENT := "res://../content"
## Text, a comment, a world's number, a place in a list, a captive's floor, a wave or an arena's places,
## which stay; or else a number.
const TOKEN := (
	r'(?ms)""".*?"""|"(?:[^"\\]|\\.)*"|\x27{3}.*?\x27{3}|#[^\n]*|^number = \d+|^rooms = \[\s*[{\[].*?^\]'
	+ r"|^order = \d+|^captive = [^\n]*|\bwave = \d+|(?<![\w.])(\d+)(?![\w.])"
)
## For the content to pass its checks. Any other number moves by one.
const MOVES := {
	"stacks = ": -1, "sight = ": -1, "smallest = ": -1, "largest = ": -1, "telegraph_above = ": 10
}
const SHORT_RUN := 900
const SPEED := 200.0

var _is_whole := OS.get_environment("HOLLOWDEEP_REPLAYS") == "whole"


func _init():
	super()
	timeout_seconds = 600.0 if _is_whole else 120.0


func test_a_run_recorded_before_the_update():
	boot()
	_start()
	_play(SHORT_RUN)
	_end()
	var last_tick: int = main.game.status().tick
	_boot_updated()
	await reach(EndScreen)
	main.router.replays.read_stored(main.game.book().history[0].recording)
	await _assert_plays_through(last_tick)


func test_a_run_that_spans_the_update():
	boot()
	_start()
	_play(12_000 if _is_whole else SHORT_RUN)
	assert_true(main.game.is_running())
	await _assert_plays_through_when_ended_after_the_update()


func test_a_run_begun_in_format_1():
	_place("late.save" if _is_whole else "choice-open.save", "current.save")
	await _assert_plays_through_when_ended_after_the_update()
	assert_has(Array(DirAccess.get_files_at(data_dir)).map(func(file): return file.left(5)), "film-")


func test_a_recording_of_format_1():
	_place("ended.save", "current.save")
	_boot_updated()
	await reach(EndScreen)
	var loader := main.router.replays
	loader.import_from(_real(KEPT).path_join("won.hdrun"))
	assert_true(loader.is_open() and loader.get_node("%Progress").visible)
	if _is_whole:
		await _assert_plays_through(main.game.status().tick)
		return
	await _wait_for(func(): return loader.get_node("%Progress").value > 0.0)
	await thumb.tap_control((await risen()).get_node("%Done"))
	await until(func(): return Sheet.top() == null, "the filming to be called off")
	assert_true(shown() is EndScreen)


func _assert_plays_through_when_ended_after_the_update():
	_boot_updated()
	await reach(RunScreen)
	var updated_at: int = main.game.status().tick
	_play(SHORT_RUN)
	_end()
	var last_tick: int = main.game.status().tick
	assert_true(updated_at > 0 and last_tick > updated_at)
	_boot_updated()
	await reach(EndScreen)
	main.router.replays.read(main.game.own_replay())
	await _assert_plays_through(last_tick)


func _assert_plays_through(last_tick: int):
	await _wait_for(func(): return shown() is ReplayScreen)
	var replay: ReplayScreen = shown()
	var jumps := record(replay.jumped)
	replay.bar.sought.emit(0)
	assert_eq(replay.stage.shown_frame().tick, 0)
	replay.clock.speed = SPEED
	await _wait_for(replay.spectator.is_replay_over)
	assert_eq(jumps.size(), 1, "no tick was passed over")
	assert_eq(replay.stage.shown_frame().tick, last_tick)
	assert_true(replay.spectator.status().has_ended)


# Filming goes by the clock, and frames here do not.
func _wait_for(condition: Callable):
	while not condition.call():
		OS.delay_msec(2)
		await frames()


func _start():
	main.game.set_easier(true)
	assert_eq(main.game.start_run("mossroot", "warden", 1), CommandView.Refusal.NONE)


func _play(ticks: int):
	main.game.hire_bot("band")
	var last_tick: int = main.game.status().tick + ticks
	while main.game.is_running() and main.game.status().tick < last_tick:
		main.game.command(main.game.bot_choice())


func _end():
	if _is_whole:
		_play(30_000)
	main.game.command(RunCommand.Abandon.new())


func _place(kept: String, as_name: String):
	assert_eq(DirAccess.copy_absolute(_real(KEPT).path_join(kept), data_dir.path_join(as_name)), OK)


func _real(path: String) -> String:
	return ProjectSettings.globalize_path("res://").path_join(path.trim_prefix("res://")).simplify_path()


func _boot_updated():
	if main != null:
		main.free()
	var folder := data_dir.path_join("updated")
	if not DirAccess.dir_exists_absolute(folder):
		assert_true(_copy_changed(_real(CONTENT), folder) > 1000)
		var game := Game.new()
		game.open(folder, false, 1)
		assert_eq("\n".join(game.content_faults()), "")
	boot(["--content", folder])


## Returns how many numbers were changed.
func _copy_changed(from: String, to: String) -> int:
	DirAccess.make_dir_recursive_absolute(to)
	var tokens := RegEx.create_from_string(TOKEN)
	var count := 0
	for file in DirAccess.get_files_at(from):
		if file.get_extension() != "toml":
			continue
		var text := FileAccess.get_file_as_string(from.path_join(file))
		var numbers := tokens.search_all(text).filter(func(token): return token.get_start(1) >= 0)
		numbers.reverse()
		for number in numbers:
			text = text.left(number.get_start()) + str(_changed(text, number)) + text.substr(number.get_end())
		count += numbers.size()
		var copy := FileAccess.open(to.path_join(file), FileAccess.WRITE)
		copy.store_string(text)
		copy.close()
	for folder in DirAccess.get_directories_at(from):
		count += _copy_changed(from.path_join(folder), to.path_join(folder))
	return count


func _changed(text: String, number: RegExMatch) -> int:
	var value := int(number.get_string())
	var line_start := text.rfind("\n", number.get_start()) + 1
	var field := text.substr(line_start, number.get_start() - line_start)
	var moved: int = value + MOVES.get(field, 1 if value < 50 else -1)
	return moved if moved > 0 else value + 1
