extends SceneTree
## Pictures waiting fights for a reader who sees nothing else, and writes the true answers apart.
## After `--`: `FOLDER SEED`.

const Screenshotter := preload("res://tests/shots/screenshotter.gd")
const FrameAnswers := preload("res://tests/shots/frame_answers.gd")
const FRAMES := 40
const PHONE := Vector2i(540, 1200)
## A frame is the first to a few hundredth tick of its floor that has a threat.
const MOST_PASSED := 400
const HUSHING_FRAMES := 60

var _dice := RandomNumberGenerator.new()


func _initialize() -> void:
	await process_frame
	var folder := OS.get_cmdline_user_args()[0]
	_dice.seed = OS.get_cmdline_user_args()[1].to_int()
	DirAccess.make_dir_recursive_absolute(folder.path_join("frames"))
	var scratch := DirAccess.create_temp("hollowdeep-frames")
	var screenshotter := Screenshotter.new(scratch.get_current_dir())
	root.add_child(screenshotter)
	TranslationServer.set_locale("en")
	await screenshotter.hold(PHONE)
	await screenshotter.catalogue.put_up("title")
	var answers := []
	while answers.size() < FRAMES:
		var game := _random_moment()
		if game == null:
			continue
		screenshotter.catalogue.show_run(game, "")
		await screenshotter.wait(HUSHING_FRAMES)
		var file := folder.path_join("frames/%02d.png" % (answers.size() + 1))
		screenshotter.snap().save_png(file)
		answers.append(FrameAnswers.of(game, screenshotter.catalogue.screen.stage))
		print(file)
	var record := FileAccess.open(folder.path_join("answers.json"), FileAccess.WRITE)
	record.store_string(JSON.stringify(answers, "\t"))
	record.close()
	screenshotter.free()
	await process_frame
	quit()


## Null if the run ended, or left the floor, first.
func _random_moment() -> Game:
	var game := StagedGames.new_game()
	game.start_trial(_any(game.ids("world")), _any(game.ids("class")), _dice.randi())
	game.hire_bot("band")
	var depth := _dice.randi_range(1, game.status().depths)
	while game.is_running() and game.status().depth < depth:
		for _command in 30:
			if game.is_running():
				game.command(game.bot_choice())
	var to_pass := _dice.randi_range(0, MOST_PASSED)
	while game.is_running() and game.status().depth == depth:
		if FrameAnswers.has_threat(game.frame()):
			to_pass -= 1
			if to_pass < 0:
				return game
		game.command(game.bot_choice())
	return null


func _any(ids) -> String:
	return ids[_dice.randi_range(0, ids.size() - 1)]
