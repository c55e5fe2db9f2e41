# Written by `cargo xtask bindings`. Do not edit.
class_name HudView
extends RefCounted
## The types of `hollowdeep_views::hud`.

enum MarkKind {
	## Anything else that a touch uses.
	PROP = 1,
	FORK = 2,
	EVENT = 3,
	STALL = 4,
}

const MARK_KIND_NAMES: Array[String] = ["", "prop", "fork", "event", "stall"]


class Boss:
	var id: String
	var health: int
	var full_health: int
	var is_enraged: bool
	## If this run gives it one; the percent of its health under which that begins; and whether it has.
	var third_phase: String
	var third_below: int
	var is_in_third: bool

	static func read(wire: Variant) -> Boss:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Boss.new()
		made.id = fields[0]
		made.health = fields[1]
		made.full_health = fields[2]
		made.is_enraged = fields[3]
		made.third_phase = fields[4]
		made.third_below = fields[5]
		made.is_in_third = fields[6]
		return made


## What the hero has stored of a keyword.
class Counter:
	var id: String
	var count: int

	static func read(wire: Variant) -> Counter:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Counter.new()
		made.id = fields[0]
		made.count = fields[1]
		return made

	static func read_all(list: Array) -> Array[Counter]:
		var all: Array[Counter] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all


## The sign of one of the doors of a fork that has yet to be decided.
class DoorSign:
	var choice: String
	## Of the fork's signpost.
	var post: Vector2i
	var is_left: bool

	static func read(wire: Variant) -> DoorSign:
		if wire == null:
			return null
		var fields: Array = wire
		var made := DoorSign.new()
		made.choice = fields[0]
		made.post = fields[1]
		made.is_left = fields[2]
		return made

	static func read_all(list: Array) -> Array[DoorSign]:
		var all: Array[DoorSign] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all


## The known floor from above, in cells.
class Map:
	var size: Vector2i
	## Row by row, a pixel of `ui/map/inks.png` for each cell.
	var cells: PackedByteArray
	## The box round all that is known.
	var known: Rect2i
	var hero: Vector2i
	var has_stairs: bool
	var stairs: Vector2i
	var marks: Array[Mark]
	var doors: Array[DoorSign]

	static func read(wire: Variant) -> Map:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Map.new()
		made.size = fields[0]
		made.cells = fields[1]
		made.known = fields[2]
		made.hero = fields[3]
		if fields[4] != null:
			made.has_stairs = true
			made.stairs = fields[4]
		made.marks = Mark.read_all(fields[5])
		made.doors = DoorSign.read_all(fields[6])
		return made


## A prop that has yet to be used.
class Mark:
	var cell: Vector2i
	var kind: MarkKind

	static func read(wire: Variant) -> Mark:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Mark.new()
		made.cell = fields[0]
		made.kind = fields[1]
		return made

	static func read_all(list: Array) -> Array[Mark]:
		var all: Array[Mark] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all


## What the quick button would use.
class QuickItem:
	var tag: int
	var id: String
	var count: int

	static func read(wire: Variant) -> QuickItem:
		if wire == null:
			return null
		var fields: Array = wire
		var made := QuickItem.new()
		made.tag = fields[0]
		made.id = fields[1]
		made.count = fields[2]
		return made


