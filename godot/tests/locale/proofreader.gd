class_name Proofreader
extends RefCounted
## Reads a screen in a language other than English, and lists what is wrong with its text.

## A pattern for each English text that the language says differently.
var _english: Array[RegEx] = []


func _init(language: Translation):
	var special := RegEx.create_from_string(r"[.+?*()\[\]|^$\\]")
	var placeholder := RegEx.create_from_string(r"\{.*?\}")
	for source in language.get_message_list():
		var text := str(language.get_message(source))
		if text and text != source:
			var form := placeholder.sub(special.sub(source, r"\\$0", true), ".+", true)
			_english.append(RegEx.create_from_string("(?m)^%s$" % form))


## English, an unfilled placeholder, text off the screen, a word broken across lines, or text cut short.
func faults(screen: Node) -> Array:
	var found := []
	for control: Control in screen.find_children("*", "Control", true, false):
		if control.is_visible_in_tree() and (control is Label or control is Button) and control.text:
			var text: String = control.atr(control.text)
			var fault := _fault(control, text)
			if fault:
				found.append("%s: %s" % [fault, text])
	return found


func _fault(control: Control, text: String) -> String:
	var rect := control.get_global_rect()
	var room := control.size.x - control.get_theme_stylebox(&"normal").get_minimum_size().x
	var is_english := func(pattern): return pattern.search(text.replace("\u00a0", " ")) != null
	if _english.any(is_english):
		return "English"
	if "{" in text:
		return "unfilled"
	if rect.position.x < 0 or rect.end.x > control.get_viewport_rect().size.x:
		return "off the screen"
	var wraps: bool = control.autowrap_mode != TextServer.AUTOWRAP_OFF
	for piece in text.replace(" " if wraps else "\n", "\n").split("\n"):
		if _width(control, piece) > room:
			return "a broken word" if wraps else "cut short"
	return ""


func _width(control: Control, text: String) -> float:
	var size := control.get_theme_font_size(&"font_size")
	return control.get_theme_font(&"font").get_string_size(text, HORIZONTAL_ALIGNMENT_LEFT, -1, size).x
