# Written by `cargo xtask bindings`. Do not edit.
class_name CandleView
extends RefCounted
## The types of `hollowdeep_views::candle`.

enum BargainKind {
	## An altar, a shrine or a toll.
	PLAIN = 1,
	FORK = 2,
	EVENT = 3,
	## It sells each of its choices once.
	STALL = 4,
}

const BARGAIN_KIND_NAMES: Array[String] = ["", "plain", "fork", "event", "stall"]


## The prop that the hero is touching, and what it offers.
class Bargain:
	var prop: String
	var kind: BargainKind
	var choices: Array[Choice]
	## Of a toll.
	var behind: Behind
	## Of a fork, the left one first.
	var doors: Array[ForkDoor]
	## What the hero has to pay with, besides wax.
	var coin: int
	var health: int
	var draughts: int

	static func read(wire: Variant) -> Bargain:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Bargain.new()
		made.prop = fields[0]
		made.kind = fields[1]
		made.choices = Choice.read_all(fields[2])
		made.behind = Behind.read(fields[3])
		made.doors = ForkDoor.read_all(fields[4])
		made.coin = fields[5]
		made.health = fields[6]
		made.draughts = fields[7]
		return made


## What lies behind a toll, or behind one of a fork's doors.
class Behind:
	var reward: String
	var guards: Array[Guard]
	## What clearing it pays, and about what its fight would take.
	var pays: int
	var likely_cost: int
	## One with choices, such as an altar, an event or the stall; and those, as the hero stands now.
	var prop: String
	var offers: Array[Choice]

	static func read(wire: Variant) -> Behind:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Behind.new()
		made.reward = fields[0]
		made.guards = Guard.read_all(fields[1])
		made.pays = fields[2]
		made.likely_cost = fields[3]
		made.prop = fields[4]
		made.offers = Choice.read_all(fields[5])
		return made


class Choice:
	var id: String
	## Its price. Health is in points.
	var wax: int
	var health: int
	var coin: int
	var draughts: int
	## The wax that it gives, in this run's mode.
	var gives_wax: int
	## With several, it gives one of them.
	var blessings: Array[String]
	## It is there only because of something that the hero did before.
	var is_remembered: bool
	var refusal: CommandView.Refusal

	static func read(wire: Variant) -> Choice:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Choice.new()
		made.id = fields[0]
		made.wax = fields[1]
		made.health = fields[2]
		made.coin = fields[3]
		made.draughts = fields[4]
		made.gives_wax = fields[5]
		made.blessings = Array(fields[6], TYPE_STRING, &"", null)
		made.is_remembered = fields[7]
		made.refusal = fields[8]
		return made

	static func read_all(list: Array) -> Array[Choice]:
		var all: Array[Choice] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all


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
	var has_carries: bool
	## The most that goes down the stairs, if there is a limit.
	var carries: int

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
		if fields[6] != null:
			made.has_carries = true
			made.carries = fields[6]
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


## One of a fork's doors.
class ForkDoor:
	## Of the choice that opens it.
	var place: int
	var is_left: bool
	var behind: Behind

	static func read(wire: Variant) -> ForkDoor:
		if wire == null:
			return null
		var fields: Array = wire
		var made := ForkDoor.new()
		made.place = fields[0]
		made.is_left = fields[1]
		made.behind = Behind.read(fields[2])
		return made

	static func read_all(list: Array) -> Array[ForkDoor]:
		var all: Array[ForkDoor] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all


class Guard:
	var monster: String
	var elite: String

	static func read(wire: Variant) -> Guard:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Guard.new()
		made.monster = fields[0]
		made.elite = fields[1]
		return made

	static func read_all(list: Array) -> Array[Guard]:
		var all: Array[Guard] = []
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


## What Look ahead says of wax.
class WaxForecast:
	var left: int
	## How much of that goes down the stairs.
	var carried: int
	## What this floor's fights took.
	var last_cost: int
	## What the stairs add.
	var grant: int
	## What the next floor's are likely to take.
	var likely_cost: int

	static func read(wire: Variant) -> WaxForecast:
		if wire == null:
			return null
		var fields: Array = wire
		var made := WaxForecast.new()
		made.left = fields[0]
		made.carried = fields[1]
		made.last_cost = fields[2]
		made.grant = fields[3]
		made.likely_cost = fields[4]
		return made
