class_name ShotLayer
extends Node2D
## Things in flight. Each look has a slim drawing for the hero's side, and a stout one for the rest.

const HEIGHT := Vector2(0.0, -7.0)
## A shot of the hero's that leaves with another is drawn this far behind and beside it.
const TRAIL := Vector2(-9.0, 3.0)
const MOST_TRAILING: int = 3
## Of the hero's. Every hostile shot is drawn.
const MOST_OWN: int = 32


class Flight:
	var shown: StageView.Shot
	var clip: Clip
	## Where it was a tick ago.
	var was: Vector2
	## How many like it left with it, ahead of it.
	var place: int = 0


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
	var own: int = 0
	var volleys: Dictionary[Array, int] = {}
	for shot: StageView.Shot in shots:
		var is_heros: bool = shot.side == StageView.Faction.HERO
		own += int(is_heros)
		if is_heros and own > MOST_OWN:
			continue
		var flight: Flight = before.get(shot.uid)
		# Another run may give the same uid to another shot, and a guard turns one to the other side.
		if flight == null or flight.shown.id != shot.id or flight.shown.side != shot.side:
			flight = Flight.new()
			var look: String = Words.look_of("shot", shot.id)
			flight.clip = preloader.shots[look] if is_heros else preloader.hostile_shots[look]
			flight.was = shot.at
			if is_heros:
				var volley: Array = [shot.id, shot.at, shot.direction]
				flight.place = mini(volleys.get(volley, 0), MOST_TRAILING)
				volleys[volley] = flight.place + 1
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
			if flight.place > 0:
				at += (TRAIL * flight.place).rotated(shot.direction.angle())
			flight.clip.draw_turned(
				canvas, at, _time, shot.direction.angle() if flight.clip.art.turns else 0.0
			)
