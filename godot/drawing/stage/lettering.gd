class_name Lettering
extends RefCounted
## Shapes floating text in the theme's font for damage.
## Shaping is slow and numbers seldom repeat, so a number is set from characters that are shaped once.

## Shaped ahead of the first blow.
const USUAL: String = "0123456789+-!()"

var height: int
var is_outlined: bool

var _font: Font
var _characters: Dictionary[String, TextLine] = {}


func _init() -> void:
	ThemeDB.get_project_theme().changed.connect(_read_theme)
	_read_theme()


## A piece for each character, from left to right.
func of_number(text: String) -> Array[TextLine]:
	var pieces: Array[TextLine] = []
	for character: String in text:
		if not _characters.has(character):
			_characters[character] = _shape(character)
		pieces.append(_characters[character])
	return pieces


## One piece, since letters may join or kern.
func of_words(text: String) -> Array[TextLine]:
	return [_shape(text)]


func _shape(text: String) -> TextLine:
	var line := TextLine.new()
	line.add_string(text, _font, height)
	return line


func _read_theme() -> void:
	var theme: Theme = ThemeDB.get_project_theme()
	_font = theme.get_font(&"font", &"DamageLabel")
	height = theme.default_font_size
	is_outlined = theme.get_constant(&"outline_size", &"DamageLabel") > 0
	_characters.clear()
	for piece: TextLine in of_number(USUAL):
		# A line is shaped when it is first measured.
		piece.get_line_width()
