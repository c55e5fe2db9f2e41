class_name ClassCard
extends VBoxContainer
## A class: its portrait, rule, ability and first weapon.


func _ready() -> void:
	if Nodes.runs_alone(self):
		size.x = 212
		show_class(Samples.classes()[0])


## Takes `id`, `health`, `ability` and `weapon`.
func show_class(card: Dictionary) -> void:
	(%Portrait as TextureRect).texture = Art.portrait(card.id)
	Nodes.write(%Name, Words.name_of("class", card.id))
	Nodes.write(%Health, tr("{health} health").format(card))
	Nodes.write(%Lore, Words.lore_of("class", card.id))
	Nodes.write(%Rule, Words.rule_of("class", card.id))
	var ability: String = card.ability
	(%Ability as EntryRow).show_text(
		Art.icon("ability", card.id), Words.name_of("ability", ability), Words.rule_of("ability", ability)
	)
	(%Weapon as EntryRow).show_entry("gear", card.weapon)
