# Written by `cargo xtask bindings`. Do not edit.
class_name StageView
extends RefCounted
## The types of `hollowdeep_views::stage`.

## What a shape means to the hero.
enum Bearing {
	THREAT = 1,
	OWN = 2,
	## Monsters' help to each other.
	AID = 3,
}

enum Doing {
	ASLEEP = 1,
	RISING = 2,
	READY = 3,
	WINDUP = 4,
	RECOVERING = 5,
}

enum Faction {
	HERO = 1,
	MONSTER = 2,
	## Traps, terrain and omens: a foe of both.
	WILD = 3,
}

## But for coin, each has the name of a kind of content.
enum LootKind {
	COIN = 1,
	MATERIAL = 2,
	PLAN = 3,
	GEAR = 4,
	CONSUMABLE = 5,
}

enum Shape {
	RING = 1,
	CONE = 2,
	LINE = 3,
}

const BEARING_NAMES: Array[String] = ["", "threat", "own", "aid"]

const DOING_NAMES: Array[String] = ["", "asleep", "rising", "ready", "windup", "recovering"]

const FACTION_NAMES: Array[String] = ["", "hero", "monster", "wild"]

const LOOT_KIND_NAMES: Array[String] = ["", "coin", "material", "plan", "gear", "consumable"]

const SHAPE_NAMES: Array[String] = ["", "ring", "cone", "line"]


## A shape on the ground. The sizes that its shape lacks are 0.
class Area:
	var shape: Shape
	var origin: Vector2
	var direction: Vector2
	## Of a ring's hole.
	var inner: float
	## The radius of a ring or a cone.
	var outer: float
	## Of a cone; 360 for a ring.
	var degrees: int
	var length: float
	var width: float

	static func read(wire: Variant) -> Area:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Area.new()
		made.shape = fields[0]
		made.origin = fields[1]
		made.direction = fields[2]
		made.inner = fields[3]
		made.outer = fields[4]
		made.degrees = fields[5]
		made.length = fields[6]
		made.width = fields[7]
		return made

	func to_wire() -> Array:
		return [shape, origin, direction, inner, outer, degrees, length, width]


## The hero, or a monster or ally in sight.
class Figure:
	var uid: int
	## Of its monster, or the hero's class.
	var id: String
	var side: Faction
	var elite: String
	var at: Vector2
	var facing: Vector2
	## How far it walked in the last tick.
	var stride: Vector2
	var radius: float
	var health: int
	var full_health: int
	var shield: int
	var doing: Doing
	## What a monster is winding up.
	var attack: String
	var is_boss: bool
	var is_enraged: bool
	## Its death opens a gate.
	var has_key: bool
	var is_shoved: bool
	var statuses: Array[String]
	## Of the status that has the most, or 0 if none has more than one.
	var stacks: int
	## The seconds of the hero's wax that it holds.
	var stolen: int
	## How often it has grown stronger.
	var growth: int
	## What it has as a veteran or, as a boss, in its third phase.
	var veteran: String

	static func read(wire: Variant) -> Figure:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Figure.new()
		made.uid = fields[0]
		made.id = fields[1]
		made.side = fields[2]
		made.elite = fields[3]
		made.at = fields[4]
		made.facing = fields[5]
		made.stride = fields[6]
		made.radius = fields[7]
		made.health = fields[8]
		made.full_health = fields[9]
		made.shield = fields[10]
		made.doing = fields[11]
		made.attack = fields[12]
		made.is_boss = fields[13]
		made.is_enraged = fields[14]
		made.has_key = fields[15]
		made.is_shoved = fields[16]
		made.statuses = Array(fields[17], TYPE_STRING, &"", null)
		made.stacks = fields[18]
		made.stolen = fields[19]
		made.growth = fields[20]
		made.veteran = fields[21]
		return made

	static func read_all(list: Array) -> Array[Figure]:
		var all: Array[Figure] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all


## All that moves, as of the last tick.
class Frame:
	var tick: int
	var has_target: bool
	## The uid of the foe that the hero strikes at.
	var target: int
	## From the floor's omen.
	var is_sheltered: bool
	## The ability is ready.
	var is_charged: bool
	## What the hero holds. A film that does not say shows the class's own.
	var weapon: String
	## Goes up whenever a tile or its terrain changes.
	var ground_revision: int
	## The hero first.
	var figures: Array[Figure]
	var strikes: Array[Strike]
	var shots: Array[Shot]
	var zones: Array[Zone]
	var pickups: Array[Pickup]
	var risings: Array[Rising]
	## The room that the hero is fighting in.
	var room: Room
	var has_chosen: bool
	## The uid of the foe that the player has picked out.
	var chosen: int
	## How far the light has drawn in: 0 until the candle is low, and 100 once it is out.
	var gloom: int

	static func read(wire: Variant) -> Frame:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Frame.new()
		made.tick = fields[0]
		if fields[1] != null:
			made.has_target = true
			made.target = fields[1]
		made.is_sheltered = fields[2]
		made.is_charged = fields[3]
		made.weapon = fields[4]
		made.ground_revision = fields[5]
		made.figures = Figure.read_all(fields[6])
		made.strikes = Strike.read_all(fields[7])
		made.shots = Shot.read_all(fields[8])
		made.zones = Zone.read_all(fields[9])
		made.pickups = Pickup.read_all(fields[10])
		made.risings = Rising.read_all(fields[11])
		made.room = Room.read(fields[12])
		if fields[13] != null:
			made.has_chosen = true
			made.chosen = fields[13]
		made.gloom = fields[14]
		return made


