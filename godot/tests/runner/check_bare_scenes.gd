extends SceneTree
## Loads every scene in a project with no Rust library. `cargo xtask lint` fails on the log.

const SceneList := preload("res://tests/runner/scene_list.gd")


func _initialize() -> void:
	if ClassDB.class_exists(Game.NATIVE):
		push_error("The library is loaded, so this check would prove nothing.")
	var loaded: Array[PackedScene] = []
	for path in SceneList.all():
		loaded.append(load(path))
	if Game.new().library_fault.is_empty():
		push_error("A game with no library does not say so.")
	print("%d scenes load with no library" % loaded.size())
	quit()
