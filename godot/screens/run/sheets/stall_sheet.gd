class_name StallSheet
extends BargainSheet
## The peddler's wares. It stays up between purchases.

## By its choice: what a ware that was bought on this visit turned out to be.
var _gains: Dictionary[String, PackedStringArray] = {}


func _ready() -> void:
	dismissed.connect(func() -> void: _gains.clear())
	super()


## `events` are those of the purchase. `bargain` is what is left, or null if that was the last ware.
func show_sale(
	choice_id: String, events: Array[RunEvent], bargain: CandleView.Bargain, status: HudView.Status
) -> void:
	_gains[choice_id] = GainLines.of(events)
	if bargain == null:
		bargain = _bargain
		bargain.coin = status.coin
		for choice in bargain.choices:
			choice.refusal = CommandView.Refusal.SOLD
	show_bargain(bargain, status.flame)
	take_focus()


func _sample() -> CandleView.Bargain:
	return BargainSamples.stall()


func _show_prop() -> void:
	(%Picture as FigurePortrait).show_prop(_bargain.prop)
	Nodes.write(%Terms, Words.rule_of("prop", _bargain.prop))
	Nodes.write(%Patter, Words.lore_of("prop", _bargain.prop))


func _add_cards() -> void:
	super()
	for place in _cards:
		var choice := _bargain.choices[place]
		if choice.refusal == CommandView.Refusal.SOLD and choice.id in _gains:
			Nodes.add_line(_cards[place].notes, "\n".join(_gains[choice.id]), &"GoodLabel")


func _verb() -> String:
	return tr("Buy")


func _choose(place: int) -> void:
	commanded.emit(RunCommand.Choose.new(place))
