class_name BuildPage
extends VBoxContainer
## The hero's charms and blessings, and the stats that everything adds up to.


func _ready() -> void:
	if Nodes.runs_alone(self):
		size.x = 212
		show_build(Samples.bag())


func show_build(bag: RunView.Bag) -> void:
	var charms: Array[String] = []
	for card: ItemView.Card in bag.charms:
		charms.append(card.id)
	_list("charm", charms, %Charms, %NoCharms)
	_list("blessing", bag.blessings, %Blessings, %NoBlessings)
	var lines := PackedStringArray()
	for stat: String in Words.STATS:
		if bag.stats.has(stat):
			lines.append(Words.stat_line(stat, bag.stats[stat]))
	Nodes.write(%Stats, "\n".join(lines) if not lines.is_empty() else tr("None yet."))


func _list(kind: String, ids: Array[String], rows: Control, empty_state: Control) -> void:
	Nodes.clear(rows)
	empty_state.visible = ids.is_empty()
	rows.visible = not ids.is_empty()
	for place in ids.size():
		var id := ids[place]
		if ids.find(id) != place:
			continue
		var heading := Words.name_of(kind, id)
		if ids.count(id) > 1:
			heading = tr("{name} ({count})").format({"name": heading, "count": ids.count(id)})
		ListRow.add_to(rows, Art.icon(kind, id), heading, Words.rule_of(kind, id)).lay_flat()
