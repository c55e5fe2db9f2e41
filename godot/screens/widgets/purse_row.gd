class_name PurseRow
extends HFlowContainer
## Coin and materials, each an icon and a count.


func _ready() -> void:
	if Nodes.runs_alone(self):
		size.x = 212
		show_purse(Samples.purse())


## Takes `coin`, and `materials` as counts by id.
func show_purse(purse: Dictionary) -> void:
	var entries: Array[Dictionary] = [
		{"id": "coin", "text": str(purse.get("coin", 0)), "style": &"CoinLabel"}
	]
	var materials: Dictionary = purse.get("materials", {})
	for id: String in materials:
		entries.append({"id": id, "text": str(materials[id]), "style": &""})
	Chip.fill(self, entries)
