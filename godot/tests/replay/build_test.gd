extends RunCase
## A replay shows the candle and the build, and one that has neither still plays.

const OLD_REPLAY := "../tests/kept/format-1/won.hdrun"

var replay: ReplayScreen


func before_each():
	timeout_seconds = 180.0
	await super()


func test_a_replay_shows_the_candle_and_the_charms_as_the_run_had_them():
	game = Game.sample()
	game.start_trial("mossroot", "warden", 1)
	game.hire_bot("steady+scholar")
	while game.is_running() and (game.status().boost < 10 or game.status().charms.size() < 2):
		game.command(game.bot_choice())
	var status := game.status()
	game.command(RunCommand.Abandon.new())
	await _watch(game.own_replay(), 2)
	await until(replay.spectator.is_replay_over, "the end")
	assert_eq(replay.hud.charms.ranks.keys()[0], status.charms[0])
	assert_eq(replay.hud.charms.lit, status.lit)
	assert_eq(replay.hud.candle._flame.wax, status.flame.wax)
	assert_eq(replay.stage.get_node("BadgeLayer").marks.boost_text, TargetMarks.multiplier(status.boost))


func test_a_film_from_before_the_candle_shows_none():
	game = Game.sample()
	await _watch(
		FileAccess.get_file_as_bytes(ProjectSettings.globalize_path("res://").path_join(OLD_REPLAY)), 10
	)
	var first := replay.spectator.status().tick
	await frames(60)
	assert_gt(replay.spectator.status().tick, first)
	assert_eq(replay.spectator.status().flame, null)
	assert_false(replay.hud.candle.is_visible_in_tree())
	assert_eq(replay.stage.get_node("ClosingDark").gloom, 0.0)


func _watch(file: PackedByteArray, last_seconds: int):
	Words.use(game)
	var watched := game.spectator()
	assert_eq(watched.open_replay(file), SaveView.ReplayFault.NONE)
	while not watched.check_replay().is_ready and watched.check_replay().fault == SaveView.ReplayFault.NONE:
		OS.delay_msec(20)
	replay = add_scene("res://screens/replay/replay_screen.tscn")
	replay.begin(watched, file, last_seconds)
	await frames(2)
