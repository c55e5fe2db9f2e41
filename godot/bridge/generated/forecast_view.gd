# Written by `cargo xtask bindings`. Do not edit.
class_name ForecastView
extends RefCounted
## The types of `hollowdeep_views::forecast`.

enum Halt {
	NONE = 0,
	ARRIVED = 1,
	## A foe, a threat, or something that is draining health.
	DANGER = 2,
	## The way on is through a room that will seal.
	THRESHOLD = 3,
	## The way on is unknown, shut or harmful.
	NO_WAY = 4,
}

enum ThreatKind {
	## A telegraph.
	SHAPE = 1,
	SHOT = 2,
	## A blow with no shape, being wound up.
	BITE = 3,
	ZONE = 4,
}

const HALT_NAMES: Array[String] = ["", "arrived", "danger", "threshold", "no_way"]

const THREAT_KIND_NAMES: Array[String] = ["", "shape", "shot", "bite", "zone"]


## What one blow of a foe takes from the hero as they are now.
class Damage:
	var least: int
	var most: int

	static func read(wire: Variant) -> Damage:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Damage.new()
		made.least = fields[0]
		made.most = fields[1]
		return made


## The next step of a walk on the map, or why there is none.
class Stride:
	var tilt: Vector2
	var halt: Halt

	static func read(wire: Variant) -> Stride:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Stride.new()
		made.tilt = fields[0]
		made.halt = fields[1]
		return made


## What one threat does to a hero who stands still.
class Threat:
	## Of its strike, shot or zone; or for a bite, of the figure.
	var uid: int
	var kind: ThreatKind
	var has_owner: bool
	## The figure whose it is.
	var owner: int
	## The monster, trap or omen whose it is.
	var cause: ContentView.Entry
	var seconds: float
	## If it hits.
	var damage: int
	var statuses: Array[String]
	## It hits the hero where they stand.
	var hits: bool
	## If it hits, it takes all of the hero's health and shield.
	var is_deadly: bool
	## Of a shot.
	var path: Array[Vector2]

	static func read(wire: Variant) -> Threat:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Threat.new()
		made.uid = fields[0]
		made.kind = fields[1]
		if fields[2] != null:
			made.has_owner = true
			made.owner = fields[2]
		made.cause = ContentView.Entry.read(fields[3])
		made.seconds = fields[4]
		made.damage = fields[5]
		made.statuses = Array(fields[6], TYPE_STRING, &"", null)
		made.hits = fields[7]
		made.is_deadly = fields[8]
		made.path = Array(fields[9], TYPE_VECTOR2, &"", null)
		return made

	static func read_all(list: Array) -> Array[Threat]:
		var all: Array[Threat] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all
