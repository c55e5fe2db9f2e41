@warning_ignore("missing_tool")
class_name HavenTutorial
extends SafeArea
## Teaches the Haven: the keepsake that a first run pays for, its people, and then the way back down.

const SCENE := "res://screens/tutorial/haven_tutorial.tscn"
const LESSONS: Dictionary[String, String] = {
	"keepsake": "Tap the peddler for a keepsake: a charm to start with.",  # gettext
	"haven": "This is the Haven. Tap its people to spend what you brought up.",  # gettext
	"gate": "When you are ready, choose a world and a class, and go down again.",  # gettext
}

## The one on show, or "".
var lesson := ""

var _haven: Haven
var _targets: Dictionary[String, Control] = {}

@onready var tip: Tip = %Tip


func _ready() -> void:
	if Nodes.runs_alone(self):
		tip.say(LESSONS["haven"])


func _process(_delta: float) -> void:
	if _targets.is_empty():
		return
	if Sheet.top() is HavenSheet:
		_note_visit(Sheet.top() as HavenSheet)
	var next := "" if Sheet.top() != null or _haven.is_celebrating() else _first_untaught()
	if next != lesson:
		lesson = next
		tip.hide()
		if lesson:
			tip.say(LESSONS[lesson])
	_point()


static func add_to(haven: Haven) -> HavenTutorial:
	var tutorial: HavenTutorial = Nodes.add_scene(haven, SCENE)
	tutorial._haven = haven
	haven.chapel.speech.began.connect(tutorial._point)
	tutorial._targets = {
		"keepsake": haven.chapel.station_of("peddler"),
		"haven": haven.chapel.station_of("smith"),
		"gate": haven.gate_button
	}
	return tutorial


func _point() -> void:
	if lesson:
		# Speech may hang above a person's head.
		var headroom: int = (_targets[lesson] as Station).head_height if _targets[lesson] is Station else 0
		var target := _targets[lesson].get_global_rect().grow_side(SIDE_TOP, -headroom - 2)
		var bubble := _haven.chapel.speech.covered()
		tip.point_at(Rect2() if bubble.intersects(target) else target)
		tip.visible = not bubble.intersects(tip.get_global_rect())


# The keepsake is pointed to on each homecoming, until the peddler has been seen with one to sell.
func _note_visit(sheet: HavenSheet) -> void:
	Lessons.note_taught("gate" if sheet is GateSheet else "haven")
	if sheet.place == "peddler" and _haven.household.can_buy_keepsake:
		Lessons.note_taught("keepsake")
	if lesson and lesson != "keepsake":
		Lessons.note_taught(lesson)


func _first_untaught() -> String:
	for each in LESSONS:
		if not Lessons.was_taught(each) and (each != "keepsake" or _haven.household.can_buy_keepsake):
			return each
	return ""
