class_name ScreenEdge
extends Node2D
## Bands round the screen: cold while the world waits, red when the hero is hurt, violet with the candle out.

const BANDS: int = 5
const BAND: float = 4.0

## From 0 to 1: the candle is out.
var dread: float = 0.0:
	set(value):
		if value != dread:
			dread = value
			queue_redraw()

var _gnaw: float = 0.0
var _hush: float = 0.0
var _wound: float = 0.0
var _view := Vector2.ZERO


## From 0 to 1.
func wound(strength: float) -> void:
	if Settings.current().flashes:
		_wound = maxf(_wound, strength)


## The dark has taken some health.
func gnaw() -> void:
	if Settings.current().flashes:
		_gnaw = 1.0


func advance(delta: float, hush: float) -> void:
	var view: Vector2 = get_viewport_rect().size
	if hush != _hush or _wound > 0.0 or _gnaw > 0.0 or view != _view:
		queue_redraw()
	# It belongs to the screen, so it undoes the zoom of the camera that carries it.
	scale = Vector2.ONE / (get_parent() as Camera2D).zoom
	_view = view
	_hush = hush
	_wound = move_toward(_wound, 0.0, delta * 2.5)
	_gnaw = move_toward(_gnaw, 0.0, delta * 1.5)


func _draw() -> void:
	_draw_frame(Colours.of.hush, _hush * 0.75)
	_draw_frame(Colours.of.dark, dread * 0.14 + _gnaw * 0.2)
	_draw_frame(Colours.of.wound, _wound * 0.55)


func _draw_frame(colour: Color, strength: float) -> void:
	if strength <= 0.0:
		return
	for band: int in BANDS:
		var outer: Rect2 = Rect2(Vector2.ZERO, _view).grow(-band * BAND)
		var paint := Color(colour, strength * pow(1.0 - float(band) / BANDS, 1.5))
		for y: float in [outer.position.y, outer.end.y - BAND]:
			draw_rect(Rect2(outer.position.x, y, outer.size.x, BAND), paint)
		for x: float in [outer.position.x, outer.end.x - BAND]:
			draw_rect(Rect2(x, outer.position.y + BAND, BAND, outer.size.y - BAND * 2.0), paint)
