@tool
extends EditorPlugin
## Gives the editor its Rooms screen: see docs/painting.md.

const Painter := preload("painter.gd")
const SandboxWindow := preload("res://addons/workshop/sandbox_window.gd")

var _painter: Painter


func _enter_tree() -> void:
	_painter = Painter.new()
	_painter.hide()
	_painter.try_asked.connect(SandboxWindow.open)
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
