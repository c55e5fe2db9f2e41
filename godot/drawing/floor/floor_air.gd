class_name FloorAir
extends Node2D
## Sparks over embers, and the draught from hidden doors.
## Each speck is a function of the clock, so there are no particles to keep.

const DRAUGHT_MOTES: int = 7
const DRAUGHT_PIXELS: float = 26.0


class Ember:
	var cell: Vector2i
	## How far ahead of the clock its sparks are.
	var lead: float
	## Which spark is rising, and from where.
	var life: int = -1
	var start: Vector2


var _grid: FloorGrid
var _sight: FloorSight
var _hidden_doors: Dictionary[Vector2i, bool] = {}
var _embers: Dictionary[Vector2i, Ember] = {}
## Those in view and in sight.
var _watched: Array[Ember] = []
var _is_stale: bool = false
## In cells, with room for what drifts in from beyond it.
var _view: Rect2i
var _clock: float = 0.0


func _draw() -> void:
	if _grid == null:
		return
	for ember: Ember in _watched:
		var lives: float = _clock * 0.9 + ember.lead
		if int(lives) != ember.life:
			ember.life = int(lives)
			ember.start = (Vector2(ember.cell) + Vector2(_grid.roll(ember.cell, ember.life), 0.6)) * Core.CELL
		var age: float = lives - ember.life
		var at: Vector2 = ember.start + Vector2(sin(lives * 7.0) * 2.0, -age * 20.0)
		draw_rect(Rect2(at.floor(), Vector2.ONE), _ember_colour(age))
	for cell: Vector2i in _hidden_doors:
		for side: Vector2i in FloorGrid.SIDES:
			if _grid.is_open(cell + side) and _is_watched(cell + side):
				_draw_draught(cell, side)


func begin(grid: FloorGrid, sight: FloorSight) -> void:
	_grid = grid
	_sight = sight
	_hidden_doors.clear()
	_embers.clear()
	_watched.clear()
	_is_stale = true


func note(cell: Vector2i) -> void:
	_hidden_doors.erase(cell)
	_embers.erase(cell)
	_is_stale = true
	match _grid.glyph(cell):
		"?":
			_hidden_doors[cell] = true
		"^":
			var ember := Ember.new()
			ember.cell = cell
			ember.lead = _grid.roll(cell, -6)
			_embers[cell] = ember


## Call it when sight has changed.
func look_again() -> void:
	_is_stale = true


func advance(delta: float, view: Rect2) -> void:
	_clock += delta
	var cells := Rect2i(Rect2(view.position / Core.CELL, view.size / Core.CELL).grow(3.0))
	if _is_stale or cells != _view:
		_view = cells
		_find_watched()
	if not (_watched.is_empty() and _hidden_doors.is_empty()):
		queue_redraw()


func _find_watched() -> void:
	_is_stale = false
	_watched.clear()
	for cell: Vector2i in _embers:
		if _view.has_point(cell) and _is_watched(cell):
			_watched.append(_embers[cell])
	queue_redraw()


func _is_watched(cell: Vector2i) -> bool:
	return _sight.level(cell) == FloorSight.Level.SEEN


func _draw_draught(cell: Vector2i, side: Vector2i) -> void:
	var outward: Vector2 = Vector2(side)
	for index: int in DRAUGHT_MOTES:
		var age: float = fposmod(_clock * 0.5 + float(index) / DRAUGHT_MOTES, 1.0)
		var at: Vector2 = FloorGrid.centre_of(cell) + outward * (4.0 + age * DRAUGHT_PIXELS)
		at += outward.orthogonal() * sin(index * 2.4 + age * 4.0) * (2.0 + age * 6.0)
		_speck(at, Color(Colours.of.draught, 1.0 - age * age))
		_speck(at - outward, Color(Colours.of.draught, 0.5 * (1.0 - age)))


func _ember_colour(age: float) -> Color:
	if age < 0.5:
		return Colours.of.ember_new if age < 0.25 else Colours.of.ember_hot
	return Colours.of.ember_warm if age < 0.75 else Colours.of.ember_dying


func _speck(at: Vector2, colour: Color) -> void:
	draw_rect(Rect2(at.floor(), Vector2.ONE), colour)
