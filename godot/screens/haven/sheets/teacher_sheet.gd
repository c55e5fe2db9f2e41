extends HavenSheet
## Each class's traits.


func _show() -> void:
	classes.show_classes(view.classes, view.class_id)
	_show_heading(
		tr("{hero}: learnt once, kept for good").format({"hero": Words.name_of("class", view.class_id)}),
		&"DimLabel"
	)
	var offers: Array[HavenOffer] = []
	for lesson in _game.lessons(view.class_id):
		offers.append(_lesson(lesson))
	_show_offers(offers, tr("There is nothing to teach this class."))


func _lesson(lesson: HavenView.Lesson) -> HavenOffer:
	var offer := HavenOffer.of_entry("trait", lesson.id).propose(lesson.quote, tr("Learn"))
	offer.receipt = tr("Learnt")
	offer.ticked = lesson.quote.refusal == CommandView.Refusal.COMPLETE
	if lesson.quote.refusal == CommandView.Refusal.LACKS_TRAIT:
		var first := tr("Learn {name} first.").format({"name": Words.name_of("trait", lesson.after)})
		offer.note = first
		offer.locked = true
		offer.hindrance = first
	return offer
