class_name Lettering
extends RefCounted
## Shapes floating text in the theme's font for damage.
## Shaping is slow and numbers seldom repeat, so a number is set from characters that are shaped once.

const BIG_FONT: Font = preload("res://ui/fonts/bold_large.fnt")
## Shaped ahead of the first blow.
const USUAL: String = "0123456789+-!().k"
const THOUSANDS: String = "{number}k"  # gettext
const MILLIONS: String = "{number}M"  # gettext

var height: int
var outline: int

var _is_big: bool
var _font: Font
var _characters: Dictionary[String, TextLine] = {}


func _init(is_big: bool = false) -> void:
	_is_big = is_big
	ThemeDB.get_project_theme().changed.connect(_read_theme)
	_read_theme()


## Such as 950, 1.2k, 34k or 5.6M. Rounded down, so that it never claims too much.
static func shortened(amount: int) -> String:
	if amount < 1000:
		return str(amount)
	var units: float = amount / (1e3 if amount < 1_000_000 else 1e6)
	var number: String = (
		str(int(units)) if units >= 10.0 else Words.decimal("%.1f" % (floorf(units * 10.0) / 10.0))
	)
	return Words.say(THOUSANDS if amount < 1_000_000 else MILLIONS).format({"number": number})


## Screen pixels to an art pixel. Unless told, the engine draws a borrowed font as if there were no zoom.
static func sharpness(canvas: CanvasItem) -> float:
	return snappedf(canvas.get_viewport_transform().get_scale().x, 0.01)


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
	height = ThemeFonts.LARGE_SIZE if _is_big else theme.default_font_size
	# The plain font scales, and ours has a cut for each size.
	if _is_big and _font is not FontVariation:
		_font = BIG_FONT
	outline = ThemeFonts.outline_of(&"DamageLabel")
	_characters.clear()
	for piece: TextLine in of_number(USUAL):
		# A line is shaped when it is first measured.
		piece.get_line_width()
