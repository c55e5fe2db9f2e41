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
	"stride": "{amount}% strike speed while walking",  # gettext
	"gutter": "{amount}% wax burnt",  # gettext
}
## More of these is worse.
const BURDENS: Array[String] = ["gutter"]
const REASONS: Dictionary[CommandView.Refusal, String] = {
	CommandView.Refusal.OVER: "The run is over.",  # gettext
	CommandView.Refusal.CHOICE_OPEN: "Choose a charm first.",  # gettext
	CommandView.Refusal.NO_SUCH_CHOICE: "There is no such choice.",  # gettext
	CommandView.Refusal.BUSY: "You are in the middle of something.",  # gettext
	CommandView.Refusal.STUNNED: "You are stunned.",  # gettext
	CommandView.Refusal.NOT_CHARGED: "Not ready. Strike foes to charge it.",  # gettext
	CommandView.Refusal.FLASK_EMPTY: "The flask is empty.",  # gettext
	CommandView.Refusal.UNHURT: "You are unhurt.",  # gettext
	CommandView.Refusal.NO_SUCH_ITEM: "That is out of reach.",  # gettext
	CommandView.Refusal.WRONG_ITEM: "That cannot be done with this.",  # gettext
	CommandView.Refusal.OTHER_CLASS: "That weapon is for another class.",  # gettext
	CommandView.Refusal.BROUGHT: "Gear from the Haven cannot be left behind.",  # gettext
	CommandView.Refusal.BAG_FULL: "The bag is full.",  # gettext
	CommandView.Refusal.NOT_AT_STAIRS: "You are not at the stairs.",  # gettext
	CommandView.Refusal.NO_WAY_OUT: "There is no climbing out from here.",  # gettext
	CommandView.Refusal.SLOTS_FULL: "Your slots are full. A charm must make way.",  # gettext
	CommandView.Refusal.LACKS_WAX: "Not enough wax.",  # gettext
	CommandView.Refusal.LACKS_HEALTH: "Not enough health.",  # gettext
	CommandView.Refusal.FLASK_FULL: "The flask is full.",  # gettext
	CommandView.Refusal.NOT_NOW: "That would do nothing now.",  # gettext
	CommandView.Refusal.NO_SUCH_FOE: "That foe is out of sight.",  # gettext
	CommandView.Refusal.RUN_LIVE: "Finish the run you are on first.",  # gettext
	CommandView.Refusal.UNKNOWN: "There is no such thing here.",  # gettext
	CommandView.Refusal.SOLD: "Sold",  # gettext
	CommandView.Refusal.NEEDS_UNLOCK: "Part of the full game",  # gettext
	CommandView.Refusal.WORLD_SHUT: "Win the world before it first.",  # gettext
	CommandView.Refusal.VOWS_SHUT: "Vows open with a first win.",  # gettext
	CommandView.Refusal.RUNG_SHUT: "Win the rung below it first.",  # gettext
	CommandView.Refusal.LOCKED: "That has not been unlocked.",  # gettext
	CommandView.Refusal.LACKS_COIN: "Not enough coin.",  # gettext
	CommandView.Refusal.LACKS_MATERIALS: "Not enough materials.",  # gettext
	CommandView.Refusal.LACKS_PLAN: "The smith needs the plan.",  # gettext
	CommandView.Refusal.LACKS_TRAIT: "Another trait comes first.",  # gettext
	CommandView.Refusal.COMPLETE: "That can go no higher.",  # gettext
	CommandView.Refusal.NOT_HOME: "Whoever would do that is still down there.",  # gettext
	CommandView.Refusal.LACKS_WORK: "Something else must be built first.",  # gettext
	CommandView.Refusal.LACKS_ODDS: "The odds are not high enough for that.",  # gettext
	CommandView.Refusal.TOO_FEW_SCHOOLS: "Too few schools would be left. Unlock another first.",  # gettext
	CommandView.Refusal.HAS_KEEPSAKE: "You have a keepsake already. One goes down at a time.",  # gettext
	CommandView.Refusal.FAILED: "Something went wrong in the game. Nothing was changed.",  # gettext
}
const DECIMAL := "{whole}.{fraction}"  # gettext
## The space does not break, so that a time and its unit stay on one line.
const SECONDS := "{seconds} s"  # gettext
const NAMED_RULE := "{name}: {rule}"  # gettext
const DRAUGHTS := "{amount} from the flask"  # gettext
const BECOMES := "→"
const LIST := "{list}, {next}"  # gettext

## Weak, so that the game is freed before the engine unloads its library.
static var _game: WeakRef = weakref(null)
## By `kind.id`.
static var _texts: Dictionary[String, ContentView.Text] = {}


## Reads from this game's content. Without one, as in a scene run alone, the game's own content speaks.
static func use(game: Game) -> void:
	if _game.get_ref() != game:
		_game = weakref(game)
		_texts.clear()
		Almanac.use(game)


