class_name StageCamera
extends Camera2D
## Keeps the hero above the thumb, and moves by whole screen pixels so that nothing shimmers.

## Where the hero stands, as a share of the screen's height, and how far a boss may pull that.
const HERO_HEIGHT: float = 0.4
const HIGHEST: float = 0.28
const LOWEST: float = 0.56
## On a short screen those shares would be too near the HUD, so they are no less than these logical pixels.
const HERO_CLEARANCE: float = 184.0
const LEAST_CLEARANCE: float = 150.0
const WIDEST: float = 0.38
## How much wall is shown beside a room that is wider than the screen.
const WALL: float = 12.0
const FOLLOW_RATE: float = 7.0
const SHAKE_DECAY: float = 16.0
## A strong build lands several heavy blows a second, and the picture must stay still enough to dodge by.
const REST_BETWEEN_NUDGES: float = 3.0

## The left and right of the room being fought in, past which there is nothing to look at.
var span := Vector2(-INF, INF)

## Where the screen's mark for the hero lies in the world.
var _aim := Vector2.ZERO
## Where that is heading.
var _rest := Vector2.ZERO
var _shake: float = 0.0
var _time: float = 0.0
var _next_nudge: float = 0.0


func jump_to(hero: Vector2) -> void:
	_fit_zoom()
	_aim = _goal(hero, hero)
	_shake = 0.0
	follow(0.0, hero, hero)


## By up to this many pixels.
func shake(strength: float) -> void:
	if Settings.current().shake:
		_shake = maxf(_shake, strength)


## A shake for what may come thick and fast, such as the hero's own blows. It is skipped if one has just been.
func nudge(strength: float) -> void:
	if _time >= _next_nudge:
		shake(strength)
		_next_nudge = _time + REST_BETWEEN_NUDGES


func allow_nudge() -> void:
	_next_nudge = _time


## The size of a screen pixel, in art pixels.
func grain() -> float:
	return 1.0 / maxf(_interface_scale() + Settings.current().zoom, 1.0)


## Looks toward `interest` as far as it can while the hero stays clear of the HUD and the thumb.
func follow(delta: float, hero: Vector2, interest: Vector2) -> void:
	_fit_zoom()
	var view: Vector2 = _view()
	_rest = _goal(hero, interest)
	_aim = _aim.lerp(_rest, 1.0 - exp(-FOLLOW_RATE * delta))
	_time += delta
	_shake = move_toward(_shake, 0.0, SHAKE_DECAY * delta)
	var jolt := Vector2(sin(_time * 83.0), cos(_time * 67.0)) * _shake
	# Rounded from the hero's own place, or the two roundings would make the hero tremble.
	position = hero + (_aim - hero + jolt - view * Vector2(0.5, _hero_height())).snappedf(grain())
	force_update_scroll()


## The part of the floor that it will show once it has come to rest.
func resting_view() -> Rect2:
	return Rect2(_rest - _view() * Vector2(0.5, _hero_height()), _view())


func _hero_height() -> float:
	return maxf(HERO_HEIGHT, HERO_CLEARANCE / _height())


func _height() -> float:
	return maxf(get_viewport_rect().size.y, HERO_CLEARANCE / LOWEST)


func _interface_scale() -> float:
	return maxf(roundf(get_viewport().get_final_transform().get_scale().x), 1.0)


# An art pixel is a whole number of screen pixels at every zoom.
func _fit_zoom() -> void:
	var wanted := Vector2.ONE / (grain() * _interface_scale())
	if not zoom.is_equal_approx(wanted):
		zoom = wanted


## How much of the floor the screen shows, in art pixels.
func _view() -> Vector2:
	return get_viewport_rect().size / zoom


func _goal(hero: Vector2, interest: Vector2) -> Vector2:
	var view: Vector2 = _view()
	var inset: float = minf(view.x / 2.0 - WALL, (span.y - span.x) / 2.0)
	interest.x = clampf(interest.x, span.x + inset, span.y - inset)
	var least := Vector2(-WIDEST, _hero_height() - LOWEST) * view
	var highest: float = maxf(HIGHEST, LEAST_CLEARANCE / _height())
	var most := Vector2(WIDEST, _hero_height() - highest) * view
	return hero + (interest - hero).clamp(least, most)
