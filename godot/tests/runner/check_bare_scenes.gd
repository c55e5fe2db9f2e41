extends SceneTree
## Runs every scene in a project with no Rust library, as F6 would, and the game as F5 would.
## `cargo xtask lint` fails on the log.

const SceneList := preload("res://tests/runner/scene_list.gd")
const Shown := preload("res://tests/workplace/shown.gd")
const MAIN := "res://app/main.tscn"
const FRAMES := 6


func _initialize() -> void:
	if ClassDB.class_exists(Game.NATIVE):
		push_error("The library is loaded, so this check would prove nothing.")
	await process_frame
	root.size = Vector2i(540, 1200)
	var paths := SceneList.all()
	paths.erase(MAIN)
	for path in paths:
		print(path)
		change_scene_to_file(path)
		await scene_changed
		await _pass_frames()
		if Shown.is_blank(current_scene):
			push_error("%s shows nothing with no library." % path)
		await _press_tabs()
	unload_current_scene()
	await _check_the_game_says_what_to_do()
	print("%d scenes run with no library" % paths.size())
	quit()


func _pass_frames() -> void:
	for _frame in FRAMES:
		await process_frame


# Each tab and class of the Haven's sheets asks the game something else.
func _press_tabs() -> void:
	for row in current_scene.find_children("*", "ChoiceRow", true, false):
		for tile: Button in row.get_children():
			tile.pressed.emit()
			await process_frame


func _check_the_game_says_what_to_do() -> void:
	var main: Node = load(MAIN).instantiate()
	root.add_child(main)
	await _pass_frames()
	var words := Shown.words(main)
	for needed: String in ["kit", "docs/workshop.md", "cargo xtask edit"]:
		if needed not in words:
			push_error("With no library the game does not mention %s. It says: %s" % [needed, words])
	main.free()
	await _pass_frames()
