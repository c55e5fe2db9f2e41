extends RunCase
## A replay shows the candle and the build, and one that has neither still plays.

var replay: ReplayScreen


## As the views of a film from before the Candle are. `updates_test` plays real ones.
class OldFilm:
	extends Game

	func status() -> HudView.Status:
		var shown := super()
		shown.flame = null
		shown.charms = []
		shown.lit = []
		shown.boost = 0
		return shown


func before_each():
	timeout_seconds = 180.0
	await super()


func test_a_replay_shows_the_candle_and_the_charms_as_the_run_had_them():
	game = Game.sample()
	for run_seed in range(1, StagedGames.MOST_SEEDS):
		game.start_trial("mossroot", "warden", run_seed)
		game.hire_bot(StagedGames.WINNER)
		while game.is_running() and (game.status().boost < 10 or game.status().charms.size() < 2):
			game.command(game.bot_choice())
		if game.is_running():
			break
	var status := game.status()
	game.command(RunCommand.Abandon.new())
	await _watch(game.spectator(), 2)
	await until(replay.spectator.is_replay_over, "the end")
	assert_eq(replay.hud.charms.ranks.keys()[0], status.charms[0])
	assert_eq(replay.hud.charms.lit, status.lit)
	assert_eq(replay.hud.candle._flame.wax, status.flame.wax)
	assert_eq(replay.stage.get_node("BadgeLayer").marks.boost_text, TargetMarks.multiplier(status.boost))


func test_a_film_from_before_the_candle_shows_none():
	game = new_game()
	for _tick in 60:
		game.step(Vector2.RIGHT)
	game.command(RunCommand.Abandon.new())
	await _watch(OldFilm.new(game.spectator()._native), 0)
	await until(replay.spectator.is_replay_over, "the end")
	assert_false(replay.hud.candle.is_visible_in_tree() or replay.hud.charms.visible)


func _watch(watched: Game, last_seconds: int):
	Words.use(game)
	assert_eq(watched.open_replay(game.own_replay()), SaveView.ReplayFault.NONE)
	replay = add_scene("res://screens/replay/replay_screen.tscn")
	replay.begin(watched, game.own_replay(), last_seconds)
	await frames(2)
