class_name WaxOutlook
extends PanelContainer
## The wax that there will be on the next floor, against what that floor is likely to cost.

## The bar runs this far past the longer of the two, so that the notch is never at its end.
const OVERRUN := 1.1


func _ready() -> void:
	if Nodes.runs_alone(self):
		size.x = 212
		show_forecast(BuildSamples.wax_forecast())


## Hides for none.
func show_forecast(forecast: CandleView.WaxForecast) -> void:
	visible = forecast != null
	if not visible:
		return
	var supply := forecast.carried + forecast.grant
	var spare := supply - forecast.likely_cost
	var parts := {
		"left": Words.wax(forecast.left),
		"carried": Words.wax(forecast.carried),
		"lost": Words.wax(forecast.left - forecast.carried),
		"grant": Words.wax(forecast.grant),
		"last": Words.wax(forecast.last_cost),
		"next": Words.wax(forecast.likely_cost),
		"gap": Words.wax(absi(spare)),
	}
	var sum := tr("{left} left, and the stairs add {grant}").format(parts)
	(%Supply as SignLine).show_line(SignTag.WAX, sum, &"CoinLabel")
	var lost := tr("Only {carried} goes down. Spend {lost} here, or lose it.").format(parts)
	Nodes.write(%Lost, lost if forecast.carried < forecast.left else "")
	var cost := tr("This floor cost {last}.\nThe next is likely to cost {next}.")
	if forecast.last_cost == 0:
		cost = tr("The next floor is likely to cost {next}.")
	Nodes.write(%Cost, cost.format(parts))
	var verdict := (
		tr("That leaves {gap} to spare.") if spare >= 0 else tr("You are likely to run {gap} short.")
	)
	Nodes.write(%Verdict, verdict.format(parts))
	(%Verdict as Label).theme_type_variation = &"GoodLabel" if spare >= 0 else &"WarningLabel"
	(%Bar as StackBar).show_amounts(
		[forecast.carried, forecast.grant, maxi(-spare, 0)],
		[Colours.of.wax_carried, Colours.of.wax_of_floor, Colours.of.wax_short],
		ceili(maxi(supply, forecast.likely_cost) * OVERRUN),
		forecast.likely_cost
	)
