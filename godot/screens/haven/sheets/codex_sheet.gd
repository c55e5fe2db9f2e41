extends HavenSheet
## All that has been met, by kind and group. The rest shows as silhouettes.

const GROUP := preload("res://screens/haven/parts/codex_group.tscn")
const PAGE_ROW := preload("res://screens/haven/parts/page_row.tscn")
const TAB_ICONS: Dictionary[HavenView.CodexKind, Texture2D] = {
	HavenView.CodexKind.MONSTER: preload("res://ui/icons/skull.png"),
	HavenView.CodexKind.GEAR: preload("res://icons/reward/weapon.png"),
	HavenView.CodexKind.CONSUMABLE: preload("res://ui/icons/flask.png"),
	HavenView.CodexKind.CHARM: preload("res://icons/reward/charm.png"),
	HavenView.CodexKind.PAGE: preload("res://ui/icons/page.png"),
	HavenView.CodexKind.EVENT: preload("res://ui/icons/codex_events.png"),
	HavenView.CodexKind.ENCOUNTER: preload("res://ui/icons/codex_places.png"),
	HavenView.CodexKind.THING: preload("res://ui/icons/codex_things.png"),
}
const TILES: Dictionary[HavenView.CodexKind, Vector2] = {
	HavenView.CodexKind.MONSTER: Vector2(52, 46),
	HavenView.CodexKind.GEAR: Vector2(33, 33),
	HavenView.CodexKind.CONSUMABLE: Vector2(52, 46),
	HavenView.CodexKind.CHARM: Vector2(33, 33),
	HavenView.CodexKind.EVENT: Vector2(52, 52),
	HavenView.CodexKind.ENCOUNTER: Vector2(52, 52),
	HavenView.CodexKind.THING: Vector2(52, 46),
}
const BOSS_TILE := Vector2(107, 80)
## Eight tabs do not fit across a phone, so they stand in two even rows.
const TABS_ACROSS := 4
## The pixels to a cell of a room's plan, on its tile and on its own sheet.
const PLAN_ZOOMS := Vector2i(3, 7)
## Thirty figures take too long to load at once, so each frame paints tiles for this long.
const PAINTING_USEC := 4000

var tiles: Dictionary[String, Button] = {}

var _kind := HavenView.CodexKind.MONSTER
var _unpainted: Array[HavenView.CodexEntry] = []


class Group:
	var entries: Array[HavenView.CodexEntry] = []


func _ready() -> void:
	tabs.resized.connect(_size_tabs)
	super()


func _process(_delta: float) -> void:
	var until := Time.get_ticks_usec() + PAINTING_USEC
	while not _unpainted.is_empty() and Time.get_ticks_usec() < until:
		var entry: HavenView.CodexEntry = _unpainted.pop_front()
		(tiles[entry.id] as Tile).show_picture(_picture_of(entry), not entry.is_met)


func _show() -> void:
	var names: Dictionary[HavenView.CodexKind, String] = {
		HavenView.CodexKind.MONSTER: tr("Monsters"),
		HavenView.CodexKind.GEAR: tr("Gear"),
		HavenView.CodexKind.CONSUMABLE: tr("Supplies"),
		HavenView.CodexKind.CHARM: tr("Charms"),
		HavenView.CodexKind.PAGE: tr("Pages"),
		HavenView.CodexKind.EVENT: tr("Events"),
		HavenView.CodexKind.ENCOUNTER: tr("Places", "composed fights, in the Codex"),
		HavenView.CodexKind.THING: tr("Things"),
	}
	var choices: Array[ChoiceRow.Choice] = []
	for kind in names:
		choices.append(ChoiceRow.Choice.new(HavenView.CODEX_KIND_NAMES[kind], names[kind], TAB_ICONS[kind]))
	tabs.show_choices(choices, tab)
	_size_tabs()
	_kind = HavenView.CODEX_KIND_NAMES.find(tab) as HavenView.CodexKind
	var entries := _game.codex(_kind)
	_show_heading(_counted(names[_kind], entries), &"HeadingLabel")
	(%Met as ProgressBar).max_value = entries.size()
	(%Met as ProgressBar).value = _met(entries)
	_show_groups(entries)


func _size_tabs() -> void:
	var gap := tabs.get_theme_constant(&"h_separation")
	for button: Control in tabs.get_children():
		# Just too wide for one more to a row.
		button.custom_minimum_size.x = maxf(ceilf(tabs.size.x / (TABS_ACROSS + 1)) + gap, Hud.LEAST_TARGET)


## The kind of content that the tab lists.
func _content_kind() -> String:
	return "prop" if _kind in [HavenView.CodexKind.EVENT, HavenView.CodexKind.THING] else tab


func _picture_of(entry: HavenView.CodexEntry) -> Texture2D:
	if _kind == HavenView.CodexKind.ENCOUNTER:
		return RoomPlan.picture_of(entry.plan, PLAN_ZOOMS.x)
	return Art.icon(_content_kind(), entry.id)


func _show_groups(entries: Array[HavenView.CodexEntry]) -> void:
	tiles.clear()
	_unpainted.clear()
	Nodes.clear(%Groups)
	var groups: Dictionary[String, Group] = {}
	for entry in entries:
		var heading := _group_of(entry)
		if heading not in groups:
			groups[heading] = Group.new()
		groups[heading].entries.append(entry)
	for heading in groups:
		_add_group(heading, groups[heading].entries)


