class_name ControlPicker
extends RefCounted
## What the monkey can see to press, and which of it to press next.

## These end a run, or lead to where the monkey would otherwise spend most of its time.
const SHUNNED: Dictionary[StringName, float] = {
	&"Abandon": 0.1,
	&"LargeText": 0.2,
	&"PlainFont": 0.2,
	&"Settings": 0.3,
	&"ShowSettings": 0.2,
	&"Progress": 0.5
}
## However often a control has been pressed, it keeps this much of its appeal.
const LEAST_APPEAL := 0.01

var _presses: Dictionary[int, int] = {}


## The controls that take a touch, scrolled out of sight or not.
static func controls_of(front: Node) -> Array:
	var found := front.find_children("*", "BaseButton", true, false)
	found += (
		front.find_children("*", "Slider", true, false) + front.find_children("*", "LineEdit", true, false)
	)
	return found.filter(func(control): return control.is_visible_in_tree() and not control.get(&"disabled"))


static func rect_of(control: Control) -> Rect2:
	return control.get_global_transform_with_canvas() * Rect2(Vector2.ZERO, control.size)


## The part of the view in which a control can show.
static func window_of(control: Control) -> Rect2:
	var window := control.get_viewport_rect()
	while not control.top_level and control.get_parent() is Control:
		control = control.get_parent()
		if control is ScrollContainer and window.intersects(rect_of(control)):
			window = window.intersection(rect_of(control))
	return window


static func reach_of(control: Control) -> Rect2:
	return rect_of(control).intersection(window_of(control))


func forget_presses() -> void:
	_presses.clear()


## A control, the likelier the less it has been pressed; or null.
func choose(front: Node, dice: RandomNumberGenerator, is_heard: bool) -> Control:
	var controls := controls_of(front)
	if controls.is_empty():
		return null
	var keys := controls.map(func(control): return _key_of(control, front))
	var appeals := PackedFloat32Array()
	for index in controls.size():
		var control: Control = controls[index]
		var novelty := maxf(pow(1.0 + _presses.get(keys[index], 0), -2.0), LEAST_APPEAL)
		var shunning: float = SHUNNED.get(control.name, 1.0)
		appeals.append(novelty * shunning)
	var chosen := dice.rand_weighted(appeals)
	var control: Control = controls[chosen]
	var is_live := (
		control is ThumbButton or control.get_mouse_filter_with_override() != Control.MOUSE_FILTER_IGNORE
	)
	if is_heard and is_live and reach_of(control).has_area():
		_presses[keys[chosen]] = _presses.get(keys[chosen], 0) + 1
	return control


# By place, since the names that the engine gives to rows differ from one run to the next.
func _key_of(control: Control, front: Node) -> int:
	var holder := control.get_parent()
	return hash([front.scene_file_path, control.get_index(), holder.get_index(), holder.get_child_count()])
