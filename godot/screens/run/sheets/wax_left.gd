class_name WaxLeft
extends VBoxContainer
## The wax that is left, against what the floor still needs.

var _flame: CandleView.Flame
var _change := 0


# The language can be changed from the pause sheet, which shows this.
func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and _flame != null:
		show_flame.call_deferred(_flame, _change)


## `change` is what a choice would add or take. Hides if there is no candle.
func show_flame(flame: CandleView.Flame, change := 0) -> void:
	_flame = flame
	_change = change
	visible = flame != null
	if visible:
		(%Left as SignLine).show_line(SignTag.WAX, WaxWords.left(flame.wax, change), &"CoinLabel")
		Nodes.write(%Need, WaxWords.need(flame, change))
		(%Need as Label).theme_type_variation = (
			&"WarningLabel" if WaxWords.falls_short(flame, change) else &"DimLabel"
		)
