class_name EarlyDeath
extends RefCounted
## Plays a hero who walks into each fight, and dithers there too much to strike.

const MOST_TICKS := 9000


## Leaves the game at the end of a run lost on an early floor. Returns whether it could.
static func befall(game: Game) -> bool:
	game.dismiss_ended_run()
	for run_seed in range(1, 60):
		if _dies(Game.sample(), run_seed):
			return _dies(game, run_seed)
	return false


static func _dies(game: Game, run_seed: int) -> bool:
	game.start_run("mossroot", "emberwright", run_seed)
	game.hire_bot("band")
	while game.is_running():
		var frame := game.frame()
		var foes := frame.figures.filter(func(figure): return frame.has_target and figure.uid == frame.target)
		var wish := game.bot_choice()
		if wish is RunCommand.Charm:
			game.command(wish)
		elif game.status().depth > EasierOffer.EARLY_DEPTH or frame.tick > MOST_TICKS:
			game.command(RunCommand.Abandon.new())
		elif not foes.is_empty():
			game.step(frame.figures[0].at.direction_to(foes[0].at) * (-1.0 if frame.tick % 3 == 0 else 1.0))
		elif wish is RunCommand.Flask:
			game.step(Vector2.ZERO)
		else:
			game.command(wish)
	return game.ending().outcome == RunView.Outcome.DIED
