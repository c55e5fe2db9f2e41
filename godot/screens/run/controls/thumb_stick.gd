class_name ThumbStick
extends Control
## The floating stick. It appears under one finger and follows that finger alone.

## The finger lifted before it had asked for any time.
signal tapped(point: Vector2)
## As `tapped`, but so near the side that it may have been the hand that holds the phone.
signal brushed(point: Vector2)

const NO_FINGER := -1
const DEAD_ZONE := 5.0
const FULL_TILT := 16.0
## The ring is towed along by a thumb that goes further than this.
const LEASH := 22.0
const SLOWEST := 0.4
const REST_SECONDS := 0.2
## A touch this near the side of the glass may be the hand that holds the phone.
const GRIP_WIDTH := 10.0
## A short touch this soon after the last, at the place that the thumb steered from, is steering still.
const STUTTER_SECONDS := 0.6
const RING := preload("res://ui/icons/stick_ring.png")
const KNOB := preload("res://ui/icons/stick_knob.png")

var _scale := 1.0
var _dead_zone := DEAD_ZONE
var _finger := NO_FINGER
var _centre := Vector2.ZERO
var _thumb := Vector2.ZERO
var _rested := 0.0
var _engaged := false
var _may_be_grip := false
## Where the thumb last let go of the stick, and how long ago.
var _let_go_at := Vector2.INF
var _since_let_go := INF


func _process(delta: float) -> void:
	_since_let_go += delta
	if _finger == NO_FINGER or _engaged or _may_be_grip:
		return
	_rested += delta
	if _rested >= REST_SECONDS:
		_engaged = true
		queue_redraw()


func _draw() -> void:
	if _finger == NO_FINGER or (_may_be_grip and not _engaged):
		return
	var ink := Color(1, 1, 1, 0.7 if _engaged else 0.35)
	_draw_ring(ink)
	draw_texture(KNOB, (_thumb - KNOB.get_size() / 2.0).round(), ink)


## Each is 1 for the usual. The reach beyond the dead zone follows the size.
func set_feel(stick_size: float, dead_zone: float) -> void:
	_scale = stick_size
	_dead_zone = DEAD_ZONE * dead_zone


## Whether the thumb asks for time to pass.
func is_engaged() -> bool:
	return _engaged


## Length 1 is full speed; zero is standing.
func tilt() -> Vector2:
	var offset := _thumb - _centre
	if not _engaged or offset.length() <= _dead_zone:
		return Vector2.ZERO
	return (
		offset.normalized() * minf(remap(offset.length(), _dead_zone, _reach(FULL_TILT), SLOWEST, 1.0), 1.0)
	)


func press(finger: int, point: Vector2) -> void:
	if _finger not in [NO_FINGER, finger] and (_engaged or not _may_be_grip):
		return
	clear()
	_finger = finger
	_centre = point
	_thumb = point
	_may_be_grip = minf(point.x, size.x - point.x) < GRIP_WIDTH


func drag(finger: int, point: Vector2) -> void:
	if finger != _finger:
		return
	_thumb = point
	_centre = _thumb - (_thumb - _centre).limit_length(_reach(LEASH))
	var slack := _reach(FULL_TILT) if _may_be_grip else _dead_zone
	_engaged = _engaged or _thumb.distance_to(_centre) > slack
	queue_redraw()


func lift(finger: int, canceled: bool) -> void:
	if finger != _finger:
		return
	var is_stutter := _since_let_go < STUTTER_SECONDS and _thumb.distance_to(_let_go_at) < _reach(LEASH) * 2.0
	var was_steering := _engaged or is_stutter
	clear()
	if was_steering:
		_let_go_at = _thumb
		_since_let_go = 0.0
	elif not canceled:
		(brushed if _may_be_grip else tapped).emit(_centre)


## Lets go. A finger that is still down steers nothing until it touches anew.
func clear() -> void:
	_finger = NO_FINGER
	_engaged = false
	_rested = 0.0
	queue_redraw()


func _reach(usual: float) -> float:
	return _dead_zone + (usual - DEAD_ZONE) * _scale


# By whole screen pixels, so that the ring stays sharp at any size.
func _draw_ring(ink: Color) -> void:
	var grain := 1.0 / maxf(roundf(get_viewport().get_final_transform().get_scale().x), 1.0)
	var across := RING.get_size() * maxf(snappedf(_reach(LEASH) / LEASH, grain), grain)
	draw_texture_rect(RING, Rect2((_centre - across / 2.0).round(), across), false, ink)
