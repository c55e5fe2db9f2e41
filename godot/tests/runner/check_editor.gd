@tool
extends EditorPlugin
## Opens every scene in the editor, then quits. `cargo xtask lint` enables it in a copy of the project.

const SceneList := preload("res://tests/runner/scene_list.gd")
const BADGES: Array[String] = ["NodeWarning", "NodeWarnings2", "NodeWarnings3", "NodeWarnings4Plus"]


func _ready() -> void:
	var files := EditorInterface.get_resource_filesystem()
	await files.filesystem_changed
	await get_tree().process_frame
	while files.is_scanning():
		await get_tree().process_frame
	var paths := SceneList.all()
	for path in paths:
		EditorInterface.open_scene_from_path(path)
		await get_tree().process_frame
		if path not in EditorInterface.get_open_scenes():
			push_error("The editor did not open %s." % path)
		await get_tree().process_frame
		_report_badges(path)
	while files.is_scanning():
		await get_tree().process_frame
	print("%d scenes open in the editor" % paths.size())
	get_tree().quit()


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
