class_name PlacesSheet
extends Sheet
## Every place of the Haven under the thumb, for a screen too short or too large to reach them in the chapel.

signal chosen(place: String)


func _ready() -> void:
	for button: Button in %Places.get_children():
		button.pressed.connect(_choose.bind(button.name.to_lower()))


func _choose(place: String) -> void:
	if is_open():
		close()
		chosen.emit(place)
