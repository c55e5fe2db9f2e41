extends "benchmark.gd"
## Lets the bot fight a saved run's boss, and times every frame until the boss's death has played out.
## On a floor with no boss, it times the frames in which the hero is hunted.

## Long enough for the throes, the fall and the loot.
const FRAMES_AFTER := 200


func measure() -> Variant:
	seed(1)
	var run: RunScreen = main.screens.current.screen
	run.begin(main.game, FileAccess.get_file_as_string(folder.path_join("data").path_join(BOT_FILE)))
	var is_arena := main.game.setting().is_arena
	# The floor is laid and first drawn in the dark.
	for _frame in 2:
		await get_tree().process_frame
	var microseconds := []
	var draw_calls := []
	var has_met := false
	var frames_left := FRAMES_AFTER
	while frames_left > 0 and main.screens.current.screen == run and not main.screens.is_changing:
		var began := own_time()
		await get_tree().process_frame
		var took := own_time() - began
		var status := main.game.status()
		if is_arena or status.flame.is_burning:
			microseconds.append(took)
			draw_calls.append(Performance.get_monitor(Performance.RENDER_TOTAL_DRAW_CALLS_IN_FRAME) as int)
		has_met = has_met or status.boss != null
		frames_left -= int(
			status.has_ended or has_met and (status.boss == null or not status.offer.is_empty())
		)
		if (has_met or not is_arena) and status.can_descend:
			break
	return {"microseconds": microseconds, "draw_calls": draw_calls}
