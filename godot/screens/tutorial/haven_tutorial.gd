@warning_ignore("missing_tool")
class_name HavenTutorial
extends SafeArea
## Teaches the Haven: its people first, and after a visit to one of them the way back down.

const SCENE := "res://screens/tutorial/haven_tutorial.tscn"
const LESSONS: Dictionary[String, String] = {
	"haven": "This is the Haven. Tap its people to spend what you brought up.",  # gettext
	"gate": "When you are ready, choose a world and a class, and go down again.",  # gettext
}

## The one on show, or "".
var lesson := ""

var _targets: Dictionary[String, Control] = {}

@onready var tip: Tip = %Tip


func _ready() -> void:
	if Nodes.runs_alone(self):
		tip.say(LESSONS["haven"])


func _process(_delta: float) -> void:
	if _targets.is_empty():
		return
	if Sheet.top() is HavenSheet:
		Lessons.note_taught("gate" if Sheet.top() is GateSheet else "haven")
		if lesson:
			Lessons.note_taught(lesson)
	var next := "" if Sheet.top() != null else _first_untaught()
	if next != lesson:
		lesson = next
		tip.hide()
		if lesson:
			tip.say(LESSONS[lesson])
	if lesson:
		# Speech may hang above a person's head.
		var headroom: int = (_targets[lesson] as Station).head_height if _targets[lesson] is Station else 0
		tip.point_at(_targets[lesson].get_global_rect().grow_side(SIDE_TOP, -headroom - 2))


static func add_to(haven: Haven) -> HavenTutorial:
	var tutorial: HavenTutorial = Nodes.add_scene(haven, SCENE)
	tutorial._targets = {"haven": haven.chapel.station_of("smith"), "gate": haven.gate_button}
	return tutorial


func _first_untaught() -> String:
	for each in LESSONS:
		if not Lessons.was_taught(each):
			return each
	return ""
