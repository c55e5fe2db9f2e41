extends HavenSheet
## This run's keepsakes and wares, and selling gear, supplies and materials.

const PLAN := preload("res://ui/icons/plan.png")
const RESTOCK := preload("res://ui/icons/redraw.png")


func arrive(greeting: String) -> void:
	super(greeting)
	tab = "buy"


func show_outcome(deal: HavenDeal, refusal: CommandView.Refusal) -> void:
	super(deal, refusal)
	if deal is HavenDeal.Restock:
		# The focus would come back to the foot of the list, and take the list with it.
		detail.closed.connect(turn_to.bind(tab, 0), CONNECT_ONE_SHOT)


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
	var goods := _game.goods(view.class_id)
	var keepsakes: Array[HavenOffer] = []
	var wares: Array[HavenOffer] = []
	if goods.keepsake != null:
		keepsakes.append(_held(goods.keepsake))
	for ware in goods.stock:
		if ware.is_keepsake:
			keepsakes.append(_keepsake(ware))
		else:
			wares.append(_ware(ware))
	wares.append(_restock(goods.restock, wares.is_empty()))
	if not keepsakes.is_empty():
		keepsakes[0].section = tr("Keepsakes")
		wares[0].section = tr("Wares")
	_show_offers(keepsakes + wares, "")


func _show_goods() -> void:
	var goods := _game.goods(view.class_id)
	var offers: Array[HavenOffer] = []
	for good: HavenView.Good in goods.supplies + goods.materials:
		offers.append(_good(good))
	_show_offers(offers, tr("You have no supplies or materials to sell."))


func _keepsake(ware: HavenView.Ware) -> HavenOffer:
	var offer := HavenOffer.of_card(ware.card).propose(ware.quote, tr("Buy"))
	offer.receipt = tr("Bought")
	offer.locked = ware.quote.refusal == CommandView.Refusal.HAS_KEEPSAKE
	offer.note = tr("One at a time.") if offer.locked else tr("Your next descent begins with it.")
	offer.note_style = &"DimLabel" if offer.locked else &"GoodLabel"
	offer.promise = "" if offer.locked else tr("Your next descent begins with this charm.")
	offer.say(tr("It lasts for that one descent. Dailies and chosen seeds take none."), &"DimLabel")
	return offer


func _held(keepsake: HavenView.Keepsake) -> HavenOffer:
	var offer := HavenOffer.of_card(keepsake.card).propose(keepsake.ripen, tr("Your keepsake"))
	offer.title = tr("{name}, rank {rank}").format({"name": offer.title, "rank": keepsake.card.rank})
	offer.ticked = true
	offer.repeats = true
	offer.ripens = offer.has_deal()
	offer.promise = tr("Your next descent begins with this charm.")
	offer.does = offer.promise
	if offer.ripens:
		offer.verb = tr("Raise rank")
		offer.note = tr("Raise to rank {rank}").format({"rank": keepsake.card.rank + 1})
	return offer


func _restock(quote: HavenView.Quote, is_sold_out: bool) -> HavenOffer:
	var offer := HavenOffer.new().propose(quote, tr("Restock"))
	offer.id = "restock"
	offer.icon = RESTOCK
	offer.title = tr("New stock")
	offer.does = tr("He puts all this away, and brings out something else.")
	if is_sold_out:
		offer.does = tr("Sold out. There will be more after your next run.")
	offer.say(tr("He puts all this away, and brings out something else."))
	offer.say(tr("The stock also changes after each run, for nothing."), &"DimLabel")
	return offer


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
