# Written by `cargo xtask bindings`. Do not edit.
class_name ContentView
extends RefCounted
## The types of `hollowdeep_views::content`.


## Any entry of the content.
class Entry:
	## Its table in the TOML, such as `monster`.
	var kind: String
	var id: String

	static func read(wire: Variant) -> Entry:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Entry.new()
		made.kind = fields[0]
		made.id = fields[1]
		return made

	static func read_all(list: Array) -> Array[Entry]:
		var all: Array[Entry] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all


## An entry's words in English, as messages to translate.
class Text:
	## Its kind and id, as `monster.cellar_rat`.
	var key: String
	## The context that they are translated in.
	var context: String
	var name: String
	var rule: String
	## Empty if the rule has one form.
	var rule_plural: String
	## Chooses between the rule's forms.
	var count: int
	## What a charm's card says. If it is empty, the card has the rule.
	var gist: String
	var lore: String
	## Names its art.
	var look: String
	## The digits that fill each placeholder of the rule.
	var numbers: Dictionary[String, String]
	## The placeholders that are times in seconds.
	var times: PackedStringArray

	static func read(wire: Variant) -> Text:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Text.new()
		made.key = fields[0]
		made.context = fields[1]
		made.name = fields[2]
		made.rule = fields[3]
		made.rule_plural = fields[4]
		made.count = fields[5]
		made.gist = fields[6]
		made.lore = fields[7]
		made.look = fields[8]
		made.numbers = Dictionary(fields[9], TYPE_STRING, &"", null, TYPE_STRING, &"", null)
		made.times = PackedStringArray(fields[10])
		return made

	static func read_all(list: Array) -> Array[Text]:
		var all: Array[Text] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all
