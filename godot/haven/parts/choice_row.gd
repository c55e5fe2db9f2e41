class_name ChoiceRow
extends HFlowContainer
## Buttons of which one is chosen. They are kept from one showing to the next, and so is the focus.

signal chosen(id: String)

const LOCK := preload("res://ui/icons/lock.png")
const LOCKED_TINT := Color(0.45, 0.45, 0.55)

@export var style := &"TabButton"
## Whether the buttons share the row's width.
@export var fills := true

var _group := ButtonGroup.new()


## A choice has an `id` and `text`, and may have an `icon` to show in place of the text, and be `locked`.
func show_choices(choices: Array, chosen_id: String) -> void:
	for choice: Dictionary in choices:
		var button := button_of(choice.id) if has_node(NodePath(choice.id)) else _add(choice.id)
		var locked: bool = choice.get("locked", false)
		button.text = "" if choice.has("icon") else choice.text
		button.accessibility_name = choice.text
		button.set_pressed_no_signal(choice.id == chosen_id)
		var picture: TextureRect = button.get_child(0)
		picture.texture = choice.get("icon")
		picture.modulate = LOCKED_TINT if locked else Color.WHITE
		(button.get_child(1) as TextureRect).texture = LOCK if locked else null
	show()


func show_classes(view: Dictionary) -> void:
	var choices := []
	for hero: Dictionary in view.classes:
		var choice := {"id": hero.id, "text": Words.name_of("class", hero.id), "locked": hero.denial != ""}
		choice.icon = Art.icon("class", hero.id)
		choices.append(choice)
	show_choices(choices, view["class"])


func button_of(id: String) -> Button:
	return get_node(id)


func _add(id: String) -> Button:
	var button := Button.new()
	button.name = id
	button.toggle_mode = true
	button.button_group = _group
	button.theme_type_variation = style
	button.custom_minimum_size = Vector2(32, 32)
	button.size_flags_horizontal = Control.SIZE_EXPAND_FILL if fills else Control.SIZE_FILL
	button.pressed.connect(chosen.emit.bind(id))
	for shift: float in [0.0, 12.0]:
		var layer := TextureRect.new()
		layer.mouse_filter = Control.MOUSE_FILTER_IGNORE
		layer.stretch_mode = TextureRect.STRETCH_KEEP_CENTERED
		layer.set_anchors_preset(Control.PRESET_FULL_RECT)
		layer.offset_left = shift * 2.0
		button.add_child(layer)
	add_child(button)
	return button
