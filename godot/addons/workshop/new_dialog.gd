@tool
extends ConfirmationDialog
## Asks what `hollowdeep new` needs. The command judges the answers.

signal asked(arguments: PackedStringArray)

const WorldPicker := preload("world_picker.gd")
## What each kind's world means to it. A charm and a class have none.
const KINDS: Dictionary[String, String] = {
	"monster": "Lives in",
	"boss": "Lives in",
	"prop": "Stands in",
	"charm": "",
	"class": "",
	"world": "Comes after"
}

var id := LineEdit.new()
var shown_name := LineEdit.new()
var world := WorldPicker.new("")

var _kind := ""
var _world_label: Label
var _rows := GridContainer.new()


func _init() -> void:
	ok_button_text = "Create"
	_rows.columns = 2
	add_child(_rows)
	id.placeholder_text = "small letters, digits and _"
	shown_name.placeholder_text = "what players read (optional)"
	_add_row("Id", id)
	_add_row("Name", shown_name)
	_world_label = _add_row("", world)
	for field: LineEdit in [id, shown_name]:
		field.add_theme_constant_override(&"minimum_character_width", 22)
		register_text_enter(field)
	id.text_changed.connect(func(_text: String) -> void: _allow_if_named())
	confirmed.connect(_on_confirmed)


## What was typed stays until `forget`, so that a refused id can be mended.
func ask(kind: String, worlds: PackedStringArray) -> void:
	_kind = kind
	title = "New " + kind
	world.none = "The last world" if kind == "world" else "The first world"
	world.offer(worlds)
	_world_label.text = KINDS[kind]
	world.visible = not KINDS[kind].is_empty()
	_world_label.visible = world.visible
	_allow_if_named()
	reset_size()
	popup_centered()
	id.grab_focus()


func forget() -> void:
	id.clear()
	shown_name.clear()


func _add_row(words: String, field: Control) -> Label:
	var label := Label.new()
	label.text = words
	_rows.add_child(label)
	field.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	_rows.add_child(field)
	return label


func _allow_if_named() -> void:
	get_ok_button().disabled = id.text.strip_edges().is_empty()


func _on_confirmed() -> void:
	var arguments := PackedStringArray(["new"])
	if world.visible:
		arguments.append_array(world.arguments())
	if not shown_name.text.strip_edges().is_empty():
		arguments.append("--name=" + shown_name.text)
	# After `--`, an id that starts with a dash is still an id.
	arguments.append_array(["--", _kind, id.text.strip_edges()])
	asked.emit(arguments)
