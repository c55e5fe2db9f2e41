class_name Station
extends Button
## An unseen button over someone or something in the chapel, with a name plate and a mark.

enum Mark { NONE, AFFORDABLE, NEW }

const NEWS := preload("res://ui/icons/speech.png")
const BOB_SECONDS := 0.5
const MARKS: Dictionary[Mark, Texture2D] = {
	Mark.NEW: Marks.NEW,
	Mark.AFFORDABLE: Marks.AFFORDABLE,
}

@export var place := ""
## From the top of the button down to where speech should point.
@export var head_height := 0
## With none, the mark hangs overhead.
@export var has_plate := true

var mark := Mark.NONE
## They have something to say.
var has_news := false

var _age := 0.0

@onready var _plate: Container = %Plate
@onready var _overhead: Sprite2D = %Overhead


func _ready() -> void:
	if not Nodes.runs_alone(self):
		(%Name as Label).text = accessibility_name
	_plate.visible = has_plate
	if not has_plate:
		add_to_group(NoticeColumn.GIVING_WAY)
	_plate.sort_children.connect(follow_insets)
	get_viewport().size_changed.connect(follow_insets, CONNECT_DEFERRED)
	button_down.connect(_press.bind(true))
	button_up.connect(_press.bind(false))


func _process(delta: float) -> void:
	_age += delta
	if not has_plate:
		disabled = NoticeColumn.covers(self)
	if _overhead.texture != null:
		var bob := floorf(fmod(_age / BOB_SECONDS, 2.0))
		var picture := _overhead.texture.get_size()
		_overhead.position = Vector2((size.x - picture.x) / 2.0, head_height - picture.y - bob).floor()


func show_mark(shown: Mark) -> void:
	mark = shown
	(%Mark as TextureRect).texture = MARKS.get(mark)
	(%Mark as TextureRect).visible = MARKS.has(mark)
	(%Name as Label).theme_type_variation = &"CoinLabel" if MARKS.has(mark) else &"HeadingLabel"
	_show_overhead()


func show_news(is_shown: bool) -> void:
	has_news = is_shown
	_show_overhead()


## Hides the name plate and what hangs overhead, for as long as this part of the view covers them.
func make_way_for(covered: Rect2) -> void:
	_plate.visible = has_plate and not covered.intersects(_plate.get_global_rect())
	_overhead.visible = not covered.intersects(_overhead.global_transform * _overhead.get_rect().grow(4.0))


## Slides a long name at the edge of a narrow screen inward. The Haven leaves the tree for a replay.
func follow_insets() -> void:
	if not is_inside_tree():
		return
	var centred := global_position.x + floorf((size.x - _plate.size.x) / 2.0)
	_plate.global_position.x = clampf(centred, 1.0, get_viewport_rect().size.x - _plate.size.x - 1.0)


func _show_overhead() -> void:
	_overhead.texture = NEWS if has_news else null if has_plate else MARKS.get(mark)


func _press(down: bool) -> void:
	_plate.position.y += 1.0 if down else -1.0
	_plate.modulate = Colours.of.tint_pressed if down else Color.WHITE
