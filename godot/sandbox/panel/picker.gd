class_name SandboxPicker
extends VBoxContainer
## A list that is searched by typing. A double click or Enter chooses.

signal chosen(entry: Entry)
signal selection_changed


class Entry:
	var id: String
	var title: String
	## Shown under the list while it is selected.
	var detail := ""
	var icon: Texture2D

	## An entry of the content, by its name. Some kinds, such as a room, have none but their id.
	static func of(kind: String, content_id: String) -> Entry:
		var entry := Entry.new()
		var named := Words.name_of(kind, content_id)
		entry.id = content_id
		entry.title = content_id.capitalize() if named.is_empty() else named
		entry.detail = "%s.%s\n%s" % [kind, content_id, Words.rule_of(kind, content_id)]
		entry.icon = Art.icon(kind, content_id)
		return entry


var _entries: Array[Entry] = []
## Those that match the search.
var _listed: Array[Entry] = []

@onready var search: LineEdit = $Search
@onready var list: ItemList = $List
@onready var _detail: Label = $Detail


func _ready() -> void:
	search.text_changed.connect(func(_text: String) -> void: _list_matches())
	search.text_submitted.connect(_on_search_submitted)
	search.gui_input.connect(_on_search_input)
	list.item_selected.connect(func(_index: int) -> void: _show_selection())
	list.item_activated.connect(func(_index: int) -> void: choose())


## The search and the selection stay as they were.
func show_entries(entries: Array[Entry]) -> void:
	_entries = entries
	_list_matches()


## Null if nothing matches.
func selected() -> Entry:
	var indices := list.get_selected_items()
	return null if indices.is_empty() else _listed[indices[0]]


func choose() -> void:
	search.release_focus()
	if selected() != null:
		chosen.emit(selected())


func _list_matches() -> void:
	var before := selected()
	_listed = _entries.filter(_matches)
	list.clear()
	for entry in _listed:
		list.set_item_tooltip_enabled(list.add_item(entry.title, entry.icon), false)
	var kept := _listed.find_custom(
		func(entry: Entry) -> bool: return before != null and entry.id == before.id
	)
	_select(kept)


func _matches(entry: Entry) -> bool:
	for word in search.text.split(" ", false):
		if not (entry.title + " " + entry.id).containsn(word):
			return false
	return true


func _select(index: int) -> void:
	if not _listed.is_empty():
		list.select(clampi(index, 0, _listed.size() - 1))
		list.ensure_current_is_visible()
	_show_selection()


func _show_selection() -> void:
	_detail.text = "Nothing matches." if selected() == null else selected().detail
	selection_changed.emit()


# Letters that come in the same frame as Enter are told of only after it.
func _on_search_submitted(_text: String) -> void:
	_list_matches()
	choose()


func _on_search_input(event: InputEvent) -> void:
	var way := int(event.is_action_pressed(&"ui_down", true)) - int(event.is_action_pressed(&"ui_up", true))
	if way != 0:
		_select(_listed.find(selected()) + way)
		search.accept_event()
