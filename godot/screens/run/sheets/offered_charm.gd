class_name CharmCard
extends MarginContainer
## One charm on offer. The whole card is its button.

signal chosen

@onready var button: Button = %Button


func _ready() -> void:
	button.pressed.connect(chosen.emit)
	if Nodes.runs_alone(self):
		size.x = 212
		show_charm(Samples.charms()[0])


func show_charm(id: String) -> void:
	(%Icon as TextureRect).texture = Art.icon("charm", id)
	Nodes.write(%Name, Words.name_of("charm", id))
	Nodes.write(%Rule, Words.rule_of("charm", id))
	button.accessibility_name = Words.name_of("charm", id)
	button.accessibility_description = Words.rule_of("charm", id)


func show_selected(is_selected: bool) -> void:
	button.set_pressed_no_signal(is_selected)
	(%Tick as Control).visible = is_selected
