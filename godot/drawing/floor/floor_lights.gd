class_name FloorLights
extends SubViewport
## Adds every light into one small texture of the whole floor, which the lit shader cuts into bands.

const PIXELS_PER_TEXEL: int = 4
## The texture holds half of each light, which leaves room for pools to overlap.
const HEADROOM: float = 0.5
const FLICKER_SECONDS: float = 1.0 / 12.0
## Lights add up, so more would only be glare.
const MOST_FLASHES: int = 16

@export var falloff: Texture2D

var hero_position: Vector2 = Vector2.INF
var moving: Array[MovingLight] = []:
	set(lights):
		if not (lights.is_empty() and moving.is_empty()):
			_carried.queue_redraw()
		moving = lights
var _hero_glow: Glow
var _sight: FloorSight
var _fixed_sets: Array[Dictionary] = []
var _flashes: Array[Flash] = []
var _view: Rect2
var _clock: float = 0.0
var _next_flicker: float = 0.0

@onready var _canvas: Node2D = $Canvas
@onready var _fixed: Node2D = $Canvas/Fixed
@onready var _moving: Node2D = $Canvas/Moving
@onready var _carried: Node2D = $Canvas/Carried


class Flash:
	extends MovingLight
	var seconds: float
	var age: float = 0.0


func _ready() -> void:
	_fixed.draw.connect(_draw_fixed)
	_moving.draw.connect(_draw_moving)
	_carried.draw.connect(_draw_carried)


## Each of `fixed_sets` maps cells to Glows, and is kept up to date by its owner.
func begin(grid: FloorGrid, look: WorldLook, sight: FloorSight, fixed_sets: Array[Dictionary]) -> void:
	_hero_glow = look.hero_glow
	_sight = sight
	_fixed_sets = fixed_sets
	_flashes.clear()
	moving = []
	_next_flicker = 0.0
	@warning_ignore("integer_division")
	size = grid.bounds.size * Core.CELL / PIXELS_PER_TEXEL
	_canvas.scale = Vector2.ONE / PIXELS_PER_TEXEL
	@warning_ignore("integer_division")
	_canvas.position = -grid.bounds.position * Core.CELL / PIXELS_PER_TEXEL


func flash(at: Vector2, colour: Color, radius: float, seconds: float) -> void:
	var added: Flash = Flash.new(at, colour, radius)
	added.seconds = seconds
	if _flashes.size() >= MOST_FLASHES:
		_flashes.pop_front()
	_flashes.append(added)


## A flicker waits out one frame that `is_busy`.
func advance(delta: float, view: Rect2, is_busy: bool) -> void:
	_clock += delta
	_view = view
	for index: int in range(_flashes.size() - 1, -1, -1):
		if _flashes[index].age >= _flashes[index].seconds:
			_flashes.remove_at(index)
		else:
			_flashes[index].age += delta
	_moving.queue_redraw()
	if _clock >= _next_flicker + (delta if is_busy else 0.0):
		_next_flicker = maxf(_next_flicker, _clock - delta) + FLICKER_SECONDS
		_fixed.queue_redraw()
		_carried.queue_redraw()


func strength_at(cell: Vector2i) -> float:
	return _sight.light_share(cell)


func _draw_fixed() -> void:
	for glows: Dictionary in _fixed_sets:
		for cell: Vector2i in glows:
			var glow: Glow = glows[cell]
			var at: Vector2 = (Vector2(cell) + Vector2(0.5, 0.5)) * Core.CELL + glow.offset
			if _view.grow(glow.radius * 1.5).has_point(at):
				var colour: Color = Color(glow.colour, glow.colour.a * _sight.light_share(cell))
				_pool(_fixed, at, colour, _wavering(glow, cell.x * 1.7 + cell.y * 4.3))


func _draw_moving() -> void:
	if _sight == null:
		return
	if hero_position.is_finite():
		_pool(_moving, hero_position + _hero_glow.offset, _hero_glow.colour, _wavering(_hero_glow, 0.0))
	for fading: Flash in _flashes:
		if fading.age < fading.seconds:
			var left: float = 1.0 - fading.age / fading.seconds
			_pool_if_known(
				_moving, fading.position, Color(fading.colour, fading.colour.a * left), fading.radius
			)


func _draw_carried() -> void:
	for light: MovingLight in moving:
		_pool_if_known(_carried, light.position, light.colour, light.radius)


func _wavering(glow: Glow, phase: float) -> float:
	var waver: float = sin(_clock * 7.0 + phase) * 0.6 + sin(_clock * 12.7 + phase * 2.1) * 0.4
	return glow.radius * (1.0 + glow.flicker * waver)


func _pool_if_known(canvas: Node2D, at: Vector2, colour: Color, radius: float) -> void:
	var cell: Vector2i = Vector2i((at / Core.CELL).floor())
	_pool(canvas, at, Color(colour, colour.a * _sight.light_share(cell)), radius)


func _pool(canvas: Node2D, at: Vector2, colour: Color, radius: float) -> void:
	if colour.a > 0.0:
		var area: Rect2 = Rect2(at, Vector2.ZERO).grow(radius)
		canvas.draw_texture_rect(falloff, area, false, Color(colour, colour.a * HEADROOM))
