@tool
extends EditorPlugin
## Gives the editor its Rooms screen: see docs/painting.md.

const Painter := preload("painter.gd")
const SANDBOX := "res://sandbox/sandbox.tscn"

var _painter: Painter
var _sandbox_flags := PackedStringArray()


func _enter_tree() -> void:
	_painter = Painter.new()
	_painter.hide()
	_painter.try_asked.connect(_try)
	EditorInterface.get_editor_main_screen().add_child(_painter)


func _exit_tree() -> void:
	_painter.queue_free()


func _has_main_screen() -> bool:
	return true


func _get_plugin_name() -> String:
	return "Rooms"


func _get_plugin_icon() -> Texture2D:
	return EditorInterface.get_editor_theme().get_icon(&"TileMapLayer", &"EditorIcons")


func _make_visible(is_visible: bool) -> void:
	_painter.visible = is_visible


## `for_scene` is empty when the editor is about to close.
func _get_unsaved_status(for_scene: String) -> String:
	return _painter.warn_of_closing() if for_scene.is_empty() else ""


func _save_external_data() -> void:
	_painter.save_with_editor()


func _run_scene(_scene: String, arguments: PackedStringArray) -> PackedStringArray:
	if not _sandbox_flags.is_empty() and "--" not in arguments:
		arguments.append("--")
	return arguments + _sandbox_flags


func _try(flags: PackedStringArray) -> void:
	_sandbox_flags = flags
	EditorInterface.play_custom_scene(SANDBOX)
	_sandbox_flags = PackedStringArray()
