class_name Claims
extends RefCounted
## Holds the counts and names in a text against the content. docs/store.md gives the conventions.

const NUMBERS := "two three four five six seven eight nine ten eleven twelve"
const NOT_CONTENT := ["Hollowdeep", "Haven", "Codex"]
const NAMED_KINDS := [
	"world", "class", "monster", "gear", "consumable", "charm", "omen", "vow", "feat", "calling"
]

var _game: Game
var _counts: Dictionary
var _added: Dictionary
var _names := NOT_CONTENT.duplicate()


func _init(game: Game):
	_game = game
	_counts = game.probe_counts()
	var adds := game.unlock_adds()
	_added = {
		"worlds": adds.worlds.size(),
		"classes": adds.classes.size(),
		"bosses": adds.bosses,
		"monsters": adds.monsters,
		"weapons": adds.weapons,
		"charms": adds.charms,
		"callings": adds.callings,
		"rungs": adds.rungs - adds.free_rungs,
	}
	for kind in NAMED_KINDS:
		for id in game.ids(kind):
			_names.append(_name_of(kind, id))
	_names.sort_custom(func(one, other): return one.length() > other.length())


func wrong_counts(text: String) -> Array:
	var kinds := "|".join(_counts.keys()).replace("_", " ")
	var pattern := r"(?i)(?<![\w,.])(\d+|%s) (?:([a-z-]+) )??(%s)\b" % [NUMBERS.replace(" ", "|"), kinds]
	var faults := []
	for found in RegEx.create_from_string(pattern).search_all(_prose(text).replace("*", "")):
		var number := found.get_string(1).to_lower()
		var said := int(number) if number.is_valid_int() else NUMBERS.split(" ").find(number) + 2
		var truth = _count(found.get_string(3).to_lower().replace(" ", "_"), found.get_string(2).to_lower())
		if said != truth:
			faults.append("%s: the content has %s" % [found.get_string(), truth])
	return faults


## In plain text, a capital within a sentence starts a name.
func unknown_capitals(text: String) -> Array:
	for known in _names:
		text = RegEx.create_from_string(r"\b\Q%s\E\b" % known).sub(text, "name", true)
	return _matches(r"(?:[a-z,;:] |\bThe )((?!The\b)[A-Z][a-z]+)", text)


## In Markdown, a name is in *single stars*.
func unknown_italics(text: String) -> Array:
	var names := _matches(r"(?<![*\w])\*([A-Z][^*]*)\*(?!\*)", _prose(text))
	return names.filter(func(each): return each.trim_prefix("The ") not in _names)


func unnamed_worlds_and_classes(text: String) -> Array:
	return _worlds_and_classes(false).filter(func(each): return each not in _prose(text))


## Locked worlds and classes in a sentence that says "are free" or "is free".
func wrongly_free(text: String) -> Array:
	var sentences := " ".join(_matches(r"([^.]*\b(?:is|are) free\b[^.]*)", _prose(text)))
	return _worlds_and_classes(true).filter(func(each): return each in sentences)


func _count(kind: String, qualifier: String) -> int:
	if qualifier not in ["more", "free"]:
		return _counts[kind]
	if kind not in _added:
		return -1
	return _added[kind] if qualifier == "more" else _counts[kind] - _added[kind]


func _worlds_and_classes(only_locked: bool) -> Array:
	var names := []
	for kind in ["world", "class"]:
		for id in _game.ids(kind):
			if not (only_locked and JSON.parse_string(_game.probe_definition(kind, id)).demo):
				names.append(_name_of(kind, id))
	return names


func _name_of(kind: String, id: String) -> String:
	return _game.text_of(kind, id).name.trim_prefix("The ")


## Without code, and with wrapped lines joined.
func _prose(text: String) -> String:
	text = RegEx.create_from_string(r"(?s)```.*?```|`[^`]*`").sub(text, "~", true)
	return RegEx.create_from_string(r"[ \t]*\n(?!\n)[ \t]*").sub(text, " ", true)


func _matches(pattern: String, text: String) -> Array:
	return Array(RegEx.create_from_string(pattern).search_all(text)).map(
		func(found): return found.get_string(1)
	)
