extends TestCase

const MAIN := "res://app/main.tscn"
const TICKS := 5
## For the calls that complain of a blank.
const ARGUMENTS := {
	"command": ["flask"], "refusal": ["flask"], "codex": ["page"], "deal": [{"raise_odds": "warden"}]
}

var game: Game


func _begin() -> String:
	game = Game.new()
	game.open("", false, 1)
	assert_eq(game.start_run("mossroot", "warden", 1), "")
	return game.run_hash()


func _play_on(playing: Game) -> void:
	for _tick in TICKS:
		playing.step(Vector2.UP)


func _told() -> Array:
	return game.take_notices().map(func(notice): return notice.type)


func test_a_panic_in_any_call_goes_back_to_the_last_save():
	var saved := _begin()
	var called := 0
	for method in ClassDB.class_get_method_list(&"Game", true):
		if method.flags & METHOD_FLAG_STATIC or method.name == "rehearse_panic":
			continue
		_play_on(game)
		assert_ne(game.run_hash(), saved)
		var blanks: Array = method.args.map(
			func(argument): return type_convert("" if argument.type == TYPE_STRING else null, argument.type)
		)
		game.rehearse_panic()
		var answer: Variant = game.callv(method.name, ARGUMENTS.get(method.name, blanks))
		assert_eq(typeof(answer), method.return.type, method.name)
		assert_eq([_told(), game.run_hash()], [["rolled_back"], saved], method.name)
		called += 1
	assert_gt(called, 60)


func test_a_view_that_panics_is_answered_from_the_last_save():
	_begin()
	var saved := game.frame()
	_play_on(game)
	game.rehearse_panic()
	assert_eq(game.frame(), saved)


func test_a_panic_in_a_spectator_is_told_by_the_game():
	_begin()
	var spectator := game.spectator()
	spectator.rehearse_panic()
	spectator.replay_step()
	assert_eq(_told(), ["rolled_back"])
	assert_eq(_told(), [])


func test_the_player_is_told_and_shown_the_last_save():
	var arguments := PackedStringArray(["--data-dir", data_dir, "--world", "mossroot"])
	var main: Main = add_scene(MAIN, {"arguments": arguments})
	await frames(2)
	var before := main.screen
	var saved := main.game.run_hash()
	_play_on(main.game)
	main.game.rehearse_panic()
	main.game.status()
	var keeper: Autosave = main.get_node("%Autosave")
	await until((keeper.get_node("%Notice") as Sheet).is_open, "the notice")
	assert_eq(keeper.get_node("%Message").text, SaveWords.GRAVE.rolled_back)
	assert_eq(main.game.run_hash(), saved)
	assert_true(main.screen is RunScreen and not is_same(main.screen, before))
