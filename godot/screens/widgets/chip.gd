class_name Chip
extends HBoxContainer
## An amount of coin or of a material.

const COIN := preload("res://ui/icons/coin.png")
const SCENE := "res://screens/widgets/chip.tscn"


## Each entry has the `id` of a material or "coin", a `text` and a label's `style`. Chips are used again.
static func fill(row: Container, entries: Array[Dictionary]) -> void:
	if row.get_child_count() > 0 and row.get_child(0) is not Chip:
		Nodes.clear(row)
	while row.get_child_count() < entries.size():
		Nodes.add_scene(row, SCENE)
	for index in row.get_child_count():
		var chip: Chip = row.get_child(index)
		chip.visible = index < entries.size()
		if chip.visible:
			chip._show(entries[index])


func _show(entry: Dictionary) -> void:
	var is_coin: bool = entry.id == "coin"
	($Icon as TextureRect).texture = COIN if is_coin else Art.icon("material", entry.id)
	($Amount as Label).text = entry.text
	($Amount as Label).theme_type_variation = entry.style
	accessibility_name = tr("Coin") if is_coin else Words.name_of("material", entry.id)
	tooltip_text = accessibility_name
