class_name LayoutChecker
extends RefCounted
## Measures what is on the screen against the rules of layout.

const LEAST_TARGET := 32.0
## How far from the edge of the holding hand a thumb can press in a fight, with no change of grip.
const FIGHTING_REACH := 150.0
const LEADING_STYLES: Array[StringName] = [&"PrimaryButton", &"BigButton", &"DangerButton"]
const ROUND_STYLES: Array[StringName] = [&"ActionButton", &"AbilityButton"]
const SLACK := 0.51

var _root: Node
var _view: Rect2
var _safe: Rect2
var _faults: Array[String] = []


## Each as `rule: path "text"`. `root` is a screen, or the sheet in front of one.
static func faults_of(root: Node) -> Array[String]:
	return LayoutChecker.new(root)._measure()


func _init(root: Node) -> void:
	_root = root
	_view = root.get_viewport().get_visible_rect()
	var cut := SafeArea.insets(root.get_window())
	_safe = _view.grow_individual(-cut.x, -cut.y, -cut.z, -cut.w)


func _measure() -> Array[String]:
	var shown: Array[Control] = []
	_gather(_root, shown)
	var texts: Array[TextBounds] = []
	var faces: Array[Control] = []
	for control in shown:
		var bounds := TextBounds.of(control)
		if bounds != null:
			texts.append(bounds)
			_check_text(bounds)
		if control is BaseButton or control is LineEdit or control is Slider:
			_check_target(control)
			if not control.get(&"flat"):
				faces.append(control)
		if control is ScrollContainer and control.size.y < minf(LEAST_TARGET, control.get_child(0).size.y):
			_note("clipped", control)
	_check_overlaps(texts, faces)
	return _faults


func _gather(node: Node, shown: Array[Control]) -> void:
	if node is Window or node.get(&"visible") == false or (node is CanvasItem and node.modulate.a == 0.0):
		return
	if node is Control:
		shown.append(node)
	for child in node.get_children():
		_gather(child, shown)


func _check_text(bounds: TextBounds) -> void:
	if bounds.breaks_a_word:
		_note("broken word", bounds.control)
	if bounds.strands_a_mark:
		_note("stranded mark", bounds.control)
	if bounds.is_cut_short or _spills(bounds):
		_note("clipped", bounds.control)
	_check_safe(bounds.control, bounds.rect)


## Whether text runs out of the button, panel or window that holds it. A list may be longer than its window.
func _spills(bounds: TextBounds) -> bool:
	var rect := bounds.rect
	for holder in _holders(bounds.control):
		var frame := _rect_of(holder)
		if holder is ScrollContainer:
			rect = Rect2(rect.position.x, frame.position.y, rect.size.x, frame.size.y)
		var has_edge: bool = holder is PanelContainer or (holder is Button and not holder.flat)
		if (has_edge or holder.clip_contents) and not frame.grow(SLACK).encloses(rect):
			return true
	return false


func _check_target(target: Control) -> void:
	var rect := _rect_of(target)
	if minf(rect.size.x, rect.size.y) < LEAST_TARGET:
		_note("small target", target)
	_check_safe(target, rect)
	if _is_needed(target) and not _is_in_reach(target, rect):
		_note("out of reach", target)


func _check_safe(control: Control, rect: Rect2) -> void:
	var scroll := _scroll_of(control)
	if scroll != null:
		rect = Rect2(rect.position.x, _rect_of(scroll).position.y, rect.size.x, scroll.size.y)
	if not _safe.grow(SLACK).encloses(rect):
		_note("outside the safe area", control)


## What play cannot go on without: the pad, the Haven's places, a screen's leading buttons,
## a sheet's footer, and every choice of a sheet that must be answered.
## A place that the Haven's map lists needs the map's button in its stead.
func _is_needed(target: Control) -> bool:
	if target is Station:
		return not _root.has_node("%Places") or _root.get_node("%Places").button_of(target.place) == null
	if target.name == &"ShowPlaces" or target.theme_type_variation in LEADING_STYLES + ROUND_STYLES:
		return true
	if _root is Sheet:
		return not _root.dismissible or _root.footer.is_ancestor_of(target)
	return _holders(target).any(func(holder): return holder is ButtonPad or holder is ReplayBar)


## A thumb covers the lower half of the screen, and half a target must lie there.
func _is_in_reach(target: Control, rect: Rect2) -> bool:
	var scroll := _scroll_of(target)
	var lowest := rect.end.y if scroll == null else minf(rect.end.y, _rect_of(scroll).end.y)
	if lowest - LEAST_TARGET / 2.0 < _view.get_center().y:
		return false
	var edge := 0.0 if Settings.current().left_handed else _view.end.x
	return (
		target.theme_type_variation not in ROUND_STYLES or absf(rect.get_center().x - edge) <= FIGHTING_REACH
	)


func _check_overlaps(texts: Array[TextBounds], faces: Array[Control]) -> void:
	var patches := texts.map(func(bounds): return _patch(bounds.control, bounds.rect))
	patches += faces.map(func(face): return _patch(face, _rect_of(face)))
	for first in texts.size():
		var one: Dictionary = patches[first]
		for second in range(first + 1, patches.size()):
			var other: Dictionary = patches[second]
			if not one.rect.intersects(other.rect) or other.control == one.control:
				continue
			var both: Rect2 = one.rect.intersection(other.rect)
			if one.scroll != other.scroll:
				both = both.intersection(one.window).intersection(other.window)
			if both.has_area() and not _card_of(other.control).is_ancestor_of(one.control):
				_note("overlaps %s" % other.control.name, one.control)


## A card is a button with its own lines laid over it, both children of one container.
func _card_of(control: Control) -> Node:
	return control.get_parent() if control is Button and control.get_parent() is MarginContainer else control


func _patch(control: Control, rect: Rect2) -> Dictionary:
	var scrolls := _holders(control).filter(func(holder): return holder is ScrollContainer)
	var window: Rect2 = scrolls.reduce(func(seen, scroll): return seen.intersection(_rect_of(scroll)), _view)
	return {"control": control, "rect": rect.grow(-SLACK), "scroll": scrolls, "window": window}


func _holders(control: Control) -> Array[Control]:
	var holders: Array[Control] = []
	while not control.top_level and control.get_parent() is Control:
		control = control.get_parent()
		holders.append(control)
	return holders


func _scroll_of(control: Control) -> ScrollContainer:
	var scroll: ScrollContainer = null
	for holder in _holders(control):
		if holder is ScrollContainer:
			scroll = holder
	return scroll


func _rect_of(control: Control) -> Rect2:
	return control.get_global_transform_with_canvas() * Rect2(Vector2.ZERO, control.size)


func _note(rule: String, control: Control) -> void:
	var text: String = control.atr(control.text) if &"text" in control else ""
	var fault := '%s: %s "%s"' % [rule, _root.get_path_to(control), text.left(40).c_escape()]
	if fault not in _faults:
		_faults.append(fault)
