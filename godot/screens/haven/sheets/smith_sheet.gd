extends HavenSheet
## Forging from plans, improving and salvaging.


func show_outcome(deal: HavenDeal, refusal: CommandView.Refusal) -> void:
	var is_made := refusal == CommandView.Refusal.NONE
	if is_made and deal is HavenDeal.Forge:
		# A second tap meant for Forge must not land on Wear.
		detail.close()
		detail.closed.connect(_show_forged.bind(_game.newest_gear(view.class_id)), CONNECT_ONE_SHOT)
		return
	super(deal, refusal)
	if is_made and deal is HavenDeal.Improve:
		detail.anvil.strike()


# What was made is shown with its affixes, and can be put on at once.
func _show_forged(newest: HavenView.Stashed) -> void:
	if not is_open():
		return
	var made := HavenOffer.of_stashed(newest)
	made.smithing = _worth_of(made.card)
	if made.card.is_usable:
		made.propose(newest.wear, tr("Wear"))
	_on_offer_chosen(made)
	detail.title = tr("Forged")
	detail.anvil.strike()


func _show() -> void:
	_show_tabs({"forge": tr("Forge"), "improve": tr("Improve"), "salvage": tr("Salvage")})
	var nothing := tr("Your stash is empty. Forge something, or bring it up alive.")
	_show_heading(
		tr("Gear that the smith forges survives every death.") if tab == "forge" else "", &"GoodLabel"
	)
	match tab:
		"forge":
			_show_plans()
		"improve":
			_show_stash(ItemView.Slot.NONE, false, _improvement, nothing)
		"salvage":
			_show_stash(ItemView.Slot.NONE, true, _scrap, nothing)


func _show_plans() -> void:
	var offers: Array[HavenOffer] = []
	for plan in _game.plans(view.class_id):
		offers.append(_plan(plan))
	_show_offers(offers, tr("The smith has no plans."))


func _plan(plan: HavenView.Plan) -> HavenOffer:
	var offer := HavenOffer.of_card(plan.card).propose(plan.quote, tr("Forge"))
	offer.smithing = _worth_of(offer.card)
	offer.say(tr("Gear from the Haven survives death."), &"GoodLabel")
	if plan.rolls > 0:
		var text := tr_n("Comes with {count} random affix.", "Comes with {count} random affixes.", plan.rolls)
		offer.smithing.caption = text.format({"count": plan.rolls})
	if plan.quote.refusal == CommandView.Refusal.LACKS_PLAN:
		offer.unknown = true
		offer.title = tr("Unknown plan")
		offer.note = ""
		if not plan.world.is_empty():
			offer.note = tr("Seek it in: {world}").format({"world": Words.name_of("world", plan.world)})
	return offer


func _improvement(stashed: HavenView.Stashed) -> HavenOffer:
	var offer := HavenOffer.of_stashed(stashed).propose(stashed.improve, tr("Improve"))
	offer.repeats = true
	offer.card.difference = null
	offer.smithing = _worth_of(offer.card)
	if stashed.improve.refusal == CommandView.Refusal.COMPLETE:
		offer.ticked = true
		offer.note = tr("It can go no higher.")
		offer.say(offer.note, &"GoodLabel")
		return offer
	var improved := stashed.improved.gear
	var gains: Array[String] = []
	var difference := stashed.improved.difference
	for stat in difference.stats:
		gains.append(Words.stat_line(stat, difference.stats[stat]))
	offer.note = "\n".join(gains)
	offer.note_style = &"GoodLabel"
	offer.say(tr("Level {level} adds:").format({"level": improved.level}), &"SectionLabel")
	offer.say(offer.note, &"GoodLabel")
	if improved.has_tenths_per_second:
		offer.say(
			ItemDetails.damage_line(improved.tenths_per_second, difference.tenths_per_second), &"GoodLabel"
		)
	return offer


# The number that the smith's work has changed.
func _worth_of(card: ItemView.Card) -> HavenOffer.Smithing:
	var gear := card.gear
	var lines := PackedStringArray()
	if gear.has_tenths_per_second:
		lines.append(ItemDetails.damage_line(gear.tenths_per_second))
	for stats: Dictionary[String, int] in [gear.level_stats, gear.stats]:
		for stat in stats:
			if stats[stat] != 0:
				lines.append(Words.stat_line(stat, stats[stat]))
	lines.append(Words.name_of(card.kind, card.id))
	return HavenOffer.Smithing.new("%+d" % gear.level if gear.level > 0 else "", lines[0])


func _scrap(stashed: HavenView.Stashed) -> HavenOffer:
	var offer := HavenOffer.of_stashed(stashed).propose(stashed.salvage, tr("Salvage"))
	offer.receipt = tr("Salvaged")
	var scrap := stashed.salvage.scrap
	var words := {"count": scrap.count, "material": Words.name_of("material", scrap.material)}
	offer.say(tr("Breaks down to {count} {material}.").format(words))
	return offer.warn(stashed)
