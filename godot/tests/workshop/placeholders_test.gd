extends AppCase
## An ordinary run from the editor, on content whose art is yet to be drawn. Any error of the engine fails it.


func test_a_monster_and_a_look_with_no_art_are_boxes():
	var folder := ProjectSettings.globalize_path(data_dir).path_join("content")
	_copy_renamed(ProjectSettings.globalize_path("res://").path_join("../content"), folder)
	expect_error("there is no such art")
	boot(["--content", folder, "--world", "mossroot", "--class", "warden", "--seed", "1"])
	await reach(RunScreen)
	assert_has(main.game.possible_figures(), "undrawn_rat")
	assert_true(Art.frames("undrawn_rat").has_animation("windup"))
	var preloader: ArtPreloader = shown().find_children("*", "ArtPreloader", true, false)[0]
	assert_has(preloader.impacts, "splsh")


func _copy_renamed(from: String, to: String):
	DirAccess.make_dir_recursive_absolute(to)
	for file in DirAccess.get_files_at(from):
		var text := FileAccess.get_file_as_string(from.path_join(file))
		text = text.replace("cellar_rat", "undrawn_rat").replace('look = "bite"', 'look = "splsh"')
		FileAccess.open(to.path_join(file), FileAccess.WRITE).store_string(text)
	for child in DirAccess.get_directories_at(from):
		_copy_renamed(from.path_join(child), to.path_join(child))
