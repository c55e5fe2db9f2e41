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
		return made


class LockedWorld:
	var id: String
	## Its greatest.
	var boss: String

	static func read(wire: Variant) -> LockedWorld:
		if wire == null:
			return null
		var fields: Array = wire
		var made := LockedWorld.new()
		made.id = fields[0]
		made.boss = fields[1]
		return made

	static func read_all(list: Array) -> Array[LockedWorld]:
		var all: Array[LockedWorld] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all
