class_name ThemeFonts
extends RefCounted
## Puts the larger cut of our face, or the engine's plain font, into the project's theme,
## and backs every font with others for the letters that it lacks.

const LARGE_SIZE := 14
const LARGE_CUTS: Dictionary[String, String] = {
	"text": "res://ui/fonts/text_large.fnt",
	"outlined": "res://ui/fonts/outlined_large.fnt",
	"bold": "res://ui/fonts/bold_large.fnt",
	"solid": "res://ui/fonts/solid_large.fnt",
}
## The plain font runs wider than ours at the same size.
const PLAIN_LARGE_SIZE := 13
const OUTLINED: Array[String] = ["outlined", "bold", "display"]
const LIGHT: Array[String] = ["text", "outlined"]
const OUTLINE := 3
## The engine counts an outline in quarters of a pixel, and the one that our faces have drawn in is a pixel.
const PIXEL_OUTLINE := 4
## How much a borrowed font is thickened to stand in a bold face. More would clog a Chinese character.
const BORROWED_BOLD := 0.35
## Their translations tell which letters a language is written in.
const PROBES: Array[String] = ["Settings", "Begin", "Bag"]
const WORD_BREAKS := (
	TextServer.BREAK_MANDATORY
	| TextServer.BREAK_WORD_BOUND
	| TextServer.BREAK_TRIM_START_EDGE_SPACES
	| TextServer.BREAK_TRIM_END_EDGE_SPACES
)

static var _as_drawn: Theme
## Text that is already shaped still uses the font it had, so none is let go.
static var _kept: Dictionary[String, Font] = {}
static var _applied := []
## By the locale of a translation. Null where the system has no font for it.
static var _system_faces: Dictionary[String, SystemFace] = {}


## Call it after a change of language too.
static func apply(large: bool, plain: bool) -> void:
	var system := _system_face(TranslationServer.get_locale())
	if _applied == [large, plain, system]:
		return
	_applied = [large, plain, system]
	var theme := ThemeDB.get_project_theme()
	if _as_drawn == null:
		_as_drawn = theme.duplicate()
	# Otherwise every control would be laid out again for each font.
	theme.set_block_signals(true)
	theme.default_font = _stand_in(_as_drawn.default_font, large, plain)
	var large_size := PLAIN_LARGE_SIZE if plain else LARGE_SIZE
	theme.default_font_size = large_size if large else _as_drawn.default_font_size
	var big_size := _as_drawn.get_font_size(&"font_size", &"BigButton")
	theme.set_font_size(&"font_size", &"BigButton", PLAIN_LARGE_SIZE if plain else big_size)
	var borrowed_outline := 0 if system == null else PIXEL_OUTLINE
	for type in _as_drawn.get_font_type_list():
		for item in _as_drawn.get_font_list(type):
			var drawn := _as_drawn.get_font(item, type)
			theme.set_font(item, type, _stand_in(drawn, large, plain))
			# Our faces have their outline drawn in, and ignore this one.
			if item == "font" and _face_of(drawn) in OUTLINED:
				theme.set_constant(&"outline_size", type, OUTLINE if plain else borrowed_outline)
	for font: Font in _fonts_of(theme):
		_back(font, system)
	theme.set_block_signals(false)
	theme.emit_changed()


## The locale itself, or English if this device has no font that can draw it.
static func legible(locale: String) -> String:
	return locale if _foreign_letters(locale).is_empty() or _system_face(locale) != null else "en"


## Lets a control show words of a language that the game is not speaking, such as that language's name.
static func lend(control: Control, locale: String) -> void:
	var system := _system_face(locale)
	if system != null:
		var ours := control.get_theme_font(&"font")
		control.add_theme_font_override(&"font", _borrowed(ours, system.get_instance_id(), system.font))


## Has the system asked again for its fonts.
static func forget_system_faces() -> void:
	_system_faces.clear()


## Of the outline that must be drawn round text of that type; 0 if its letters bring their own.
static func outline_of(type: StringName) -> int:
	return ThemeDB.get_project_theme().get_constant(&"outline_size", type)


static func width_of(text: String, type: StringName) -> float:
	var theme := ThemeDB.get_project_theme()
	return (
		theme
		. get_font(&"font", type)
		. get_string_size(text, HORIZONTAL_ALIGNMENT_LEFT, -1, theme.default_font_size)
		. x
	)


## The least width in which a text wraps without breaking a word.
static func widest_word(text: String, type: StringName) -> float:
	var theme := ThemeDB.get_project_theme()
	var paragraph := TextParagraph.new()
	paragraph.add_string(text, theme.get_font(&"font", type), theme.default_font_size)
	# So narrow that it breaks wherever the language allows.
	paragraph.width = 1.0
	paragraph.break_flags = WORD_BREAKS
	var widest := 0.0
	for line in paragraph.get_line_count():
		widest = maxf(widest, paragraph.get_line_size(line).x)
	return widest


