extends RefCounted
## Keeps loaded the scenes and art that a test used. Parsing them again would be much of the next one's time.

const KINDS := ["tscn", "tres", "sheet", "png"]

var _unused := _files_in("res://")
var _kept: Array[Resource] = []


func keep_what_is_loaded() -> void:
	for path: String in _unused.keys():
		var loaded := ResourceLoader.get_cached_ref(path)
		if loaded != null:
			_kept.append(loaded)
			_unused.erase(path)


static func _files_in(folder: String) -> Dictionary:
	var found := {}
	for file in ResourceLoader.list_directory(folder):
		if file.ends_with("/"):
			found.merge(_files_in(folder.path_join(file)))
		elif file.get_extension() in KINDS:
			found[folder.path_join(file)] = true
	return found
