extends "benchmark.gd"
## Lets the bot fight a saved run's boss, and times every frame until the boss's death has played out.

## Long enough for the throes, the fall and the loot.
const FRAMES_AFTER := 200


func measure() -> Variant:
	seed(1)
	var run: RunScreen = main.screens.current.screen
	run.begin(main.game, BOT)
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
		microseconds.append(own_time() - began)
		draw_calls.append(Performance.get_monitor(Performance.RENDER_TOTAL_DRAW_CALLS_IN_FRAME) as int)
		var status := main.game.status()
		has_met = has_met or status.boss != null
		frames_left -= int(
			status.has_ended or has_met and (status.boss == null or not status.offer.is_empty())
		)
		if has_met and status.can_descend:
			break
	return {"microseconds": microseconds, "draw_calls": draw_calls}
