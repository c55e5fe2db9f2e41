class_name Explanation
extends PanelContainer
## A few lines on a mark that was tapped. Unlike a sheet it takes no touch, so the next one can steer.

const WIDEST := 250.0
const MARGIN := 6.0
## From the tapped point, so that the mark stays in view.
const GAP := 22.0

var _about := Vector2.ZERO

@onready var _rows: Container = $Rows


class Line:
	var icon: Texture2D
	var heading: String
	var text: String

	func _init(its_icon: Texture2D, its_heading: String, its_text: String) -> void:
		icon = its_icon
		heading = its_heading
		text = its_text


func _ready() -> void:
	Nodes.clear(_rows)
	minimum_size_changed.connect(follow_insets, CONNECT_DEFERRED)
	get_viewport().size_changed.connect(follow_insets)
	if Nodes.runs_alone(self):
		explain(MarkWords.new().vitals(SampleGames.fight().status()), Vector2.ZERO)


func explain(lines: Array[Line], about: Vector2) -> void:
	_about = about
	Nodes.clear(_rows)
	for line in lines:
		EntryRow.add_to(_rows).show_text(line.icon, line.heading, line.text)
	show()
	follow_insets()
	create_tween().tween_property(self, ^"modulate:a", 1.0, 0.12).from(0.0)


func covers(point: Vector2) -> bool:
	return visible and get_global_rect().has_point(point)


## Called on every node that has it when the display's insets change.
func follow_insets() -> void:
	if not is_inside_tree():
		return
	var cut := SafeArea.insets(get_window())
	var room := get_viewport_rect().grow_individual(-cut.x, -cut.y, -cut.z, -cut.w).grow(-MARGIN)
	size = Vector2(minf(room.size.x, WIDEST), 0.0)
	# Above the point where it fits, since the thumb comes from below.
	var top := _about.y - GAP - size.y
	if top < room.position.y:
		top = maxf(minf(_about.y + GAP, room.end.y - size.y), room.position.y)
	position = Vector2(room.get_center().x - size.x / 2.0, top).floor()
