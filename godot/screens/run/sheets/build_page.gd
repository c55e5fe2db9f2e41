class_name BuildPage
extends VBoxContainer
## The build at a glance: charms, schools, bosses, blessings, and the stats that everything adds up to.

signal charm_tapped(card: BuildView.CharmCard)
signal empty_slot_tapped
## `third_phase` is "" unless this run gives it one.
signal boss_tapped(id: String, third_phase: String)
signal entry_tapped(kind: String, id: String)


func _ready() -> void:
	if Nodes.runs_alone(self):
		size.x = 212
		show_build(BuildSamples.build(), Samples.bag())


func show_build(build: BuildView.Build, bag: RunView.Bag) -> void:
	for list: Control in [%Charms, %Idle, %Others, %Schools, %Bosses, %Blessings]:
		Nodes.clear(list)
	_show_charms(build)
	_show_schools(build)
	for place in build.bosses.size():
		var row := BossRow.add_to(%Bosses, build.bosses[place], place < build.bosses_passed)
		var id := build.bosses[place].id
		row.button.pressed.connect(boss_tapped.emit.bind(id, id if id in build.third_phases else ""))
	_show_blessings(bag.blessings)
	for list: Control in [%Idle, %Others, %Blessings]:
		list.visible = list.get_child_count() > 0
	var gains: Array[String] = []
	var losses: Array[String] = []
	for stat: String in Words.STATS:
		if bag.stats.has(stat):
			var lines := gains if Words.is_gain(stat, bag.stats[stat]) else losses
			lines.append(Words.stat_line(stat, bag.stats[stat]))
	Nodes.write(%Stats, tr("None yet.") if gains.is_empty() and losses.is_empty() else "\n".join(gains))
	Nodes.write(%Losses, "\n".join(losses))


func _show_charms(build: BuildView.Build) -> void:
	(%NoCharms as Control).visible = build.slotted.is_empty()
	for card in build.slotted:
		var slot := _add_slot(ItemSlot.card_of(card))
		slot.pressed.connect(charm_tapped.emit.bind(card))
		if not card.lacks.is_empty():
			slot.show_mark(Marks.IDLE)
	for _slot in range(build.slotted.size(), build.slots):
		_add_slot(null).pressed.connect(empty_slot_tapped.emit)
	for card in build.others:
		var heading := Words.name_of("charm", card.id)
		var caption := tr(CharmSigns.KIND_NAMES[card.kind]) + "\n" + Words.gist_of(card.id, card.rank)
		var row := ListRow.add_to(%Others, Art.icon("charm", card.id), heading, caption)
		row.show_mark(CharmSigns.badge(card))
		row.button.pressed.connect(charm_tapped.emit.bind(card))
	for card: BuildView.CharmCard in build.slotted + build.others:
		if not card.lacks.is_empty():
			var parts := {
				"name": Words.name_of("charm", card.id), "keywords": Words.names_of("keyword", card.lacks)
			}
			SignLine.add_to(
				%Idle, Marks.IDLE, tr("{name} is idle. It needs: {keywords}").format(parts), &"BadLabel"
			)


func _add_slot(card: ItemView.Card) -> ItemSlot:
	var slot: ItemSlot = Nodes.add_scene(%Charms, "res://screens/widgets/item_slot.tscn")
	slot.show_card(card)
	return slot


func _show_schools(build: BuildView.Build) -> void:
	for school in build.schools:
		var tile: SchoolTile = Nodes.add_scene(%Schools, "res://screens/run/sheets/school_tile.tscn")
		tile.show_school(school, build.duo_picks)
		tile.button.pressed.connect(entry_tapped.emit.bind("school", school.id))
	var line := tr_n(
		"{count} pick in each of two schools brings their duo.",
		"{count} picks in each of two schools bring their duo.",
		build.duo_picks
	)
	var icon := CharmSigns.KIND_ICONS[BuildView.CharmKind.DUO]
	(%Duos as SignLine).show_line(icon, line.format({"count": build.duo_picks}), &"DimLabel")


func _show_blessings(ids: Array[String]) -> void:
	(%NoBlessings as Control).visible = ids.is_empty()
	for place in ids.size():
		var id := ids[place]
		if ids.find(id) != place:
			continue
		var heading := Words.name_of("blessing", id)
		if ids.count(id) > 1:
			heading = tr("{name} ({count})").format({"name": heading, "count": ids.count(id)})
		var row := ListRow.add_to(
			%Blessings, Art.icon("blessing", id), heading, Words.rule_of("blessing", id)
		)
		row.button.pressed.connect(entry_tapped.emit.bind("blessing", id))