## A telegraph as a picture, traced from the very test that decides a hit.
class Mask:
	## The pixel of the floor at its top left.
	var corner: Vector2i
	var size: Vector2i
	## Red and green, row by row. Red is 0 where a pixel's middle is safe, and rises by thirds inward from
	## the edge. Green rises the way that the shape fills.
	var pixels: PackedByteArray

	static func read(wire: Variant) -> Mask:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Mask.new()
		made.corner = fields[0]
		made.size = fields[1]
		made.pixels = fields[2]
		return made


class Pickup:
	var uid: int
	var at: Vector2
	var kind: LootKind
	var id: String
	var rarity: ItemView.Rarity

	static func read(wire: Variant) -> Pickup:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Pickup.new()
		made.uid = fields[0]
		made.at = fields[1]
		made.kind = fields[2]
		made.id = fields[3]
		made.rarity = fields[4]
		return made

	static func read_all(list: Array) -> Array[Pickup]:
		var all: Array[Pickup] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all


## A prop or a trap that the hero knows of.
class Prop:
	var id: String
	var cell: Vector2i
	var is_trap: bool
	## Used up or, for a trap, not yet armed again.
	var is_spent: bool
	## A blow, a shot or a bump sets it off.
	var acts: bool
	## It was solid, and what is left of it can be walked over.
	var is_broken: bool

	static func read(wire: Variant) -> Prop:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Prop.new()
		made.id = fields[0]
		made.cell = fields[1]
		made.is_trap = fields[2]
		made.is_spent = fields[3]
		made.acts = fields[4]
		made.is_broken = fields[5]
		return made

	static func read_all(list: Array) -> Array[Prop]:
		var all: Array[Prop] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all


## Where a monster of a wave will rise.
class Rising:
	var uid: int
	var at: Vector2
	## In ticks of the run.
	var rises: int

	static func read(wire: Variant) -> Rising:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Rising.new()
		made.uid = fields[0]
		made.at = fields[1]
		made.rises = fields[2]
		return made

	static func read_all(list: Array) -> Array[Rising]:
		var all: Array[Rising] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all


## In cells, without its walls.
class Room:
	var corner: Vector2i
	var size: Vector2i

	static func read(wire: Variant) -> Room:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Room.new()
		made.corner = fields[0]
		made.size = fields[1]
		return made


## What stays the same for a whole floor.
class Setting:
	var world: String
	var omen: String
	var is_arena: bool
	## For placing decoration: the same whenever this floor is shown, and no part of the rules.
	var cosmetic_seed: int
	var act: String
	## The act if there is one, and otherwise the world. It names the tiles, the music and the ambience.
	## It is never empty: a film that lacks it is given it.
	var place: String

	static func read(wire: Variant) -> Setting:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Setting.new()
		made.world = fields[0]
		made.omen = fields[1]
		made.is_arena = fields[2]
		made.cosmetic_seed = fields[3]
		made.act = fields[4]
		made.place = fields[5]
		return made


class Shot:
	var uid: int
	var id: String
	var side: Faction
	var at: Vector2
	var direction: Vector2

	static func read(wire: Variant) -> Shot:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Shot.new()
		made.uid = fields[0]
		made.id = fields[1]
		made.side = fields[2]
		made.at = fields[3]
		made.direction = fields[4]
		return made

	static func read_all(list: Array) -> Array[Shot]:
		var all: Array[Shot] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all


## A telegraph: a shape that has yet to land.
class Strike:
	var uid: int
	var bearing: Bearing
	var area: Area
	## In ticks of the run.
	var began: int
	var lands: int

	static func read(wire: Variant) -> Strike:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Strike.new()
		made.uid = fields[0]
		made.bearing = fields[1]
		made.area = Area.read(fields[2])
		made.began = fields[3]
		made.lands = fields[4]
		return made

	static func read_all(list: Array) -> Array[Strike]:
		var all: Array[Strike] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all


## Lingering ground.
class Zone:
	var uid: int
	var id: String
	var bearing: Bearing
	var at: Vector2
	var radius: float
	## In ticks of the run.
	var ends: int

	static func read(wire: Variant) -> Zone:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Zone.new()
		made.uid = fields[0]
		made.id = fields[1]
		made.bearing = fields[2]
		made.at = fields[3]
		made.radius = fields[4]
		made.ends = fields[5]
		return made

	static func read_all(list: Array) -> Array[Zone]:
		var all: Array[Zone] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all
