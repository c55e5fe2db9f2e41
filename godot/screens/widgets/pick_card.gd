class_name PickCard
extends MarginContainer
## One of several things to select before confirming. The whole card is its button.

var _details: Array[Control] = []

@onready var button: Button = %Button
@onready var tags: Container = %Tags
@onready var notes: Container = %Notes


static func add_to(parent: Node, icon: Texture2D, heading: String) -> PickCard:
	var card: PickCard = Nodes.add_scene(parent, "res://screens/widgets/pick_card.tscn")
	(card.get_node(^"%Icon") as TextureRect).texture = icon
	Nodes.write(card.get_node(^"%Name") as Label, heading)
	Nodes.clear(card.tags)
	Nodes.clear(card.notes)
	card.button.accessibility_name = heading
	return card


func show_selected(is_selected: bool) -> void:
	button.set_pressed_no_signal(is_selected)
	(%Tick as Control).visible = is_selected
	for detail in _details:
		detail.visible = is_selected


## A line that shows only while the card is selected.
func add_detail(text: String) -> void:
	_details.append(Nodes.add_line(notes, text, &"DimLabel"))
	_details[-1].hide()


func refuse(reason: String, style := &"WarningLabel") -> void:
	button.disabled = true
	button.accessibility_description = reason
	(%Icon as Control).self_modulate = Colours.of.tint_faded
	(%Name as Label).theme_type_variation = &"DimLabel"
	Nodes.add_line(notes, reason, style)
