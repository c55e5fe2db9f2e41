@tool
extends Control
## Shows a drawing, and turns the mouse into strokes, resizing, panning and zooming.

signal picked(brush: Brush)
## The cell may lie outside the drawing.
signal hovered(cell: Vector2i)
signal refused

const Brush := preload("brush.gd")
const FloorPicture := preload("floor_picture.gd")
const Kinds := preload("kinds.gd")
const Overlay := preload("overlay.gd")
const Pictures := preload("pictures.gd")
const Sketch := preload("sketch.gd")
const Stroke := preload("stroke.gd")
const ZOOMS: Array[float] = [0.25, 0.5, 0.75, 1.0, 1.25, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 8.0, 12.0]

var tool := Stroke.Tool.PENCIL
var brush := Brush.new()
var overlay := Overlay.new()

var _sketch: Sketch
var _picture := FloorPicture.new()
var _stroke: Stroke
## The side whose handle is being dragged, or zero.
var _dragged_side := Vector2i.ZERO
## Until someone zooms or pans, the drawing is kept in the middle.
var _is_fitted := true


func _init() -> void:
	clip_contents = true
	focus_mode = Control.FOCUS_CLICK
	size_flags_vertical = Control.SIZE_EXPAND_FILL
	add_child(_picture)
	add_child(overlay)
	resized.connect(_keep_fitted)
	mouse_exited.connect(_hover.bind(Overlay.NOWHERE))


func _draw() -> void:
	draw_rect(Rect2(Vector2.ZERO, size), get_theme_color(&"dark_color_1", &"Editor"))


func _gui_input(event: InputEvent) -> void:
	if _sketch == null:
		return
	if event is InputEventMouseButton:
		_on_button(event as InputEventMouseButton)
	elif event is InputEventMouseMotion:
		_on_motion(event as InputEventMouseMotion)
	elif event is InputEventPanGesture:
		_pan((event as InputEventPanGesture).delta * -Core.CELL)
	elif event is InputEventMagnifyGesture:
		var pinch := event as InputEventMagnifyGesture
		_zoom_to(clampf(zoom() * pinch.factor, ZOOMS[0], ZOOMS[-1]), pinch.position)


func show_sketch(sketch: Sketch, pictures: Pictures) -> void:
	if sketch != _sketch:
		_finish()
		_is_fitted = true
	_sketch = sketch
	_picture.visible = sketch != null
	overlay.sketch = sketch
	overlay.pictures = pictures
	if sketch != null:
		_picture.show_sketch(sketch, pictures)
	_keep_fitted()


func zoom() -> float:
	return _picture.scale.x


func zoom_by(steps: int, about: Vector2 = size / 2.0) -> void:
	var index := ZOOMS.bsearch(zoom()) + steps
	_zoom_to(ZOOMS[clampi(index, 0, ZOOMS.size() - 1)], about)


func fit() -> void:
	_is_fitted = true
	_keep_fitted()


func is_mid_stroke() -> bool:
	return _stroke != null or _dragged_side != Vector2i.ZERO


func _keep_fitted() -> void:
	if _is_fitted and _sketch != null:
		var pixels := Vector2(_sketch.bounds().size * Core.CELL)
		var room := size / (pixels + Vector2.ONE * Core.CELL * 2.0)
		var most := minf(minf(room.x, room.y), 4.0 * get_theme_default_base_scale())
		_picture.scale = Vector2.ONE * ZOOMS[maxi(ZOOMS.bsearch(most, false) - 1, 0)]
		_picture.position = ((size - pixels * zoom()) / 2.0).round()
	overlay.view = _picture.transform
	overlay.queue_redraw()


func _zoom_to(wanted: float, about: Vector2) -> void:
	var moved := (_picture.position - about) * (wanted / zoom() - 1.0)
	_picture.scale = Vector2.ONE * wanted
	_pan(moved)


func _pan(by: Vector2) -> void:
	_is_fitted = false
	_picture.position = (_picture.position + by).round()
	_keep_fitted()


func _on_button(event: InputEventMouseButton) -> void:
	accept_event()
	var is_right := event.button_index == MOUSE_BUTTON_RIGHT
	if event.pressed and event.button_index in [MOUSE_BUTTON_WHEEL_UP, MOUSE_BUTTON_WHEEL_DOWN]:
		zoom_by(1 if event.button_index == MOUSE_BUTTON_WHEEL_UP else -1, event.position)
	elif is_right or event.button_index == MOUSE_BUTTON_LEFT:
		_finish()
		if event.pressed:
			var used := Stroke.Tool.ERASE if is_right else tool
			_press(event.position, Stroke.Tool.PICK if event.alt_pressed else used)


func _press(at: Vector2, used: Stroke.Tool) -> void:
	var cell := overlay.cell_at(at)
	_dragged_side = overlay.handle_at(at)
	if _dragged_side != Vector2i.ZERO:
		overlay.resized_to = _sketch.bounds()
	elif used != Stroke.Tool.PICK:
		_stroke = Stroke.new(_sketch, used, brush, cell)
	elif brush.kind == Brush.ROOM and not _sketch.room_at(cell).is_empty():
		picked.emit(Brush.new(Brush.ROOM, _sketch.room_at(cell)))
	else:
		picked.emit(_sketch.brush_at(cell))


func _on_motion(event: InputEventMouseMotion) -> void:
	var cell := overlay.cell_at(event.position)
	if event.button_mask & MOUSE_BUTTON_MASK_MIDDLE:
		_pan(event.relative)
	elif _stroke != null:
		_stroke.move_to(cell)
	elif _dragged_side != Vector2i.ZERO:
		overlay.resized_to = _resized_to(cell)
	var side := overlay.handle_at(event.position) if _dragged_side == Vector2i.ZERO else _dragged_side
	mouse_default_cursor_shape = CURSOR_HSIZE if side.x else (CURSOR_VSIZE if side.y else CURSOR_ARROW)
	_hover(cell)


func _hover(cell: Vector2i) -> void:
	overlay.hovered = cell
	overlay.queue_redraw()
	hovered.emit(cell)


## The handle stands in the first cell beyond the edge.
func _resized_to(cell: Vector2i) -> Rect2i:
	var rect := _sketch.bounds()
	var axis := Vector2i.AXIS_X if _dragged_side.x != 0 else Vector2i.AXIS_Y
	var is_far_side := _dragged_side[axis] > 0
	var old := rect.size[axis]
	var length := cell[axis] if is_far_side else old - cell[axis] - 1
	rect.size[axis] = clampi(
		length, Kinds.SMALLEST[_sketch.kind()][axis], Kinds.LARGEST[_sketch.kind()][axis]
	)
	rect.position[axis] = 0 if is_far_side else old - rect.size[axis]
	return rect


func _finish() -> void:
	var stroke := _stroke
	var kept := overlay.resized_to
	_stroke = null
	_dragged_side = Vector2i.ZERO
	overlay.resized_to = Rect2i()
	overlay.queue_redraw()
	if stroke != null:
		_sketch.commit()
		if stroke.is_refused:
			refused.emit()
	elif kept.has_area():
		_picture.position += kept.position * Core.CELL * zoom()
		_sketch.resize(kept)
