@tool
extends RefCounted
## Starts the sandbox in a window of its own. The editor would embed it at the width of a phone.

## Of the one that was last started.
static var _pid := -1


## `flags` are the game's, and begin with `--sandbox`. It takes the place of one that is open.
static func open(flags: PackedStringArray) -> void:
	EditorInterface.save_all_scenes()
	close()
	_pid = OS.create_instance(
		PackedStringArray(["--path", ProjectSettings.globalize_path("res://"), "--"]) + flags
	)


static func close() -> void:
	if _pid > 0 and OS.is_process_running(_pid):
		OS.kill(_pid)
	_pid = -1
