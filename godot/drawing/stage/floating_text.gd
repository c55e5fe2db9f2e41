class_name FloatingText
extends Node2D
## Numbers and words beside a figure. None covers a body, a tag or another: it steps aside, or is left out.

const FONT: Font = preload("res://ui/fonts/bold.fnt")
const FONT_SIZE: int = 10
const RISE: float = 2.0
const MOST: int = 4
const SECONDS: float = 0.7
## Amounts from one figure in one form add up if they come this close together.
const MERGE_SECONDS: float = 0.4
## A foe's number is set large from here on, and outlasts the small ones.
const BIG: int = 100
## One blow that deals the same to foes within this many pixels has one number.
const CROWD: float = 40.0
## A number that has been up this long has been read, and goes when it is in the way.
const READ_SECONDS: float = 0.35
## Pixels between the places that a note tries.
const STEP: float = 7.0
## The ways that it steps, the best first.
const WAYS: Array[Vector2] = [
	Vector2(0, -1), Vector2(1, -0.5), Vector2(-1, -0.5), Vector2(1, 0.5), Vector2(-1, 0.5), Vector2(0, 1)
]
## A foe's number stays near enough to be known as its own. What is urgent goes as far as it must.
const MOST_STEPS: int = 3
const MOST_URGENT_STEPS: int = 12


class Note:
	var owner_uid: int = -1
	var form: String
	var amount: int
	var text: String
	var pieces: Array[TextLine]
	var outline: int
	## The middle of its foot, if nothing is in the way.
	var wanted: Vector2
	## All that it covers as it rises.
	var room: Rect2
	var is_placed: bool = false
	var colour: Color
	var age: float = 0.0
	## A word, or a number of the hero's: other numbers give way to it.
	var is_urgent: bool
	var is_big: bool = false


@export var badges: BadgeLayer

## The urgent ones first.
var _notes: Array[Note] = []
var _lettering := Lettering.new()
var _big_lettering := Lettering.new(true)


func clear() -> void:
	_notes.clear()
	queue_redraw()


## `form` holds one %d.
func count(owner_uid: int, at: Vector2, form: String, amount: int, colour: Color) -> void:
	for note: Note in _notes:
		if note.owner_uid != owner_uid or note.form != form or note.colour != colour:
			continue
		if note.age < MERGE_SECONDS:
			_set_amount(note, note.amount + amount)
			return
		_notes.erase(note)
		break
	var text: String = _written(form, amount)
	if owner_uid != Core.HERO and _is_repeat(at, text):
		return
	var added: Note = _add(at, text, colour, owner_uid == Core.HERO)
	added.owner_uid = owner_uid
	added.form = form
	_set_amount(added, amount)


func say(at: Vector2, text: String, colour: Color) -> void:
	if not _notes.any(func(note: Note) -> bool: return note.text == text):
		_set_in(_add(at, text, colour, true), _lettering.of_words(text))


## Call it after the figures and their tags have moved.
func advance(delta: float) -> void:
	if _notes.is_empty():
		return
	var taken: Array[Rect2] = badges.taken()
	var kept: Array[Note] = []
	for note: Note in _notes:
		note.age += delta
		if note.age < SECONDS and _keep_clear(note, taken):
			kept.append(note)
			taken.append(note.room)
	_notes = kept
	queue_redraw()


func _written(form: String, amount: int) -> String:
	return form.replace("%d", Lettering.shortened(amount))


func _set_amount(note: Note, amount: int) -> void:
	note.amount = amount
	note.text = _written(note.form, amount)
	note.is_big = amount >= BIG and not note.is_urgent
	_set_in(note, _lettering_of(note).of_number(note.text))


func _lettering_of(note: Note) -> Lettering:
	return _big_lettering if note.is_big else _lettering


func _is_repeat(at: Vector2, text: String) -> bool:
	for note: Note in _notes:
		if (
			note.age == 0.0
			and not note.is_urgent
			and note.text == text
			and note.wanted.distance_to(at) < CROWD
		):
			return true
	return false


func _add(at: Vector2, text: String, colour: Color, is_urgent: bool) -> Note:
	var note := Note.new()
	note.text = text
	note.wanted = at
	note.colour = colour
	note.is_urgent = is_urgent
	var urgent: int = 0
	while urgent < _notes.size() and _notes[urgent].is_urgent:
		urgent += 1
	_notes.insert(urgent if is_urgent else _notes.size(), note)
	if _notes.size() > MOST:
		_notes.erase(_least_missed(note))
	return note


## The oldest small number, or else the oldest that is not urgent, or else the oldest of all.
func _least_missed(but: Note) -> Note:
	var found: Note = null
	for note: Note in _notes:
		if note.is_urgent or (note == but and found != null):
			continue
		if not note.is_big:
			return note
		if found == null:
			found = note
	return _notes[0] if found == null else found


## False if there is no place for it.
func _keep_clear(note: Note, taken: Array[Rect2]) -> bool:
	if note.is_placed and not taken.any(note.room.intersects):
		return true
	if note.is_placed and note.age > READ_SECONDS:
		return false
	var size: Vector2 = note.room.size
	var first := Rect2((note.wanted - Vector2(size.x / 2.0, size.y)).round(), size)
	var steps: int = MOST_URGENT_STEPS if note.is_urgent else MOST_STEPS
	var near: Array[Rect2] = taken.filter(first.grow(STEP * steps).intersects)
	for step: int in steps + 1:
		for way: Vector2 in WAYS:
			note.room.position = first.position + (way * STEP * step).round()
			if not near.any(note.room.intersects):
				note.is_placed = true
				return true
			if step == 0:
				break
	return false


func _set_in(note: Note, pieces: Array[TextLine]) -> void:
	note.pieces = pieces
	note.outline = _lettering_of(note).outline
	var width: float = 0.0
	for piece: TextLine in pieces:
		width += piece.get_line_width()
	note.room.size = Vector2(ceilf(width) + 2.0, _lettering_of(note).height + RISE)


func _draw() -> void:
	for note: Note in _notes:
		if not note.is_placed:
			continue
		var share: float = note.age / SECONDS
		var risen: float = roundf(RISE * (1.0 - pow(1.0 - share, 8.0)))
		var colour := Color(note.colour, clampf((1.0 - share) * 5.0, 0.0, 1.0))
		var baseline: float = note.room.end.y - 1.0 - risen
		var corner := Vector2(note.room.position.x + 1.0, baseline - note.pieces[0].get_line_ascent())
		if note.outline > 0:
			_draw_outline(note, corner, Color(Colours.of.outline, colour.a))
		for piece: TextLine in note.pieces:
			piece.draw(get_canvas_item(), corner, colour, Lettering.sharpness(self))
			corner.x += piece.get_line_width()


func _draw_outline(note: Note, corner: Vector2, colour: Color) -> void:
	for piece: TextLine in note.pieces:
		piece.draw_outline(get_canvas_item(), corner, note.outline, colour, Lettering.sharpness(self))
		corner.x += piece.get_line_width()
