extends ResourceFormatLoader
## Answers `load` with art that was read from its source, ahead of the editor's last import.
## It has no class name, since the engine installs every named loader in every game.

var art: Dictionary[String, Resource] = {}


func _recognize_path(path: String, _type: StringName) -> bool:
	return art.has(path)


func _exists(path: String) -> bool:
	return art.has(path)


func _load(path: String, _original_path: String, _use_sub_threads: bool, _cache_mode: int) -> Variant:
	return art[path]
