class_name LoadoutRow
extends ChoiceRow
## What a class takes down: weapon, armour, trinket and supply. An empty slot shows a dim picture of its kind.

signal keepsake_tapped

const KINDS: Dictionary[String, Texture2D] = {
	"weapon": preload("res://icons/reward/weapon.png"),
	"armour": preload("res://icons/reward/armour.png"),
	"trinket": preload("res://icons/reward/trinket.png"),
	"supply": preload("res://icons/reward/supplies.png"),
}

## Made when it is first shown, since only the gate has one.
var keepsake: ItemSlot


## Null for an empty slot.
static func card_in(loadout: HavenView.Loadout, slot: String) -> ItemView.Card:
	var cards: Dictionary[String, ItemView.Card] = {
		"weapon": loadout.weapon,
		"armour": loadout.armour,
		"trinket": loadout.trinket,
		"supply": loadout.supply
	}
	return cards[slot]


func name_of(slot: String) -> String:
	var names: Dictionary[String, String] = {
		"weapon": tr("Weapon"), "armour": tr("Armour"), "trinket": tr("Trinket"), "supply": tr("Supply")
	}
	return names[slot]


func show_loadout(loadout: HavenView.Loadout, chosen_slot := "") -> void:
	var choices: Array[Choice] = []
	for slot in KINDS:
		var card := card_in(loadout, slot)
		var icon := KINDS[slot] if card == null else Art.icon(card.kind, card.id)
		var choice := Choice.new(slot, name_of(slot), icon)
		choice.is_silhouette = card == null
		choices.append(choice)
	show_choices(choices, chosen_slot)
	for slot in KINDS:
		var card := card_in(loadout, slot)
		var rarity := ItemView.Rarity.COMMON if card == null else card.rarity
		button_of(slot).theme_type_variation = "Slot" + ItemSlot.rarity_style(rarity)


## After the loadout. Null hides it.
func show_keepsake(card: ItemView.Card) -> void:
	if keepsake == null:
		keepsake = Nodes.add_scene(self, "res://screens/widgets/item_slot.tscn")
		keepsake.pressed.connect(keepsake_tapped.emit)
	keepsake.show_card(card)
	keepsake.visible = card != null
