class_name ScreenCoverage
extends RefCounted
## The screens and sheets that the monkey has reached.

## The frames spent on each.
var frames: Dictionary[String, int] = {}

var _scenes := {}


static func name_of(front: Node) -> String:
	return "nothing" if front == null else front.scene_file_path.get_file().get_basename()


func note(front: Node, main: Main) -> void:
	var place := name_of(front)
	frames[place] = frames.get(place, 0) + 1
	# Looked over now and then, since a prompt or a map may come and go on one screen.
	if frames[place] % 100 == 1:
		ScreenScenes.note_shown(main, _scenes)


func unseen() -> Array:
	return ScreenScenes.all().filter(func(path): return path not in _scenes)
