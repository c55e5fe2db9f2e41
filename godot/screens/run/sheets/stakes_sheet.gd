class_name StakesSheet
extends ConfirmSheet
## Asks before a run is ended by choice, and shows what that would keep and lose.

@onready var _inspect: InspectSheet = %Inspect


func _ready() -> void:
	if Nodes.runs_alone(self):
		show_stakes(Samples.stakes(false))


func show_stakes(stakes: RunView.Stakes) -> void:
	(%Unbanked as Control).visible = not stakes.banks
	(%Keeps as Control).visible = stakes.banks
	(%Kept as PurseRow).show_purse(stakes.kept)
	_show_slots(%ThingsKept, stakes.things_kept)
	var count := stakes.kept.plans.size()
	var plans := tr_n("{count} plan for the smith", "{count} plans for the smith", count)
	Nodes.write(%Plans, plans.format({"count": count}) if count > 0 else "")
	(%Lost as PurseRow).show_purse(stakes.lost)
	(%Lost as Control).visible = stakes.lost.coin > 0 or not stakes.lost.materials.is_empty()
	_show_slots(%ThingsLost, stakes.things_lost)
	(%Losses as Control).visible = (%Lost as Control).visible or not stakes.things_lost.is_empty()


func _show_slots(parent: Control, cards: Array[ItemView.Card]) -> void:
	parent.visible = not cards.is_empty()
	ItemSlot.fill(parent, cards, _inspect.show_card)
