class_name TextBounds
extends RefCounted
## Where the text of a label or a button falls, and whether it has the room that it needs.

const BREAKS := TextServer.BREAK_MANDATORY | TextServer.BREAK_WORD_BOUND
const TRIMS := TextServer.BREAK_TRIM_START_EDGE_SPACES | TextServer.BREAK_TRIM_END_EDGE_SPACES
## The empty rows above and below the letters of a line.
const LEADING := 2.0
const LEAST_WIDE_LETTERS := 3
## No line may start with the first of these, or end with the second.
const CLOSING := "，。、：；！？）》」』】”’»"
const OPENING := "（《「『【“«"

var control: Control
var text: String
## In the view's pixels, before any scrolling hides it.
var rect: Rect2
var breaks_a_word: bool
var is_cut_short: bool
var strands_a_mark: bool


## Null for a control that shows no text.
static func of(shown: Control) -> TextBounds:
	var has_text: bool = (shown is Label or shown is Button) and not shown.text.strip_edges().is_empty()
	return TextBounds.new(shown) if has_text else null


func _init(shown: Control) -> void:
	control = shown
	text = shown.atr(shown.text)
	var room := _room()
	var wraps: bool = shown.autowrap_mode != TextServer.AUTOWRAP_OFF
	var lines := TextParagraph.new()
	lines.break_flags = BREAKS | TRIMS
	lines.width = maxf(room.size.x, 1.0) if wraps else -1.0
	lines.line_spacing = shown.get_theme_constant(&"line_spacing")
	lines.add_string(text, shown.get_theme_font(&"font"), shown.get_theme_font_size(&"font_size"))
	var size := lines.get_size()
	var is_too_wide := size.x > room.size.x + 0.5
	var wraps_anywhere: bool = shown.autowrap_mode == TextServer.AUTOWRAP_ARBITRARY
	breaks_a_word = wraps and (is_too_wide or (wraps_anywhere and lines.get_line_count() > 1))
	# Chinese may break anywhere, so a label that is given no room becomes a column and not an overflow.
	var is_column := room.size.x < LEAST_WIDE_LETTERS * shown.get_theme_font_size(&"font_size")
	if is_column and Prose.reading_length(text) > text.length():
		breaks_a_word = breaks_a_word or lines.get_line_count() > text.count("\n") + 1
	is_cut_short = (is_too_wide and not wraps) or _loses_lines(size.y, room.size.y)
	for line in range(1, lines.get_line_count()):
		var start := lines.get_line_range(line).x
		if start < text.length() and (text[start] in CLOSING or text[start - 1] in OPENING):
			strands_a_mark = true
	size = size.min(room.size)
	rect = Rect2(room.position + (room.size - size) * _alignment(), size)
	rect = shown.get_global_transform_with_canvas() * rect.grow_individual(0, -LEADING, 0, -LEADING)


func _loses_lines(height: float, room: float) -> bool:
	if control is Label:
		return control.get_visible_line_count() < control.get_line_count()
	return height > room + LEADING and not breaks_a_word


func _room() -> Rect2:
	var style := control.get_theme_stylebox(&"normal")
	var room := Rect2(style.get_offset(), control.size - style.get_minimum_size())
	var gap := control.get_theme_constant(&"h_separation")
	if control is CheckButton:
		room.size.x -= control.get_theme_icon(&"checked").get_width() + gap
	if control is Button and control.icon != null and control.icon_alignment != HORIZONTAL_ALIGNMENT_CENTER:
		var side := SIDE_LEFT if control.icon_alignment == HORIZONTAL_ALIGNMENT_LEFT else SIDE_RIGHT
		room = room.grow_side(side, -control.icon.get_width() - gap)
	room.size = room.size.maxf(0.0)
	return room


func _alignment() -> Vector2:
	var shares := [0.0, 0.5, 1.0, 0.0]
	var across: float = shares[control.horizontal_alignment if control is Label else control.alignment]
	var down: float = shares[control.vertical_alignment] if control is Label else 0.5
	return Vector2(1.0 - across if control.is_layout_rtl() else across, down)
