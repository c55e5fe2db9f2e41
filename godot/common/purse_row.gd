class_name PurseRow
extends HFlowContainer
## Coin and materials, each an icon and a count.

const COIN := preload("res://ui/icons/coin.png")


func _ready() -> void:
	if Nodes.runs_alone(self):
		size.x = 212
		show_purse(Samples.purse())


## Takes `coin`, and `materials` as counts by id.
func show_purse(purse: Dictionary) -> void:
	Nodes.clear(self)
	_add(COIN, purse.get("coin", 0), tr("Coin"), &"CoinLabel")
	var materials: Dictionary = purse.get("materials", {})
	for id: String in materials:
		_add(Art.icon("material", id), materials[id], Words.name_of("material", id), &"HeadingLabel")


func _add(icon: Texture2D, count: int, called: String, variation: StringName) -> void:
	var pair := HBoxContainer.new()
	pair.add_theme_constant_override(&"separation", 2)
	pair.tooltip_text = called
	pair.accessibility_name = called
	var picture := TextureRect.new()
	picture.texture = icon
	picture.size_flags_vertical = Control.SIZE_SHRINK_CENTER
	pair.add_child(picture)
	Nodes.add_line(pair, str(count), variation).autowrap_mode = TextServer.AUTOWRAP_OFF
	add_child(pair)
