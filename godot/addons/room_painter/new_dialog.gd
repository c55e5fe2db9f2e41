@tool
extends ConfirmationDialog
## Asks for a new drawing's kind, world and id.

signal made(sketch: Sketch)

const Drawings := preload("drawings.gd")
const Kinds := preload("kinds.gd")
const Sketch := preload("sketch.gd")
const WIDTH := 420.0

var kind := OptionButton.new()
var world := OptionButton.new()
var id := LineEdit.new()
var note := Label.new()

var _drawings: Drawings
## What is being duplicated, or null.
var _original: Sketch


func _init() -> void:
	ok_button_text = "Create"
	var column := VBoxContainer.new()
	var grid := GridContainer.new()
	grid.columns = 2
	var fields: Dictionary[String, Control] = {"Kind": kind, "World": world, "Id": id}
	for field: String in fields:
		var label := Label.new()
		label.text = field
		fields[field].size_flags_horizontal = Control.SIZE_EXPAND_FILL
		grid.add_child(label)
		grid.add_child(fields[field])
	for text: String in Kinds.TITLES.values():
		kind.add_item(text)
	id.placeholder_text = "rat_kitchen"
	note.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	column.add_child(grid)
	column.add_child(note)
	add_child(column)
	register_text_enter(id)
	kind.item_selected.connect(_judge.unbind(1))
	id.text_changed.connect(_judge.unbind(1))
	confirmed.connect(_make)


func ask(drawings: Drawings, in_world: String, original: Sketch) -> void:
	_drawings = drawings
	_original = original
	title = "New drawing" if original == null else "Duplicate %s" % original.drawing["id"]
	world.clear()
	for each: Dictionary in drawings.worlds:
		world.add_item(each["name"])
		world.set_item_metadata(world.item_count - 1, each["id"])
		if each["id"] == in_world:
			world.select(world.item_count - 1)
	kind.disabled = original != null
	kind.select(Kinds.TITLES.keys().find(original.kind()) if original != null else 0)
	id.text = "%s_2" % original.drawing["id"] if original != null else ""
	note.custom_minimum_size = Vector2(WIDTH, 72.0) * get_theme_default_base_scale()
	note.size = note.custom_minimum_size
	_judge()
	popup_centered()
	id.grab_focus()
	id.select_all()


func _kind() -> String:
	return Kinds.TITLES.keys()[kind.selected]


## "Rat Kitchen" is taken for rat_kitchen.
func _id() -> String:
	return id.text.strip_edges().to_lower().replace(" ", "_")


func _judge() -> void:
	var refusal := _drawings.refusal_of(_kind(), _id())
	if world.item_count == 0:
		refusal = "The content has no world to put it in"
	get_ok_button().disabled = not refusal.is_empty()
	var is_told := not refusal.is_empty() and (not _id().is_empty() or world.item_count == 0)
	note.text = refusal if is_told else Kinds.ABOUT[_kind()]
	note.remove_theme_color_override(&"font_color")
	if is_told:
		note.add_theme_color_override(&"font_color", get_theme_color(&"error_color", &"Editor"))


func _make() -> void:
	var drawing := Kinds.blank(_kind(), _id())
	if _original != null:
		drawing = _original.drawing.merged({"id": _id()}, true)
	var copy_of: String = _original.drawing["id"] if _original != null else ""
	made.emit(_drawings.add(drawing, world.get_selected_metadata(), copy_of))
