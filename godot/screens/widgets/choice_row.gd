class_name ChoiceRow
extends HFlowContainer
## Buttons of which one is chosen. They are kept from one showing to the next, and so is the focus.

signal chosen(id: String)

@export var style := &"TabButton"
## Whether the buttons share the row's width.
@export var fills := true

var _group := ButtonGroup.new()


class Choice:
	var id: String
	var text: String
	## Shown in place of the text, if there is one.
	var icon: Texture2D
	var is_silhouette := false
	var is_locked := false

	func _init(its_id: String, its_text: String, its_icon: Texture2D = null) -> void:
		id = its_id
		text = its_text
		icon = its_icon


func _ready() -> void:
	Nodes.clear(self)


## Plain choices, from their texts by id.
static func choices_of(texts: Dictionary[String, String]) -> Array[Choice]:
	var choices: Array[Choice] = []
	for id in texts:
		choices.append(Choice.new(id, texts[id]))
	return choices


func show_choices(choices: Array[Choice], chosen_id: String) -> void:
	for choice in choices:
		var button := button_of(choice.id) if has_node(NodePath(choice.id)) else _add(choice.id)
		button.text = choice.text if choice.icon == null else ""
		button.accessibility_name = choice.text
		button.set_pressed_no_signal(choice.id == chosen_id)
		button.show_picture(choice.icon, choice.is_silhouette)
		button.show_lock(choice.is_locked)
	show()


func show_classes(heroes: Array[HavenView.Hero], chosen_id: String) -> void:
	var choices: Array[Choice] = []
	for hero in heroes:
		var choice := Choice.new(hero.id, Words.name_of("class", hero.id), Art.icon("class", hero.id))
		choice.is_locked = hero.refusal != CommandView.Refusal.NONE
		choices.append(choice)
	show_choices(choices, chosen_id)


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
