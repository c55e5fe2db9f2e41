class_name Pips
extends HBoxContainer
## So many of so many, as dots: a charm's ranks, or a school's picks.

const FULL := preload("res://ui/icons/rank_full.png")
const EMPTY := preload("res://ui/icons/rank_empty.png")


## Hides if there is only one to be had.
func show_count(count: int, most: int) -> void:
	visible = most > 1
	while get_child_count() < most:
		add_child(get_child(0).duplicate())
	for pip: TextureRect in get_children():
		pip.visible = pip.get_index() < most
		pip.texture = FULL if pip.get_index() < count else EMPTY
