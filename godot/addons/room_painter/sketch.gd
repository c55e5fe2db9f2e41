@tool
extends RefCounted
## An open drawing, with its unsaved changes and their history.

signal changed

const Brush := preload("brush.gd")
const Kinds := preload("kinds.gd")
## What a legend may use: O is the pillar.
const LETTERS := "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNPQRSTUVWXYZ0123456789"
## An arena has one of each, so painting it moves it.
const SINGLE_GLYPHS: Array[String] = ["<", ">"]

## A `Drawing` of rust/painter, as are `opened` and each step of the history.
var drawing: Dictionary
## What the disk held when it was last read. Empty for a drawing that has never been saved.
var opened := {}
var world := ""
## The act in which it is first met, if any.
var act := ""
var copy_of := ""
## Both this and the disk have changed since it was opened.
var is_in_conflict := false

var _history: Array[Dictionary] = []
var _step := 0
var _typing_in := ""


func _init(first: Dictionary) -> void:
	drawing = first.duplicate(true)
	_history.append(first.duplicate(true))


## Without the legend's unused letters, which are no change worth saving.
static func essence(of: Dictionary) -> Dictionary:
	var bare := of.duplicate(true)
	var legend: Dictionary = bare.get("legend", {})
	var glyphs := "".join(bare.get("rows", []))
	for letter: String in legend.keys():
		if letter not in glyphs:
			legend.erase(letter)
	return bare


func kind() -> String:
	return drawing["kind"]


func key() -> String:
	return "%s.%s" % [drawing["kind"], drawing["id"]]


func is_unsaved() -> bool:
	return essence(drawing) != essence(opened)


func bounds() -> Rect2i:
	var rows: Array = drawing["rows"]
	var width := 0
	for row: String in rows:
		width = maxi(width, row.length())
	return Rect2i(0, 0, width, rows.size())


## "" outside the drawing, or past the end of a short row.
func glyph_at(cell: Vector2i) -> String:
	var rows: Array = drawing["rows"]
	if cell.x < 0 or cell.y < 0 or cell.y >= rows.size():
		return ""
	return (rows[cell.y] as String).substr(cell.x, 1)


func brush_at(cell: Vector2i) -> Brush:
	var brush := Brush.new(Brush.GROUND, glyph_at(cell))
	var legend: Dictionary = drawing["legend"]
	if legend.has(brush.id):
		brush.take_mark(legend[brush.id])
	return brush


## False if the legend has no letter left for it.
func paint(cells: Array[Vector2i], brush: Brush) -> bool:
	var glyph := brush.id if brush.kind == Brush.GROUND else _letter_for(brush)
	if glyph.is_empty():
		return false
	var rows: Array = drawing["rows"]
	for cell: Vector2i in cells.filter(bounds().has_point):
		if glyph in SINGLE_GLYPHS:
			rows.assign(rows.map(func(row: String) -> String: return row.replace(glyph, ".")))
		var row := (rows[cell.y] as String).rpad(cell.x + 1, ".")
		row[cell.x] = glyph
		rows[cell.y] = row
	changed.emit()
	return true


func room_rects() -> Array[Rect2i]:
	var rects: Array[Rect2i] = []
	for room: Dictionary in drawing["rooms"]:
		rects.append(Rect2i(room["at"][0], room["at"][1], room["size"][0], room["size"][1]))
	return rects


## The id of the arena's room that holds the cell, or "".
func room_at(cell: Vector2i) -> String:
	var index := room_rects().find_custom(func(rect: Rect2i) -> bool: return rect.has_point(cell))
	return drawing["rooms"][index]["room"] if index >= 0 else ""


## Replaces the rooms that it overlaps. With no id, it only removes them.
func place_room(rect: Rect2i, id: String) -> void:
	var rooms: Array = drawing["rooms"]
	var rects := room_rects()
	var place := rooms.size()
	for index: int in range(rects.size() - 1, -1, -1):
		if rects[index].intersects(rect):
			rooms.remove_at(index)
			place = index
	if not id.is_empty():
		rooms.insert(place, _room(id, rect))
	changed.emit()


## `kept` is in the present cells, and may reach beyond them. An arena keeps its outer wall.
func resize(kept: Rect2i) -> void:
	if kept == bounds():
		return
	var is_arena := kind() == Kinds.ARENA
	var inside := kept.grow(-1)
	var rows := []
	for y: int in range(kept.position.y, kept.end.y):
		var row := ""
		for x: int in range(kept.position.x, kept.end.x):
			var glyph := glyph_at(Vector2i(x, y))
			if is_arena and (glyph.is_empty() or not inside.has_point(Vector2i(x, y))):
				glyph = "#"
			row += "." if glyph.is_empty() else glyph
		rows.append(row)
	var rooms := []
	var rects := room_rects()
	for index: int in rects.size():
		var left := rects[index].intersection(inside)
		if left.has_area():
			rooms.append(
				_room(drawing["rooms"][index]["room"], Rect2i(left.position - kept.position, left.size))
			)
	drawing["rows"] = rows
	drawing["rooms"] = rooms
	commit()


## An empty text removes its field. Letters typed into one field are undone together.
func set_text(field: String, text: String) -> void:
	var texts: Dictionary = drawing["texts"]
	texts[field] = text
	if text.is_empty():
		texts.erase(field)
	if _typing_in == field:
		_step -= 1
		_history.resize(_step + 1)
	var before := _step
	commit()
	_typing_in = field if _step > before else ""


## Ends one step of the history.
func commit() -> void:
	_typing_in = ""
	if essence(drawing) != essence(_history[_step]):
		_step += 1
		_history.resize(_step)
		_history.append(drawing.duplicate(true))
	changed.emit()


## Takes the disk's version, as a step that can be undone.
func adopt(on_disk: Dictionary) -> void:
	opened = on_disk
	is_in_conflict = false
	drawing = on_disk.duplicate(true)
	commit()


func can_go(steps: int) -> bool:
	return _step + steps >= 0 and _step + steps < _history.size()


## -1 undoes, 1 redoes, and 0 drops what has not been committed.
func go(steps: int) -> void:
	if can_go(steps):
		_step += steps
		_typing_in = ""
		drawing = _history[_step].duplicate(true)
		changed.emit()


## The letter that already means it, else a free one from its own id if there is one.
func _letter_for(brush: Brush) -> String:
	var legend: Dictionary = drawing["legend"]
	var known: Variant = legend.find_key(brush.mark())
	if known != null:
		return known
	var glyphs := "".join(drawing["rows"])
	var word := brush.id.get_slice("_", brush.id.get_slice_count("_") - 1)
	var own := word + brush.id
	var liked := own + own.to_upper() if brush.kind == Brush.MONSTER else own.to_upper() + own
	# A letter of the file's that nothing uses is someone's, and is taken last.
	var reserved: Dictionary = opened.get("legend", {})
	for is_last_resort: bool in [false, true]:
		for letter: String in liked + LETTERS:
			if letter in LETTERS and letter not in glyphs and (is_last_resort or not reserved.has(letter)):
				legend[letter] = brush.mark()
				return letter
	return ""


static func _room(id: String, rect: Rect2i) -> Dictionary:
	return {"room": id, "at": [rect.position.x, rect.position.y], "size": [rect.size.x, rect.size.y]}