static func name_of(kind: String, id: String) -> String:
	var text := _text_of(kind, id)
	return TranslationServer.translate(text.name, text.context)


## `amended` holds numbers that a run has changed, by placeholder.
static func rule_of(kind: String, id: String, amended: Dictionary[String, String] = {}) -> String:
	var text := _text_of(kind, id)
	var numbers: Dictionary[String, String] = {}
	for placeholder in text.numbers:
		var number: String = amended.get(placeholder, text.numbers[placeholder])
		numbers[placeholder] = decimal(number)
	return _filled(text, numbers)


## An entry's name, and its rule after it.
static func named_rule(kind: String, id: String) -> String:
	return say(NAMED_RULE).format({"name": name_of(kind, id), "rule": rule_of(kind, id)})


## A charm's rule over a span of ranks. A number that grows reads as "2→3".
static func charm_rule(id: String, first_rank: int, last_rank: int) -> String:
	var text := Almanac.charm_text(id, last_rank)
	var numbers: Dictionary[String, String] = {}
	for placeholder in text.numbers:
		var steps := PackedStringArray()
		for rank in range(first_rank, last_rank + 1):
			steps.append(decimal(Almanac.charm_text(id, rank).numbers[placeholder]))
		numbers[placeholder] = steps[0] if steps.count(steps[0]) == steps.size() else BECOMES.join(steps)
	return _filled(text, numbers)


## The one sentence on a charm's card.
static func gist_of(id: String, rank: int) -> String:
	var text := _text_of("charm", id)
	if text.gist.is_empty():
		return charm_rule(id, rank, rank)
	return TranslationServer.translate(text.gist, text.context)


## The names of some entries of one kind, as a list.
static func names_of(kind: String, ids: Array[String]) -> String:
	var names := PackedStringArray()
	for id in ids:
		names.append(name_of(kind, id))
	return list(names)


## Wax is told in whole seconds.
static func wax(time: int) -> String:
	return say(SECONDS).format({"seconds": time})


## Such as "+8 s".
static func wax_change(time: int) -> String:
	return say(SECONDS).format({"seconds": "%+d" % time})


static func draughts(amount: int) -> String:
	return say(DRAUGHTS).format({"amount": "%+d" % amount})


## To a tenth, and never as none.
static func seconds(time: float) -> String:
	return say(SECONDS).format({"seconds": decimal("%.1f" % maxf(time, 0.1))})


static func lore_of(kind: String, id: String) -> String:
	var text := _text_of(kind, id)
	return TranslationServer.translate(text.lore, text.context)


static func look_of(kind: String, id: String) -> String:
	return _text_of(kind, id).look


## Such as "+8% damage".
static func stat_line(stat: String, amount: int) -> String:
	return say(STATS[stat]).format({"amount": "%+d" % amount})


static func is_gain(stat: String, amount: int) -> bool:
	return (amount > 0) != (stat in BURDENS)


## A number written as "1.5", with the language's decimal mark.
static func decimal(number: String) -> String:
	var parts := number.split(".")
	if parts.size() != 2:
		return number
	return say(DECIMAL).format({"whole": parts[0], "fraction": parts[1]})


## Translated items, parted as the language parts a list.
static func list(items: PackedStringArray) -> String:
	var joined := ""
	for item in items:
		joined = item if joined.is_empty() else say(LIST).format({"list": joined, "next": item})
	return joined


## A refusal as a sentence, and "" for none.
static func reason(refusal: CommandView.Refusal) -> String:
	return "" if refusal == CommandView.Refusal.NONE else say(REASONS[refusal])


## As `tr`, for a static function.
static func say(message: String) -> String:
	return TranslationServer.translate(message)


static func _filled(text: ContentView.Text, numbers: Dictionary[String, String]) -> String:
	var rule: String = TranslationServer.translate(text.rule, text.context)
	if not text.rule_plural.is_empty():
		rule = TranslationServer.translate_plural(text.rule, text.rule_plural, text.count, text.context)
	for placeholder in text.times:
		numbers[placeholder] = say(SECONDS).format({"seconds": numbers[placeholder]})
	return rule.format(numbers)


static func _text_of(kind: String, id: String) -> ContentView.Text:
	var key := kind + "." + id
	if key in _texts:
		return _texts[key]
	var game: Game = _game.get_ref()
	if game == null:
		for text in Game.sample().all_texts():
			_texts[text.key] = text
		if key not in _texts:
			push_error("There is no %s `%s`." % [kind, id])
	else:
		_texts[key] = game.text_of(kind, id)
	# The error has been logged, and a screen with one blank is better than none.
	if _texts.get(key) == null:
		_texts[key] = ContentView.Text.new()
	return _texts[key]
