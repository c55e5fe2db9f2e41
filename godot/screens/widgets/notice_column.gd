class_name NoticeColumn
extends VBoxContainer
## Keeps a notice's plate off every title, landmark, control and other notice. With no room, it is unseen.
## Its children are a spacer and the plate.

## Controls that are neither buttons nor titles, and that no notice may cover: a logo, a gauge.
const LANDMARKS := &"landmarks"
## Buttons that a notice may cover, since a crowded screen would have no room for it. They rest meanwhile.
const GIVING_WAY := &"giving_way"
const COLUMNS := &"notice_columns"
const TITLES: Array[StringName] = [&"TitleLabel", &"RibbonLabel"]
const GAP := 1.0
## Looking walks the whole screen. Once nothing has moved for this many frames, it looks only this often.
const CALM_FRAMES := 7

## The room above the plate, where nothing is in the way.
@export var clearance := 64

var has_room := false:
	set(value):
		has_room = value
		modulate.a = float(value)

## All else that decides its place, as of the last frame.
var _seen := []
var _taken_before: Array[Rect2] = []
## Frames since anything moved.
var _calm := 0

@onready var _spacer: Control = get_child(0)
@onready var _plate: Control = get_child(1)


func _ready() -> void:
	add_to_group(COLUMNS)
	has_room = false


func _process(_delta: float) -> void:
	var sheet := Sheet.top()
	if not is_visible_in_tree() or (sheet != null and not sheet.is_at_rest()):
		if has_room:
			has_room = false
		_calm = 0
		return
	var seen := [
		0 if sheet == null else sheet.get_instance_id(), get_viewport_rect(), _rect_at(0.0), has_room
	]
	_calm = _calm + 1 if seen == _seen else 0
	_seen = seen
	if _calm > CALM_FRAMES and _calm % CALM_FRAMES != 0:
		return
	var taken := _taken(sheet)
	if taken != _taken_before:
		_taken_before = taken
		_calm = 0
	# It stays where it is for as long as it can, to be read.
	if has_room and _is_free(_spacer.custom_minimum_size.y, taken):
		return
	var tops: Array[float] = [clearance, 0.0]
	for rect in taken:
		tops.append(rect.end.y + GAP - global_position.y)
		tops.append(rect.position.y - GAP - global_position.y - _plate.size.y)
	var best := INF
	for top in tops:
		if absf(top - clearance) < absf(best - clearance) and _is_free(top, taken):
			best = top
	has_room = best < INF
	if has_room:
		_spacer.custom_minimum_size.y = best


static func covers(control: Control) -> bool:
	for column: NoticeColumn in control.get_tree().get_nodes_in_group(COLUMNS):
		if column.has_room and column._plate.get_global_rect().intersects(control.get_global_rect()):
			return true
	return false


func _is_free(top: float, taken: Array[Rect2]) -> bool:
	var rect := _rect_at(top)
	var bottom := get_viewport_rect().size.y - SafeArea.insets(get_window()).w
	return top >= 0.0 and rect.end.y <= bottom and not taken.any(rect.intersects)


func _rect_at(top: float) -> Rect2:
	return Rect2(Vector2(_plate.global_position.x, global_position.y + top), _plate.size)


func _taken(sheet: Sheet) -> Array[Rect2]:
	var taken: Array[Rect2] = []
	_gather((get_tree().root as Node) if sheet == null else sheet, get_viewport_rect(), taken)
	for landmark: Control in get_tree().get_nodes_in_group(LANDMARKS):
		var rect := landmark.get_global_rect()
		if landmark.is_visible_in_tree() and (sheet == null or not sheet.frame_rect().intersects(rect)):
			taken.append(rect)
	for other: NoticeColumn in get_tree().get_nodes_in_group(COLUMNS):
		if other != self and other.has_room:
			taken.append(other._rect_at(other._spacer.custom_minimum_size.y))
	return taken


# `window` is the part of the view in which the node's children can show.
func _gather(node: Node, window: Rect2, taken: Array[Rect2]) -> void:
	for child in node.get_children():
		var control := child as Control
		var inside := window
		if control != null:
			if not control.visible:
				continue
			if _must_show(control) and window.intersects(control.get_global_rect()):
				taken.append(window.intersection(control.get_global_rect()))
			if control is ScrollContainer:
				inside = window.intersection(control.get_global_rect())
		elif child is Stage or child is Sound or (child is CanvasItem and not (child as CanvasItem).visible):
			continue
		if child.get_child_count() > 0:
			_gather(child, inside, taken)


func _must_show(control: Control) -> bool:
	if control.is_in_group(GIVING_WAY):
		return false
	if control is BaseButton or control is LineEdit or control is Slider:
		return control is ThumbButton or control.mouse_filter != MOUSE_FILTER_IGNORE
	return control.theme_type_variation in TITLES
