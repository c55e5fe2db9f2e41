class_name PlacesSheet
extends Sheet
## Every place of the Haven under the thumb, for a screen too short or too large to reach them in the chapel.

signal chosen(place: String)

const FACE := Vector2(38, 38)


func _ready() -> void:
	Nodes.clear(%People)
	for button: Button in %Places.get_children():
		button.pressed.connect(_choose.bind(button.name.to_lower()))


## The rescued have a face each, and whoever has news is marked.
func show_household(household: HavenView.Household) -> void:
	for person in household.people:
		var button := button_of(person.id)
		if button == null:
			button = _add_face(person.id)
		CornerMark.put_on(button, Station.NEWS if person.has_news else null)
	(%People as Control).visible = %People.get_child_count() > 0


## Null for someone who is not home.
func button_of(place: String) -> Button:
	var path := NodePath(place.to_pascal_case())
	return %Places.get_node(path) if %Places.has_node(path) else %People.get_node_or_null(path)


func _add_face(person: String) -> Button:
	var face := Tile.add_to(%People)
	face.name = person.to_pascal_case()
	face.theme_type_variation = &"CardButton"
	face.custom_minimum_size = FACE
	face.size_flags_horizontal = SIZE_EXPAND_FILL
	face.accessibility_name = Words.name_of("person", person)
	face.show_picture(Art.icon("person", person))
	face.pressed.connect(_choose.bind(person))
	return face


func _choose(place: String) -> void:
	if is_open():
		close()
		chosen.emit(place)
