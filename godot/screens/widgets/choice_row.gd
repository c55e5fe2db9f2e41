class_name ChoiceRow
extends HFlowContainer
## Buttons of which one is chosen. They are kept from one showing to the next, and so is the focus.

signal chosen(id: String)

@export var style := &"TabButton"
## Whether the buttons share the row's width.
@export var fills := true

var _group := ButtonGroup.new()


func _ready() -> void:
	Nodes.clear(self)


## A choice has an `id` and `text`, and may have an `icon` to show in place of the text, and be `locked`.
## The icon may be `is_silhouette`.
func show_choices(choices: Array, chosen_id: String) -> void:
	for choice: Dictionary in choices:
		var button := button_of(choice.id) if has_node(NodePath(choice.id)) else _add(choice.id)
		button.text = "" if choice.has("icon") else choice.text
		button.accessibility_name = choice.text
		button.set_pressed_no_signal(choice.id == chosen_id)
		button.show_picture(choice.get("icon"), choice.get("is_silhouette", false))
		button.show_lock(choice.get("locked", false))
	show()


func show_classes(view: Dictionary) -> void:
	var choices := []
	for hero: Dictionary in view.classes:
		var choice := {"id": hero.id, "text": Words.name_of("class", hero.id), "locked": hero.denial != ""}
		choice.icon = Art.icon("class", hero.id)
		choices.append(choice)
	show_choices(choices, view["class"])


func button_of(id: String) -> Tile:
	return get_node(id)


func _add(id: String) -> Tile:
	var button := Tile.add_to(self)
	button.name = id
	button.toggle_mode = true
	button.button_group = _group
	button.theme_type_variation = style
	button.size_flags_horizontal = Control.SIZE_EXPAND_FILL if fills else Control.SIZE_FILL
	button.pressed.connect(chosen.emit.bind(id))
	return button