class Status:
	var tick: int
	var world: String
	var class_id: String
	var depth: int
	## How many floors the world has.
	var depths: int
	var arena: String
	var act: String
	## The act if there is one, and otherwise the world. It names the tiles, the music and the ambience.
	## It is never empty: a film that lacks it is given it.
	var place: String
	## This is its act's first floor.
	var begins_act: bool
	## The act's rule, which holds beside the floor's own omen.
	var act_omen: String
	## What the hero wades in.
	var underfoot: String
	var omen: String
	## From the omen.
	var is_sheltered: bool
	## The omen does something to a hero who stands still here.
	var is_rest_punished: bool
	var at: Vector2
	var cell: Vector2i
	var health: int
	var full_health: int
	var shield: int
	var statuses: Array[String]
	var level: int
	## Toward the next level, from 0 to 1.
	var experience: float
	var coin: int
	## Of the ability, from 0 to 1.
	var charge: float
	var has_heat: bool
	## A class that never heats has none.
	var heat: int
	## Draughts left.
	var flask: int
	var quick: QuickItem
	## What lies underfoot, if the bag has no room for it.
	var swap: ItemView.Card
	## An action's own ticks are running.
	var is_busy: bool
	## Charms of which one must be taken before time can pass.
	var offer: Array[String]
	var can_descend: bool
	var has_stairs: bool
	## Once they are known.
	var stairs: Vector2i
	var is_sealed: bool
	var has_threshold: bool
	## The nearest doorway in sight of a room that will seal.
	var threshold: Vector2i
	var boss: Boss
	## Goes up whenever a tile or its terrain changes.
	var ground_revision: int
	var has_ended: bool
	## With none, time is free.
	var flame: CandleView.Flame
	## Only if a charm or the calling has changed the class's own.
	var ability: String
	## Every pick, in order: a charm's rank is how often it stands here.
	var charms: Array[String]
	## Those whose conditions hold against the target now.
	var lit: Array[String]
	## The percent that their multipliers add to a hit on it.
	var boost: int
	var counters: Array[Counter]
	## An offer has been earned, and waits for a lull.
	var is_offer_waiting: bool
	## The prop with choices that the hero is touching.
	var bargain: String
	var has_run_seed: bool
	## It tells which monsters and bosses the run has drawn. An older film lacks it.
	var run_seed: int
	var calling: String
	var rung: int
	## The world's own rule, which holds beside the act's.
	var world_omen: String

	static func read(wire: Variant) -> Status:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Status.new()
		made.tick = fields[0]
		made.world = fields[1]
		made.class_id = fields[2]
		made.depth = fields[3]
		made.depths = fields[4]
		made.arena = fields[5]
		made.act = fields[6]
		made.place = fields[7]
		made.begins_act = fields[8]
		made.act_omen = fields[9]
		made.underfoot = fields[10]
		made.omen = fields[11]
		made.is_sheltered = fields[12]
		made.is_rest_punished = fields[13]
		made.at = fields[14]
		made.cell = fields[15]
		made.health = fields[16]
		made.full_health = fields[17]
		made.shield = fields[18]
		made.statuses = Array(fields[19], TYPE_STRING, &"", null)
		made.level = fields[20]
		made.experience = fields[21]
		made.coin = fields[22]
		made.charge = fields[23]
		if fields[24] != null:
			made.has_heat = true
			made.heat = fields[24]
		made.flask = fields[25]
		made.quick = QuickItem.read(fields[26])
		made.swap = ItemView.Card.read(fields[27])
		made.is_busy = fields[28]
		made.offer = Array(fields[29], TYPE_STRING, &"", null)
		made.can_descend = fields[30]
		if fields[31] != null:
			made.has_stairs = true
			made.stairs = fields[31]
		made.is_sealed = fields[32]
		if fields[33] != null:
			made.has_threshold = true
			made.threshold = fields[33]
		made.boss = Boss.read(fields[34])
		made.ground_revision = fields[35]
		made.has_ended = fields[36]
		made.flame = CandleView.Flame.read(fields[37])
		made.ability = fields[38]
		made.charms = Array(fields[39], TYPE_STRING, &"", null)
		made.lit = Array(fields[40], TYPE_STRING, &"", null)
		made.boost = fields[41]
		made.counters = Counter.read_all(fields[42])
		made.is_offer_waiting = fields[43]
		made.bargain = fields[44]
		if fields[45] != null:
			made.has_run_seed = true
			made.run_seed = fields[45]
		made.calling = fields[46]
		made.rung = fields[47]
		made.world_omen = fields[48]
		return made
