extends HavenSheet
## All that has been met, by kind and group. The rest shows as silhouettes.

const SILHOUETTE := preload("res://haven/parts/silhouette.tres")
const PAGE := preload("res://ui/icons/page.png")
const TAB_ICONS := {
	"monster": preload("res://ui/icons/skull.png"),
	"gear": preload("res://ui/icons/anvil.png"),
	"consumable": preload("res://ui/icons/flask.png"),
	"charm": preload("res://ui/icons/star.png"),
	"page": PAGE,
}
const TILE := Vector2(32, 32)
const MONSTER_TILE := Vector2(48, 44)
const BOSS_TILE := Vector2(100, 76)

var tiles: Dictionary[String, Button] = {}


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
	_show_heading(_counted(names[tab], view.entries))
	tiles.clear()
	Nodes.clear(%Groups)
	var groups := {}
	for entry: Dictionary in view.entries:
		groups.get_or_add(_group_of(entry), []).append(entry)
	for group: String in groups:
		_add_group(group, groups[group])


func _counted(heading: String, entries: Array) -> String:
	var met := entries.filter(func(entry: Dictionary) -> bool: return entry.met).size()
	return tr("{name}: {met} of {total}").format({"name": heading, "met": met, "total": entries.size()})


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
	if not heading.is_empty():
		Nodes.add_line(%Groups, _counted(heading, entries), &"LoreLabel")
	var flow := HFlowContainer.new()
	%Groups.add_child(flow)
	for entry: Dictionary in entries:
		tiles[entry.id] = _page_button(entry) if tab == "page" else _tile(entry)
		tiles[entry.id].accessibility_name = Words.name_of(tab, entry.id) if entry.met else tr("Not yet met")
		tiles[entry.id].disabled = not entry.met
		tiles[entry.id].pressed.connect(_read.bind(entry))
		flow.add_child(tiles[entry.id])


func _page_button(entry: Dictionary) -> Button:
	var button := Button.new()
	button.theme_type_variation = &"RowButton"
	button.icon = PAGE
	button.text = Words.name_of("page", entry.id) if entry.met else tr("A missing page")
	button.alignment = HORIZONTAL_ALIGNMENT_LEFT
	button.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	button.custom_minimum_size.x = 180
	button.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	return button


func _tile(entry: Dictionary) -> Button:
	var tile := Button.new()
	var picture := TextureRect.new()
	tile.theme_type_variation = &"SlotCommon" if entry.met else &"SlotEmpty"
	tile.custom_minimum_size = TILE
	picture.texture = Art.icon(tab, entry.id)
	if tab == "monster":
		tile.custom_minimum_size = (BOSS_TILE if entry.boss else MONSTER_TILE).max(picture.texture.get_size())
	picture.material = null if entry.met else SILHOUETTE
	picture.mouse_filter = Control.MOUSE_FILTER_IGNORE
	picture.stretch_mode = TextureRect.STRETCH_KEEP_CENTERED
	picture.set_anchors_preset(Control.PRESET_FULL_RECT)
	tile.add_child(picture)
	return tile


func _read(entry: Dictionary) -> void:
	var offer := Offer.new()
	offer.title = Words.name_of(tab, entry.id)
	match tab:
		"gear":
			offer.card = entry.card.merged({"usable": true}, true)
		"page":
			offer.say(Words.lore_of(tab, entry.id), &"LoreLabel")
		"monster":
			offer.say(Words.rule_of(tab, entry.id))
			offer.say(tr("Slain: {count}").format({"count": entry.kills}), &"HeadingLabel")
			offer.say(Words.lore_of(tab, entry.id), &"LoreLabel")
		_:
			offer = Offer.of_entry(tab, entry.id)
	detail.show_figure(entry.id if tab == "monster" else "")
	_on_offer_chosen(offer)
