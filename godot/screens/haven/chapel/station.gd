class_name Station
extends Button
## An unseen button over someone or something in the chapel, with a name plate and a mark.

enum Mark { NONE, AFFORDABLE, NEW }

const MARKS: Dictionary[Mark, Texture2D] = {
	Mark.NEW: Marks.NEW,
	Mark.AFFORDABLE: Marks.AFFORDABLE,
}

@export var place := ""
## From the top of the button down to where speech should point.
@export var head_height := 0

var mark := Mark.NONE

@onready var _plate: Container = %Plate


func _ready() -> void:
	if not Nodes.runs_alone(self):
		(%Name as Label).text = accessibility_name
	_plate.sort_children.connect(follow_insets)
	get_viewport().size_changed.connect(follow_insets, CONNECT_DEFERRED)
	button_down.connect(_press.bind(true))
	button_up.connect(_press.bind(false))


func show_mark(shown: Mark) -> void:
	mark = shown
	(%Mark as TextureRect).texture = MARKS.get(mark)
	(%Mark as TextureRect).visible = MARKS.has(mark)
	(%Name as Label).theme_type_variation = &"CoinLabel" if MARKS.has(mark) else &"HeadingLabel"


## Hides the name plate for as long as this part of the view covers it.
func make_way_for(covered: Rect2) -> void:
	_plate.visible = not covered.intersects(_plate.get_global_rect())


## Slides a long name at the edge of a narrow screen inward. The Haven leaves the tree for a replay.
func follow_insets() -> void:
	if not is_inside_tree():
		return
	var centred := global_position.x + floorf((size.x - _plate.size.x) / 2.0)
	_plate.global_position.x = clampf(centred, 1.0, get_viewport_rect().size.x - _plate.size.x - 1.0)


func _press(down: bool) -> void:
	_plate.position.y += 1.0 if down else -1.0
	_plate.modulate = Colours.of.tint_pressed if down else Color.WHITE
