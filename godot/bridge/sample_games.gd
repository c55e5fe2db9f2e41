class_name SampleGames
extends RefCounted
## Games played up to a moment worth showing, for scenes that run alone. `recording/` keeps the same moments.

const SEED := 1
const BOT := "steady+scholar"
const MOST_COMMANDS := 20_000
const COMMANDS_BETWEEN_LOOKS := 20
const REPLAY_SECONDS := 10


## A fight below the first floor. If the content allows none, the last moment that the bot lived to see.
static func fight() -> Game:
	var game := _started()
	var played := 0
	while played < MOST_COMMANDS and not _is_fighting(game):
		_play(game, COMMANDS_BETWEEN_LOOKS)
		if not game.is_running():
			game = _started()
			_play(game, played)
			break
		played += COMMANDS_BETWEEN_LOOKS
	return game


## The file of a run that was given up `REPLAY_SECONDS` after the moment that `game` is at.
static func replay_of(game: Game) -> PackedByteArray:
	_play(game, REPLAY_SECONDS * Core.TICKS_PER_SECOND)
	if game.is_running():
		game.command(RunCommand.Abandon.new())
	return game.own_replay()


static func _started() -> Game:
	var game := Game.sample()
	game.start_trial(Samples.WORLD, Samples.HERO, SEED)
	game.hire_bot(BOT)
	return game


static func _play(game: Game, commands: int) -> void:
	for _command in commands:
		if game.is_running():
			game.command(game.bot_choice())


static func _is_fighting(game: Game) -> bool:
	var status := game.status()
	return status.depth > 1 and status.offer.is_empty() and not game.frame().strikes.is_empty()
