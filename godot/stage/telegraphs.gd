class_name Telegraphs
extends Node2D
## The shapes on the ground: blows to come, blows just landed, and the ability's preview.

const LANDING_SECONDS: float = 0.22
const MOST_LANDINGS: int = 10
## How much of a threat's hatch and fill is repeated over the figures.
const BODY_OVER_FIGURES: float = 0.1
## More threats than this would pile up into a blot that hides the figures in it.
const BOLD_THREATS: int = 4

## Above the figures. Threats are repeated there, so that no boss, crowd or blast hides one.
@export var overlay: Node2D

var _strikes: Dictionary[int, Dictionary] = {}
var _marks: Dictionary[int, AreaMark] = {}
var _echoes: Dictionary[int, AreaMark] = {}
var _landings: Dictionary[AreaMark, float] = {}
var _preview := AreaMark.new()
## Drawn in place of no preview, so that the shader is compiled before the first fight needs it.
var _blank := ImageTexture.create_from_image(Image.create_empty(1, 1, false, Image.FORMAT_RG8))


func _ready() -> void:
	add_child(_preview)
	_preview.paint(&"opacity", 0.8)


func clear() -> void:
	show_strikes([], Callable())
	for mark: AreaMark in _landings.keys():
		_landings.erase(mark)
		mark.free()


## `mask_of` takes a strike's uid.
func show_strikes(strikes: Array, mask_of: Callable) -> void:
	var before: Dictionary[int, Dictionary] = _strikes
	_strikes = {}
	for strike: Dictionary in strikes:
		var uid: int = strike.uid
		_strikes[uid] = strike
		if before.has(uid) and before[uid].area == strike.area:
			before.erase(uid)
			continue
		before.erase(uid)
		_remove(uid)
		_add(strike, mask_of.call(uid))
	for uid: int in before:
		_remove(uid)
	_thin_out()


func mark_of(uid: int) -> AreaMark:
	return _marks.get(uid)


func show_landing(mask: Dictionary, colour: Color, strength: float) -> void:
	if _landings.size() >= MOST_LANDINGS:
		return
	var mark := AreaMark.new()
	mark.show_mask(mask, "own")
	mark.paint(&"landed", true)
	mark.paint(&"colour", colour)
	mark.paint(&"body", strength)
	add_child(mark)
	move_child(mark, 0)
	_landings[mark] = 0.0


## An empty mask blanks it.
func show_preview(mask: Dictionary) -> void:
	if mask.is_empty():
		_preview.texture = _blank
	else:
		_preview.show_mask(mask, "own")


## `tick` has a fraction. A shape is full on the last tick that it is shown.
func advance(delta: float, tick: float) -> void:
	for uid: int in _marks:
		var strike: Dictionary = _strikes[uid]
		var fill: float = (tick + 1.0 - strike.began) / maxf(strike.lands - strike.began, 1.0)
		_marks[uid].paint(&"fill", fill)
		if _echoes.has(uid):
			_echoes[uid].paint(&"fill", fill)
	for mark: AreaMark in _landings.keys():
		var share: float = _landings[mark] / LANDING_SECONDS
		_landings[mark] += delta
		mark.paint(&"fill", 0.35 + share * 1.2)
		mark.paint(&"opacity", 1.0 - share * share)
		if share >= 1.0:
			_landings.erase(mark)
			mark.free()


func _add(strike: Dictionary, mask: Dictionary) -> void:
	var mark := AreaMark.new()
	mark.show_mask(mask, strike.bearing)
	add_child(mark)
	_marks[strike.uid] = mark
	if strike.bearing != "threat":
		move_child(mark, 0)
	else:
		var echo := AreaMark.new()
		echo.texture = mark.texture
		echo.position = mark.position
		echo.show_bearing("threat")
		echo.paint(&"body", BODY_OVER_FIGURES)
		echo.paint(&"opacity", 0.9)
		overlay.add_child(echo)
		_echoes[strike.uid] = echo


## The soonest threats stay bold. The rest keep their edge and hatch, on the ground only.
func _thin_out() -> void:
	var threats: Array = _echoes.keys()
	threats.sort_custom(func(a: int, b: int) -> bool: return [_strikes[a].lands, a] < [_strikes[b].lands, b])
	for index: int in threats.size():
		_echoes[threats[index]].visible = index < BOLD_THREATS
		_marks[threats[index]].paint(&"body", 1.0 if index < BOLD_THREATS else 0.45)


func _remove(uid: int) -> void:
	for marks: Dictionary[int, AreaMark] in [_marks, _echoes]:
		if marks.has(uid):
			marks[uid].free()
			marks.erase(uid)
