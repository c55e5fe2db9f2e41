# Written by `cargo xtask bindings`. Do not edit.
class_name StoreView
extends RefCounted
## The types of `hollowdeep_views::store`.


## What the demo lacks.
class Additions:
	var worlds: Array[LockedWorld]
	var classes: Array[String]
	var bosses: int
	var monsters: int
	var weapons: int
	var charms: int
	## Of those classes.
	var callings: int
	## How many the demo has, and the full game.
	var free_rungs: int
	var rungs: int

	static func read(wire: Variant) -> Additions:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Additions.new()
		made.worlds = LockedWorld.read_all(fields[0])
		made.classes = Array(fields[1], TYPE_STRING, &"", null)
		made.bosses = fields[2]
		made.monsters = fields[3]
		made.weapons = fields[4]
		made.charms = fields[5]
		made.callings = fields[6]
		made.free_rungs = fields[7]
		made.rungs = fields[8]
		return made


class LockedWorld:
	var id: String
	## Its greatest.
	var boss: String
	## The story ends there.
	var has_ending: bool

	static func read(wire: Variant) -> LockedWorld:
		if wire == null:
			return null
		var fields: Array = wire
		var made := LockedWorld.new()
		made.id = fields[0]
		made.boss = fields[1]
		made.has_ending = fields[2]
		return made

	static func read_all(list: Array) -> Array[LockedWorld]:
		var all: Array[LockedWorld] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all
