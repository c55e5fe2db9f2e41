class_name SchoolLook
extends Resource
## A school's colour. It lies beside the school's icon.

static var _colours: Dictionary[String, Color] = {}

@export var colour: Color = Color.WHITE


static func path_of(school: String) -> String:
	return "res://icons/school/%s.tres" % school


## `otherwise` is for what has no school, whose id is empty.
static func colour_of(school: String, otherwise: Color = Colours.of.text_strong) -> Color:
	if school.is_empty():
		return otherwise
	if not _colours.has(school):
		var look: SchoolLook = load(path_of(school))
		_colours[school] = look.colour
	return _colours[school]


static func forget_colours() -> void:
	_colours.clear()


## The small sign that goes beside a line of text.
static func sign_of(school: String) -> Texture2D:
	return load("res://ui/icons/school_%s.png" % school)
