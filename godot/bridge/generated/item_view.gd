# Written by `cargo xtask bindings`. Do not edit.
class_name ItemView
extends RefCounted
## The types of `hollowdeep_views::item`.

enum Rarity {
	COMMON = 1,
	FINE = 2,
	RARE = 3,
	RELIC = 4,
}

enum Slot {
	NONE = 0,
	WEAPON = 1,
	ARMOUR = 2,
	TRINKET = 3,
}

const RARITY_NAMES: Array[String] = ["", "common", "fine", "rare", "relic"]

const SLOT_NAMES: Array[String] = ["", "weapon", "armour", "trinket"]


## Anything that is shown in a slot: gear, a consumable, a material, a charm or a trait.
class Card:
	## With `id`, it finds the words and the icon.
	var kind: String
	var id: String
	var rarity: Rarity
	var count: int
	## By the class that it is shown to.
	var is_usable: bool
	var has_tag: bool
	## What commands name it by, in a run.
	var tag: int
	var gear: Gear
	## Of gear that is not worn and could be.
	var difference: Difference
	## Of a charm that is held, and otherwise 0.
	var rank: int
	## Of gear or a charm: one, two for a duo, or none.
	var schools: Array[String]
	## Of gear: what it is a source of, for charms.
	var gives: Array[String]

	static func read(wire: Variant) -> Card:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Card.new()
		made.kind = fields[0]
		made.id = fields[1]
		made.rarity = fields[2]
		made.count = fields[3]
		made.is_usable = fields[4]
		if fields[5] != null:
			made.has_tag = true
			made.tag = fields[5]
		made.gear = Gear.read(fields[6])
		made.difference = Difference.read(fields[7])
		made.rank = fields[8]
		made.schools = Array(fields[9], TYPE_STRING, &"", null)
		made.gives = Array(fields[10], TYPE_STRING, &"", null)
		return made

	static func read_all(list: Array) -> Array[Card]:
		var all: Array[Card] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all


## What wearing a piece of gear would change.
class Difference:
	## What each stat gains, or loses if it is negative.
	var stats: Dictionary[String, int]
	## The same for a weapon's damage a second.
	var tenths_per_second: int
	## The gear and affixes that go, of those that do more than add to stats.
	var rules_lost: Array[ContentView.Entry]
	## Something is gained and nothing is lost.
	var is_better: bool

	static func read(wire: Variant) -> Difference:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Difference.new()
		made.stats = Dictionary(fields[0], TYPE_STRING, &"", null, TYPE_INT, &"", null)
		made.tenths_per_second = fields[1]
		made.rules_lost = ContentView.Entry.read_all(fields[2])
		made.is_better = fields[3]
		return made


## What only gear's card has.
class Gear:
	var slot: Slot
	var level: int
	var affixes: Array[String]
	## What its level adds.
	var level_stats: Dictionary[String, int]
	## All that it adds.
	var stats: Dictionary[String, int]
	## Whose weapon it is.
	var class_id: String
	var has_tenths_per_second: bool
	## A weapon's damage a second, in tenths.
	var tenths_per_second: int
	## Its count is 0 if it would break into nothing.
	var salvage: Stack

	static func read(wire: Variant) -> Gear:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Gear.new()
		made.slot = fields[0]
		made.level = fields[1]
		made.affixes = Array(fields[2], TYPE_STRING, &"", null)
		made.level_stats = Dictionary(fields[3], TYPE_STRING, &"", null, TYPE_INT, &"", null)
		made.stats = Dictionary(fields[4], TYPE_STRING, &"", null, TYPE_INT, &"", null)
		made.class_id = fields[5]
		if fields[6] != null:
			made.has_tenths_per_second = true
			made.tenths_per_second = fields[6]
		made.salvage = Stack.read(fields[7])
		return made


class Purse:
	var coin: int
	var materials: Dictionary[String, int]
	var plans: Array[String]

	static func read(wire: Variant) -> Purse:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Purse.new()
		made.coin = fields[0]
		made.materials = Dictionary(fields[1], TYPE_STRING, &"", null, TYPE_INT, &"", null)
		made.plans = Array(fields[2], TYPE_STRING, &"", null)
		return made


class Stack:
	var material: String
	var count: int

	static func read(wire: Variant) -> Stack:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Stack.new()
		made.material = fields[0]
		made.count = fields[1]
		return made
