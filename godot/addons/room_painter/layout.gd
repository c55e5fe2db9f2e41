@tool
extends HSplitContainer
## Where each of the painter's controls stands.

const Canvas := preload("canvas.gd")
const Details := preload("details.gd")
const DrawingList := preload("drawing_list.gd")
const FaultList := preload("fault_list.gd")
const NewDialog := preload("new_dialog.gd")
const BrushPalette := preload("palette.gd")
const Toolbar := preload("toolbar.gd")
const LIST_WIDTH := 180.0
const PALETTE_WIDTH := 230.0

var new_button := Button.new()
var duplicate_button := Button.new()
var list := DrawingList.new()
var toolbar := Toolbar.new()
var heading := Label.new()
var canvas := Canvas.new()
var status := Label.new()
var faults := FaultList.new()
var details := Details.new()
var palette := BrushPalette.new()
var conflict := HFlowContainer.new()
var keep_mine := Button.new()
var take_theirs := Button.new()
var new_dialog := NewDialog.new()
var discard_dialog := ConfirmationDialog.new()
var refusal_dialog := AcceptDialog.new()

var _left := VBoxContainer.new()
var _right := VBoxContainer.new()
var _conflict_note := Label.new()


func _init() -> void:
	size_flags_vertical = Control.SIZE_EXPAND_FILL
	new_button.text = "New…"
	duplicate_button.text = "Duplicate…"
	_conflict_note.text = "This drawing has also been changed on disk."
	keep_mine.text = "Save mine over it"
	take_theirs.text = "Take the disk's"
	discard_dialog.title = "Discard the drawing?"
	discard_dialog.ok_button_text = "Discard"
	refusal_dialog.title = "Not saved"
	for label: Label in [heading, status]:
		label.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
		label.mouse_filter = Control.MOUSE_FILTER_PASS
	_filled(conflict, [_conflict_note, keep_mine, take_theirs]).hide()
	var middle := _filled(VBoxContainer.new(), [toolbar, heading, conflict, canvas, status, faults])
	middle.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	_filled(_left, [_filled(HBoxContainer.new(), [new_button, duplicate_button]), list])
	_filled(_right, [details, palette])
	var rest := _filled(HSplitContainer.new(), [middle, _right])
	_filled(self, [_left, rest, new_dialog, discard_dialog, refusal_dialog])


func _ready() -> void:
	_left.custom_minimum_size.x = LIST_WIDTH * get_theme_default_base_scale()
	_right.custom_minimum_size.x = PALETTE_WIDTH * get_theme_default_base_scale()
	_conflict_note.add_theme_color_override(&"font_color", get_theme_color(&"warning_color", &"Editor"))


## The tooltip has what does not fit.
func say(label: Label, text: String) -> void:
	label.text = text
	label.tooltip_text = text


func _filled(parent: Control, children: Array[Node]) -> Control:
	for child: Node in children:
		parent.add_child(child)
	return parent
