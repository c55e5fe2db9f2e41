extends SubViewport
## The room painter on a copy of the content, with a mouse and a keyboard.

const Painter := preload("res://addons/room_painter/painter.gd")

var painter := Painter.new()
var ui:
	get:
		return painter.ui


func _init(folder: String, has_library := true) -> void:
	size = Vector2i(1400, 900)
	gui_embed_subwindows = true
	_copy(painter.content_folder, folder)
	painter.content_folder = folder
	painter.has_library = has_library
	painter.theme = ThemeDB.get_default_theme()
	painter.size = size
	add_child(painter)


func read(file: String) -> String:
	return FileAccess.get_file_as_string(painter.content_folder.path_join(file))


func write(file: String, text: String) -> void:
	FileAccess.open(painter.content_folder.path_join(file), FileAccess.WRITE).store_string(text)


func rows() -> Array:
	return painter.sketch.drawing.rows


func faults() -> String:
	return "\n".join(ui.faults.get_root().get_children().map(func(row): return row.get_text(0)))


func settle() -> void:
	for _frame in 2:
		await get_tree().process_frame


func open(key: String) -> void:
	ui.list.rows[key].select(0)
	await settle()


## Through the dialog that `button` opens.
func make(button: Button, id: String, kind := -1) -> void:
	await click(button)
	if kind >= 0:
		ui.new_dialog.kind.select(kind)
	ui.new_dialog.id.text = id
	ui.new_dialog.id.text_changed.emit(id)
	if not ui.new_dialog.get_ok_button().disabled:
		ui.new_dialog.get_ok_button().pressed.emit()
	await settle()


## Types into the palette's search, and takes the first match.
func choose(text: String) -> void:
	ui.palette.search.clear()
	await click(ui.palette.search)
	ui.palette.search.edit()
	for letter in text:
		press(KEY_NONE, letter.unicode_at(0))
	await settle()
	press(KEY_ENTER)
	await settle()


func click(control: Control) -> void:
	await settle()
	drag_points([control.get_global_rect().get_center()])
	await settle()


func drag(cells: Array, button := MOUSE_BUTTON_LEFT) -> void:
	drag_points(cells.map(point_of), button)


func point_of(cell: Vector2i) -> Vector2:
	return ui.canvas.global_position + ui.canvas.overlay.cell_rect(cell).get_center()


func drag_points(points: Array, button := MOUSE_BUTTON_LEFT) -> void:
	_move(points[0], 0)
	_button(points[0], button, true)
	for point in points.slice(1):
		_move(point, 1 << (button - 1))
	_button(points[-1], button, false)


func press(key: int, unicode := 0) -> void:
	for is_down in [true, false]:
		var event := InputEventKey.new()
		event.keycode = key & KEY_CODE_MASK
		event.unicode = unicode
		event.command_or_control_autoremap = bool(key & KEY_MASK_CTRL)
		event.shift_pressed = bool(key & KEY_MASK_SHIFT)
		event.pressed = is_down
		push_input(event)


func _move(to: Vector2, mask: int) -> void:
	var event := InputEventMouseMotion.new()
	event.position = to
	event.button_mask = mask
	push_input(event)


func _button(at: Vector2, button: MouseButton, is_down: bool) -> void:
	var event := InputEventMouseButton.new()
	event.position = at
	event.button_index = button
	event.pressed = is_down
	push_input(event)


func _copy(from: String, to: String) -> void:
	DirAccess.make_dir_recursive_absolute(to)
	for file in DirAccess.get_files_at(from):
		DirAccess.copy_absolute(from.path_join(file), to.path_join(file))
	for folder in DirAccess.get_directories_at(from):
		_copy(from.path_join(folder), to.path_join(folder))
