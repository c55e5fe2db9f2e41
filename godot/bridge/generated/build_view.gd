# Written by `cargo xtask bindings`. Do not edit.
class_name BuildView
extends RefCounted
## The types of `hollowdeep_views::build`.

enum CharmKind {
	NONE = 0,
	## It takes a slot.
	CHARM = 1,
	DUO = 2,
	CURSE = 3,
	PATH = 4,
}

const CHARM_KIND_NAMES: Array[String] = ["", "charm", "duo", "curse", "path"]


## A boss, and what it makes of the schools.
class Adversary:
	var id: String
	var resists: Array[String]
	var fears: Array[String]
	## The percent by which a school is weaker or stronger against it.
	var affinity: int

	static func read(wire: Variant) -> Adversary:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Adversary.new()
		made.id = fields[0]
		made.resists = Array(fields[1], TYPE_STRING, &"", null)
		made.fears = Array(fields[2], TYPE_STRING, &"", null)
		made.affinity = fields[3]
		return made

	static func read_all(list: Array) -> Array[Adversary]:
		var all: Array[Adversary] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all


class Build:
	## Those that this run has drawn.
	var schools: Array[School]
	## Picks in each of two schools that bring their duo.
	var duo_picks: int
	var slots: int
	## In the order of their slots. A run from an older version may have more than there are slots.
	var slotted: Array[CharmCard]
	## Duos, curses and the path.
	var others: Array[CharmCard]
	## The world's, from the top.
	var bosses: Array[Adversary]
	## How many of those are slain, or lie above this floor.
	var bosses_passed: int
	## Of those that have one in this run.
	var third_phases: Array[String]

	static func read(wire: Variant) -> Build:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Build.new()
		made.schools = School.read_all(fields[0])
		made.duo_picks = fields[1]
		made.slots = fields[2]
		made.slotted = CharmCard.read_all(fields[3])
		made.others = CharmCard.read_all(fields[4])
		made.bosses = Adversary.read_all(fields[5])
		made.bosses_passed = fields[6]
		made.third_phases = Array(fields[7], TYPE_STRING, &"", null)
		return made


class CharmCard:
	var id: String
	var kind: CharmKind
	## One, two for a duo, or none.
	var schools: Array[String]
	## The rank that it has, or would have once taken. At 3 it has the `mastery` with its id.
	var rank: int
	var top_rank: int
	var gives: Array[String]
	var wants: Array[String]
	## Of those, what nothing held gives. It does little until something does.
	var lacks: Array[String]
	## What is held that gives what it wants, or wants what it gives.
	var works_with: Array[ContentView.Entry]
	## Charms held that do little now, and would work with it.
	var wakes: Array[String]
	## The duo that taking it would bring.
	var brings: String
	## What it makes of the class's ability.
	var ability: String
	## It is new, and the slots are full: it takes another's place, and its rank.
	var must_replace: bool

	static func read(wire: Variant) -> CharmCard:
		if wire == null:
			return null
		var fields: Array = wire
		var made := CharmCard.new()
		made.id = fields[0]
		made.kind = fields[1]
		made.schools = Array(fields[2], TYPE_STRING, &"", null)
		made.rank = fields[3]
		made.top_rank = fields[4]
		made.gives = Array(fields[5], TYPE_STRING, &"", null)
		made.wants = Array(fields[6], TYPE_STRING, &"", null)
		made.lacks = Array(fields[7], TYPE_STRING, &"", null)
		made.works_with = ContentView.Entry.read_all(fields[8])
		made.wakes = Array(fields[9], TYPE_STRING, &"", null)
		made.brings = fields[10]
		made.ability = fields[11]
		made.must_replace = fields[12]
		return made

	static func read_all(list: Array) -> Array[CharmCard]:
		var all: Array[CharmCard] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all


## What may be done about the offer that is open.
class Offer:
	var cards: Array[CharmCard]
	## In seconds: what is left, and what skipping gives.
	var wax: int
	var skip: int
	var has_redraw: bool
	## The price in seconds of drawing again, unless this offer cannot be.
	var redraw: int
	var can_pay_redraw: bool

	static func read(wire: Variant) -> Offer:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Offer.new()
		made.cards = CharmCard.read_all(fields[0])
		made.wax = fields[1]
		made.skip = fields[2]
		if fields[3] != null:
			made.has_redraw = true
			made.redraw = fields[3]
		made.can_pay_redraw = fields[4]
		return made


class School:
	var id: String
	## Ranks held in it.
	var picks: int

	static func read(wire: Variant) -> School:
		if wire == null:
			return null
		var fields: Array = wire
		var made := School.new()
		made.id = fields[0]
		made.picks = fields[1]
		return made

	static func read_all(list: Array) -> Array[School]:
		var all: Array[School] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all
