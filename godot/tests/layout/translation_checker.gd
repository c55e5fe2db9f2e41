class_name TranslationChecker
extends RefCounted
## Reads a translated screen, and lists English, unfilled placeholders and missing letters.

const AFTER_CONTEXT := "\u0004"

## The English texts that the language says differently: whole, and as patterns if they have placeholders.
var _english := {}
var _patterns: Array[RegEx] = []
var _verdicts: Dictionary[String, String] = {}


func _init(language: Translation):
	var special := RegEx.create_from_string(r"[.+?*()\[\]|^$\\]")
	var placeholder := RegEx.create_from_string(r"\{.*?\}")
	var letter := RegEx.create_from_string(r"\p{L}")
	for key in language.get_message_list():
		var parts := key.rsplit(AFTER_CONTEXT)
		var source := parts[-1]
		var text := str(language.get_message(source, parts[0] if parts.size() > 1 else ""))
		# A message with no letters of its own, such as the decimal mark, would match any language.
		if text.is_empty() or text == source or letter.search(placeholder.sub(source, "", true)) == null:
			continue
		if "{" in source:
			var form := placeholder.sub(special.sub(source, "\\$0", true), ".+", true)
			_patterns.append(RegEx.create_from_string("(?m)^%s$" % form))
		else:
			_english[source] = true


func faults(screen: Node) -> Array:
	var found := []
	for control: Control in screen.find_children("*", "Control", true, false):
		# A licence is in English in every language.
		if control.owner is LicenceSheet and control.name == &"Text":
			continue
		if control.is_visible_in_tree() and (control is Label or control is Button) and control.text:
			var text: String = control.atr(control.text).replace("\u00a0", " ")
			if text not in _verdicts:
				_verdicts[text] = _judge(text)
			if _verdicts[text]:
				found.append("%s: %s" % [_verdicts[text], text])
			var lacking := lacking_letters(control.get_theme_font(&"font"), text)
			if not lacking.is_empty():
				found.append("no letter %s: %s" % ["".join(lacking), text])
	return found


## Those that neither the font nor the ones that back it have.
static func lacking_letters(font: Font, text: String) -> Array:
	var letters := {}
	for letter in text.replace("\n", ""):
		letters[letter] = true
	return letters.keys().filter(func(letter): return not font.has_char(letter.unicode_at(0)))


func _judge(text: String) -> String:
	var has_english_line := (Array(text.split("\n")) + [text]).any(func(line): return line in _english)
	if has_english_line or _patterns.any(func(pattern): return pattern.search(text) != null):
		return "English"
	return "unfilled" if "{" in text else ""
