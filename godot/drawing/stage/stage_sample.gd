extends Node
## Lets a bot play on the Stage when it runs alone.
## After `--` it takes `--world=`, `--class=`, `--seed=`, `--bot=`, and `--depth=` to skip to a floor.

var _options: Dictionary[String, String] = {
	"world": "mossroot", "class": "warden", "seed": "1", "bot": "band", "depth": "1"
}
var _stage: Stage
var _game: Object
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
	_owed = minf(_owed + delta * Stage.TICKS_A_SECOND, 4.0)
	while _owed >= 1.0 and _game.is_running():
		_owed -= 1.0
		_stage.play(_game.command(_game.bot_choice()))
	_stage.set_blend(_owed)


func _begin() -> void:
	_game = null
	var game: Object = ClassDB.instantiate(&"Game")
	var run_seed: int = _options.seed.to_int()
	_options.seed = str(run_seed + 1)
	var fault: String = "\n".join(game.open("", false, run_seed))
	if fault.is_empty():
		fault = game.start_trial(_options.world, _options["class"], run_seed)
	if fault.is_empty():
		fault = game.hire_bot(_options.bot)
	if not fault.is_empty():
		push_error("Cannot start the sample run: %s" % fault)
		return
	while game.is_running() and game.status().depth < _options.depth.to_int():
		game.command(game.bot_choice())
	_game = game
	_stage.show_run(game)
