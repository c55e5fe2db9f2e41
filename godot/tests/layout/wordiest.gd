class_name Wordiest
extends RefCounted
## The content that is hardest to fit, in the language of the moment.

var _game: Game


## What a run would say to a command on that bag: supplies are used or made quick, and gear is not.
static func refusal(command: Dictionary, full: Dictionary) -> String:
	var verb: String = command.keys()[0]
	var is_supply: bool = full.bag.any(func(card): return card.tag == command[verb] and card.kind != "gear")
	return "wrong_item" if verb in (["equip", "salvage"] if is_supply else ["use", "quick"]) else ""


func _init(game: Game) -> void:
	_game = game


## The ids of a kind, those with the longest names first.
func names(kind: String, count: int) -> Array:
	return _longest(kind, count, Words.name_of)


func rules(kind: String, count: int) -> Array:
	return _longest(kind, count, Words.rule_of)


func gear(slot: String, tag: int) -> Dictionary:
	var cards := _game.codex("gear").map(func(entry): return entry.get("card"))
	var ids := cards.filter(func(card): return card and card.slot == slot).map(func(card): return card.id)
	var id: String = names("gear", 999).filter(func(each): return each in ids).front()
	return Samples.gear(id, slot, tag).merged({"affixes": names("affix", 2)}, true)


func purse() -> Dictionary:
	var materials := {}
	for id in _game.ids("material"):
		materials[id] = 24
	return {"coin": 12345, "materials": materials, "plans": Array(_game.ids("plan")).slice(0, 2)}


func bag() -> Dictionary:
	var full := Samples.bag()
	full.worn = [gear("weapon", 1), gear("armour", 2), gear("trinket", 3)]
	full.bag = [gear("weapon", 4)]
	for id in names("consumable", full.places - 1):
		full.bag.append(Samples.consumable(id, full.bag.size() + 4))
	full.underfoot = gear("armour", 99)
	return full.merged(
		{"purse": purse(), "charms": names("charm", 9), "blessings": names("blessing", 3)}, true
	)


func ways() -> Array:
	var both := Samples.ways()
	var lesser := names("monster", 99).filter(
		func(id): return not _game.definition("monster", id).get("boss")
	)
	for place in both.size():
		both[place].merge({"omen": names("omen", 2)[place], "monsters": lesser.slice(0, 6)}, true)
	return both


func death() -> Dictionary:
	var worst := {
		"cause": {"kind": "monster", "id": names("monster", 1)[0]},
		"world": names("world", 1)[0],
		"class": names("class", 1)[0],
		"charms": names("charm", 9),
		"kept": purse(),
		"things_lost": bag().bag,
	}
	return Samples.ending().merged(worst, true)


## The hero's gauges with all that they can hold.
func status(real: Dictionary) -> Dictionary:
	var worst := {
		"omen": names("omen", 1)[0],
		"sheltered": true,
		"statuses": Array(_game.ids("status")).slice(0, 5),
		"health": 188,
		"full_health": 188,
		"shield": 48,
		"level": 12,
		"coin": 1234,
		"quick": {"tag": 1, "id": "fire_pot", "count": 2},
	}
	return real.merged(worst, true)


func _longest(kind: String, count: int, words_of: Callable) -> Array:
	var sized := Array(_game.ids(kind)).map(func(id): return [-words_of.call(kind, id).length(), id])
	sized.sort()
	return sized.slice(0, count).map(func(pair): return pair[1])
