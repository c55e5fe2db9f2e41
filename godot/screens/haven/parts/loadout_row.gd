class_name LoadoutRow
extends ChoiceRow
## What a class takes down: weapon, armour, trinket and supply. An empty slot shows a dim picture of its kind.

const KINDS := {
	"weapon": preload("res://icons/reward/weapon.png"),
	"armour": preload("res://icons/reward/armour.png"),
	"trinket": preload("res://icons/reward/trinket.png"),
	"supply": preload("res://icons/reward/supplies.png"),
}


func name_of(slot: String) -> String:
	var names := {
		"weapon": tr("Weapon"), "armour": tr("Armour"), "trinket": tr("Trinket"), "supply": tr("Supply")
	}
	return names[slot]


func show_loadout(loadout: Dictionary, chosen_slot := "") -> void:
	var choices := []
	for slot: String in KINDS:
		var card: Dictionary = loadout[slot]
		var icon: Texture2D = KINDS[slot] if card.is_empty() else Art.icon(card.kind, card.id)
		choices.append({"id": slot, "text": name_of(slot), "icon": icon, "is_silhouette": card.is_empty()})
	show_choices(choices, chosen_slot)
	for slot: String in KINDS:
		var card: Dictionary = loadout[slot]
		button_of(slot).theme_type_variation = "Slot" + str(card.get("rarity", "common")).capitalize()
