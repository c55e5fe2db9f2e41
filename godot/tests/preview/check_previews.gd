@tool
extends EditorPlugin
## Holds each screen in the editor to the same screen in play, and each saved file to the one that is saved
## with no preview. Then it moves a button as a designer would. `cargo xtask long previews` runs it on a copy.

const HiddenRun := preload("res://addons/screen_preview/hidden_run.gd")
const Look := preload("look.gd")
const SceneList := preload("res://tests/runner/scene_list.gd")
const HAVEN := "res://screens/haven/haven.tscn"
const SMITH := "res://screens/haven/sheets/smith_sheet.tscn"

var _plugin: EditorPlugin


func _ready() -> void:
	var files := EditorInterface.get_resource_filesystem()
	await files.filesystem_changed
	await _settle()
	_plugin = get_parent().get_node("ScreenPreview")
	# One run of them all takes the place of a run for each.
	_plugin._run.set_process(false)
	var paths := SceneList.all("res://screens")
	_play(paths)
	for path in paths:
		await _check(path)
	await _check_a_theme_edit_shows()
	await _check_a_bare_scene_is_caught()
	await _check_a_moved_button()
	await _check_the_editors_own_run()
	while files.is_scanning():
		await get_tree().process_frame
	print("%d scenes look in the editor as in play" % paths.size())
	get_tree().quit()


func _play(paths: PackedStringArray) -> void:
	var said := []
	var arguments := HiddenRun.arguments_for("res://tests/preview/note_looks.gd", paths)
	arguments.erase("--quiet")
	var status := OS.execute(OS.get_executable_path(), arguments, said, true)
	# A copy of the stage that is compared, and never readied, leaks the nodes that it would have adopted.
	if status != 0 or RegEx.create_from_string("ERROR(?!.*at exit)").search(said[0]) != null:
		push_error("The scenes did not run cleanly: " + said[0])
	for path in paths:
		DirAccess.rename_absolute(HiddenRun.file_of(path) + ".new", HiddenRun.file_of(path))


func _check(path: String) -> void:
	await _open(path, false)
	var plain := await _saved(path)
	await _open(path, true)
	_compare(path, "")
	if await _saved(path) != plain:
		push_error("%s is saved with some of its preview in it." % path)
	_compare(path, " after a save")
	EditorInterface.close_scene()


func _compare(path: String, when: String) -> void:
	if _difference(path):
		push_error("%s%s: %s" % [path, when, _difference(path)])


func _difference(path: String) -> String:
	return Look.difference(Look.of(EditorInterface.get_edited_scene_root()), HiddenRun.snapshot_of(path).look)


func _check_a_theme_edit_shows() -> void:
	await _open(HAVEN, true)
	var button: Button = EditorInterface.get_edited_scene_root().get_node("%Descend")
	var theme: Theme = load("res://ui/theme.tres")
	theme.set_constant(&"planted", button.theme_type_variation, 7)
	await _settle()
	if button.get_theme_constant(&"planted") != 7:
		push_error("An edit of the theme does not reach the open scene.")
	theme.clear_constant(&"planted", button.theme_type_variation)


func _check_a_bare_scene_is_caught() -> void:
	await _open(SMITH, false)
	if not _difference(SMITH):
		push_error("The smith with no preview passed for the smith in play.")


func _check_a_moved_button() -> void:
	await _open(HAVEN, true)
	var button: Button = EditorInterface.get_edited_scene_root().get_node("%Descend")
	var before := button.get_global_rect()
	button.get_parent().move_child(button, 0)
	await _saved(HAVEN)
	var moved := button.get_global_rect()
	_play([HAVEN])
	await _open(HAVEN, true)
	if moved == before or _difference(HAVEN):
		push_error("A button that was moved and saved has not moved in play: " + _difference(HAVEN))


func _check_the_editors_own_run() -> void:
	DirAccess.remove_absolute(HiddenRun.file_of(HAVEN))
	await _open(HAVEN, true)
	_plugin._run.set_process(true)
	await _plugin._run.finished
	await _settle()
	if "text=Peddler" not in "".join(Look.of(EditorInterface.get_edited_scene_root())):
		push_error("The editor's own run of the Haven gave it no preview.")


func _open(path: String, is_previewed: bool) -> void:
	_plugin.switch.button_pressed = false
	EditorInterface.open_scene_from_path(path)
	await _settle()
	_plugin.switch.button_pressed = is_previewed
	await _settle()


func _saved(path: String) -> String:
	EditorInterface.save_scene_as(path, false)
	await _settle()
	return FileAccess.get_file_as_string(path)


func _settle() -> void:
	for _frame in 6:
		await get_tree().process_frame
