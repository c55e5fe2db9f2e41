extends HavenSheet
## This run's stock, and selling gear, supplies and materials.

const PLAN := preload("res://ui/icons/plan.png")


func _show() -> void:
	_show_tabs({"buy": tr("Buy"), "gear": tr("Sell gear"), "goods": tr("Sell goods")})
	match tab:
		"buy":
			_show_stock()
		"gear":
			_show_stash(ItemView.Slot.NONE, true, _spare, tr("You have no gear to sell."))
		"goods":
			_show_goods()


func _show_stock() -> void:
	var offers: Array[HavenOffer] = []
	for ware in _game.goods(view.class_id).stock:
		offers.append(_ware(ware))
	_show_offers(offers, tr("Sold out. There will be more after your next run."))


func _show_goods() -> void:
	var goods := _game.goods(view.class_id)
	var offers: Array[HavenOffer] = []
	for good: HavenView.Good in goods.supplies + goods.materials:
		offers.append(_good(good))
	_show_offers(offers, tr("You have no supplies or materials to sell."))


func _ware(ware: HavenView.Ware) -> HavenOffer:
	var offer := HavenOffer.of_card(ware.card).propose(ware.quote, tr("Buy"))
	offer.receipt = tr("Bought")
	if ware.is_plan:
		offer.icon = PLAN
		offer.title = tr("Plan: {name}").format({"name": offer.title})
		offer.verb = tr("Buy plan")
		offer.say(tr("This is only the plan. The smith forges from it, at a price."), &"WarningLabel")
	elif ware.card.kind == "material":
		offer.title = tr("{name} ({count})").format({"name": offer.title, "count": ware.card.count})
	return offer


func _spare(stashed: HavenView.Stashed) -> HavenOffer:
	var offer := HavenOffer.of_stashed(stashed).propose(stashed.sell, tr("Sell"))
	offer.receipt = tr("Sold")
	return offer.warn(stashed)


func _good(good: HavenView.Good) -> HavenOffer:
	var offer := HavenOffer.of_good(good).propose(good.sell, tr("Sell one"))
	offer.repeats = true
	offer.say(offer.note, &"HeadingLabel")
	return offer
