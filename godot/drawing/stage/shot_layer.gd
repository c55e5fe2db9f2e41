class_name ShotLayer
extends Node2D
## Things in flight. Those that can hurt the hero have a rim, and the hero's have none.

const HEIGHT := Vector2(0.0, -7.0)
const TURNED: Array[String] = ["fire_bolt", "fire_ball", "arrow", "thorn", "blade_wave", "harpoon", "soul"]

@export var preloader: ArtPreloader

var _shots: Dictionary[int, Dictionary] = {}
var _hostile := Node2D.new()
var _time: float = 0.0
var _blend: float = 1.0


func _init() -> void:
	material = Outlines.on_grid()
	_hostile.material = Outlines.on_grid(Palette.DANGER)
	_hostile.draw.connect(_draw_side.bind(_hostile, false))
	add_child(_hostile)


func show_shots(shots: Array, looks: LookCache, ticked: bool) -> void:
	var before: Dictionary[int, Dictionary] = _shots
	_shots = {}
	for shot: Dictionary in shots:
		shot.look = looks.of("shot", shot.id)
		shot.was = before[shot.uid]["at" if ticked else "was"] if before.has(shot.uid) else shot.at
		_shots[shot.uid] = shot
	if not before.is_empty():
		_redraw()


func advance(delta: float, blend: float) -> void:
	_time += delta
	if not _shots.is_empty() and (delta > 0.0 or blend != _blend):
		_redraw()
	_blend = blend


func add_lights(lights: Array) -> void:
	for shot: Dictionary in _shots.values():
		if Palette.GLOWS.has(shot.look):
			lights.append({"position": shot.at, "colour": Color(Palette.GLOWS[shot.look], 0.5), "radius": 30.0})


func _redraw() -> void:
	queue_redraw()
	_hostile.queue_redraw()


func _draw() -> void:
	_draw_side(self, true)


func _draw_side(canvas: Node2D, heros: bool) -> void:
	for shot: Dictionary in _shots.values():
		if (shot.side == "hero") == heros:
			var at: Vector2 = shot.was.lerp(shot.at, _blend) + HEIGHT
			var angle: float = shot.direction.angle() if shot.look in TURNED else 0.0
			preloader.shots[shot.look].draw_turned(canvas, at, _time, angle)
