class_name WaxLeft
extends VBoxContainer
## The wax that is left, against what the floor still needs.


## `change` is what a choice would add or take. Hides if there is no candle.
func show_flame(flame: CandleView.Flame, change := 0) -> void:
	visible = flame != null
	if visible:
		(%Left as SignLine).show_line(SignTag.WAX, WaxWords.left(flame.wax, change), &"CoinLabel")
		Nodes.write(%Need, WaxWords.need(flame, change))
		(%Need as Label).theme_type_variation = (
			&"WarningLabel" if WaxWords.falls_short(flame, change) else &"DimLabel"
		)
