class_name MeansRow
extends HFlowContainer
## What the hero has to pay with, besides wax, and what the selected choice would leave.


## Shows only what some choice asks for, and hides if none does.
func show_means(bargain: CandleView.Bargain, selected: CandleView.Choice) -> void:
	Nodes.clear(self)
	var choices := bargain.choices.duplicate()
	for door in bargain.doors:
		choices.append_array(door.behind.offers)
	if choices.any(func(choice: CandleView.Choice) -> bool: return choice.coin > 0):
		_add(Chip.COIN, bargain.coin, selected.coin)
	if choices.any(func(choice: CandleView.Choice) -> bool: return choice.health > 0):
		_add(SignTag.HEART, bargain.health, selected.health)
	if choices.any(func(choice: CandleView.Choice) -> bool: return choice.draughts > 0):
		_add(ChoiceCard.FLASK, bargain.draughts, selected.draughts)
	visible = get_child_count() > 0


func _add(icon: Texture2D, held: int, price: int) -> void:
	var text := str(held) if price == 0 else "%d%s%d" % [held, Words.BECOMES, held - price]
	SignTag.add_to(self, icon, text, &"CoinLabel")
