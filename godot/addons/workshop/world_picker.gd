@tool
extends OptionButton
## A list of the worlds, below an entry for none.

## What that entry says.
var none: String


func _init(words: String) -> void:
	none = words
	auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	offer([])


## It keeps its choice if it can.
func offer(worlds: PackedStringArray) -> void:
	var chosen := world()
	clear()
	add_item(none)
	for id: String in worlds:
		add_item(id)
	select(worlds.find(chosen) + 1)


func world() -> String:
	return get_item_text(selected) if selected > 0 else ""


## For the command.
func arguments() -> PackedStringArray:
	return [] if world().is_empty() else ["--world=" + world()]
