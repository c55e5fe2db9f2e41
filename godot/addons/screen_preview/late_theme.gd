@tool
extends RefCounted
## Gives the editor the project's theme once its pictures are imported.
##
## The engine loads that theme before any import, which on a fresh clone logs 200 errors and leaves every
## screen bare until a restart. So `project.godot` gives the editor `blank_theme.tres`, and this fills it.

var _theme: Theme
var _is_stale := false


## Safe to repeat.
func follow() -> void:
	if _theme != null:
		return
	# With no path, it is never saved.
	ThemeDB.get_project_theme().resource_path = ""
	_theme = load(ProjectSettings.get_setting("gui/theme/custom"))
	if _theme != null:
		_theme.changed.connect(_on_changed)
		_copy()


func _on_changed() -> void:
	if not _is_stale:
		_is_stale = true
		_copy.call_deferred()


func _copy() -> void:
	_is_stale = false
	var shown := ThemeDB.get_project_theme()
	shown.clear()
	shown.merge_with(_theme)
