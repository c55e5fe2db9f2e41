extends HavenSheet
## This run's stock, and selling gear, supplies and materials.

const PLAN := preload("res://ui/icons/plan.png")


func _show() -> void:
	_show_tabs({"buy": tr("Buy"), "gear": tr("Sell gear"), "goods": tr("Sell goods")})
	match tab:
		"buy":
			_show_offers(view.goods.stock.map(_ware), tr("Sold out. There will be more after your next run."))
		"gear":
			_show_offers(view.stash.entries.map(_spare), tr("You have no gear to sell."), view.stash.total)
		"goods":
			var goods: Array = view.goods.supplies + view.goods.materials
			_show_offers(goods.map(_good), tr("You have no supplies or materials to sell."))


func _ware(entry: Dictionary) -> Offer:
	var offer := Offer.of_thing(entry).propose(entry.quote, tr("Buy"))
	offer.receipt = tr("Bought")
	if entry.has("plan"):
		offer.icon = PLAN
		offer.title = tr("Plan: {name}").format({"name": offer.title})
		offer.verb = tr("Buy plan")
		offer.say(tr("This is only the plan. The smith forges from it, at a price."), &"WarningLabel")
	elif entry.card.has("count"):
		offer.title = tr("{name} ({count})").format({"name": offer.title, "count": entry.card.count})
	return offer


func _spare(entry: Dictionary) -> Offer:
	var offer := Offer.of_thing(entry).propose(entry.sell, tr("Sell"))
	offer.receipt = tr("Sold")
	return offer.warn(entry)


func _good(entry: Dictionary) -> Offer:
	var offer := Offer.of_thing(entry).propose(entry.sell, tr("Sell one"))
	offer.repeats = true
	offer.say(offer.note, &"HeadingLabel")
	return offer
