class_name FloorAir
extends Node2D
## What moves in the air: the world's motes, sparks over embers and the draught from hidden doors.
## Each speck is a function of the clock, so there are no particles to keep.

## Motes repeat over the floor in blocks of this size, which pins them to it as the camera pans.
const BLOCK: Vector2 = Vector2(320, 640)
const SPLASH_FROM: float = 0.7
const DRAUGHT_MOTES: int = 7
const DRAUGHT_PIXELS: float = 26.0
const DRAUGHT_COLOUR: Color = Color("cfc9d6")
const SPARK_COLOURS: Array[Color] = [Color("fff08a"), Color("ffb938"), Color("f2762e"), Color("cf3b2e")]
## The share of its speed that the air keeps while the world waits.
const HUSHED_PACE: float = 0.06

var _grid: FloorGrid
var _look: WorldLook
var _sight: FloorSight
var _hidden_doors: Dictionary[Vector2i, bool] = {}
var _embers: Dictionary[Vector2i, bool] = {}
var _view: Rect2
var _air_clock: float = 0.0
var _clock: float = 0.0


func _draw() -> void:
	if _grid == null:
		return
	for index: int in _look.mote_count:
		_draw_mote(index)
	for cell: Vector2i in _embers:
		if _is_watched(cell):
			_draw_spark(cell)
	for cell: Vector2i in _hidden_doors:
		for side: Vector2i in FloorGrid.SIDES:
			if _grid.is_open(cell + side) and _is_watched(cell + side):
				_draw_draught(cell, side)


func begin(grid: FloorGrid, look: WorldLook, sight: FloorSight) -> void:
	_grid = grid
	_look = look
	_sight = sight
	_hidden_doors.clear()
	_embers.clear()


func note(cell: Vector2i) -> void:
	_hidden_doors.erase(cell)
	_embers.erase(cell)
	match _grid.glyph(cell):
		"?":
			_hidden_doors[cell] = true
		"^":
			_embers[cell] = true


func advance(delta: float, view: Rect2, hush: float) -> void:
	_clock += delta
	_air_clock += delta * lerpf(1.0, HUSHED_PACE, hush)
	_view = view
	queue_redraw()


func _is_watched(cell: Vector2i) -> bool:
	return _sight.level(cell) == FloorSight.Level.SEEN


func _draw_mote(index: int) -> void:
	var lives: float = _air_clock / _look.mote_seconds + index * 0.618
	var age: float = fposmod(lives, 1.0)
	var life: Vector2i = Vector2i(index, int(lives))
	var flown: float = minf(age, SPLASH_FROM) if _look.motes_splash else age
	var at: Vector2 = Vector2(_grid.roll(life, -4), _grid.roll(life, -5)) * BLOCK
	at += _look.mote_velocity * flown * _look.mote_seconds
	at.x += sin(age * TAU + index) * _look.mote_sway
	var corner: Vector2 = _view.get_center() - BLOCK / 2
	at = corner + (at - corner).posmodv(BLOCK)
	if _sight.shown(Vector2i((at / FloorGrid.CELL).floor())) <= FloorSight.Level.REMEMBERED:
		return
	var colour: Color = _look.mote_colours[index % _look.mote_colours.size()]
	if _look.motes_splash and age > SPLASH_FROM:
		_draw_splash(at, colour, inverse_lerp(SPLASH_FROM, 1.0, age))
		return
	colour.a *= minf(1.0, sin(age * PI) * 2.0)
	for step: int in _look.mote_length:
		_speck(at - _look.mote_velocity.normalized() * step, colour)
		colour.a *= 0.85
	if _look.mote_length == 1 and index % 3 == 0:
		for side: Vector2i in FloorGrid.SIDES:
			_speck(at + Vector2(side), Color(colour, colour.a * 0.4))


func _draw_splash(at: Vector2, colour: Color, spread: float) -> void:
	var reach: float = 1.0 + floorf(spread * 3.0)
	for side: Vector2i in FloorGrid.SIDES:
		_speck(at.floor() + Vector2(side.x * reach, side.y * ceilf(reach / 2)), colour)


func _draw_spark(cell: Vector2i) -> void:
	var lives: float = _clock * 0.9 + _grid.roll(cell, -6)
	var age: float = fposmod(lives, 1.0)
	var start: Vector2 = Vector2(cell) + Vector2(_grid.roll(cell, int(lives)), 0.6)
	var rise: Vector2 = Vector2(sin(lives * 7.0) * 2.0, -age * 20.0)
	_speck(start * FloorGrid.CELL + rise, SPARK_COLOURS[int(age * SPARK_COLOURS.size())])


func _draw_draught(cell: Vector2i, side: Vector2i) -> void:
	var outward: Vector2 = Vector2(side)
	for index: int in DRAUGHT_MOTES:
		var age: float = fposmod(_clock * 0.5 + float(index) / DRAUGHT_MOTES, 1.0)
		var at: Vector2 = FloorGrid.centre_of(cell) + outward * (4.0 + age * DRAUGHT_PIXELS)
		at += outward.orthogonal() * sin(index * 2.4 + age * 4.0) * (2.0 + age * 6.0)
		_speck(at, Color(DRAUGHT_COLOUR, 1.0 - age * age))
		_speck(at - outward, Color(DRAUGHT_COLOUR, 0.5 * (1.0 - age)))


func _speck(at: Vector2, colour: Color) -> void:
	draw_rect(Rect2(at.floor(), Vector2.ONE), colour)
