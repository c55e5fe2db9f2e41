class_name CodexSheet
extends HavenSheet
## All that has been met, by kind and group, and a world at a time. The rest shows as silhouettes, or
## says what opens it.

signal epilogue_chosen(id: String)

const GROUP := preload("res://screens/haven/parts/codex_group.tscn")
const PAGE_ROW := preload("res://screens/haven/parts/page_row.tscn")
const LOCK_PANEL := "res://screens/haven/parts/lock_panel.tscn"
const TAB_ICONS: Dictionary[HavenView.CodexKind, Texture2D] = {
	HavenView.CodexKind.MONSTER: preload("res://ui/icons/skull.png"),
	HavenView.CodexKind.GEAR: preload("res://icons/reward/weapon.png"),
	HavenView.CodexKind.CONSUMABLE: preload("res://ui/icons/flask.png"),
	HavenView.CodexKind.CHARM: preload("res://icons/reward/charm.png"),
	HavenView.CodexKind.PAGE: preload("res://ui/icons/page.png"),
	HavenView.CodexKind.EVENT: preload("res://ui/icons/codex_events.png"),
	HavenView.CodexKind.ENCOUNTER: preload("res://ui/icons/codex_places.png"),
	HavenView.CodexKind.THING: preload("res://ui/icons/codex_things.png"),
	HavenView.CodexKind.PERSON: preload("res://ui/icons/codex_people.png"),
	HavenView.CodexKind.SCHOOL: preload("res://ui/icons/codex_schools.png"),
	HavenView.CodexKind.CALLING: preload("res://ui/icons/codex_callings.png"),
	HavenView.CodexKind.EPILOGUE: preload("res://ui/icons/codex_endings.png"),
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
## These have a row each, and the rest a tile.
const LISTED: Array[HavenView.CodexKind] = [
	HavenView.CodexKind.PERSON,
	HavenView.CodexKind.SCHOOL,
	HavenView.CodexKind.CALLING,
	HavenView.CodexKind.EPILOGUE,
]
const BOSS_TILE := Vector2(107, 80)
## Twelve tabs do not fit across a phone, so they stand in two even rows.
const TABS_ACROSS := 6
## The pixels to a cell of a room's plan, on its tile and on its own sheet.
const PLAN_ZOOMS := Vector2i(3, 7)
## Thirty figures take too long to load at once, so each frame paints tiles for this long.
const PAINTING_USEC := 4000

var tiles: Dictionary[String, Button] = {}

## The one on show, in a tab that goes by world.
var world := ""

var _worlds: Array[String] = []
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
		(tiles[entry.id] as Tile).show_picture(_picture_of(entry), not entry.is_met and entry.lock == null)


func arrive(greeting: String) -> void:
	super(greeting)
	world = ""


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
		HavenView.CodexKind.PERSON: tr("People"),
		HavenView.CodexKind.SCHOOL: tr("Schools"),
		HavenView.CodexKind.CALLING: tr("Callings"),
		HavenView.CodexKind.EPILOGUE: tr("Endings"),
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
	var offers: Array[HavenOffer] = []
	if _kind in LISTED:
		offers.assign(entries.map(_listed))
		entries = []
	_show_offers(offers, tr("There are none."))
	(%List as Control).visible = _kind in LISTED
	(%Nothing as Control).visible = offers.is_empty() and entries.is_empty()
	_show_groups(_of_one_world(entries))


# It is the world last entered, until another is turned to.
func _of_one_world(entries: Array[HavenView.CodexEntry]) -> Array[HavenView.CodexEntry]:
	_worlds.clear()
	for entry in entries:
		if not entry.world.is_empty() and entry.world not in _worlds:
			_worlds.append(entry.world)
	if _worlds.is_empty():
		return entries
	page = maxi(_worlds.find(view.world if world.is_empty() else world), 0)
	world = _worlds[page]
	_show_pager(_worlds.size(), Words.name_of("world", world))
	return entries.filter(func(entry: HavenView.CodexEntry) -> bool: return entry.world == world)


func _size_tabs() -> void:
	var gap := tabs.get_theme_constant(&"h_separation")
	for button: Control in tabs.get_children():
		# Just too wide for one more to a row.
		button.custom_minimum_size.x = maxf(ceilf((tabs.size.x + gap) / (TABS_ACROSS + 1)), Hud.LEAST_TARGET)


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
		_add_school_lock(rule, school)
	for entry in entries:
		var tile := _add_page(flow, entry) if _kind == HavenView.CodexKind.PAGE else _add_tile(flow, entry)
		var is_named := entry.is_met or entry.lock != null and _kind == HavenView.CodexKind.CHARM
		tile.accessibility_name = Words.name_of(_content_kind(), entry.id) if is_named else tr("Not yet met")
		tile.disabled = not entry.is_met and entry.lock == null
		tile.pressed.connect(_read.bind(entry))
		tiles[entry.id] = tile
	%Groups.add_child(group)


func _add_school_lock(under: Control, school: String) -> void:
	for entry in _game.codex(HavenView.CodexKind.SCHOOL):
		if entry.id == school and entry.lock != null:
			var panel: LockPanel = Nodes.add_scene(under.get_parent(), LOCK_PANEL)
			under.get_parent().move_child(panel, under.get_index() + 1)
			panel.show_lock(entry.lock)


func _add_page(flow: Node, entry: HavenView.CodexEntry) -> Button:
	var row: Button = PAGE_ROW.instantiate()
	if entry.is_met:
		row.text = Words.name_of("page", entry.id)
	elif entry.lock != null:
		row.text = LockPanel.summary(entry.lock)
		row.icon = OfferRow.LOCK
		row.theme_type_variation = &"RowButton"
	flow.add_child(row)
	return row


func _add_tile(flow: Node, entry: HavenView.CodexEntry) -> Button:
	var tile := Tile.add_to(flow)
	var rarity := ItemView.Rarity.COMMON if entry.card == null else entry.card.rarity
	tile.theme_type_variation = "Slot" + (ItemSlot.rarity_style(rarity) if entry.is_met else "Empty")
	tile.custom_minimum_size = BOSS_TILE if entry.is_boss else TILES[_kind]
	tile.show_picture(null)
	tile.show_lock(entry.lock != null)
	_unpainted.append(entry)
	return tile


func _listed(entry: HavenView.CodexEntry) -> HavenOffer:
	var offer := HavenOffer.of_entry(tab, entry.id).shut(entry.lock)
	match _kind:
		HavenView.CodexKind.PERSON when not entry.is_met:
			offer.lines.clear()
			offer.does = ""
		HavenView.CodexKind.CALLING:
			offer.section = Words.name_of("class", entry.class_id)
			offer.say(tr("For the {hero}").format({"hero": offer.section}), &"DimLabel")
		HavenView.CodexKind.EPILOGUE:
			offer.icon = TAB_ICONS[_kind]
			if entry.is_met:
				offer.note = tr("Watch it again")
			else:
				offer.title = tr("An ending")
	return offer


func _read(entry: HavenView.CodexEntry) -> void:
	var offer := HavenOffer.new().shut(entry.lock)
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
		HavenView.CodexKind.PAGE when not entry.is_met:
			offer.title = tr("A missing page")
		HavenView.CodexKind.PAGE:
			offer.say(Words.lore_of(tab, entry.id), &"PageLabel")
		HavenView.CodexKind.MONSTER:
			offer.figure = entry.id
			offer.say(Words.rule_of(tab, entry.id))
			if entry.has_veteran:
				offer.say(_veteran_line(entry), &"AffixLabel")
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


func _veteran_line(entry: HavenView.CodexEntry) -> String:
	var line := tr("Its third phase: {rule}") if entry.is_boss else tr("As a veteran: {rule}")
	return line.format({"rule": Words.rule_of("veteran", entry.id)})


func _on_offer_chosen(offer: HavenOffer) -> void:
	if _kind == HavenView.CodexKind.EPILOGUE and offer.lock == null:
		epilogue_chosen.emit(offer.id)
	else:
		super(offer)


func _on_page_turned(by: int) -> void:
	world = _worlds[page + by]
	super(by)
