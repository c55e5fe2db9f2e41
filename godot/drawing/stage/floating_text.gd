class_name FloatingText
extends Node2D
## Numbers and words that jump from a figure.

const FONT: Font = preload("res://ui/fonts/bold.fnt")
const FONT_SIZE: int = 10
const RISE: float = 8.0
const MOST: int = 6
const NUDGES: Array[Vector2] = [
	Vector2(0, 0), Vector2(0, -1), Vector2(1, 0), Vector2(-1, 0), Vector2(0, -2), Vector2(0, -3)
]
const SECONDS: float = 0.7
## Amounts from one figure in one form add up if they come this close together.
const MERGE_SECONDS: float = 0.4


class Note:
	var owner_uid: int
	var form: String
	var amount: int
	var text: String
	## Its own, since the font would keep every number that it is given in a cache.
	var shaped := TextLine.new()
	var is_outlined: bool
	var width: float
	var at: Vector2
	var colour: Color
	var age: float = 0.0
	## A word, or a number of the hero's: other numbers give way to it.
	var is_urgent: bool


## The hero, whom no note may cover.
var keep_clear: Rect2

var _notes: Array[Note] = []


func clear() -> void:
	_notes.clear()
	queue_redraw()


## `form` holds one %d.
func count(owner_uid: int, at: Vector2, form: String, amount: int, colour: Color) -> void:
	for note: Note in _notes:
		if (
			note.owner_uid == owner_uid
			and note.form == form
			and note.colour == colour
			and note.age < MERGE_SECONDS
		):
			note.amount += amount
			_write(note, form % note.amount)
			return
	var added: Note = _add(at, form % amount, colour, owner_uid == Core.HERO)
	added.owner_uid = owner_uid
	added.form = form
	added.amount = amount


func say(at: Vector2, text: String, colour: Color) -> void:
	if not _notes.any(func(note: Note) -> bool: return note.text == text):
		_add(at, text, colour, true)


func advance(delta: float) -> void:
	if _notes.is_empty():
		return
	for note: Note in _notes:
		note.age += delta
	while not _notes.is_empty() and _notes[0].age >= SECONDS:
		_notes.pop_front()
	queue_redraw()


func _add(at: Vector2, text: String, colour: Color, is_urgent: bool) -> Note:
	var note := Note.new()
	_write(note, text)
	note.at = at
	note.colour = colour
	note.is_urgent = is_urgent
	for nudge: Vector2 in NUDGES:
		note.at = at + nudge * Vector2(note.width / 2.0 + 12.0, _line())
		var room := Rect2(
			note.at - Vector2(note.width / 2.0, _line() + RISE), Vector2(note.width, _line() + RISE)
		)
		if not room.intersects(keep_clear) and not _notes.any(_overlaps.bind(note)):
			break
	# Two on top of each other read as neither, so where there is no room one gives way.
	if (
		not is_urgent
		and _notes.any(func(older: Note) -> bool: return older.is_urgent and _overlaps(older, note))
	):
		return note
	_notes = _notes.filter(func(older: Note) -> bool: return not _overlaps(older, note))
	if _notes.size() >= MOST:
		_notes.remove_at(maxi(_notes.find_custom(func(older: Note) -> bool: return not older.is_urgent), 0))
	_notes.append(note)
	return note


func _overlaps(one: Note, other: Note) -> bool:
	var apart: Vector2 = (one.at - other.at).abs()
	return apart.y < _line() and apart.x < (one.width + other.width) / 2.0 + 1.0


func _write(note: Note, text: String) -> void:
	note.text = text
	var theme: Theme = ThemeDB.get_project_theme()
	var font: Font = theme.get_font(&"font", &"DamageLabel")
	note.shaped.clear()
	note.shaped.add_string(text, font, theme.default_font_size)
	note.is_outlined = theme.get_constant(&"outline_size", &"DamageLabel") > 0
	note.width = note.shaped.get_size().x


func _draw() -> void:
	for note: Note in _notes:
		var share: float = note.age / SECONDS
		var at: Vector2 = note.at - Vector2(note.width / 2.0, RISE * (1.0 - pow(1.0 - share, 8.0)))
		var colour := Color(note.colour, clampf((1.0 - share) * 5.0, 0.0, 1.0))
		if keep_clear.intersects(Rect2(at.x, at.y - _line(), note.width, _line())):
			colour.a *= 0.25
		var corner: Vector2 = at.round() - Vector2(0.0, note.shaped.get_line_ascent())
		if note.is_outlined:
			note.shaped.draw_outline(
				get_canvas_item(), corner, ThemeFonts.OUTLINE, Color(Palette.INK, colour.a)
			)
		note.shaped.draw(get_canvas_item(), corner, colour)


func _line() -> float:
	return ThemeDB.get_project_theme().default_font_size - 1.0
