extends Node
## Plays an exported game from its title to an ending (ci/src/boot.rs).
##
## It is in no package, and a release build has no flag that starts a bot. The check names it as an autoload
## in an `override.cfg` beside its own copy of the game.

const BOT := "band"
const SPEED := 12.0
const MOST_FRAMES := 60000
const MOST_TRIES := 60

var _main: Main
var _frames := 0
var _expected_hash := ""


func _ready() -> void:
	await get_tree().process_frame
	_main = get_tree().current_scene
	await _start_run(_winning_dice)
	await _reach(EndScreen)
	_report(_main.game)
	(_main.screens.current.screen.get_node(^"%Home") as Button).pressed.emit()
	await _reach(Haven)
	print("driver: reached the Haven")
	get_tree().quit()


func _process(_delta: float) -> void:
	_frames += 1
	if _frames == MOST_FRAMES:
		push_error("the game is stuck on %s" % _main.screens.current.screen)
		get_tree().quit(1)


## From the title to a run that the bot plays at speed. `find_dice` gives the state that it is dealt from.
func _start_run(find_dice: Callable) -> RunScreen:
	await _reach(Title)
	_press_start()
	await _reach(ClassChoice)
	seed(find_dice.call())
	# Not by its button, whose click would draw a pitch from the same dice.
	(_main.screens.current.screen as ClassChoice).chosen.emit(_main.game.haven("").classes[0].id)
	await _reach(RunScreen)
	var run: RunScreen = _main.screens.current.screen
	run.begin(_main.game, BOT)
	run.clock.speed = SPEED
	Engine.time_scale = SPEED
	return run


func _reach(kind: Script) -> void:
	while _main.screens.is_changing or not is_instance_of(_main.screens.current.screen, kind):
		await get_tree().process_frame


func _press_start() -> void:
	(_main.screens.current.screen.get_node(^"%Start") as Button).pressed.emit()


## A state of the engine's dice from which the game deals a run that the bot wins, since a win shows the most.
func _winning_dice() -> int:
	for dice in MOST_TRIES:
		var game := _dealt(dice)
		while game.is_running():
			game.command(game.bot_choice())
		if game.ending().outcome == RunView.Outcome.WON:
			_expected_hash = game.probe_hash()
			return dice
	push_error("the bot won none of %d runs" % MOST_TRIES)
	return 0


## The run that the game would deal from these dice, in the bot's hands.
func _dealt(dice: int) -> Game:
	var game := Game.sample(_is_demo())
	var choice := game.haven("")
	seed(dice)
	game.start_run(choice.worlds[0].id, choice.classes[0].id, game.fresh_seed())
	game.hire_bot(BOT)
	return game


func _is_demo() -> bool:
	return (_main.get_node(^"%Shop") as Shop).is_demo()


func _report(game: Game) -> void:
	if game.probe_replayed_hash() != game.probe_hash():
		push_error("the run is not what its commands lead to")
	if game.probe_hash() != _expected_hash:
		push_error("the run is not the one that the bot won beforehand")
	var status := game.status()
	var build := "debug" if OS.is_debug_build() else "release"
	var edition := "demo" if _is_demo() else "game"
	print(
		(
			"driver: %s in the %s %s, on floor %d at tick %d"
			% [RunView.OUTCOME_NAMES[game.ending().outcome], build, edition, status.depth, status.tick]
		)
	)
