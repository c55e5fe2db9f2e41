class_name PurseRow
extends HFlowContainer
## Coin and materials, each an icon and a count.


func _ready() -> void:
	if Nodes.runs_alone(self):
		size.x = 212
		show_purse(Samples.purse())


func show_purse(purse: ItemView.Purse) -> void:
	var amounts: Array[Chip.Amount] = [Chip.Amount.new("", str(purse.coin), &"CoinLabel")]
	for id in purse.materials:
		amounts.append(Chip.Amount.new(id, str(purse.materials[id])))
	Chip.fill(self, amounts)
