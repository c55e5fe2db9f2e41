extends HavenSheet
## Each class's drop odds, level by level.

const DICE := preload("res://ui/icons/dice.png")


func _show() -> void:
	classes.show_classes(view.classes, view.class_id)
	var text := tr(
		"Some drops are weapons that the {hero} can't use. Better odds turn them into gear that fits."
	)
	_show_heading(text.format({"hero": Words.name_of("class", view.class_id)}), &"DimLabel")
	var odds := _game.odds(view.class_id)
	var offers: Array[HavenOffer] = []
	for level in odds.shares.size():
		offers.append(_level(odds, level))
	_show_offers(offers, "")


func _level(odds: HavenView.Odds, level: int) -> HavenOffer:
	var offer := HavenOffer.new()
	var words := {"level": level, "share": odds.shares[level]}
	offer.id = str(level)
	offer.icon = DICE
	offer.title = tr("Odds {level}").format(words)
	offer.ticked = level == odds.level
	offer.note = (
		tr("{share}% of them are turned.").format(words) if level > 0 else tr("Drops are left to chance.")
	)
	var rule := tr("{share}% of other classes' weapons drop as gear that you can use instead.")
	offer.say(rule.format(words) if level > 0 else offer.note)
	offer.say(tr("Nothing that you can use ever gets rarer."), &"DimLabel")
	if level == odds.level + 1:
		offer.propose(odds.quote, tr("Raise odds"))
	elif level > odds.level:
		offer.locked = true
		offer.say(tr("Odds {level} comes first.").format({"level": level - 1}), &"HeadingLabel")
	return offer
