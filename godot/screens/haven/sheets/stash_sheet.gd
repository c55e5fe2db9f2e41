extends HavenSheet
## A class's loadout, and what the stash holds for each of its slots.

@onready var slots: LoadoutRow = %Slots


func _show() -> void:
	classes.show_classes(view)
	slots.show_loadout(view.loadout, tab)
	var worn: Dictionary = view.loadout[tab]
	var words := {"hero": Words.name_of("class", view["class"]), "slot": slots.name_of(tab)}
	_show_heading(tr("{hero}: {slot}").format(words))
	if worn.is_empty():
		(%Thing as EntryRow).show_text(LoadoutRow.KINDS[tab], "", tr("Nothing yet."))
	else:
		var thing := Offer.of_thing({"card": worn})
		(%Thing as EntryRow).show_text(thing.icon, thing.title, Words.rule_of(worn.kind, worn.id))
	if tab == "supply":
		_show_offers(view.goods.supplies.map(_supply), tr("No supplies. The peddler sells them."))
	else:
		var nothing := tr("Nothing here fits. Forge it, buy it, or bring it up alive.")
		_show_offers(view.stash.entries.map(_gear), nothing, view.stash.total)


func _gear(entry: Dictionary) -> Offer:
	var offer := Offer.of_thing(entry)
	offer.ticked = view["class"] in entry.wearers
	if not offer.ticked:
		return offer.propose(entry.wear, tr("Wear"))
	offer.rival = {}
	offer.note = tr("Worn")
	return offer.propose(entry.take_off, tr("Take off"))


func _supply(entry: Dictionary) -> Offer:
	var offer := Offer.of_thing(entry)
	offer.ticked = view.loadout.supply.get("id") == entry.card.id
	offer.say(tr("One goes down with you on each run, while they last."), &"DimLabel")
	return (
		offer.propose(entry.unpack, tr("Unpack")) if offer.ticked else offer.propose(entry.pack, tr("Pack"))
	)
