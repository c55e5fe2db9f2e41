class_name LaggingBar
extends ProgressBar
## A bar whose loss lingers in white before it drains, with a band for any shield.

const LINGER_SECONDS := 0.45
const DRAIN_SECONDS := 0.3

## The width of the frame around the fill.
@export var rim := Vector2(1, 1)

## The HUD's.
var atlas: Atlas
## The share at which it is notched, or 0 for none.
var notch := 0.0:
	set(share):
		notch = share
		queue_redraw()

var _shield := 0
var _drain: Tween
var _lagging := 0.0:
	set(amount):
		_lagging = amount
		queue_redraw()


func _draw() -> void:
	var inside := Rect2(rim, size - rim * 2.0)
	var filled := _width_of(value)
	if _lagging > value:
		_fill(
			Rect2(rim.x + filled, rim.y, _width_of(_lagging) - filled, inside.size.y), Colours.of.health_lost
		)
	if _shield > 0:
		var width := maxf(_width_of(_shield), 2.0)
		_fill(Rect2(rim.x, inside.end.y - 3, width, 3), Colours.of.shield_shade)
		_fill(Rect2(rim.x, inside.end.y - 3, width, 2), Colours.of.shield)
	if notch > 0.0:
		var cut := Rect2(rim.x + _width_of(max_value * notch), 1.0, 1.0, size.y - 2.0)
		_fill(cut.grow(1.0), Colours.of.outline)
		_fill(cut, Colours.of.highlight)


func show_amount(amount: int, full: int, shield := 0) -> void:
	if shield != _shield:
		_shield = shield
		queue_redraw()
	var before := value
	max_value = full
	value = amount
	if value >= before:
		return
	_lagging = maxf(_lagging, before)
	if _drain != null:
		_drain.kill()
	_drain = create_tween()
	_drain.tween_property(self, ^"_lagging", value, DRAIN_SECONDS).set_delay(LINGER_SECONDS)
	_drain.tween_property(self, ^"_lagging", 0.0, 0.0)


func _fill(rect: Rect2, colour: Color) -> void:
	draw_texture_rect(atlas.white, rect, false, colour)


func _width_of(amount: float) -> float:
	return roundf((size.x - rim.x * 2.0) * minf(amount / max_value, 1.0))
