class_name ForkSheet
extends BargainSheet
## A signpost's two doors, the left one first: the price of each, and what lies behind it.

const LEFT := preload("res://ui/icons/left.png")
const RIGHT := preload("res://ui/icons/right.png")

## By the place of its choice: the line that says that a door will be barred.
var _barred: Dictionary[int, Control] = {}


func _sample() -> CandleView.Bargain:
	return BargainSamples.fork()


func _show_prop() -> void:
	Nodes.write(%Lore, Words.rule_of("prop", _bargain.prop))


func _add_cards() -> void:
	_barred.clear()
	for door in _bargain.doors:
		_cards[door.place] = _add_door(door, _bargain.choices[door.place])


func _verb() -> String:
	return tr("Open it")


func _select(place: int) -> void:
	super(place)
	for each in _barred:
		_barred[each].visible = place >= 0 and each != place


func _add_door(door: CandleView.ForkDoor, choice: CandleView.Choice) -> PickCard:
	var card := PickCard.add_to(%Choices, ChoiceCard.icon_of(choice.id), Words.name_of("choice", choice.id))
	var side := tr("Left door") if door.is_left else tr("Right door")
	SignTag.add_to(card.tags, LEFT if door.is_left else RIGHT, side, &"CoinLabel")
	ChoiceCard.add_price(card.tags, choice)
	if card.tags.get_child_count() == 1:
		SignTag.add_to(card.tags, null, tr("No price"), &"DimLabel")
	if choice.refusal != CommandView.Refusal.NONE:
		card.refuse(Words.reason(choice.refusal))
	var behind := door.behind
	if not behind.reward.is_empty():
		Nodes.add_line(card.notes, Words.name_of("reward", behind.reward), &"LoreLabel")
		Nodes.add_line(card.notes, Words.rule_of("reward", behind.reward))
	elif not behind.prop.is_empty():
		Nodes.add_line(card.notes, Words.name_of("prop", behind.prop), &"LoreLabel")
	elif behind.guards.is_empty():
		Nodes.add_line(card.notes, Words.rule_of("choice", choice.id))
	for offer in behind.offers:
		_add_offer(card, offer)
	_add_guards(card, behind)
	_barred[door.place] = Nodes.add_line(card.notes, tr("It will be barred."), &"BadLabel")
	return card


# Its name and price are always there, and its rule once the door is selected.
func _add_offer(card: PickCard, offer: CandleView.Choice) -> void:
	var row := HBoxContainer.new()
	row.mouse_filter = MOUSE_FILTER_IGNORE
	card.notes.add_child(row)
	var style := &"" if offer.refusal == CommandView.Refusal.NONE else &"DimLabel"
	var label := Nodes.add_line(row, Words.name_of("choice", offer.id), style)
	label.size_flags_horizontal = SIZE_EXPAND_FILL
	label.size_flags_vertical = SIZE_SHRINK_BEGIN
	ChoiceCard.add_price(row, offer, true)
	card.add_detail(ChoiceCard.rule_of(offer))


func _add_guards(card: PickCard, behind: CandleView.Behind) -> void:
	var counts := GuardLines.counts_of(behind)
	if counts.is_empty():
		return
	var row := HFlowContainer.new()
	row.mouse_filter = MOUSE_FILTER_IGNORE
	card.notes.add_child(row)
	for monster in counts:
		SignTag.add_to(row, Art.icon("monster", monster), "×%d" % counts[monster])
	card.add_detail(Words.names_of("monster", counts.keys()))
	GuardLines.add_stakes(card.notes, behind)
