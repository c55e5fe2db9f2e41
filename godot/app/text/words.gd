class_name Words
extends RefCounted
## What things are called and what they do, translated, with the content's numbers filled in.

const STATS: Dictionary[String, String] = {
	"health": "{amount} health",  # gettext
	"damage": "{amount}% damage",  # gettext
	"armour": "{amount}% armour",  # gettext
	"haste": "{amount}% strike speed",  # gettext
	"speed": "{amount}% walking speed",  # gettext
	"crit": "{amount}% critical chance",  # gettext
	"crit_power": "{amount}% critical damage",  # gettext
	"reach": "{amount}% reach",  # gettext
	"recharge": "{amount}% ability recharge",  # gettext
	"healing": "{amount}% healing",  # gettext
	"flasks": "{amount} to flask draughts",  # gettext
	"pierce": "{amount} to foes pierced",  # gettext
	"shots": "{amount} to shots loosed",  # gettext
	"linger": "{amount}% status time",  # gettext
	"affliction": "{amount}% burn and poison damage",  # gettext
	"fervour": "{amount}% damage at full heat",  # gettext
	"allies": "{amount} to allies at once",  # gettext
	"ally_power": "{amount}% ally strength",  # gettext
	"sight": "{amount} to sight",  # gettext
	"greed": "{amount}% coin found",  # gettext
}
const REASONS: Dictionary[String, String] = {
	"over": "The run is over.",  # gettext
	"choice_open": "Choose a charm first.",  # gettext
	"no_such_choice": "There is no such choice.",  # gettext
	"busy": "You are in the middle of something.",  # gettext
	"stunned": "You are stunned.",  # gettext
	"not_charged": "Not ready. Striking recharges it.",  # gettext
	"flask_empty": "The flask is empty.",  # gettext
	"unhurt": "You are unhurt.",  # gettext
	"no_such_item": "That is out of reach.",  # gettext
	"wrong_item": "That cannot be done with this.",  # gettext
	"other_class": "That weapon is for another class.",  # gettext
	"brought": "Gear from the Haven cannot be left behind.",  # gettext
	"bag_full": "The bag is full.",  # gettext
	"not_at_stairs": "You are not at the stairs.",  # gettext
	"no_way_out": "There is no climbing out from here.",  # gettext
	"run_live": "Finish the run you are on first.",  # gettext
	"unknown": "There is no such thing here.",  # gettext
	"needs_unlock": "Part of the full game",  # gettext
	"world_shut": "Win the world before it first.",  # gettext
	"vows_shut": "Vows open with a first win.",  # gettext
	"lacks_coin": "Not enough coin.",  # gettext
	"lacks_materials": "Not enough materials.",  # gettext
	"lacks_plan": "The smith needs the plan.",  # gettext
	"lacks_trait": "Another trait comes first.",  # gettext
	"complete": "That can go no higher.",  # gettext
}
const DECIMAL := "{whole}.{fraction}"  # gettext

## Weak, so that the game is freed before the engine unloads its library.
static var _game: WeakRef = weakref(null)
static var _built_in := {}


## Reads from this game's content. Without one, as in a scene run alone, the built-in content speaks.
static func use(game: Object) -> void:
	_game = weakref(game)


static func name_of(kind: String, id: String) -> String:
	return _translated(_entry(kind, id).get("name", ""))


static func rule_of(kind: String, id: String) -> String:
	var entry := _entry(kind, id)
	# A time and its unit stay on one line.
	var rule := _translated(entry.get("rule", "")).replace("} s.", "}\u00a0s.").replace("} s,", "}\u00a0s,")
	var numbers: Dictionary = entry.get("numbers", {}).duplicate()
	for key: String in numbers:
		numbers[key] = decimal(numbers[key])
	return rule.replace("} s ", "}\u00a0s ").format(numbers)


static func lore_of(kind: String, id: String) -> String:
	return _translated(_entry(kind, id).get("lore", ""))


static func look_of(kind: String, id: String) -> String:
	return _entry(kind, id).get("look", "")


## Such as "+8% damage".
static func stat_line(stat: String, amount: int) -> String:
	return _translated(STATS[stat]).format({"amount": "%+d" % amount})


## A number written as "1.5", with the language's decimal mark.
static func decimal(number: String) -> String:
	var parts := number.split(".")
	if parts.size() != 2:
		return number
	return _translated(DECIMAL).format({"whole": parts[0], "fraction": parts[1]})


## A refusal or a denial as a sentence, and "" for none.
static func reason(refusal: String) -> String:
	return _translated(REASONS.get(refusal, refusal))


static func _translated(text: String) -> String:
	return TranslationServer.translate(text)


static func _entry(kind: String, id: String) -> Dictionary:
	var game: Object = _game.get_ref()
	if game != null:
		return game.call(&"words", kind, id)
	if _built_in.is_empty():
		_built_in = ClassDB.class_call_static(&"Game", &"built_in_words")
	return _built_in.get("%s.%s" % [kind, id], {})
