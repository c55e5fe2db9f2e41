class_name SandboxTab
extends VBoxContainer
## A page of the panel, with a picker. It is filled only while it shows, so that a reload stays quick.

var run: SandboxRun

var _is_stale := false

@onready var picker: SandboxPicker = $Picker


func _notification(what: int) -> void:
	if what == NOTIFICATION_VISIBILITY_CHANGED and is_visible_in_tree():
		fill_if_stale()


## Call it when what the page lists may have changed.
func refresh() -> void:
	_is_stale = true
	if is_visible_in_tree():
		fill_if_stale()


func fill_if_stale() -> void:
	if _is_stale:
		_is_stale = false
		_fill()


## For an heir.
func _fill() -> void:
	pass


## Lists content by name. `id_in` then gives the choice. An empty id is "None".
static func offer(button: OptionButton, kind: String, ids: Array[String], current: String) -> void:
	button.clear()
	for id in ids:
		button.add_item("None" if id.is_empty() else Words.name_of(kind, id))
		button.set_item_metadata(-1, id)
	button.select(maxi(ids.find(current), 0))


static func id_in(button: OptionButton) -> String:
	return "" if button.selected < 0 else button.get_selected_metadata()
