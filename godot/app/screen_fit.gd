class_name ScreenFit
extends Node
## Keeps its window at the largest whole scale that shows the smallest view, and fills it.
## The engine's own integer scaling leaves bars, so the logical size follows the window instead.

const SMALLEST_VIEW := Vector2i(240, 400)


func _init() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS


func _enter_tree() -> void:
	var window := get_window()
	window.content_scale_mode = Window.CONTENT_SCALE_MODE_CANVAS_ITEMS
	window.content_scale_aspect = Window.CONTENT_SCALE_ASPECT_KEEP
	window.content_scale_stretch = Window.CONTENT_SCALE_STRETCH_INTEGER
	window.min_size = SMALLEST_VIEW
	_fit()


# Polled: with a kept aspect, `size_changed` stays silent while the scaled view still fits the window.
func _process(_delta: float) -> void:
	_fit()


## Screen pixels to one logical pixel.
static func factor_for(window_size: Vector2i) -> int:
	@warning_ignore("integer_division")
	var fits := window_size / SMALLEST_VIEW
	return maxi(1, mini(fits.x, fits.y))


## The logical size that fills a window at its whole factor.
static func view_for(window_size: Vector2i) -> Vector2i:
	@warning_ignore("integer_division")
	return window_size / factor_for(window_size)


func _fit() -> void:
	var window := get_window()
	var view := view_for(window.size)
	if window.content_scale_size != view:
		window.content_scale_size = view
