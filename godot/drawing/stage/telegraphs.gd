class_name Telegraphs
extends Node2D
## The shapes on the ground: blows to come, blows just landed, and the ability's preview.

const LANDING_SECONDS: float = 0.22
const MOST_LANDINGS: int = 10
## Of the hero's own shapes. They warn of nothing, so a heap of them is only noise.
const MOST_OWN: int = 4

## Above the figures, where the threats are repeated.
@export var overlay: Node2D

var masks := MaskAtlas.new()

var _strikes: Dictionary[int, StageView.Strike] = {}
var _marks: Dictionary[int, AreaMark] = {}
## The masks of the strikes that the last tick ended: most are about to be shown landing.
## Views are equal only to themselves, so the key is the area's `to_wire`.
var _ended: Dictionary[Array, MaskAtlas.PlacedMask] = {}
var _landings: Dictionary[AreaMark, float] = {}
var _preview := AreaMark.new()
var _threats := ThreatStack.new()
## Drawn in place of no preview, so that the shader is compiled before the first fight needs it.
var _blank: MaskAtlas.PlacedMask = masks.blank()


func _ready() -> void:
	add_child(_preview)
	_preview.ink.a = 0.8
	add_child(_threats)
	overlay.add_child(_threats.echo)
	_threats.warm(_blank)


func clear() -> void:
	show_strikes([])
	_threats.free_spares()
	masks.forget_rings()
	for mark: AreaMark in _landings.keys():
		_landings.erase(mark)
		mark.free()


func show_strikes(strikes: Array[StageView.Strike]) -> void:
	_ended.clear()
	if strikes.is_empty() and _strikes.is_empty():
		return
	var before: Dictionary[int, StageView.Strike] = _strikes
	var has_changed: bool = false
	_strikes = {}
	var own: Array[StageView.Area] = []
	for strike: StageView.Strike in strikes:
		if strike.bearing == StageView.Bearing.OWN:
			if own.size() >= MOST_OWN or own.any(_lies_on.bind(strike.area)):
				continue
			own.append(strike.area)
		_strikes[strike.uid] = strike
	for uid: int in before:
		if not _strikes.has(uid) or _strikes[uid].area.to_wire() != before[uid].area.to_wire():
			_remove(before[uid])
			has_changed = true
	for uid: int in _strikes:
		if not _marks.has(uid):
			_add(_strikes[uid])
		has_changed = has_changed or not before.has(uid) or before[uid].lands != _strikes[uid].lands
	if has_changed:
		_arrange()


func mark_of(uid: int) -> AreaMark:
	return _marks.get(uid)


## On the floor. It is empty if there is no such shape.
func box_of(uid: int) -> Rect2:
	return _marks[uid].transform * _marks[uid].get_rect() if _marks.has(uid) else Rect2()


func show_landing(area: StageView.Area, colour: Color, strength: float) -> void:
	if _landings.size() >= MOST_LANDINGS:
		return
	var mark := AreaMark.new()
	_show_area(mark, area)
	mark.show_landed(colour)
	mark.ink.g = strength
	add_child(mark)
	move_child(mark, 0)
	_landings[mark] = 0.0


## Null blanks it.
func show_preview(area: StageView.Area) -> void:
	if area == null:
		_preview.show_mask(_blank)
	else:
		_preview.show_mask(masks.of_area(area))


## `tick` has a fraction. A shape is full on the last tick that it is shown.
func advance(delta: float, tick: float) -> void:
	for uid: int in _marks:
		var strike: StageView.Strike = _strikes[uid]
		_marks[uid].ink.r = (tick + 1.0 - strike.began) / maxf(strike.lands - strike.began, 1.0)
	for mark: AreaMark in _landings.keys():
		var share: float = _landings[mark] / LANDING_SECONDS
		_landings[mark] += delta
		mark.ink.r = 0.35 + share * 1.2
		mark.ink.a = 1.0 - share * share
		if share >= 1.0:
			_landings.erase(mark)
			mark.free()
	_threats.advance(get_global_transform_with_canvas().affine_inverse() * get_viewport_rect())
	masks.upload()


func _lies_on(one: StageView.Area, other: StageView.Area) -> bool:
	var are_rings: bool = one.shape == StageView.Shape.RING and other.shape == StageView.Shape.RING
	return are_rings and one.origin.distance_to(other.origin) < maxf(one.outer, other.outer)


func _show_area(mark: AreaMark, area: StageView.Area) -> void:
	var ended: MaskAtlas.PlacedMask = _ended.get(area.to_wire())
	if ended != null:
		mark.show_mask(ended)
	elif area.shape == StageView.Shape.RING:
		mark.show_mask(masks.ring(area.inner, area.outer), area.origin.round())
	else:
		mark.show_mask(masks.of_area(area))


func _add(strike: StageView.Strike) -> void:
	var mask: MaskAtlas.PlacedMask = masks.of_strike(strike.uid)
	if strike.bearing == StageView.Bearing.THREAT:
		_marks[strike.uid] = _threats.add(mask)
		return
	var mark := AreaMark.new()
	mark.show_mask(mask)
	mark.show_bearing(strike.bearing)
	add_child(mark)
	move_child(mark, 0)
	_marks[strike.uid] = mark


func _arrange() -> void:
	var order: Array[Vector2i] = []
	for uid: int in _strikes:
		if _strikes[uid].bearing == StageView.Bearing.THREAT:
			order.append(Vector2i(_strikes[uid].lands, uid))
	order.sort()
	var cards: Array[AreaMark] = []
	for threat: Vector2i in order:
		cards.append(_marks[threat.y])
	_threats.arrange(cards)


func _remove(strike: StageView.Strike) -> void:
	var mark: AreaMark = _marks[strike.uid]
	_marks.erase(strike.uid)
	_ended[strike.area.to_wire()] = mark.texture as MaskAtlas.PlacedMask
	if strike.bearing == StageView.Bearing.THREAT:
		_threats.remove(mark)
	else:
		mark.free()
