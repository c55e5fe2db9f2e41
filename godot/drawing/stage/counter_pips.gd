class_name CounterPips
extends Node2D
## What the hero has stored, as rows of pips under their feet, where the eye already is.

const FROM_FEET := Vector2(0.0, 8.0)
const MOST_ROWS: int = 2
const MOST_PIPS: int = 6
const PIP := Vector2(2.0, 2.0)
const PITCH: float = 3.0

@export var preloader: ArtPreloader

var _rows: Dictionary[String, int] = {}


func show_counters(counters: Array[HudView.Counter]) -> void:
	var rows: Dictionary[String, int] = {}
	for counter: HudView.Counter in counters:
		if counter.count > 0 and rows.size() < MOST_ROWS:
			rows[counter.id] = mini(counter.count, MOST_PIPS)
	if rows != _rows:
		_rows = rows
		queue_redraw()


func _draw() -> void:
	var white: Texture2D = preloader.atlas.white
	var top: float = FROM_FEET.y
	for keyword: String in _rows:
		var width: float = _rows[keyword] * PITCH - 1.0
		var corner := Vector2(-floorf(width / 2.0), top)
		draw_texture_rect(white, Rect2(corner, Vector2(width, PIP.y)).grow(1.0), false, Colours.of.outline)
		for index: int in _rows[keyword]:
			var pip := Rect2(corner + Vector2(index * PITCH, 0.0), PIP)
			draw_texture_rect(white, pip, false, preloader.tone_of(keyword))
		top += PITCH
