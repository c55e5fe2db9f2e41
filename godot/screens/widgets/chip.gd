class_name Chip
extends HBoxContainer
## An amount of coin or of a material.

const COIN := preload("res://ui/icons/coin.png")
const SCENE := "res://screens/widgets/chip.tscn"


class Amount:
	## Empty for coin.
	var material: String
	var text: String
	## Of its label.
	var style: StringName

	func _init(its_material: String, its_text: String, its_style := &"") -> void:
		material = its_material
		text = its_text
		style = its_style


## Chips are used again.
static func fill(row: Container, amounts: Array[Amount]) -> void:
	if row.get_child_count() > 0 and row.get_child(0) is not Chip:
		Nodes.clear(row)
	while row.get_child_count() < amounts.size():
		Nodes.add_scene(row, SCENE)
	for index in row.get_child_count():
		var chip: Chip = row.get_child(index)
		chip.visible = index < amounts.size()
		if chip.visible:
			chip._show(amounts[index])


func _show(amount: Amount) -> void:
	var is_coin := amount.material.is_empty()
	($Icon as TextureRect).texture = COIN if is_coin else Art.icon("material", amount.material)
	($Amount as Label).text = amount.text
	($Amount as Label).theme_type_variation = amount.style
	accessibility_name = tr("Coin") if is_coin else Words.name_of("material", amount.material)
	tooltip_text = accessibility_name
