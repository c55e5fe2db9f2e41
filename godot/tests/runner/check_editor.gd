@tool
extends EditorPlugin
## Opens and saves every scene and resource, and the project's settings, then quits.
## `cargo xtask lint` and `cargo xtask resave` enable it in a copy of the project.

const PLUGIN := "res://tests/runner/check_editor.cfg"
const PLUGINS := "editor_plugins/enabled"
const BUSES := "audio/buses/default_bus_layout"
const BADGES: Array[String] = ["NodeWarning", "NodeWarnings2", "NodeWarnings3", "NodeWarnings4Plus"]
## For containers to be laid out, and for what a @tool script has deferred.
const SETTLING_FRAMES := 3


func _ready() -> void:
	var files := EditorInterface.get_resource_filesystem()
	await files.filesystem_changed
	await get_tree().process_frame
	await _scanned()
	# The editor may be opening the main scene.
	await _settle()
	var scenes := _files_in(files.get_filesystem(), "tscn")
	var resources := _files_in(files.get_filesystem(), "tres")
	for path in scenes:
		await _open_and_save(path)
	# After the scenes, so that what their scripts did to a shared resource shows too.
	for path in resources:
		# As the inspector's Save does.
		if ResourceSaver.save(load(path), path, ResourceSaver.FLAG_REPLACE_SUBRESOURCE_PATHS) != OK:
			push_error("The editor did not save %s." % path)
	_save_settings()
	await _scanned()
	print("%d scenes and %d resources saved by the editor" % [scenes.size(), resources.size()])
	get_tree().quit()


func _settle() -> void:
	for _frame in SETTLING_FRAMES:
		await get_tree().process_frame


func _scanned() -> void:
	while EditorInterface.get_resource_filesystem().is_scanning():
		await get_tree().process_frame


func _files_in(folder: EditorFileSystemDirectory, extension: String) -> PackedStringArray:
	var found := PackedStringArray()
	for index in folder.get_file_count():
		var path := folder.get_file_path(index)
		if path.get_extension() == extension and _is_wanted(path):
			found.append(path)
	for index in folder.get_subdir_count():
		found.append_array(_files_in(folder.get_subdir(index), extension))
	return found


func _is_wanted(path: String) -> bool:
	var only := OS.get_environment("HOLLOWDEEP_SAVE_ONLY").replace("\\", "/").split("\n", false)
	for wanted in only:
		if (path + "/").begins_with("res://%s/" % wanted):
			return true
	return only.is_empty()


func _open_and_save(path: String) -> void:
	EditorInterface.open_scene_from_path(path)
	await _settle()
	var root := EditorInterface.get_edited_scene_root()
	if root == null or root.scene_file_path != path:
		push_error("The editor did not open %s." % path)
		return
	_report_badges(path)
	# Ctrl+S, but for the thumbnail, which needs a window.
	EditorInterface.save_scene_as(path, false)
	EditorInterface.close_scene()


func _save_settings() -> void:
	var plugins: PackedStringArray = ProjectSettings.get_setting(PLUGINS)
	plugins.erase(PLUGIN)
	ProjectSettings.set_setting(PLUGINS, plugins)
	# The editor makes this a uid, and then now and again fails to find it as it starts (godot#117362).
	ProjectSettings.set_setting(BUSES, ResourceUID.ensure_path(ProjectSettings.get_setting(BUSES)))
	if ProjectSettings.save() != OK:
		push_error("The editor did not save project.godot.")


## The Scene dock's warnings are never logged, and no call gives them, so they are read from the dock.
func _report_badges(path: String) -> void:
	var editor := EditorInterface.get_base_control()
	var badges := BADGES.map(
		func(badge: String) -> Texture2D: return editor.get_theme_icon(badge, "EditorIcons")
	)
	var dock := editor.find_children("*", "SceneTreeDock", true, false)[0]
	var rows := 0
	for tree: Tree in dock.find_children("*", "Tree", true, false):
		var item := tree.get_root() if tree.get_parent().is_class("SceneTreeEditor") else null
		while item != null:
			rows += 1
			for button in item.get_button_count(0):
				if item.get_button(0, button) in badges:
					var warning := item.get_button_tooltip_text(0, button).replace("\n", " ")
					push_warning("%s, %s: %s" % [path, item.get_text(0), warning])
			item = item.get_next_in_tree()
	if rows == 0:
		push_error("The Scene dock shows nothing of %s." % path)
