class_name WayCard
extends PanelContainer
## One way down: its omen, reward and monsters, or its boss.

## `veteran` is what it may have in this run, or "".
signal monster_tapped(id: String, veteran: String)


func _ready() -> void:
	if Nodes.runs_alone(self):
		size.x = 212
		show_way(Samples.ways()[0])


func show_way(way: RunView.Way) -> void:
	var has_boss := not way.boss.is_empty()
	(%Boss as Control).visible = has_boss
	if has_boss:
		(%Boss as Showcase).show_figure(way.boss)
	Nodes.write(%BossName, Words.name_of("monster", way.boss) if has_boss else "")
	Nodes.write(%BossRule, Words.rule_of("monster", way.boss) if has_boss else "")
	Nodes.clear(%Affinities)
	if has_boss:
		SignLine.add_affinities(%Affinities, Almanac.adversary(way.boss))
	(%Affinities as Control).visible = %Affinities.get_child_count() > 0
	(%ThirdPhase as Control).visible = way.boss in way.veterans
	if way.boss in way.veterans:
		var rule := Words.rule_of("veteran", way.boss)
		(%ThirdPhase as EntryRow).show_text(LadderWords.VETERAN, LadderWords.third_phase(way.boss), rule)
	Nodes.write(%Arena, Words.lore_of("arena", way.arena) if has_boss else "")
	_show_row(%Omen, "omen", way.omen)
	_show_row(%Reward, "reward", way.reward)
	var elites := way.elites
	(%Elites as Control).visible = elites > 0
	Nodes.write(
		%EliteCount,
		tr_n("{count} elite waits here.", "{count} elites wait here.", elites).format({"count": elites})
	)
	Nodes.clear(%Monsters)
	(%Monsters as Control).visible = not way.monsters.is_empty()
	for id in way.monsters:
		_add_monster(id, id in way.veterans)
	var has_veterans := way.monsters.any(func(id: String) -> bool: return id in way.veterans)
	var warning := tr("Veterans know one more move. Tap to see.") if has_veterans else ""
	(%Veterans as SignLine).show_line(LadderWords.VETERAN, warning, &"BadLabel")


func show_selected(is_selected: bool) -> void:
	(%Tick as Control).visible = is_selected


func _show_row(row: EntryRow, kind: String, id: String) -> void:
	row.visible = not id.is_empty()
	if row.visible:
		row.show_entry(kind, id)


func _add_monster(id: String, may_be_veteran: bool) -> void:
	var tile := Tile.add_to(%Monsters)
	tile.show_picture(Art.icon("monster", id))
	tile.accessibility_name = Words.name_of("monster", id)
	tile.pressed.connect(monster_tapped.emit.bind(id, id if may_be_veteran else ""))
	if may_be_veteran:
		CornerMark.put_on(tile, LadderWords.VETERAN)
