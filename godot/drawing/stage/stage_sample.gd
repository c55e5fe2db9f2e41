class_name StageSample
extends Node
## Lets a bot play on the Stage when it runs alone.
## After `--` it takes `--world=`, `--class=`, `--seed=`, `--bot=`, and `--depth=` to skip to a floor.
## The world and the class are otherwise a newcomer's.

var _options: Dictionary[String, String] = {"seed": "1", "bot": "band", "depth": "1"}
var _stage: Stage
var _game: Game
var _owed: float = 0.0


func show_on(stage: Stage) -> void:
	for argument: String in OS.get_cmdline_user_args():
		_options[argument.trim_prefix("--").get_slice("=", 0)] = argument.get_slice("=", 1)
	_stage = stage
	_stage.ending_played.connect(_begin, CONNECT_DEFERRED)
	_begin()


func _process(delta: float) -> void:
	if _game == null or _stage.stillness() > 0.0:
		return
	_owed = minf(_owed + delta * Core.TICKS_PER_SECOND, 4.0)
	while _owed >= 1.0 and _game.is_running():
		_owed -= 1.0
		_stage.play(_game.command(_game.bot_choice()))
	_stage.set_blend(_owed)


func _begin() -> void:
	_game = null
	var game := Game.sample()
	var first: HavenView.Overview = game.haven("")
	if first == null:
		return
	var run_seed: int = _options["seed"].to_int()
	_options["seed"] = str(run_seed + 1)
	var world: String = _options.get("world", first.world)
	var class_id: String = _options.get("class", first.class_id)
	var refusal: CommandView.Refusal = game.start_trial(world, class_id, run_seed)
	if refusal != CommandView.Refusal.NONE:
		push_error("Cannot start the sample run: %s" % Words.reason(refusal))
		return
	if _options["bot"] not in game.bot_names():
		push_error("Cannot start the sample run: the bots are %s." % ", ".join(game.bot_names()))
		return
	game.hire_bot(_options["bot"])
	while game.is_running() and game.status().depth < _options["depth"].to_int():
		game.command(game.bot_choice())
	_game = game
	Words.use(game)
	_stage.show_run(game)
