class_name StageCase
extends TestCase
## A Stage with a bot's run on it.

var game: Game
var stage: Stage


func after_each() -> void:
	Settings.close()


## An empty world or class is a newcomer's.
func begin(world := "", class_id := "", bot := "band") -> void:
	game = Game.sample()
	Words.use(game)
	var first := game.haven("")
	var refusal := game.start_trial(
		world if world else first.world, class_id if class_id else first.class_id, 1
	)
	assert_eq(refusal, CommandView.Refusal.NONE)
	game.hire_bot(bot)
	if stage == null:
		stage = add_scene("res://drawing/stage/stage.tscn")
	stage.show_run(game)


## A deathless hero, who stands still, on a floor that holds only this drawing.
func begin_in(kind: String, id: String) -> void:
	game = Game.new()
	assert_true(game.sandbox_open(ProjectSettings.globalize_path("res://").path_join("../content")))
	Words.use(game)
	var drawing: SandboxView.Drawing = game.sandbox_drawings().filter(func(it): return it.id == id)[0]
	game.sandbox_start(drawing.world, game.haven("").class_id, 1)
	game.sandbox_set_deathless(true)
	game.sandbox_enter_drawing(kind, id)
	if stage == null:
		stage = add_scene("res://drawing/stage/stage.tscn")
	stage.show_run(game)


## Shows each tick, with the hero walking `way`, up to the first event of this type.
func play_to(type: RunEvent.Type, way := Vector2i.ZERO) -> RunEvent:
	for tick in 1200:
		var events := game.command(RunCommand.Step.new(way.x, way.y))
		stage.play(events)
		for event in events:
			if event.type == type:
				return event
	fail("there was no %s" % RunEvent.Type.find_key(type))
	return null


## Pairs of a world and a class, as few as hold every world and every class.
func pairings() -> Array[Array]:
	var content := Game.sample()
	var worlds := content.ids("world")
	var classes := content.ids("class")
	var pairs: Array[Array] = []
	for index in maxi(worlds.size(), classes.size()):
		pairs.append([worlds[index % worlds.size()], classes[index % classes.size()]])
	return pairs


func step() -> Array[RunEvent]:
	var events := game.command(game.bot_choice())
	stage.play(events)
	return events


## Plays off screen until a command's events satisfy `wanted`, and shows that command alone.
func skip_to(wanted: Callable) -> RunEvent:
	while game.is_running():
		var events := game.command(game.bot_choice())
		var index := events.find_custom(wanted)
		if index >= 0:
			stage.show_run(game)
			stage.play(events)
			return events[index]
	fail("the run ended first")
	return null


func figures() -> FigureLayer:
	return stage.get_node("FigureLayer")


func skip_ticks(count: int) -> void:
	for tick in count:
		if game.is_running():
			game.command(game.bot_choice())
