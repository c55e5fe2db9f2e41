extends HavenSheet
## Each class's traits.


func _show() -> void:
	classes.show_classes(view)
	_show_heading(
		tr("{hero}: learnt once, kept for good").format({"hero": Words.name_of("class", view["class"])}),
		&"DimLabel"
	)
	_show_offers(view.traits.map(_lesson), tr("There is nothing to teach this class."))


func _lesson(entry: Dictionary) -> Offer:
	var offer := Offer.of_entry("trait", entry.id).propose(entry.quote, tr("Learn"))
	offer.note = Words.rule_of("trait", entry.id)
	offer.receipt = tr("Learnt")
	offer.ticked = entry.quote.denial == "complete"
	if entry.quote.denial == "lacks_trait":
		var first := tr("Learn {name} first.").format({"name": Words.name_of("trait", entry.after)})
		offer.note += "\n" + first
		offer.locked = true
		offer.hindrance = first
	return offer
