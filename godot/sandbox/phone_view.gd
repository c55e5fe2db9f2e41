class_name PhoneView
extends SubViewportContainer
## A phone's screen inside the desktop window, at the largest whole scale that leaves the panel room.

## In the game's logical pixels.
signal right_clicked(point: Vector2)

const WIDTH := 270
const TALLEST := 600
const PANEL_ROOM := 400

@onready var viewport: SubViewport = $Viewport


func _ready() -> void:
	get_viewport().size_changed.connect(_fit)
	_fit()


func _gui_input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if click == null or not click.pressed:
		return
	get_viewport().gui_release_focus()
	if click.button_index == MOUSE_BUTTON_RIGHT:
		right_clicked.emit(viewport.get_final_transform().affine_inverse() * click.position)


func _propagate_input_event(event: InputEvent) -> bool:
	return not (event is InputEventKey and is_typing_elsewhere())


func is_typing_elsewhere() -> bool:
	return get_viewport().gui_get_focus_owner() is LineEdit


func _fit() -> void:
	# The window is given back its scaling as the sandbox leaves it.
	if not is_inside_tree():
		return
	var room := get_viewport_rect().size
	var factor := maxi(1, floori(minf((room.x - PANEL_ROOM) / WIDTH, room.y / ScreenFit.SMALLEST_VIEW.y)))
	var view := Vector2i(WIDTH, clampi(floori(room.y / factor), ScreenFit.SMALLEST_VIEW.y, TALLEST))
	viewport.size = view * factor
	viewport.size_2d_override = view
