@tool
extends EditorPlugin
## Opens every scene in the editor, then quits. `cargo xtask lint` enables it in a copy of the project.

const SceneList := preload("res://tests/runner/scene_list.gd")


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
	while files.is_scanning():
		await get_tree().process_frame
	print("%d scenes open in the editor" % paths.size())
	get_tree().quit()
