@tool
extends RefCounted
## Remembers what each import saw. The editor watches only the source itself, and so would miss a
## resized PNG, a second source that comes or goes, and a library that has since been built.

const AsepriteReader := preload("aseprite_reader.gd")
const FOLDER: String = "res://.godot/sprite_import"


static func note(path: String) -> void:
	DirAccess.make_dir_recursive_absolute(FOLDER)
	var file := FileAccess.open(_place_of(path), FileAccess.WRITE)
	if file != null:
		file.store_string(_stamp_of(path))


static func is_stale(path: String) -> bool:
	# With no library, another import could only spoil the last one.
	if path.get_extension() != "sheet" and not AsepriteReader.has_library():
		return false
	var place: String = _place_of(path)
	return not FileAccess.file_exists(place) or FileAccess.get_file_as_string(place) != _stamp_of(path)


static func _place_of(path: String) -> String:
	return FOLDER.path_join(path.md5_text())


static func _stamp_of(path: String) -> String:
	var stem: String = path.get_basename()
	var needs: String = str(AsepriteReader.has_library())
	if path.get_extension() == "sheet":
		needs = FileAccess.get_md5(stem + ".png")
	return str([FileAccess.get_md5(path), needs, ArtSource.files_of(stem)])
