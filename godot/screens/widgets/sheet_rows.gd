@tool
extends VBoxContainer
## Hangs a sheet's scroll bar in the frame's margin, where its room is always kept. A bar that narrowed the
## text would change the sheet's height, which decides whether there is a bar, and it might never rest.


func _ready() -> void:
	sort_children.connect(_hang_scroll_bar)


func _hang_scroll_bar() -> void:
	var scroll: ScrollContainer = $Scroll
	scroll.size.x = size.x + scroll.get_v_scroll_bar().get_minimum_size().x