## Draws one line as a Label of that type would, from a point on its baseline.
static func draw(
	canvas: CanvasItem, at: Vector2, text: String, type: StringName, colour := Color.WHITE
) -> void:
	var theme := ThemeDB.get_project_theme()
	var font := theme.get_font(&"font", type)
	var size := theme.default_font_size
	var outline := outline_of(type)
	if outline > 0:
		canvas.draw_string_outline(
			font, at, text, HORIZONTAL_ALIGNMENT_LEFT, -1, size, outline, Color(Colours.of.outline, colour.a)
		)
	canvas.draw_string(font, at, text, HORIZONTAL_ALIGNMENT_LEFT, -1, size, colour)


static func _face_of(drawn: Font) -> String:
	return drawn.resource_path.get_file().get_basename()


static func _stand_in(drawn: Font, large: bool, plain: bool) -> Font:
	var face := _face_of(drawn)
	if not plain and not (large and face in LARGE_CUTS):
		return drawn
	if not plain:
		return _large_cut(face)
	var key := face + " plain"
	if key not in _kept:
		_kept[key] = _plain(face)
	return _kept[key]


static func _large_cut(face: String) -> Font:
	var key := face + " large"
	if key not in _kept:
		_kept[key] = load(LARGE_CUTS[face])
	return _kept[key]


static func _plain(face: String) -> Font:
	var font := FontVariation.new()
	font.resource_name = face
	font.base_font = ThemeDB.fallback_font
	font.variation_embolden = 0.0 if face in LIGHT else 0.5
	font.spacing_top = -1
	font.spacing_bottom = -1
	return font


# The stage sets its large numbers in the bold face's large cut at every size of text.
static func _fonts_of(theme: Theme) -> Array[Font]:
	var fonts: Array[Font] = [theme.default_font, _large_cut("bold")]
	for type in theme.get_font_type_list():
		for item in theme.get_font_list(type):
			if theme.get_font(item, type) not in fonts:
				fonts.append(theme.get_font(item, type))
	return fonts


# First the language's font, then the engine's, and last whatever the system has for a stray letter.
static func _back(font: Font, system: SystemFace) -> void:
	var drawn := font as FontFile
	var backing: Array[Font] = []
	font.fallbacks = []
	if system != null:
		backing.append(_borrowed(font, system.get_instance_id(), system.font))
	if drawn != null:
		backing.append(_borrowed(font, 0, _engine_font))
		drawn.allow_system_fallback = true
	else:
		backing.push_front(_signs_of(font.resource_name))
	font.fallbacks = backing


# The plain font has no arrows.
static func _signs_of(face: String) -> Font:
	var key := face + " signs"
	if key not in _kept:
		_kept[key] = (load("res://ui/fonts/%s.fnt" % face) as Font).duplicate()
		_kept[key].fallbacks = []
	return _kept[key]


# It takes our font's height, so that no line grows, and is drawn at the screen's own resolution.
static func _borrowed(ours: Font, source: int, open: Callable) -> Font:
	var key := "%d behind %d" % [source, ours.get_instance_id()]
	if key not in _kept:
		var face := _face_of(ours).trim_suffix("_large") if ours is FontFile else ours.resource_name
		var font: FontFile = open.call()
		font.hinting = TextServer.HINTING_NONE
		font.subpixel_positioning = TextServer.SUBPIXEL_POSITIONING_DISABLED
		font.keep_rounding_remainders = false
		font.set_embolden(0, 0.0 if face in LIGHT else BORROWED_BOLD)
		for size in _sizes_of(ours):
			font.set_cache_ascent(0, size, ours.get_ascent(size))
			font.set_cache_descent(0, size, ours.get_descent(size))
		_kept[key] = font
	return _kept[key]


static func _sizes_of(font: Font) -> Array[int]:
	if font is FontFile:
		return [(font as FontFile).fixed_size]
	var heading := _as_drawn.get_font_size(&"font_size", &"TitleLabel")
	return [_as_drawn.default_font_size, PLAIN_LARGE_SIZE, LARGE_SIZE, heading]


static func _engine_font() -> FontFile:
	var font := FontFile.new()
	font.data = (ThemeDB.fallback_font as FontFile).data
	return font


static func _system_face(locale: String) -> SystemFace:
	var letters := _foreign_letters(locale)
	if letters.is_empty():
		return null
	var language := TranslationServer.get_translation_object(locale).locale
	if language not in _system_faces:
		_system_faces[language] = SystemFace.find(language, letters)
	return _system_faces[language]


# Some letters of the language that our faces lack.
static func _foreign_letters(locale: String) -> String:
	var translation := TranslationServer.get_translation_object(locale)
	if translation == null:
		return ""
	var ours := _large_cut("bold").get_rids()[0]
	var letters := ""
	for probe in PROBES:
		for letter in String(translation.get_message(probe)):
			if not TextServerManager.get_primary_interface().font_has_char(ours, letter.unicode_at(0)):
				letters += letter
	return letters
