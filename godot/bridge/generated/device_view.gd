# Written by `cargo xtask bindings`. Do not edit.
class_name DeviceView
extends RefCounted
## The types of `hollowdeep_views::device`.


## Each finding is absent until its check is over. They come in this order.
class Checks:
	## From 0 to 1.
	var goldens_done: float
	var goldens: Finding
	var save: Finding
	## Of bringing a hero to a boss. The fight itself is timed as it is drawn.
	var boss: Finding

	static func read(wire: Variant) -> Checks:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Checks.new()
		made.goldens_done = fields[0]
		made.goldens = Finding.read(fields[1])
		made.save = Finding.read(fields[2])
		made.boss = Finding.read(fields[3])
		return made


## What one check came to.
class Finding:
	## In English. Empty if it passed.
	var fault: String
	## Of the rules, played.
	var ticks: int
	var milliseconds: int

	static func read(wire: Variant) -> Finding:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Finding.new()
		made.fault = fields[0]
		made.ticks = fields[1]
		made.milliseconds = fields[2]
		return made
