class_name ThemeFonts
extends RefCounted
## Puts the larger cut of our face, or the engine's plain font, into the project's theme.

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
const WORD_BREAKS := (
	TextServer.BREAK_MANDATORY
	| TextServer.BREAK_WORD_BOUND
	| TextServer.BREAK_TRIM_START_EDGE_SPACES
	| TextServer.BREAK_TRIM_END_EDGE_SPACES
)

static var _as_drawn: Theme
## Text that is already shaped still uses the font it had, so none is let go.
static var _kept: Dictionary[String, Font] = {}
static var _applied := [false, false]


static func apply(large: bool, plain: bool) -> void:
	if _applied == [large, plain]:
		return
	_applied = [large, plain]
	var theme := ThemeDB.get_project_theme()
	if _as_drawn == null:
		_as_drawn = theme.duplicate()
	# Otherwise every control would be laid out again for each font.
	theme.set_block_signals(true)
	theme.default_font = _stand_in(_as_drawn.default_font, large, plain)
	var large_size := PLAIN_LARGE_SIZE if plain else LARGE_SIZE
	theme.default_font_size = large_size if large else _as_drawn.default_font_size
	for type in _as_drawn.get_font_type_list():
		for item in _as_drawn.get_font_list(type):
			var drawn := _as_drawn.get_font(item, type)
			theme.set_font(item, type, _stand_in(drawn, large, plain))
			# Our faces have their outline drawn in.
			if item == "font" and _face_of(drawn) in OUTLINED:
				theme.set_constant(&"outline_size", type, OUTLINE if plain else 0)
	theme.set_block_signals(false)
	theme.emit_changed()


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
	if font is FontVariation:
		canvas.draw_string_outline(
			font, at, text, HORIZONTAL_ALIGNMENT_LEFT, -1, size, OUTLINE, Color(Colours.of.outline, colour.a)
		)
	canvas.draw_string(font, at, text, HORIZONTAL_ALIGNMENT_LEFT, -1, size, colour)


static func _face_of(drawn: Font) -> String:
	return drawn.resource_path.get_file().get_basename()


static func _stand_in(drawn: Font, large: bool, plain: bool) -> Font:
	var face := _face_of(drawn)
	if not plain and not (large and face in LARGE_CUTS):
		return drawn
	var key := face + (" plain" if plain else " large")
	if key not in _kept:
		_kept[key] = _plain(face) if plain else load(LARGE_CUTS[face])
	return _kept[key]


static func _plain(face: String) -> Font:
	var font := FontVariation.new()
	font.base_font = ThemeDB.fallback_font
	font.variation_embolden = 0.0 if face in LIGHT else 0.5
	font.spacing_top = -1
	font.spacing_bottom = -1
	return font
