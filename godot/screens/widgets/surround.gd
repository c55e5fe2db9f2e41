class_name Surround
extends CanvasLayer
## The dark wall round a game that does not fill its window. Nothing on it moves or can be pressed.
## To the scene the window is still only the view, so layout, cameras and touches know nothing of it.

const WALL := preload("res://ui/surround/wall.png")
const PILLAR := preload("res://ui/surround/pillar.png")
const NICHE := preload("res://ui/surround/niche.png")
const GLOW := preload("res://ui/frames/glow.png")
## Beside the game it lies under a run's overlay, so that a stick that starts on it is seen.
const BESIDE := 9
## Under the game it lies over everything, since sheets rise from there.
const BELOW := 110
## The wall is this much darker at each band further from the game.
const BAND := 16.0
const DIMMING := 0.06
## From the middle of a niche to its flame.
const FLAME := Vector2(0, 14)

var _canvas := Node2D.new()
## The window, in the view's pixels.
var _whole := Rect2()


func _init() -> void:
	_canvas.texture_repeat = CanvasItem.TEXTURE_REPEAT_ENABLED
	_canvas.draw.connect(_draw_wall)
	add_child(_canvas)


func _enter_tree() -> void:
	_follow_window()


func _exit_tree() -> void:
	var window := get_window()
	_render_to(Rect2i((window.get_final_transform() * window.get_visible_rect()).grow(0.01)))


# Every frame, since the engine puts its black bars back without a signal.
func _process(_delta: float) -> void:
	_follow_window()


## What it hides, in the view's pixels.
func covered() -> Array[Rect2]:
	var view := get_window().get_visible_rect()
	return [
		Rect2(_whole.position, Vector2(-_whole.position.x, _whole.size.y)),
		Rect2(view.end.x, _whole.position.y, _whole.end.x - view.end.x, _whole.size.y),
		Rect2(_whole.position, Vector2(_whole.size.x, -_whole.position.y)),
		Rect2(_whole.position.x, view.end.y, _whole.size.x, _whole.end.y - view.end.y),
	]


func _follow_window() -> void:
	var window := get_window()
	var pixels := Rect2i(Vector2i.ZERO, window.size)
	_render_to(pixels)
	var whole := window.get_final_transform().affine_inverse() * Rect2(pixels)
	if whole != _whole:
		_whole = whole
		layer = BESIDE if _is_beside() else BELOW
		_canvas.queue_redraw()


# A second viewport cannot paint the bars: on OpenGL each one that is on the screen swaps its buffers.
func _render_to(pixels: Rect2i) -> void:
	var window := get_window()
	if window.get_window_id() == DisplayServer.INVALID_WINDOW_ID or window.is_embedded():
		return
	var viewport := window.get_viewport_rid()
	RenderingServer.viewport_set_size(viewport, pixels.size.x, pixels.size.y)
	RenderingServer.viewport_attach_to_screen(viewport, pixels, window.get_window_id())
	RenderingServer.viewport_set_global_canvas_transform(
		viewport, window.get_final_transform().translated(-pixels.position)
	)


func _is_beside() -> bool:
	return _whole.position.x < _whole.position.y


func _draw_wall() -> void:
	for part in covered():
		if part.has_area():
			_canvas.draw_rect(part, Colours.of.backdrop)
	var view := get_window().get_visible_rect().size
	var middle := (view / 2.0).floor()
	# Each side is drawn as the right one would be, and turned into its place.
	if _is_beside():
		_draw_side(Transform2D(Vector2.RIGHT, Vector2.DOWN, Vector2(view.x, middle.y)))
		_draw_side(Transform2D(Vector2.LEFT, Vector2.DOWN, Vector2(0, middle.y)))
	else:
		_draw_side(Transform2D(Vector2.DOWN, Vector2.RIGHT, Vector2(middle.x, view.y)))
		_draw_side(Transform2D(Vector2.UP, Vector2.RIGHT, Vector2(middle.x, 0)))


func _draw_side(place: Transform2D) -> void:
	var side := place.affine_inverse() * _whole
	var top := floorf(side.position.y)
	var length := ceilf(side.size.y) + 1.0
	_canvas.draw_set_transform_matrix(Transform2D.IDENTITY)
	for band in mini(ceili(side.end.x / BAND), floori(1.0 / DIMMING)):
		var stones := place * Rect2(band * BAND, top, BAND, length)
		_canvas.draw_texture_rect_region(
			WALL, stones, stones, Color(1, 1, 1, 1.0 - band * DIMMING), false, false
		)
	var spare := side.end.x - PILLAR.get_width()
	var niche := (place * Vector2(PILLAR.get_width() + minf(spare / 2.0, NICHE.get_height()), 0)).floor()
	if spare >= (NICHE.get_width() if _is_beside() else NICHE.get_height()) + BAND:
		_canvas.draw_texture(NICHE, niche - (NICHE.get_size() / 2.0).floor())
		_canvas.draw_texture(GLOW, niche + FLAME - (GLOW.get_size() / 2.0).floor(), Color(1, 1, 1, 0.6))
	_canvas.draw_set_transform_matrix(place)
	_canvas.draw_texture_rect(PILLAR, Rect2(0, top, PILLAR.get_width(), length), true)
