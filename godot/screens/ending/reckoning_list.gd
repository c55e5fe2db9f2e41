class_name ReckoningList
extends VBoxContainer
## What dealt a run's damage, and where its wax went.

const MOST_DEALERS := 5


func _ready() -> void:
	if Nodes.runs_alone(self):
		size.x = 212
		show_reckoning(BuildSamples.reckoning())


func show_reckoning(reckoning: CandleView.Reckoning) -> void:
	_show_dealers(reckoning.dealers)
	_show_floors(reckoning.floors)
	(%Left as SignLine).show_line(SignTag.WAX, WaxWords.left(reckoning.left), &"CoinLabel")


func _show_dealers(dealers: Array[CandleView.Dealer]) -> void:
	Nodes.clear(%Dealers)
	(%NoDealers as Control).visible = dealers.is_empty()
	var total := 0
	for dealer in dealers:
		total += dealer.damage
	for dealer: CandleView.Dealer in dealers.slice(0, MOST_DEALERS):
		var share := tr("{percent}%").format({"percent": roundi(100.0 * dealer.damage / maxi(total, 1))})
		var row := LedgerRow.add_to(%Dealers, Words.name_of(dealer.entry.kind, dealer.entry.id), share)
		var school_sign: Texture2D = null if dealer.school.is_empty() else SchoolLook.sign_of(dealer.school)
		row.show_pictures(EntryIcon.of(dealer.entry), school_sign)
		row.bar.show_amounts(
			[dealer.damage], [SchoolLook.colour_of(dealer.school, Colours.of.muted)], dealers[0].damage
		)


# The notch is what the floor gave, so a bar that passes it is a floor that cost more.
func _show_floors(floors: Array[CandleView.FloorCost]) -> void:
	Nodes.clear(%Floors)
	(%Wax as Control).visible = not floors.is_empty()
	var most := 0
	for cost in floors:
		most = maxi(most, maxi(WaxWords.income(cost), WaxWords.outlay(cost)))
	for cost in floors:
		var heading := tr("Floor {depth}, boss") if cost.is_arena else tr("Floor {depth}")
		var balance := Words.wax_change(WaxWords.income(cost) - WaxWords.outlay(cost))
		var row := LedgerRow.add_to(
			%Floors, heading.format({"depth": cost.depth}), balance, WaxWords.account(cost)
		)
		row.bar.show_amounts(
			[cost.burnt, cost.spent, cost.dark],
			[Colours.of.wax_of_floor, Colours.of.wax_spent, Colours.of.dark],
			most,
			WaxWords.income(cost)
		)
