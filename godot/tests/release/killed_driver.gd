extends "driver.gd"
## Plays an exported game through its first floor, then reports as `saves/run_reporter.gd` does until it is
## killed (ci/src/arm64.rs). Opened again, it reports the run that it finds, and plays on.

## The bot must live this long on the second floor, for both lives of the game.
const SPARE_TICKS := 1500

var _is_reporting := false
var _last_line := ""


func _ready() -> void:
	await get_tree().process_frame
	_main = get_tree().current_scene
	if Engine.get_architecture_name() != "arm64" or OS.is_debug_build() or not _is_demo():
		push_error("this is not a phone's release on ARM64")
	if _main.game.is_running():
		await _reach(RunScreen)
		print("driver: resumed on floor %d" % _main.game.status().depth)
	else:
		await _play_a_floor()
	var game := _main.game
	_say("sound" if game.probe_replayed_hash() == game.probe_hash() else "unsound")
	(_main.screens.current.screen as RunScreen).begin(game, BOT)
	_is_reporting = true


func _process(_delta: float) -> void:
	if _is_reporting:
		_say("playing" if _main.game.is_running() else "ended")


func _play_a_floor() -> void:
	var run := await _start_run(_surviving_dice)
	while _main.game.status().depth < 2:
		await get_tree().process_frame
	run.clock.speed = 1.0
	Engine.time_scale = 1.0
	print("driver: reached floor 2 at tick %d" % _main.game.status().tick)


func _surviving_dice() -> int:
	for dice in MOST_TRIES:
		var game := _dealt(dice)
		var until := -1
		while game.is_running() and (until < 0 or game.status().tick < until):
			game.command(game.bot_choice())
			if until < 0 and game.is_running() and game.status().depth == 2:
				until = game.status().tick + SPARE_TICKS
		if game.is_running():
			return dice
	push_error("the bot survived none of %d runs" % MOST_TRIES)
	return 0


func _say(standing: String) -> void:
	var line := "report %d %d %s" % [_main.game.status().tick, _main.game.probe_seed(), standing]
	if line != _last_line:
		print(line)
	_last_line = line
