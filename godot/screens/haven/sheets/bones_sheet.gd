extends HavenSheet
## Each class's odds, level by level, and the schools that they let it favour and bar.

const DICE := preload("res://ui/icons/dice.png")
const FAVOURING := "A favoured school is always drawn, and is in your first offer."  # gettext
const BARRING := "A barred school is never drawn."  # gettext


func arrive(greeting: String) -> void:
	super(greeting)
	tab = "odds"


func _show() -> void:
	_show_tabs({"odds": tr("Odds"), "favour": tr("Favour"), "bar": tr("Bar", "a verb: keep a school out")})
	classes.show_classes(view.classes, view.class_id)
	var odds := _game.odds(view.class_id)
	var offers: Array[HavenOffer] = []
	# Asking is free, and the schools need the room.
	(%Till as Control).visible = tab == "odds"
	(%Greeting as Control).visible = tab == "odds" and not (%Line as Label).text.is_empty()
	if tab == "odds":
		_show_heading(Words.name_of("class", view.class_id))
		for level in odds.shares.size():
			offers.append(_level(odds, level))
	else:
		_show_heading(_allowance(odds), &"DimLabel")
		for plea in odds.to_favour if tab == "favour" else odds.to_bar:
			offers.append(_plea(odds, plea))
	_show_offers(offers, "")


func _level(odds: HavenView.Odds, level: int) -> HavenOffer:
	var offer := HavenOffer.new()
	var words := {"level": level, "share": odds.shares[level]}
	offer.id = str(level)
	offer.icon = DICE
	offer.title = tr("Odds {level}").format(words)
	offer.ticked = level == odds.level
	if level == 0:
		offer.note = tr("Drops and schools are left to chance.")
		offer.say(offer.note)
		return offer
	_tell_sway(offer, odds.sways[level - 1], odds.sways[level])
	offer.note = tr("Turns {share}% of drops that you can't use.").format(words)
	offer.say(tr("{share}% of other classes' weapons drop as gear that you can use instead.").format(words))
	offer.say(tr("Nothing that you can use ever gets rarer."), &"DimLabel")
	if level == odds.level + 1:
		offer.propose(odds.quote, tr("Raise odds"))
	elif level > odds.level:
		offer.locked = true
		offer.say(tr("Odds {level} comes first.").format({"level": level - 1}), &"HeadingLabel")
	return offer


func _tell_sway(offer: HavenOffer, before: HavenView.Sway, after: HavenView.Sway) -> void:
	var gains := PackedStringArray()
	if after.favours > before.favours:
		gains.append(_may_favour(after.favours))
		offer.say(gains[-1], &"GoodLabel")
		offer.say(tr(FAVOURING))
	if after.bars > before.bars:
		gains.append(_may_bar(after.bars))
		offer.say(gains[-1], &"GoodLabel")
		offer.say(tr(BARRING))
	offer.does = "\n".join(gains)


func _may_favour(count: int) -> String:
	return tr_n("Favour {count} school.", "Favour {count} schools.", count).format({"count": count})


func _may_bar(count: int) -> String:
	return tr_n("Bar {count} school.", "Bar {count} schools.", count).format({"count": count})


# How many schools this tab may name, at a level of odds.
func _most(odds: HavenView.Odds, level: int) -> int:
	return odds.sways[level].favours if tab == "favour" else odds.sways[level].bars


func _allowance(odds: HavenView.Odds) -> String:
	var most := _most(odds, odds.level)
	var line := _odds_needed(odds)
	if most > 0:
		line = _may_favour(most) if tab == "favour" else _may_bar(most)
	var words := {"name": Words.name_of("class", view.class_id), "rule": line}
	return tr(Words.NAMED_RULE).format(words) + "\n" + tr(FAVOURING if tab == "favour" else BARRING)


func _odds_needed(odds: HavenView.Odds) -> String:
	for level in odds.sways.size():
		if _most(odds, level) > 0:
			return tr("Odds {level} comes first.").format({"level": level})
	return Words.reason(CommandView.Refusal.LACKS_ODDS)


func _plea(odds: HavenView.Odds, plea: HavenView.Plea) -> HavenOffer:
	var is_favour := tab == "favour"
	var verb := tr("Favour") if is_favour else tr("Bar", "a verb: keep a school out")
	var offer := HavenOffer.of_entry("school", plea.school).propose(plea.quote, verb)
	offer.ticked = plea.leaning == (DealView.Leaning.FAVOURED if is_favour else DealView.Leaning.BARRED)
	offer.promise = tr(FAVOURING if is_favour else BARRING)
	offer.locked = not offer.is_allowed()
	if offer.ticked:
		offer.verb = tr("Take back")
	if plea.leaning != DealView.Leaning.NONE:
		var is_favoured := plea.leaning == DealView.Leaning.FAVOURED
		offer.note = tr("Favoured") if is_favoured else tr("Barred", "of a school")
		offer.note_style = &"GoodLabel" if is_favoured else &"BadLabel"
	if not plea.displaces.is_empty():
		var displaced := {"name": Words.name_of("school", plea.displaces)}
		offer.say(tr("It takes the place of {name}.").format(displaced), &"WarningLabel")
	if plea.quote.refusal == CommandView.Refusal.LACKS_ODDS:
		offer.hindrance = _odds_needed(odds)
	return offer.shut(plea.lock)
