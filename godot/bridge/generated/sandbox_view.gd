# Written by `cargo xtask bindings`. Do not edit.
class_name SandboxView
extends RefCounted
## The types of `hollowdeep_views::sandbox`.

## What came of reading the content again.
enum Reload {
	UNCHANGED = 1,
	## The run goes on under the new content.
	LOADED = 2,
	## The new content lacks the run's world, class or floor, so the run is gone.
	STRANDED = 3,
	## See `content_faults`. The last good content stands.
	FAULTY = 4,
	FAILED = 5,
}

const RELOAD_NAMES: Array[String] = ["", "unchanged", "loaded", "stranded", "faulty", "failed"]


## A set piece, an encounter or an arena, and where it is first met.
class Drawing:
	var kind: String
	var id: String
	## `None` if no world has it yet.
	var world: String
	## Changes whenever it is redrawn.
	var digest: String

	static func read(wire: Variant) -> Drawing:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Drawing.new()
		made.kind = fields[0]
		made.id = fields[1]
		made.world = fields[2]
		made.digest = fields[3]
		return made

	static func read_all(list: Array) -> Array[Drawing]:
		var all: Array[Drawing] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all


## Where a boss waits.
class Lair:
	var boss: String
	var world: String
	var depth: int
	## A run may draw another at that depth, so it is entered as a drawing.
	var arena: String
	var room: int

	static func read(wire: Variant) -> Lair:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Lair.new()
		made.boss = fields[0]
		made.world = fields[1]
		made.depth = fields[2]
		made.arena = fields[3]
		made.room = fields[4]
		return made

	static func read_all(list: Array) -> Array[Lair]:
		var all: Array[Lair] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all


class Place:
	var world: String
	var class_id: String
	var calling: String
	var rung: int
	var run_seed: int
	var depth: int
	var way: int
	## For each floor from the top, how many ways lead to it.
	var ways: Array[int]
	var rooms: Array[Room]

	static func read(wire: Variant) -> Place:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Place.new()
		made.world = fields[0]
		made.class_id = fields[1]
		made.calling = fields[2]
		made.rung = fields[3]
		made.run_seed = fields[4]
		made.depth = fields[5]
		made.way = fields[6]
		made.ways = Array(fields[7], TYPE_INT, &"", null)
		made.rooms = Room.read_all(fields[8])
		return made


class Room:
	var id: String
	## An open cell near its middle.
	var cell: Vector2i

	static func read(wire: Variant) -> Room:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Room.new()
		made.id = fields[0]
		made.cell = fields[1]
		return made

	static func read_all(list: Array) -> Array[Room]:
		var all: Array[Room] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all
