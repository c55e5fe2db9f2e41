class_name LastTouch
extends RefCounted
## Where the thumb last was, so that a choice which can't be undone is never put under it.

## How far a thumb wanders when it taps at one place.
const WANDER := 6.0

static var _point := Vector2.INF


static func note(event: InputEvent) -> void:
	if event is InputEventScreenTouch and not (event as InputEventScreenTouch).canceled:
		_point = (event as InputEventScreenTouch).position
	elif event is InputEventKey or event is InputEventJoypadButton:
		forget()


static func forget() -> void:
	_point = Vector2.INF


## Infinite if keys are in use.
static func point() -> Vector2:
	return _point


## How far a control that would rest there must be raised to be clear of a thumb.
static func lift_above(thumb: Vector2, resting: Rect2) -> float:
	var reach := resting.grow(WANDER)
	return ceilf(reach.end.y - thumb.y) if reach.has_point(thumb) else 0.0
