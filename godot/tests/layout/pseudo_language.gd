class_name PseudoLanguage
extends Translation
## A pseudo-language in which all text is 40% longer. Each word grows, as in a real language;
## the engine's own pads a sentence at its ends, and pads text again that is already translated.

const LOCALE := "eo"
const GROWTH := 0.4
const COMPLETE := preload("res://locale/es.po")

var _pieces := RegEx.create_from_string(r"\{.*?\}|(\p{L}+)")
var _stretched: Dictionary[String, String] = {}


func _init() -> void:
	locale = LOCALE


func stretch(text: String) -> String:
	if text in _stretched:
		return _stretched[text]
	var words := _pieces.search_all(text).filter(func(piece): return piece.get_string(1) != "")
	var letters: int = words.reduce(func(sum, word): return sum + word.get_string().length(), 0)
	var owed := ceili(GROWTH * _pieces.sub(text, "$1", true).length())
	var longer := text
	words.reverse()
	for word: RegExMatch in words:
		var length := word.get_string().length()
		var share := roundi(float(owed) * length / letters)
		longer = longer.insert(word.get_end(), word.get_string().to_lower().repeat(share).left(share))
		owed -= share
		letters -= length
	_stretched[text] = longer
	return longer


func _get_message(message: StringName, context: StringName) -> StringName:
	return &"" if COMPLETE.get_message(message, context).is_empty() else StringName(stretch(message))


func _get_plural_message(one: StringName, many: StringName, count: int, _context: StringName) -> StringName:
	return stretch(one if count == 1 else many)
