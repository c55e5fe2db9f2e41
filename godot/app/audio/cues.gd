class_name Cues
extends RefCounted
## Reads events.json, or a table like it: for each cue, rules of which the first that fits is used.
## A cue is a type of RunEvent, or something that the interface did.
## A rule's keys are facts, each with the values that fit, and `play`. An empty `play` is silence on purpose.
## `with` holds sounds to play on top.

const TABLE := preload("res://sound/events.json")


class Rule:
	## The values that fit, by fact.
	var wanted: Dictionary[String, Array] = {}
	## One of them is to be played.
	var sounds: Array[String] = []
	## All of them are to be played with it.
	var layers: Array[String] = []

	func fits(facts: Dictionary[String, Variant]) -> bool:
		for fact in wanted:
			if facts.get(fact) not in wanted[fact]:
				return false
		return true


## The Rules of each cue, in order.
var rules: Dictionary[String, Array] = {}

## By cue and facts. The content has only so many of those, and a fight repeats a few.
var _found: Dictionary[Array, Rule] = {}


func _init(source: JSON = TABLE) -> void:
	var table: Dictionary = source.data
	for cue: String in table:
		rules[cue] = []
		for written: Dictionary in table[cue]:
			var rule := Rule.new()
			for key: String in written:
				if key == "play":
					rule.sounds.assign(written[key])
				elif key == "with":
					rule.layers.assign(written[key])
				else:
					rule.wanted[key] = written[key]
			rules[cue].append(rule)


## Null if the table has nothing to say of it.
func rule_for(cue: String, facts: Dictionary[String, Variant]) -> Rule:
	var key := [cue, facts]
	var rule: Rule = _found.get(key)
	if rule == null and not _found.has(key):
		rule = _first_to_fit(cue, facts)
		_found[[cue, facts.duplicate()]] = rule
	return rule


func _first_to_fit(cue: String, facts: Dictionary[String, Variant]) -> Rule:
	for rule: Rule in rules.get(cue, []):
		if rule.fits(facts):
			return rule
	return null
