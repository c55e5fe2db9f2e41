class_name CostRow
extends HFlowContainer
## A price as icons and numbers. What is lacking reads "held/needed".

const COIN := preload("res://ui/icons/coin.png")


static func icon_of(id: String) -> Texture2D:
	return COIN if id == "coin" else Art.icon("material", id)


## Shows a quote's cost and proceeds, and `gain`, a stack of material.
func show_quote(quote: Dictionary, gain := {}) -> void:
	Nodes.clear(self)
	for part: Dictionary in quote.get("cost", []):
		if part.have < part.need:
			_add(part.id, "%d/%d" % [part.have, part.need], &"BadLabel")
		else:
			_add(part.id, str(part.need), &"CoinLabel" if part.id == "coin" else &"")
	if quote.get("proceeds", 0) > 0:
		_add("coin", "+%d" % quote.proceeds, &"GoodLabel")
	if not gain.is_empty():
		_add(gain.material, "+%d" % gain.count, &"GoodLabel")
	visible = get_child_count() > 0


func _add(id: String, amount: String, style: StringName) -> void:
	var chip := HBoxContainer.new()
	var icon := TextureRect.new()
	var label := Label.new()
	chip.mouse_filter = Control.MOUSE_FILTER_IGNORE
	chip.add_theme_constant_override(&"separation", 2)
	icon.mouse_filter = Control.MOUSE_FILTER_IGNORE
	icon.texture = icon_of(id)
	icon.stretch_mode = TextureRect.STRETCH_KEEP_CENTERED
	label.text = amount
	label.theme_type_variation = style
	chip.add_child(icon)
	chip.add_child(label)
	add_child(chip)
