class_name MeansRow
extends HFlowContainer
## What the hero has to pay with, and what the selected choice would leave.


## Shows only what some choice asks for, and the wax if there is a `flame`. Hides if that is nothing.
func show_means(bargain: CandleView.Bargain, selected: CandleView.Choice, flame: CandleView.Flame) -> void:
	Nodes.clear(self)
	if flame != null:
		var after := flame.wax + selected.gives_wax - selected.wax
		_add(SignTag.WAX, Words.wax(flame.wax), Words.wax(after))
	var choices := bargain.choices.duplicate()
	for door in bargain.doors:
		choices.append_array(door.behind.offers)
	if choices.any(func(choice: CandleView.Choice) -> bool: return choice.coin > 0):
		_add(Chip.COIN, str(bargain.coin), str(bargain.coin - selected.coin))
	if choices.any(func(choice: CandleView.Choice) -> bool: return choice.health > 0):
		_add(SignTag.HEART, str(bargain.health), str(bargain.health - selected.health))
	if choices.any(func(choice: CandleView.Choice) -> bool: return choice.draughts > 0):
		_add(ChoiceCard.FLASK, str(bargain.draughts), str(bargain.draughts - selected.draughts))
	visible = get_child_count() > 0


func _add(icon: Texture2D, held: String, after: String) -> void:
	var text := held if held == after else " ".join([held, Words.BECOMES, after])
	SignTag.add_to(self, icon, text, &"CoinLabel")
