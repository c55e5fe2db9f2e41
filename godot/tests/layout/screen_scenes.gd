class_name ScreenScenes
extends RefCounted
## The shipped scenes that are a sheet, fill the view, or are named as a screen.


static func all(folder := "res://") -> Array:
	var found := []
	for child in DirAccess.get_directories_at(folder):
		if child not in ["tests", "gallery", "sandbox"] and not child.begins_with("."):
			found += all(folder.path_join(child))
	for file in DirAccess.get_files_at(folder):
		var path := folder.path_join(file)
		if file.ends_with("_screen.tscn") or (file.ends_with(".tscn") and _fills_the_view(load(path))):
			found.append(path)
	return found


## Adds to `seen` each scene that shows under a node, and the scenes that it inherits.
static func note_shown(under: Node, seen: Dictionary) -> void:
	for node in [under] + under.find_children("*", "", true, false):
		var path: String = node.scene_file_path
		while path and path not in seen and (node is not CanvasItem or node.is_visible_in_tree()):
			seen[path] = true
			var base: PackedScene = load(path).get_state().get_node_instance(0)
			path = "" if base == null else base.resource_path


static func _fills_the_view(scene: PackedScene) -> bool:
	var state := scene.get_state()
	var root := {}
	for index in state.get_node_property_count(0):
		root[state.get_node_property_name(0, index)] = state.get_node_property_value(0, index)
	if root.get(&"anchors_preset") == Control.PRESET_FULL_RECT:
		return true
	return state.get_node_instance(0) != null and _fills_the_view(state.get_node_instance(0))
