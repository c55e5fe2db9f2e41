class_name Cues
extends RefCounted
## Reads events.json: for each type of event, rules of which the first that fits is used.
## A rule's keys are facts, each with the values that fit, and `play`. An empty `play` is silence on purpose.

const TABLE := preload("res://sound/events.json")
const HERO := 0

var hero_class := ""

var _looks: Dictionary[String, String] = {}


## The sounds of which one is to be played.
func sounds_for(event: Dictionary) -> Array:
	return rule_for(event).get("play", [])


## Empty if the table has nothing to say of this event.
func rule_for(event: Dictionary) -> Dictionary:
	for rule: Dictionary in TABLE.data.get(event.type, []):
		if _fits(rule, event):
			return rule
	return {}


func _fits(rule: Dictionary, event: Dictionary) -> bool:
	for fact: String in rule:
		if fact != "play" and _fact_of(event, fact) not in rule[fact]:
			return false
	return true


# Any field of the event, or one of these that are worked out from it.
func _fact_of(event: Dictionary, fact: String) -> Variant:
	match fact:
		"hero":
			return event.actor == HERO
		"class":
			return hero_class
		"look":
			var kind := "attack" if "attack" in event else "shot"
			return _look_of(kind, event[kind])
		"loot":
			return _loot_of(event.loot)
		"ending":
			return event.ending.keys()[0] if event.ending is Dictionary else event.ending
	return event.get(fact)


func _look_of(kind: String, id: String) -> String:
	var key := kind + "." + id
	if key not in _looks:
		_looks[key] = Words.look_of(kind, id)
	return _looks[key]


# `coin`, `material`, `plan`, `consumable`, or the rarity of gear.
func _loot_of(loot: Dictionary) -> String:
	if "item" not in loot:
		return loot.keys()[0]
	return loot.item.thing.gear.rarity if "gear" in loot.item.thing else "consumable"
