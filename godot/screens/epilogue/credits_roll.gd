class_name CreditsRoll
extends ScrollContainer
## Rises by itself, until its last line is in the middle of the view.

signal stopped

const PIXELS_A_SECOND := 20.0
const HURRIED := 6.0

var is_hurried := false

var _risen := 0.0


func _ready() -> void:
	set_process(false)
	resized.connect(_leave_room)
	if Nodes.runs_alone(self):
		size = ScreenFit.SMALLEST_VIEW
		show_credits(StorySamples.credits())
		start()
		_risen = size.y


func _process(delta: float) -> void:
	_risen += delta * PIXELS_A_SECOND * (HURRIED if is_hurried else 1.0)
	scroll_vertical = floori(_risen)
	# The lines have no height until they are first laid out.
	if _risen > size.y and _risen >= (%Lines as Control).size.y - size.y:
		set_process(false)
		stopped.emit()


func show_credits(credits: HavenView.Credits) -> void:
	Nodes.clear(%Faces)
	for person in credits.rescued:
		var face := TextureRect.new()
		face.texture = Art.icon("person", person)
		face.stretch_mode = TextureRect.STRETCH_KEEP_CENTERED
		%Faces.add_child(face)
		_add_line(%Faces, Words.name_of("person", person))
	(%Rescued as Control).visible = not credits.rescued.is_empty()
	Nodes.clear(%Tallies)
	_add_line(%Tallies, tr("Descents: {count}").format({"count": credits.runs}))
	_add_line(%Tallies, tr("Wins: {count}").format({"count": credits.wins}))
	_add_line(%Tallies, tr("Slain: {count}").format({"count": credits.kills}))
	if credits.rung > 0:
		_add_line(%Tallies, tr("Highest rung won: {rung}").format({"rung": credits.rung}))
	var pages := {"name": tr("Pages"), "met": credits.pages_read, "total": credits.pages}
	_add_line(%Tallies, tr("{name}: {met} of {total}").format(pages))


func start() -> void:
	show()
	set_process(true)


func _add_line(parent: Node, text: String) -> void:
	Nodes.add_line(parent, text).horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER


func _leave_room() -> void:
	(%Lead as Control).custom_minimum_size.y = maxf(
		size.y - (%Lines as Control).get_theme_constant(&"separation"), 0.0
	)
	(%Tail as Control).custom_minimum_size.y = (
		floorf(size.y / 2.0) - (%Lines as Control).get_theme_constant(&"separation")
	)
