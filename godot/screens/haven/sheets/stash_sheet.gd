extends HavenSheet
## A class's loadout, and what the stash holds for each of its slots.

@onready var slots: LoadoutRow = %Slots


func _show() -> void:
	var loadout := _game.loadout(view.class_id)
	classes.show_classes(view.classes, view.class_id)
	slots.show_loadout(loadout, tab)
	var words := {"hero": Words.name_of("class", view.class_id), "slot": slots.name_of(tab)}
	_show_heading(tr("{hero}: {slot}").format(words))
	_show_worn(LoadoutRow.card_in(loadout, tab))
	if tab == "supply":
		_show_supplies(loadout.supply)
	else:
		var nothing := tr("Nothing here fits. Forge it, buy it, or bring it up alive.")
		_show_stash(ItemView.SLOT_NAMES.find(tab) as ItemView.Slot, false, _gear, nothing)


func _show_worn(worn: ItemView.Card) -> void:
	if worn == null:
		(%Thing as EntryRow).show_text(LoadoutRow.KINDS[tab], "", tr("Nothing yet."))
	else:
		var thing := HavenOffer.of_card(worn)
		(%Thing as EntryRow).show_text(thing.icon, thing.title, Words.rule_of(worn.kind, worn.id))


func _show_supplies(packed: ItemView.Card) -> void:
	var offers: Array[HavenOffer] = []
	for good in _game.goods(view.class_id).supplies:
		offers.append(_supply(good, packed != null and packed.id == good.card.id))
	_show_offers(offers, tr("No supplies. The peddler sells them."))


func _gear(stashed: HavenView.Stashed) -> HavenOffer:
	var offer := HavenOffer.of_stashed(stashed)
	offer.say(tr("Gear from the Haven survives death."), &"GoodLabel")
	offer.ticked = view.class_id in stashed.wearers
	if not offer.ticked:
		return offer.propose(stashed.wear, tr("Wear"))
	offer.note = tr("Worn")
	return offer.propose(stashed.take_off, tr("Take off"))


func _supply(good: HavenView.Good, is_packed: bool) -> HavenOffer:
	var offer := HavenOffer.of_good(good)
	offer.ticked = is_packed
	offer.say(
		tr("One goes down with you on each run, while they last. Dailies and chosen seeds take none."),
		&"DimLabel"
	)
	return offer.propose(good.unpack, tr("Unpack")) if is_packed else offer.propose(good.pack, tr("Pack"))
