extends HavenSheet
## Forging from plans, improving and salvaging.


func show_outcome(deal: Dictionary, denial: String) -> void:
	if not (deal.has("forge") and denial.is_empty()):
		super(deal, denial)
		if deal.has("improve") and denial.is_empty():
			detail.anvil.strike()
		return
	# A second tap meant for Forge must not land on Wear.
	detail.close()
	detail.closed.connect(_show_forged.bind(view.newest), CONNECT_ONE_SHOT)


# What was made is shown with its affixes, and can be put on at once.
func _show_forged(newest: Dictionary) -> void:
	if not is_open():
		return
	var made := Offer.of_thing(newest)
	made.smithing = _worth_of(made.card)
	if made.card.usable:
		made.propose(newest.wear, tr("Wear"))
	_on_offer_chosen(made)
	detail.title = tr("Forged")
	detail.anvil.strike()


func _show() -> void:
	_show_tabs({"forge": tr("Forge"), "improve": tr("Improve"), "salvage": tr("Salvage")})
	var nothing := tr("Your stash is empty. Forge something, or bring it up alive.")
	match tab:
		"forge":
			_show_offers(view.plans.map(_plan), tr("The smith has no plans."))
		"improve":
			_show_offers(view.stash.entries.map(_improvement), nothing, view.stash.total)
		"salvage":
			_show_offers(view.stash.entries.map(_scrap), nothing, view.stash.total)


func _plan(entry: Dictionary) -> Offer:
	var offer := Offer.of_thing(entry).propose(entry.quote, tr("Forge"))
	offer.smithing = _worth_of(offer.card)
	if entry.rolls > 0:
		var text := tr_n(
			"Comes with {count} random affix.", "Comes with {count} random affixes.", entry.rolls
		)
		offer.smithing[1] = text.format({"count": entry.rolls})
	if entry.quote.denial == "lacks_plan":
		offer.unknown = true
		offer.title = tr("Unknown plan")
		offer.note = ""
		if entry.world != null:
			offer.note = tr("Seek it in: {world}").format({"world": Words.name_of("world", entry.world)})
	return offer


func _improvement(entry: Dictionary) -> Offer:
	var offer := Offer.of_thing(entry).propose(entry.improve, tr("Improve"))
	offer.repeats = true
	offer.rival = {}
	offer.smithing = _worth_of(offer.card)
	if entry.improve.denial == "complete":
		offer.ticked = true
		offer.note = tr("It can go no higher.")
		offer.say(offer.note, &"GoodLabel")
		return offer
	var gains: Array[String] = []
	for stat: String in entry.improved.stats:
		var gain: int = entry.improved.stats[stat] - entry.card.stats.get(stat, 0)
		if gain != 0:
			gains.append(Words.stat_line(stat, gain))
	offer.note = "\n".join(gains)
	offer.note_style = &"GoodLabel"
	offer.say(tr("Level {level} adds:").format({"level": entry.improved.level}), &"SectionLabel")
	offer.say(offer.note, &"GoodLabel")
	return offer


# The number that the smith's work has changed.
func _worth_of(card: Dictionary) -> Array[String]:
	var lines := PackedStringArray()
	if card.get("tenths_per_second") != null:
		var amount := Words.decimal("%.1f" % (card.tenths_per_second / 10.0))
		lines.append(tr("{amount} damage a second").format({"amount": amount}))
	for stats: Dictionary in [card.level_stats, card.stats]:
		for stat: String in stats:
			if stats[stat] != 0:
				lines.append(Words.stat_line(stat, stats[stat]))
	lines.append(Words.name_of(card.kind, card.id))
	return ["%+d" % card.level if card.level > 0 else "", lines[0]]


func _scrap(entry: Dictionary) -> Offer:
	var offer := Offer.of_thing(entry).propose(entry.salvage, tr("Salvage"))
	offer.receipt = tr("Salvaged")
	offer.gain = entry.card.salvage
	var words := {"count": offer.gain.count, "material": Words.name_of("material", offer.gain.material)}
	offer.say(tr("Breaks down to {count} {material}.").format(words))
	return offer.warn(entry)
