extends RefCounted
## Finds the project's scenes, so that a new one is checked without being listed.


static func all(folder := "res://") -> PackedStringArray:
	var found := PackedStringArray()
	for file in DirAccess.get_files_at(folder):
		if file.get_extension() == "tscn":
			found.append(folder.path_join(file))
	for child in DirAccess.get_directories_at(folder):
		if not child.begins_with(".") and child not in ["tests", "addons", "android"]:
			found.append_array(all(folder.path_join(child)))
	return found
