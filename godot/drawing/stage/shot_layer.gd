class_name ShotLayer
extends Node2D
## Things in flight. Each look has a slim drawing for the hero's side, and a stout one for the rest.

const HEIGHT := Vector2(0.0, -7.0)


class Flight:
	var shown: StageView.Shot
	var clip: Clip
	## Where it was a tick ago.
	var was: Vector2


@export var preloader: ArtPreloader
## Over all else, for the shots that can hurt the hero. The hero's own pass under the threats.
@export var hostile: Node2D

var _flights: Dictionary[int, Flight] = {}
var _time: float = 0.0
var _blend: float = 1.0


func _ready() -> void:
	material = Outlines.on_grid()
	hostile.material = material
	hostile.draw.connect(_draw_side.bind(hostile, false))


func show_shots(shots: Array[StageView.Shot], ticked: bool) -> void:
	var before: Dictionary[int, Flight] = _flights
	_flights = {}
	for shot: StageView.Shot in shots:
		var flight: Flight = before.get(shot.uid)
		# Another run may give the same uid to another shot, and a guard turns one to the other side.
		if flight == null or flight.shown.id != shot.id or flight.shown.side != shot.side:
			flight = Flight.new()
			var look: String = Words.look_of("shot", shot.id)
			var is_heros: bool = shot.side == StageView.Faction.HERO
			flight.clip = preloader.shots[look] if is_heros else preloader.hostile_shots[look]
			flight.was = shot.at
		elif ticked:
			flight.was = flight.shown.at
		flight.shown = shot
		_flights[shot.uid] = flight
	if not before.is_empty():
		_redraw()


func advance(delta: float, blend: float) -> void:
	_time += delta
	if not _flights.is_empty() and (delta > 0.0 or blend != _blend):
		_redraw()
	_blend = blend


## Until there are `most`.
func add_lights(lights: Array[MovingLight], most: int) -> void:
	for flight: Flight in _flights.values():
		if lights.size() >= most:
			return
		if flight.clip.art.has_glow():
			lights.append(MovingLight.new(flight.shown.at, Color(flight.clip.art.glow, 0.5), 30.0))


func _redraw() -> void:
	queue_redraw()
	hostile.queue_redraw()


func _draw() -> void:
	_draw_side(self, true)


func _draw_side(canvas: Node2D, heros: bool) -> void:
	for flight: Flight in _flights.values():
		var shot: StageView.Shot = flight.shown
		if (shot.side == StageView.Faction.HERO) == heros:
			var at: Vector2 = flight.was.lerp(shot.at, _blend) + HEIGHT
			flight.clip.draw_turned(
				canvas, at, _time, shot.direction.angle() if flight.clip.art.turns else 0.0
			)
