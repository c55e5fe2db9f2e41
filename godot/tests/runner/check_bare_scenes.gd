extends SceneTree
## Loads every interface scene in a project with no Rust library. `cargo xtask lint` fails on the log.

const SceneList := preload("res://tests/runner/scene_list.gd")
## They draw nothing of their own.
const NEED_THE_LIBRARY: Array[String] = ["res://app/main.tscn", "res://screens/replay/replay_loader.tscn"]


func _initialize() -> void:
	if ClassDB.class_exists(&"Game"):
		push_error("The library is loaded, so this check would prove nothing.")
	var loaded: Array[PackedScene] = []
	for path in SceneList.all():
		if path not in NEED_THE_LIBRARY:
			loaded.append(load(path))
	print("%d scenes load with no library" % loaded.size())
	quit()
