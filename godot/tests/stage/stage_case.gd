class_name StageCase
extends TestCase
## A Stage with a bot's run on it.

var game: Game
var stage: Stage


func after_each() -> void:
	Settings.close()


func begin(world := "mossroot", class_id := "warden", bot := "band") -> void:
	game = Game.new()
	assert_eq(game.open("", false, 1), PackedStringArray())
	assert_eq(game.start_trial(world, class_id, 1), "")
	assert_eq(game.hire_bot(bot), "")
	if stage == null:
		stage = add_scene("res://drawing/stage/stage.tscn")
	stage.show_run(game)


func step() -> Array:
	var events: Array = game.command(game.bot_choice())
	stage.play(events)
	return events


## Plays off screen until a command's events satisfy `wanted`, and shows that command alone.
func skip_to(wanted: Callable) -> Dictionary:
	while game.is_running():
		var events: Array = game.command(game.bot_choice())
		var index := events.find_custom(wanted)
		if index >= 0:
			stage.show_run(game)
			stage.play(events)
			return events[index]
	fail("the run ended first")
	return {}


func cast() -> FigureLayer:
	return stage.get_node("FigureLayer")


func skip_ticks(count: int) -> void:
	for tick in count:
		if game.is_running():
			game.command(game.bot_choice())
