extends RefCounted
## The files of the project that reach a player.

const PICTURES: Array[String] = ["png", "tres", "aseprite", "ase", "sheet"]
const SOURCES: Array[String] = ["gd", "tscn", "tres", "cfg", "godot"]
const UNSHIPPED: Array[String] = [
	"res://addons", "res://tests", "res://gallery", "res://sandbox", "res://ui/gallery"
]

## Each picture and picture resource.
var pictures: Dictionary[String, bool] = {}
## The text of each script, scene and resource.
var sources: Dictionary[String, String] = {}


func _init() -> void:
	_survey("res://")


func _survey(folder: String) -> void:
	if folder in UNSHIPPED or FileAccess.file_exists(folder.path_join(".gdignore")):
		return
	for file: String in DirAccess.get_files_at(folder):
		var path := folder.path_join(file)
		# A font names its sheet by a bare file name.
		if file.get_extension() in PICTURES and not FileAccess.file_exists(path.get_basename() + ".fnt"):
			pictures[path] = true
		if file.get_extension() in SOURCES:
			sources[path] = FileAccess.get_file_as_string(path)
	for child: String in DirAccess.get_directories_at(folder):
		if not child.begins_with("."):
			_survey(folder.path_join(child))