func _counted(heading: String, entries: Array[HavenView.CodexEntry]) -> String:
	var parts := {"name": heading, "met": _met(entries), "total": entries.size()}
	return tr("{name}: {met} of {total}").format(parts)


func _met(entries: Array[HavenView.CodexEntry]) -> int:
	var count := 0
	for entry in entries:
		if entry.is_met:
			count += 1
	return count


func _group_of(entry: HavenView.CodexEntry) -> String:
	if not entry.world.is_empty():
		return Words.name_of("world", entry.world)
	match _kind:
		HavenView.CodexKind.GEAR:
			var headings: Dictionary[ItemView.Slot, String] = {
				ItemView.Slot.WEAPON: tr("Weapons"),
				ItemView.Slot.ARMOUR: tr("Armour", "a heading over several"),
				ItemView.Slot.TRINKET: tr("Trinkets"),
			}
			return headings[entry.card.gear.slot]
		HavenView.CodexKind.CHARM:
			return _group_of_charm(entry)
	return ""


func _group_of_charm(entry: HavenView.CodexEntry) -> String:
	var headings: Dictionary[BuildView.CharmKind, String] = {
		BuildView.CharmKind.DUO: tr("Duos"),
		BuildView.CharmKind.CURSE: tr("Curses"),
		BuildView.CharmKind.PATH: tr("Paths"),
	}
	if entry.charm_kind in headings:
		return headings[entry.charm_kind]
	return tr("No school") if entry.school.is_empty() else Words.name_of("school", entry.school)


func _add_group(heading: String, entries: Array[HavenView.CodexEntry]) -> void:
	var group := GROUP.instantiate()
	var flow := group.get_node(^"%Tiles")
	Nodes.clear(flow)
	Nodes.write(group.get_node(^"%Heading") as Label, _counted(heading, entries) if heading else "")
	var rule: SignLine = group.get_node(^"%Rule")
	var school := entries[0].school
	if entries[0].charm_kind == BuildView.CharmKind.CHARM and not school.is_empty():
		rule.show_line(SchoolLook.sign_of(school), Words.rule_of("school", school), &"DimLabel")
	for entry in entries:
		var tile := _add_page(flow, entry) if _kind == HavenView.CodexKind.PAGE else _add_tile(flow, entry)
		tile.accessibility_name = (
			Words.name_of(_content_kind(), entry.id) if entry.is_met else tr("Not yet met")
		)
		tile.disabled = not entry.is_met
		tile.pressed.connect(_read.bind(entry))
		tiles[entry.id] = tile
	%Groups.add_child(group)


func _add_page(flow: Node, entry: HavenView.CodexEntry) -> Button:
	var row: Button = PAGE_ROW.instantiate()
	if entry.is_met:
		row.text = Words.name_of("page", entry.id)
	flow.add_child(row)
	return row


func _add_tile(flow: Node, entry: HavenView.CodexEntry) -> Button:
	var tile := Tile.add_to(flow)
	var rarity := ItemView.Rarity.COMMON if entry.card == null else entry.card.rarity
	tile.theme_type_variation = "Slot" + (ItemSlot.rarity_style(rarity) if entry.is_met else "Empty")
	tile.custom_minimum_size = BOSS_TILE if entry.is_boss else TILES[_kind]
	tile.show_picture(null)
	_unpainted.append(entry)
	return tile


func _read(entry: HavenView.CodexEntry) -> void:
	var offer := HavenOffer.new()
	offer.title = Words.name_of(_content_kind(), entry.id)
	match _kind:
		HavenView.CodexKind.GEAR:
			offer.card = entry.card
		HavenView.CodexKind.CHARM:
			offer.card = ItemSlot.card_of(Almanac.charm(entry.id, 1))
			# It is not held, so all its ranks are told.
			offer.card.rank = 0
			if not entry.class_id.is_empty():
				offer.say(
					tr("For the {hero}").format({"hero": Words.name_of("class", entry.class_id)}), &"DimLabel"
				)
		HavenView.CodexKind.PAGE:
			offer.say(Words.lore_of(tab, entry.id), &"PageLabel")
		HavenView.CodexKind.MONSTER:
			offer.figure = entry.id
			offer.say(Words.rule_of(tab, entry.id))
			var foe := Almanac.adversary(entry.id)
			for school in foe.resists:
				offer.say(SignLine.resists(school, foe), &"BadLabel")
			for school in foe.fears:
				offer.say(SignLine.fears(school, foe), &"GoodLabel")
			offer.say(tr("Slain: {count}").format({"count": entry.kills}), &"SectionLabel")
			offer.say(Words.lore_of(tab, entry.id), &"QuoteLabel")
		HavenView.CodexKind.EVENT, HavenView.CodexKind.THING:
			offer.prop = entry.id
			offer.say(Words.rule_of("prop", entry.id))
			offer.say(Words.lore_of("prop", entry.id), &"QuoteLabel")
		HavenView.CodexKind.ENCOUNTER:
			offer.picture = RoomPlan.picture_of(entry.plan, PLAN_ZOOMS.y)
			offer.say(Words.rule_of(tab, entry.id))
			offer.say(Words.names_of("monster", entry.monsters), &"DimLabel")
			offer.say(Words.lore_of(tab, entry.id), &"QuoteLabel")
		_:
			offer = HavenOffer.of_entry(tab, entry.id)
	_on_offer_chosen(offer)
