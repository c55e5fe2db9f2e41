class_name DesktopWindow
extends Node
## Widens the phone-shaped window and stops its scaling, for as long as the sandbox is in it.

const SIZE := Vector2i(1040, 960)
## Left free for the title bar.
const HEADROOM := 48

var _mode_before: Window.ContentScaleMode
var _factor_before: float


func _enter_tree() -> void:
	var window := get_window()
	_mode_before = window.content_scale_mode
	_factor_before = window.content_scale_factor
	window.content_scale_mode = Window.CONTENT_SCALE_MODE_DISABLED
	window.content_scale_factor = maxf(roundf(DisplayServer.screen_get_scale()), 1.0)
	# A window inside the editor's Game tab is the editor's to size.
	if DisplayServer.get_name() != "headless" and not Engine.is_embedded_in_editor():
		var usable := DisplayServer.screen_get_usable_rect(window.current_screen)
		window.size = Vector2i(SIZE * window.content_scale_factor).min(usable.size - Vector2i(0, HEADROOM))
		window.move_to_center()


func _exit_tree() -> void:
	get_window().content_scale_mode = _mode_before
	get_window().content_scale_factor = _factor_before
