@tool
extends HFlowContainer
## The row of tools and commands above the canvas.

signal tool_chosen(tool: Stroke.Tool)

const Stroke := preload("stroke.gd")
## Each tool's name, editor icon, key and hint. The keys are those of Godot's own tile map editor.
const TOOLS: Dictionary[Stroke.Tool, Array] = {
	Stroke.Tool.PENCIL: ["Pencil", &"Edit", KEY_D, "Paints the cells that you drag over"],
	Stroke.Tool.RECTANGLE: ["Rectangle", &"Rectangle", KEY_R, "Paints the rectangle that you drag"],
	Stroke.Tool.FILL: ["Fill", &"Bucket", KEY_B, "Paints all the like cells that join this one"],
	Stroke.Tool.ERASE: ["Erase", &"Eraser", KEY_E, "Leaves bare floor. So does the right button"],
	Stroke.Tool.PICK: ["Pick", &"ColorPick", KEY_P, "Takes up what is in a cell. So does Alt and a click"],
}

var tools: Dictionary[Stroke.Tool, Button] = {}
var undo: Button
var redo: Button
var zoom_out: Button
var zoom_in: Button
var fit: Button
var revert: Button
var save: Button
var try: Button

var _icons: Dictionary[Button, StringName] = {}


func _init() -> void:
	var group := ButtonGroup.new()
	for tool: Stroke.Tool in TOOLS:
		var key := InputEventKey.new()
		key.keycode = TOOLS[tool][2]
		var button := _add(TOOLS[tool][0], TOOLS[tool][1], TOOLS[tool][3])
		button.toggle_mode = true
		button.button_group = group
		button.shortcut = Shortcut.new()
		button.shortcut.resource_name = button.text
		button.shortcut.events = [key]
		button.pressed.connect(tool_chosen.emit.bind(tool))
		tools[tool] = button
	tools[Stroke.Tool.PENCIL].button_pressed = true
	add_child(VSeparator.new())
	undo = _add("", &"UndoRedo", "Undo (Ctrl+Z)")
	redo = _add("", &"Redo", "Redo (Ctrl+Shift+Z)")
	zoom_out = _add("", &"ZoomLess", "Zoom out. The wheel zooms too, and the middle button pans")
	zoom_in = _add("", &"ZoomMore", "Zoom in")
	fit = _add("", &"CenterView", "Fit the whole drawing in view")
	add_child(VSeparator.new())
	revert = _add("Revert", &"Reload", "Goes back to what is on disk")
	save = _add("Save", &"Save", "Writes this drawing to its TOML file (Ctrl+S)")
	try = _add("Try", &"Play", "Saves this drawing, and starts the sandbox in it")


func _notification(what: int) -> void:
	if what == NOTIFICATION_THEME_CHANGED:
		for button: Button in _icons:
			button.icon = get_theme_icon(_icons[button], &"EditorIcons")


func choose(tool: Stroke.Tool) -> void:
	tools[tool].button_pressed = true
	tool_chosen.emit(tool)


func _add(text: String, icon: StringName, hint: String) -> Button:
	var button := Button.new()
	button.text = text
	button.tooltip_text = hint
	button.theme_type_variation = &"FlatButton"
	button.focus_mode = Control.FOCUS_ACCESSIBILITY
	_icons[button] = icon
	add_child(button)
	return button
