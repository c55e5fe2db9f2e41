extends HavenSheet
## All that has been met, by kind and group. The rest shows as silhouettes.

const GROUP := preload("res://screens/haven/parts/codex_group.tscn")
const PAGE_ROW := preload("res://screens/haven/parts/page_row.tscn")
const TAB_ICONS := {
	"monster": preload("res://ui/icons/skull.png"),
	"gear": preload("res://icons/reward/weapon.png"),
	"consumable": preload("res://ui/icons/flask.png"),
	"charm": preload("res://icons/reward/charm.png"),
	"page": preload("res://ui/icons/page.png"),
}
const TILES := {
	"monster": Vector2(52, 46),
	"gear": Vector2(33, 33),
	"consumable": Vector2(52, 46),
	"charm": Vector2(33, 33)
}
const BOSS_TILE := Vector2(107, 80)
## Thirty figures take too long to load at once, so each frame paints tiles for this long.
const PAINTING_USEC := 4000

var tiles: Dictionary[String, Button] = {}

var _unpainted: Array[Dictionary] = []


func _process(_delta: float) -> void:
	var until := Time.get_ticks_usec() + PAINTING_USEC
	while not _unpainted.is_empty() and Time.get_ticks_usec() < until:
		var entry: Dictionary = _unpainted.pop_front()
		(tiles[entry.id] as Tile).show_picture(Art.icon(entry.kind, entry.id), not entry.met)


func _show() -> void:
	var names := {
		"monster": tr("Monsters"),
		"gear": tr("Gear"),
		"consumable": tr("Supplies"),
		"charm": tr("Charms"),
		"page": tr("Pages"),
	}
	var choice := func(id: String) -> Dictionary: return {"id": id, "text": names[id], "icon": TAB_ICONS[id]}
	tabs.show_choices(names.keys().map(choice), tab)
	_show_heading(_counted(names[tab], view.entries), &"HeadingLabel")
	(%Met as ProgressBar).max_value = view.entries.size()
	(%Met as ProgressBar).value = _met(view.entries)
	tiles.clear()
	_unpainted.clear()
	Nodes.clear(%Groups)
	var groups := {}
	for entry: Dictionary in view.entries:
		groups.get_or_add(_group_of(entry), []).append(entry)
	for group: String in groups:
		_add_group(group, groups[group])


func _counted(heading: String, entries: Array) -> String:
	var parts := {"name": heading, "met": _met(entries), "total": entries.size()}
	return tr("{name}: {met} of {total}").format(parts)


func _met(entries: Array) -> int:
	return entries.filter(func(entry: Dictionary) -> bool: return entry.met).size()


func _group_of(entry: Dictionary) -> String:
	match tab:
		"monster", "page":
			return Words.name_of("world", entry.world)
		"gear":
			var armours := tr("Armour", "a heading over several")
			return {"weapon": tr("Weapons"), "armour": armours, "trinket": tr("Trinkets")}[entry.slot]
		"charm":
			return tr("Any class") if entry["class"] == null else Words.name_of("class", entry["class"])
	return ""


func _add_group(heading: String, entries: Array) -> void:
	var group := GROUP.instantiate()
	var flow := group.get_node(^"%Tiles")
	Nodes.clear(flow)
	Nodes.write(group.get_node(^"%Heading") as Label, _counted(heading, entries) if heading else "")
	for entry: Dictionary in entries:
		var tile := _add_page(flow, entry) if tab == "page" else _add_tile(flow, entry)
		tile.accessibility_name = Words.name_of(tab, entry.id) if entry.met else tr("Not yet met")
		tile.disabled = not entry.met
		tile.pressed.connect(_read.bind(entry))
		tiles[entry.id] = tile
	%Groups.add_child(group)


func _add_page(flow: Node, entry: Dictionary) -> Button:
	var row: Button = PAGE_ROW.instantiate()
	if entry.met:
		row.text = Words.name_of("page", entry.id)
	flow.add_child(row)
	return row


func _add_tile(flow: Node, entry: Dictionary) -> Button:
	var tile := Tile.add_to(flow)
	var rarity: String = entry.card.rarity if tab == "gear" and entry.met else "common"
	tile.theme_type_variation = "Slot" + (rarity.capitalize() if entry.met else "Empty")
	tile.custom_minimum_size = BOSS_TILE if entry.get("boss") == true else TILES[tab]
	tile.show_picture(null)
	_unpainted.append({"kind": tab, "id": entry.id, "met": entry.met})
	return tile


func _read(entry: Dictionary) -> void:
	var offer := Offer.new()
	offer.title = Words.name_of(tab, entry.id)
	match tab:
		"gear":
			offer.card = entry.card.merged({"usable": true}, true)
		"page":
			offer.say(Words.lore_of(tab, entry.id), &"PageLabel")
		"monster":
			offer.figure = entry.id
			offer.say(Words.rule_of(tab, entry.id))
			offer.say(tr("Slain: {count}").format({"count": entry.kills}), &"SectionLabel")
			offer.say(Words.lore_of(tab, entry.id), &"QuoteLabel")
		_:
			offer = Offer.of_entry(tab, entry.id)
	_on_offer_chosen(offer)
