class_name RecordsRow
extends HBoxContainer
## The ways to the daily descent, a chosen seed, and either the vow stone or the book of deeds.

## `daily`, `seed`, `vows` or `deeds`.
signal chosen(place: String)

## What the gate leaves for the row on the narrowest screen.
const LEAST_ROOM := 218.0

## Vows are sworn at the gate. Elsewhere the book has their place.
@export var is_at_gate := false


func _ready() -> void:
	(%Vows as Control).visible = is_at_gate
	(%Deeds as Control).visible = not is_at_gate
	for button: Button in get_children():
		button.pressed.connect(chosen.emit.bind(button.name.to_lower()))


func show_sworn(count: int) -> void:
	(%Vows as Button).text = RecordWords.vow_count(count) if count > 0 else tr("Vows")
	(%Vows as Button).theme_type_variation = &"DangerButton" if count > 0 else &""
	if count > 0 and get_combined_minimum_size().x > LEAST_ROOM:
		(%Vows as Button).text = "×%d" % count
