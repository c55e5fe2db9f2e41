@tool
class_name ArtSource
extends RefCounted
## Finds the file that holds a figure, a prop or an effect. A stem is its path with no extension.

## What the editor's importer turns into the same resources as a `.tres` holds.
const IMPORTED: Array[String] = ["aseprite", "ase", "sheet"]
const EXTENSIONS: Array[String] = ["tres", "aseprite", "ase", "sheet"]

static var _found: Dictionary[String, String] = {}


## The `.tres` path if there is no source, for a message to name.
static func find(stem: String) -> String:
	if not _found.has(stem):
		var paths := PackedStringArray()
		for extension: String in EXTENSIONS:
			if ResourceLoader.exists(stem + "." + extension):
				paths.append(stem + "." + extension)
		if paths.is_empty():
			return stem + ".tres"
		if paths.size() > 1:
			push_error("%s: %s." % [stem, fault_of_rivals(paths)])
		_found[stem] = paths[0]
	return _found[stem]


## The sources on disk, imported or not. An export holds none of them.
static func files_of(stem: String) -> PackedStringArray:
	var paths := PackedStringArray()
	for extension: String in EXTENSIONS:
		if FileAccess.file_exists(stem + "." + extension):
			paths.append(stem + "." + extension)
	return paths


static func fault_of_rivals(paths: PackedStringArray) -> String:
	if paths.size() < 2:
		return ""
	var names: Array = Array(paths).map(func(path: String) -> String: return path.get_file())
	return "%s are sources for one id. Keep only one" % " and ".join(names)


static func ids_in(folder: String) -> PackedStringArray:
	var ids := PackedStringArray()
	for file: String in ResourceLoader.list_directory(folder):
		if file.get_extension() in EXTENSIONS and file.get_basename() not in ids:
			ids.append(file.get_basename())
	return ids


static func forget_paths() -> void:
	_found.clear()
