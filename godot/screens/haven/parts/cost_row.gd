class_name CostRow
extends Container
## A price as icons and numbers. What is lacking reads "held/needed".


## Shows what a quote takes and brings, or nothing for null.
func show_quote(quote: HavenView.Quote) -> void:
	var amounts: Array[Chip.Amount] = []
	if quote != null:
		for price in quote.cost:
			amounts.append(_amount_of(price))
		if quote.proceeds > 0:
			amounts.append(Chip.Amount.new("", "+%d" % quote.proceeds, &"FineLabel"))
		if quote.scrap != null:
			amounts.append(Chip.Amount.new(quote.scrap.material, "+%d" % quote.scrap.count, &"FineLabel"))
	Chip.fill(self, amounts)
	visible = not amounts.is_empty()


func _amount_of(price: HavenView.Price) -> Chip.Amount:
	if price.lacking > 0:
		return Chip.Amount.new(price.material, "%d/%d" % [price.have, price.need], &"BadLabel")
	var style := &"CoinLabel" if price.material.is_empty() else &""
	return Chip.Amount.new(price.material, str(price.need), style)
