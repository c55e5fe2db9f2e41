class_name ClassCard
extends VBoxContainer
## A class: its portrait, rule, ability and first weapon.


func _ready() -> void:
	if Nodes.runs_alone(self):
		size.x = 212
		show_class(Samples.classes()[0])


func show_class(hero: HavenView.Hero) -> void:
	(%Portrait as TextureRect).texture = Art.portrait(hero.id)
	Nodes.write(%Name, Words.name_of("class", hero.id))
	Nodes.write(%Health, tr("{health} health").format({"health": hero.health}))
	Nodes.write(%Lore, Words.lore_of("class", hero.id))
	Nodes.write(%Rule, Words.rule_of("class", hero.id))
	var ability := hero.ability
	(%Ability as EntryRow).show_text(
		Art.icon("ability", hero.id), Words.name_of("ability", ability), Words.rule_of("ability", ability)
	)
	(%Weapon as EntryRow).show_entry("gear", hero.weapon)
