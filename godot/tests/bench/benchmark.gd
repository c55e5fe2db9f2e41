extends Node
## What the benchmarks share. ci/src/bench.rs names each as an autoload of an export, on Linux.

const BOT := "band"
## It makes the strongest builds.
const BUILDER := "steady+scholar"
## Beside a saved fight, it names the bot that plays it.
const BOT_FILE := "bot.txt"

## Where the result goes, and the saves that later benchmarks take up.
var folder := OS.get_environment("HOLLOWDEEP_BENCH")
var main: Main


func _ready() -> void:
	await get_tree().process_frame
	main = get_tree().current_scene
	@warning_ignore("redundant_await")
	var result: Variant = await measure()
	FileAccess.open(folder.path_join("result.json"), FileAccess.WRITE).store_string(JSON.stringify(result))
	get_tree().quit()


func measure() -> Variant:
	return null


func reach(kind: Script) -> void:
	while main.screens.is_changing or not is_instance_of(main.screens.current.screen, kind):
		await get_tree().process_frame


## The numbers on a file's first line, which is how the kernel tells of a process.
static func fields_of(path: String) -> PackedStringArray:
	return FileAccess.open(path, FileAccess.READ).get_line().split(" ", false)


## Microseconds, less those for which other programs kept this thread from a core. A wait for the disk counts.
func own_time() -> int:
	var queued := _time_queued()
	var now := Time.get_ticks_usec()
	return now - queued if queued == _time_queued() else own_time()


func _time_queued() -> int:
	@warning_ignore("integer_division")
	return fields_of("/proc/thread-self/schedstat")[1].to_int() / 1000
