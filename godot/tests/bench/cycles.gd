extends "benchmark.gd"
## Goes from the Haven to a run and back, and counts what the process holds on each return.

const CYCLES := 30
const TICKS := 1200
const SPEED := 8.0
## For music to finish fading, and notices to go.
const SETTLING_FRAMES := 120
const PAGE_KILOBYTES := 4

var _counts := {"kilobytes": [], "nodes": [], "objects": []}


func measure() -> Variant:
	seed(1)
	Engine.time_scale = SPEED
	var choice := main.game.haven("")
	main.screens.change_to(main.router._enter_haven)
	await reach(Haven)
	for _cycle in CYCLES:
		(main.screens.current.screen as Haven).embarked.emit(choice.worlds[0].id, choice.classes[0].id)
		await reach(RunScreen)
		await _play(main.screens.current.screen)
		await reach(EndScreen)
		(main.screens.current.screen.get_node(^"%Home") as Button).pressed.emit()
		await reach(Haven)
		for _frame in SETTLING_FRAMES:
			await get_tree().process_frame
		_count()
	return _counts


func _play(run: RunScreen) -> void:
	run.sheets.opening.close()
	run.begin(main.game, BOT)
	while main.game.is_running():
		if main.game.status().tick >= TICKS:
			run.sheets.commanded.emit(RunCommand.Abandon.new())
		await get_tree().process_frame


func _count() -> void:
	# Resident pages that no file backs. The engine counts its memory only in debug builds, and never the core's.
	var pages := fields_of("/proc/self/statm")
	_counts.kilobytes.append((pages[1].to_int() - pages[2].to_int()) * PAGE_KILOBYTES)
	_counts.nodes.append(Performance.get_monitor(Performance.OBJECT_NODE_COUNT) as int)
	_counts.objects.append(Performance.get_monitor(Performance.OBJECT_COUNT) as int)
