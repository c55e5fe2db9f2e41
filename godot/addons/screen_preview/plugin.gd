@tool
extends EditorPlugin
## Runs the open screen in a hidden game, and lays what its scripts did over the scene. See docs/interface.md.
## What the editor loads of it names no class that preloads art, which a fresh clone has yet to import.

const HiddenRun := preload("hidden_run.gd")
const LateTheme := preload("late_theme.gd")
const Preview := preload("preview.gd")
const SCREENS := "res://screens/"
const COLOURS := "res://colours.tres"
const CAPTION := "Sample data"
const TIP := "Shows the screen as it is in play. Nothing that this adds or changes is saved."
const FAILED_TIP := "This scene did not run. Press F6 to see why."

## With no window there is nobody to show anything to, so only a check switches it on.
var switch := CheckButton.new()

var _theme := LateTheme.new()
var _run := HiddenRun.new()
## The scene that has a preview on it.
var _shown: Node
var _snapshot := {}
## Counts the times that a preview was taken off, so that one which is still to be laid on can give way.
var _turn := 0
var _is_branching := false


func _enter_tree() -> void:
	name = "ScreenPreview"
	switch.text = CAPTION
	switch.tooltip_text = TIP
	switch.button_pressed = DisplayServer.get_name() != "headless"
	switch.toggled.connect(_refresh_and_rerun.unbind(1))
	switch.hide()
	add_control_to_container(CONTAINER_CANVAS_EDITOR_MENU, switch)
	add_child(_run)
	_run.finished.connect(_on_run_finished)
	scene_changed.connect(_on_scene_changed.unbind(1))
	scene_saved.connect(_rerun.unbind(1))
	resource_saved.connect(_rerun.unbind(1))
	EditorInterface.get_resource_filesystem().filesystem_changed.connect(_theme.follow)
	if not ClassDB.class_exists(Game.NATIVE):
		print("The errors about a missing GDExtension are expected. ", Game.NO_LIBRARY)
	# Save Branch as Scene writes a file with no word to plugins, but asks for its name first.
	for dock in EditorInterface.get_base_control().find_children("*", "SceneTreeDock", true, false):
		for dialog: Window in dock.find_children("*", "EditorFileDialog", false, false):
			dialog.about_to_popup.connect(_set_branching.bind(true))
			dialog.connect(&"canceled", _set_branching.bind(false))
			dialog.connect(&"file_selected", _set_branching.bind(false).unbind(1), CONNECT_DEFERRED)


func _exit_tree() -> void:
	_take_off()
	remove_control_from_container(CONTAINER_CANVAS_EDITOR_MENU, switch)
	switch.free()


func _notification(what: int) -> void:
	# Content may have been edited elsewhere.
	if what == NOTIFICATION_APPLICATION_FOCUS_IN and is_inside_tree():
		_rerun()


# The editor calls this just before it packs a scene to be saved.
func _apply_changes() -> void:
	_refresh()


func _on_scene_changed() -> void:
	if EditorInterface.get_edited_scene_root() != null:
		_theme.follow()
		# The editor resets the shaders' colours after its first scan.
		(load(COLOURS) as Resource).emit_changed()
	switch.visible = not _screen_path().is_empty()
	_refresh_and_rerun()


func _set_branching(is_branching: bool) -> void:
	_is_branching = is_branching
	_refresh()


func _refresh_and_rerun() -> void:
	_refresh()
	_rerun()


func _rerun() -> void:
	if switch.button_pressed and not _screen_path().is_empty():
		_run.start(_screen_path())


func _on_run_finished(path: String) -> void:
	if path != _screen_path():
		return
	var snapshot := HiddenRun.snapshot_of(path)
	var has_run := not snapshot.is_empty()
	switch.text = CAPTION if has_run else CAPTION + " (failed)"
	switch.tooltip_text = TIP if has_run else FAILED_TIP
	if snapshot != _snapshot:
		_refresh()


## Takes the preview off at once, and lays it on afresh a moment later.
func _refresh() -> void:
	_take_off()
	var turn := _turn
	# A control whose least size changes and changes back within a frame keeps the size that it had between.
	for _frame in 2:
		await get_tree().process_frame
	if turn == _turn and switch.button_pressed and not _is_branching and not _screen_path().is_empty():
		_shown = EditorInterface.get_edited_scene_root()
		_snapshot = HiddenRun.snapshot_of(_screen_path())
		Preview.lay_on(_shown, _snapshot)


func _take_off() -> void:
	_turn += 1
	_snapshot = {}
	if is_instance_valid(_shown):
		Preview.take_off(_shown)
	_shown = null
	# A node that was pasted from another scene brings its part of a preview along.
	if EditorInterface.get_edited_scene_root() != null:
		Preview.take_off(EditorInterface.get_edited_scene_root())


## "" unless the open scene is one that can run without the player's saves.
func _screen_path() -> String:
	var scene := EditorInterface.get_edited_scene_root()
	return scene.scene_file_path if scene != null and scene.scene_file_path.begins_with(SCREENS) else ""
