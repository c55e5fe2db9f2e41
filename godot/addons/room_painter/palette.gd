@tool
extends VBoxContainer
## Everything that the open drawing can be painted with, and the chosen brush's options.

signal chosen(brush: Brush)

const Brush := preload("brush.gd")
const Kinds := preload("kinds.gd")
const Pictures := preload("pictures.gd")
const ICON_SIDE := 32
const ELSEWHERE := "From elsewhere"
const BOSSES := "Bosses"
const GROUPS: Dictionary[String, String] = {
	Brush.GROUND: "Ground",
	Brush.MONSTER: "Monsters",
	Brush.PROP: "Props",
	Brush.TRAP: "Traps",
	Brush.ROOM: "Rooms (drag a rectangle)",
}

var search := LineEdit.new()
var tree := Tree.new()
var waves: Array[Button] = []
var elite := CheckBox.new()
var gives := OptionButton.new()

var _foe_options := HBoxContainer.new()
var _brush := Brush.new(Brush.GROUND, "#")


func _init() -> void:
	size_flags_vertical = Control.SIZE_EXPAND_FILL
	search.placeholder_text = "Search the palette"
	search.clear_button_enabled = true
	search.text_changed.connect(_filter.unbind(1))
	search.text_submitted.connect(_choose_first.unbind(1))
	tree.hide_root = true
	# Letters choose tools.
	tree.allow_search = false
	tree.scroll_horizontal_enabled = false
	tree.size_flags_vertical = Control.SIZE_EXPAND_FILL
	tree.add_theme_constant_override(&"v_separation", 0)
	tree.item_selected.connect(_on_row_selected)
	_add_foe_options()
	gives.fit_to_longest_item = false
	gives.clip_text = true
	gives.tooltip_text = "A reward for touching the props that you paint next"
	gives.item_selected.connect(_announce.unbind(1))
	for child: Control in [search, tree, _foe_options, gives]:
		add_child(child)


## `things` are the catalogue's.
func fill(things: Array, kind: String, world: String, pictures: Pictures) -> void:
	tree.clear()
	tree.create_item()
	var groups: Dictionary[String, TreeItem] = {}
	for title: String in GROUPS.values() + [BOSSES, ELSEWHERE]:
		groups[title] = tree.get_root().create_child()
		groups[title].set_text(0, title)
		groups[title].set_selectable(0, false)
	var grounds := Brush.GROUNDS.merged(Brush.ARENA_GROUNDS if kind == Kinds.ARENA else {})
	for glyph: String in grounds:
		_add_row(groups[GROUPS[Brush.GROUND]], Brush.new(Brush.GROUND, glyph), grounds[glyph], pictures)
	gives.clear()
	_add_gift("Gives nothing", "")
	for thing: Dictionary in things:
		if thing["kind"] == "reward":
			_add_gift("Gives %s (%s)" % [thing["name"], thing["id"]], thing["id"])
		elif thing["kind"] != Brush.ROOM or kind == Kinds.ARENA:
			_add_row(
				groups[_group_of(thing, world)],
				Brush.new(thing["kind"], thing["id"]),
				thing["name"],
				pictures
			)
	_filter()
	if not _select(_brush):
		_select(Brush.new(Brush.GROUND, "#"))


## Takes up a brush from the drawing.
func pick(brush: Brush) -> void:
	search.clear()
	if _select(brush):
		tree.scroll_to_item(tree.get_selected())


## Props that lie in no world's folder are every world's, but such monsters are the hero's summons.
func _group_of(thing: Dictionary, world: String) -> String:
	var is_shared: bool = thing["world"] == "" and thing["kind"] != Brush.MONSTER
	if thing["world"] != world and not is_shared:
		return ELSEWHERE
	return BOSSES if thing.get("is_boss") else GROUPS[thing["kind"]]


func _add_foe_options() -> void:
	var label := Label.new()
	label.text = "Wave"
	_foe_options.add_child(label)
	var group := ButtonGroup.new()
	for wave: int in range(1, Kinds.MOST_WAVES + 1):
		var button := Button.new()
		button.text = str(wave)
		button.tooltip_text = "The monsters that you paint next come in wave %d" % wave
		button.theme_type_variation = &"FlatButton"
		button.toggle_mode = true
		button.button_group = group
		button.pressed.connect(_announce)
		waves.append(button)
		_foe_options.add_child(button)
	waves[0].button_pressed = true
	elite.text = "Elite"
	elite.pressed.connect(_announce)
	_foe_options.add_child(elite)


func _add_gift(text: String, id: String) -> void:
	gives.add_item(text)
	gives.set_item_metadata(gives.item_count - 1, id)


func _add_row(group: TreeItem, brush: Brush, title: String, pictures: Pictures) -> void:
	var row := group.create_child()
	row.set_text(0, title)
	row.set_tooltip_text(0, "%s\n%s %s" % [title, brush.kind, brush.id])
	row.set_metadata(0, brush)
	if brush.kind != Brush.ROOM:
		row.set_icon(0, pictures.icon_of(brush, roundi(ICON_SIDE * get_theme_default_base_scale())))


func _rows() -> Array[TreeItem]:
	var rows: Array[TreeItem] = []
	for group: TreeItem in tree.get_root().get_children():
		rows.append_array(group.get_children())
	return rows


func _filter() -> void:
	if tree.get_root() == null:
		return
	var wanted := search.text.strip_edges()
	for group: TreeItem in tree.get_root().get_children():
		group.visible = false
		group.collapsed = wanted.is_empty() and group.get_text(0) == ELSEWHERE
	for row: TreeItem in _rows():
		row.visible = wanted.is_empty() or row.get_tooltip_text(0).containsn(wanted)
		if row.visible:
			row.get_parent().visible = true


## A whole name goes before a part of one.
func _choose_first() -> void:
	var found := _rows().filter(func(row: TreeItem) -> bool: return row.visible)
	var exact := found.filter(
		func(row: TreeItem) -> bool: return row.get_text(0).nocasecmp_to(search.text) == 0
	)
	if not found.is_empty():
		((exact + found)[0] as TreeItem).select(0)


func _select(brush: Brush) -> bool:
	for row: TreeItem in _rows():
		var offered: Brush = row.get_metadata(0)
		if offered.kind == brush.kind and offered.id == brush.id:
			row.uncollapse_tree()
			row.select(0)
			waves[clampi(brush.wave, 1, waves.size()) - 1].button_pressed = true
			elite.button_pressed = brush.is_elite
			for index: int in gives.item_count:
				if gives.get_item_metadata(index) == brush.gives:
					gives.select(index)
			_announce()
			return true
	return false


## A reward that was chosen for a chest must not pass to the next cask.
func _on_row_selected() -> void:
	gives.select(0)
	_announce()


func _announce() -> void:
	var offered: Brush = tree.get_selected().get_metadata(0) if tree.get_selected() != null else _brush
	_brush = Brush.new(offered.kind, offered.id)
	_foe_options.visible = _brush.kind == Brush.MONSTER
	gives.visible = _brush.kind == Brush.PROP
	if _foe_options.visible:
		_brush.wave = waves.find(waves[0].button_group.get_pressed_button()) + 1
		_brush.is_elite = elite.button_pressed
	if gives.visible:
		_brush.gives = gives.get_selected_metadata()
	chosen.emit(_brush)
