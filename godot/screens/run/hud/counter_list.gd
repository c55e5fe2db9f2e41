class_name CounterList
extends Control
## What the hero has stored: a keyword's icon and its count, two to a line.

const CHIP := Vector2(25, 15)
const ACROSS := 2

## The HUD's.
var atlas: Atlas
## By keyword. None is 0.
var counts: Dictionary[String, int] = {}

var _icons: Dictionary[String, Texture2D] = {}
## A layer above the pictures, as all of the HUD's text is.
var _text := Node2D.new()


func _init() -> void:
	_text.z_index = 1
	_text.draw.connect(_draw_counts)
	add_child(_text, false, INTERNAL_MODE_BACK)
	resized.connect(_text.queue_redraw)
	theme_changed.connect(_text.queue_redraw)


func show_counters(counters: Array[HudView.Counter]) -> void:
	var stored: Dictionary[String, int] = {}
	for counter in counters:
		if counter.count > 0:
			stored[counter.id] = counter.count
			if counter.id not in _icons:
				_icons[counter.id] = atlas.of(Art.icon("keyword", counter.id))
	if stored != counts:
		counts = stored
		queue_redraw()
		_text.queue_redraw()


## Where its chips are, on the screen. They hang below it, so that no count lays the HUD out again.
func used_rect() -> Rect2:
	var used := _chip(0).merge(_chip(mini(counts.size(), ACROSS) - 1)).merge(_chip(counts.size() - 1))
	return Rect2(global_position + used.position, used.size)


# From the right, under the candle.
func _chip(index: int) -> Rect2:
	var place := Vector2(-(index % ACROSS), floorf(float(index) / ACROSS))
	return Rect2(Vector2(size.x - CHIP.x, 0.0) + place * (CHIP + Vector2.ONE), CHIP)


func _draw() -> void:
	for index in counts.size():
		draw_texture_rect(atlas.white, _chip(index), false, Colours.of.plate)
		var icon: Texture2D = _icons[counts.keys()[index]]
		if icon != null:
			draw_texture(icon, _chip(index).position + Vector2.ONE)


func _draw_counts() -> void:
	for index in counts.size():
		ThemeFonts.draw(
			_text,
			_chip(index).position + Vector2(15.0, 12.0),
			str(counts.values()[index]),
			&"DamageLabel",
			Colours.of.text_strong
		)
