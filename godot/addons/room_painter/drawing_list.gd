@tool
extends Tree
## Every drawing, by world and kind.

signal chosen(key: String)

const Drawings := preload("drawings.gd")
const Kinds := preload("kinds.gd")
const Sketch := preload("sketch.gd")

var rows: Dictionary[String, TreeItem] = {}

var _headings: Dictionary[String, TreeItem] = {}


func _init() -> void:
	hide_root = true
	allow_search = false
	scroll_horizontal_enabled = false
	size_flags_vertical = Control.SIZE_EXPAND_FILL
	# Deferred, as whoever listens may fill the list again.
	item_selected.connect(_announce, CONNECT_DEFERRED)


func fill(drawings: Drawings) -> void:
	var folded := _headings.keys().filter(func(key: String) -> bool: return _headings[key].collapsed)
	clear()
	rows.clear()
	_headings.clear()
	create_item()
	for world: Dictionary in drawings.worlds:
		_heading(get_root(), world["id"], world["name"])
	for kind: String in Kinds.TITLES:
		for sketch: Sketch in drawings.sketches.values():
			if sketch.kind() == kind:
				var world := _heading(get_root(), sketch.world, "In no world")
				rows[sketch.key()] = (
					_heading(world, sketch.world + "/" + kind, Kinds.TITLES[kind] + "s").create_child()
				)
				rows[sketch.key()].set_metadata(0, sketch.key())
				label(sketch)
	for key: String in _headings:
		_headings[key].collapsed = key in folded


func label(sketch: Sketch) -> void:
	if rows.has(sketch.key()):
		rows[sketch.key()].set_text(0, ("(*) " if sketch.is_unsaved() else "") + sketch.drawing["id"])
		rows[sketch.key()].set_tooltip_text(0, sketch.key())


## Of the topmost drawing, or "" if there is none.
func first_key() -> String:
	var row := get_root()
	while row != null and row.get_metadata(0) == null:
		row = row.get_next_in_tree()
	return row.get_metadata(0) if row != null else ""


func point_at(sketch: Sketch) -> void:
	var row := rows[sketch.key()]
	if row != get_selected():
		row.uncollapse_tree()
		row.select(0)


func _heading(parent: TreeItem, key: String, title: String) -> TreeItem:
	if not _headings.has(key):
		_headings[key] = parent.create_child()
		_headings[key].set_text(0, title)
		_headings[key].set_selectable(0, false)
		if parent != get_root():
			_headings[key].set_custom_color(0, Color(get_theme_color(&"font_color"), 0.55))
	return _headings[key]


func _announce() -> void:
	if get_selected() != null:
		chosen.emit(get_selected().get_metadata(0))
