@tool
extends GridContainer
## The open drawing's size, and its fields that are not painted.

const Kinds := preload("kinds.gd")
const Sketch := preload("sketch.gd")
const HINTS: Dictionary[String, String] = {
	"name": "What the player reads",
	"lore": "A line of story",
	"gate": "The flag that opens its gates, such as one that its boss sets as it dies",
	"room": "The [room] that says whether it seals or is sheltered, and what entering and clearing it do",
}

var width := SpinBox.new()
var height := SpinBox.new()
var lines: Dictionary[String, LineEdit] = {}
var room := OptionButton.new()

var _sketch: Sketch
var _labels: Dictionary[Control, Label] = {}


func _init() -> void:
	columns = 2
	for field: String in ["name", "lore", "gate"]:
		lines[field] = LineEdit.new()
		lines[field].text_changed.connect(func(text: String) -> void: _sketch.set_text(field, text))
		_add_row(field.capitalize(), lines[field], HINTS[field])
	room.fit_to_longest_item = false
	room.clip_text = true
	room.item_selected.connect(_on_room_selected)
	_add_row("Room", room, HINTS["room"])
	var both := HBoxContainer.new()
	for box: SpinBox in [width, height]:
		box.size_flags_horizontal = Control.SIZE_EXPAND_FILL
		box.get_line_edit().add_theme_constant_override(&"minimum_character_width", 2)
		box.value_changed.connect(_resize.unbind(1))
		both.add_child(box)
	_add_row("Size", both, "Columns and rows. You can also drag the squares at the drawing's sides")


## `things` are the catalogue's.
func offer_rooms(things: Array, world: String) -> void:
	room.clear()
	room.add_item("(as the world's exit)")
	for thing: Dictionary in things:
		if thing["kind"] == "room" and thing["world"] in ["", world]:
			room.add_item(thing["id"])


func show_sketch(sketch: Sketch) -> void:
	_sketch = sketch
	var texts: Dictionary = sketch.drawing["texts"]
	for field: String in HINTS:
		var control: Control = lines.get(field, room)
		control.visible = field in Kinds.TEXTS[sketch.kind()] or texts.has(field)
		_labels[control].visible = control.visible
	for field: String in lines:
		# Setting the text moves the caret.
		if lines[field].text != texts.get(field, ""):
			lines[field].text = texts.get(field, "")
	_show_room(texts.get("room", ""))
	var cells := sketch.bounds().size
	for axis: int in 2:
		var box: SpinBox = [width, height][axis]
		box.set_block_signals(true)
		box.min_value = mini(Kinds.SMALLEST[sketch.kind()][axis], cells[axis])
		box.max_value = maxi(Kinds.LARGEST[sketch.kind()][axis], cells[axis])
		box.value = cells[axis]
		box.set_block_signals(false)


func _add_row(title: String, control: Control, hint: String) -> void:
	var label := Label.new()
	label.text = title
	label.tooltip_text = hint
	label.mouse_filter = Control.MOUSE_FILTER_PASS
	control.tooltip_text = hint
	control.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	_labels[control] = label
	add_child(label)
	add_child(control)


func _show_room(id: String) -> void:
	for index: int in room.item_count:
		if id.is_empty() or room.get_item_text(index) == id:
			room.select(index)
			return
	room.add_item(id)
	room.select(room.item_count - 1)


func _on_room_selected(index: int) -> void:
	_sketch.set_text("room", room.get_item_text(index) if index > 0 else "")


func _resize() -> void:
	_sketch.resize(Rect2i(0, 0, int(width.value), int(height.value)))
