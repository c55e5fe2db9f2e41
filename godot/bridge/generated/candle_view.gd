# Written by `cargo xtask bindings`. Do not edit.
class_name CandleView
extends RefCounted
## The types of `hollowdeep_views::candle`.


## Something that dealt damage: a weapon, an ability, a charm, a status, an ally or a trap.
class Dealer:
	var entry: ContentView.Entry
	var school: String
	var damage: int

	static func read(wire: Variant) -> Dealer:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Dealer.new()
		made.entry = ContentView.Entry.read(fields[0])
		made.school = fields[1]
		made.damage = fields[2]
		return made

	static func read_all(list: Array) -> Array[Dealer]:
		var all: Array[Dealer] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all


class Flame:
	## Its words are those of the dark.
	var id: String
	var wax: int
	## What this floor is likely still to take.
	var needed: int
	var is_low: bool
	## A foe hunts the hero, so time costs wax; or with none left, health.
	var is_burning: bool
	## It does not burn on this floor of a first run.
	var is_spared: bool

	static func read(wire: Variant) -> Flame:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Flame.new()
		made.id = fields[0]
		made.wax = fields[1]
		made.needed = fields[2]
		made.is_low = fields[3]
		made.is_burning = fields[4]
		made.is_spared = fields[5]
		return made


class FloorCost:
	var depth: int
	var is_arena: bool
	## From its stairs, and from anywhere else.
	var granted: int
	var found: int
	## In fights, and on offers and choices.
	var burnt: int
	var spent: int
	## Of fighting with no wax.
	var dark: int
	var damage_per_second: int

	static func read(wire: Variant) -> FloorCost:
		if wire == null:
			return null
		var fields: Array = wire
		var made := FloorCost.new()
		made.depth = fields[0]
		made.is_arena = fields[1]
		made.granted = fields[2]
		made.found = fields[3]
		made.burnt = fields[4]
		made.spent = fields[5]
		made.dark = fields[6]
		made.damage_per_second = fields[7]
		return made

	static func read_all(list: Array) -> Array[FloorCost]:
		var all: Array[FloorCost] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all


## What dealt a run's damage, and where its wax went.
class Reckoning:
	## The greatest first.
	var dealers: Array[Dealer]
	## Empty if time was free.
	var floors: Array[FloorCost]
	var left: int

	static func read(wire: Variant) -> Reckoning:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Reckoning.new()
		made.dealers = Dealer.read_all(fields[0])
		made.floors = FloorCost.read_all(fields[1])
		made.left = fields[2]
		return made
