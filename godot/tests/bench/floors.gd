extends "benchmark.gd"
## Takes each world's stairs on the run screen. Gives, for each floor, the microseconds of every frame
## from the command until the new floor has been shown for a while.

const SEEDS := 2
const FRAMES := 90
## On one floor. A bot that has lost its way would never leave it.
const MOST_COMMANDS := 12_000


func measure() -> Variant:
	var floors := []
	for world in main.game.ids("world"):
		for run_seed in SEEDS:
			main.game.start_trial(world, main.game.ids("class")[run_seed], run_seed)
			main.router.resume()
			var stairs := _play_to_the_stairs()
			while stairs != null:
				floors.append(await _descend(stairs))
				stairs = _play_to_the_stairs()
			if main.game.is_running():
				main.game.command(RunCommand.Abandon.new())
			main.game.dismiss_ended_run()
	return floors


## The command that takes them, or null if the run ends first.
func _play_to_the_stairs() -> RunCommand:
	main.game.hire_bot(BUILDER)
	for _nth in MOST_COMMANDS:
		var command := main.game.bot_choice() if main.game.is_running() else null
		if command == null or command is RunCommand.Descend:
			return command
		main.game.command(command)
	return null


func _descend(stairs: RunCommand) -> Array:
	var run: RunScreen = main.screens.current.screen
	run.begin(main.game)
	main.game.flush()
	for _frame in FRAMES:
		await get_tree().process_frame
	run.sheets.close_all()
	run.sheets.commanded.emit(stairs)
	var microseconds := []
	for _frame in FRAMES:
		var began := own_time()
		await get_tree().process_frame
		microseconds.append(own_time() - began)
	return microseconds
