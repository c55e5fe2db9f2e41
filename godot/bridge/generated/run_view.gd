# Written by `cargo xtask bindings`. Do not edit.
class_name RunView
extends RefCounted
## The types of `hollowdeep_views::run`.

enum Outcome {
	WON = 1,
	## Climbed out.
	LEFT = 2,
	DIED = 3,
	ABANDONED = 4,
}

const OUTCOME_NAMES: Array[String] = ["", "won", "left", "died", "abandoned"]


## Everything that the hero has.
class Bag:
	## Weapon, armour and trinket.
	var worn: Array[ItemView.Card]
	var carried: Array[ItemView.Card]
	var places: int
	var is_full: bool
	var underfoot: ItemView.Card
	var has_quick: bool
	## The tag of what the quick button would use.
	var quick: int
	var purse: ItemView.Purse
	var charms: Array[ItemView.Card]
	var blessings: Array[String]
	## Beyond what a hero of the class starts with.
	var stats: Dictionary[String, int]

	static func read(wire: Variant) -> Bag:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Bag.new()
		made.worn = ItemView.Card.read_all(fields[0])
		made.carried = ItemView.Card.read_all(fields[1])
		made.places = fields[2]
		made.is_full = fields[3]
		made.underfoot = ItemView.Card.read(fields[4])
		if fields[5] != null:
			made.has_quick = true
			made.quick = fields[5]
		made.purse = ItemView.Purse.read(fields[6])
		made.charms = ItemView.Card.read_all(fields[7])
		made.blessings = Array(fields[8], TYPE_STRING, &"", null)
		made.stats = Dictionary(fields[9], TYPE_STRING, &"", null, TYPE_INT, &"", null)
		return made


## What the easier mode changes.
class EasierMode:
	## Percent less damage taken.
	var spared: int
	## Percent longer warnings.
	var warning: int
	## Percent more wax.
	var wax: int
	var stats: Dictionary[String, int]

	static func read(wire: Variant) -> EasierMode:
		if wire == null:
			return null
		var fields: Array = wire
		var made := EasierMode.new()
		made.spared = fields[0]
		made.warning = fields[1]
		made.wax = fields[2]
		made.stats = Dictionary(fields[3], TYPE_STRING, &"", null, TYPE_INT, &"", null)
		return made


## How a run ended, and what it banked.
class Ending:
	var outcome: Outcome
	var is_alive: bool
	## What killed the hero.
	var cause: ContentView.Entry
	var world: String
	var class_id: String
	var calling: String
	var rung: int
	var score: Score
	var charms: Array[ItemView.Card]
	## What the hero held last.
	var weapon: String
	var reckoning: CandleView.Reckoning
	var kept: ItemView.Purse
	var lost: ItemView.Purse
	var things_kept: Array[ItemView.Card]
	var things_lost: Array[ItemView.Card]
	## Read for the first time.
	var pages: Array[String]
	## The worlds whose turn has come by this win.
	var opened: Array[String]
	## Those of them that the demo lacks.
	var locked: Array[String]
	var gains: LadderView.Gains
	## The nearest first. A run that banks nothing has none.
	var goals: Array[LadderView.Goal]

	static func read(wire: Variant) -> Ending:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Ending.new()
		made.outcome = fields[0]
		made.is_alive = fields[1]
		made.cause = ContentView.Entry.read(fields[2])
		made.world = fields[3]
		made.class_id = fields[4]
		made.calling = fields[5]
		made.rung = fields[6]
		made.score = Score.read(fields[7])
		made.charms = ItemView.Card.read_all(fields[8])
		made.weapon = fields[9]
		made.reckoning = CandleView.Reckoning.read(fields[10])
		made.kept = ItemView.Purse.read(fields[11])
		made.lost = ItemView.Purse.read(fields[12])
		made.things_kept = ItemView.Card.read_all(fields[13])
		made.things_lost = ItemView.Card.read_all(fields[14])
		made.pages = Array(fields[15], TYPE_STRING, &"", null)
		made.opened = Array(fields[16], TYPE_STRING, &"", null)
		made.locked = Array(fields[17], TYPE_STRING, &"", null)
		made.gains = LadderView.Gains.read(fields[18])
		made.goals = LadderView.Goal.read_all(fields[19])
		return made


## How far a run got.
class Score:
	var depth: int
	var level: int
	var kills: int
	var seconds: int

	static func read(wire: Variant) -> Score:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Score.new()
		made.depth = fields[0]
		made.level = fields[1]
		made.kills = fields[2]
		made.seconds = fields[3]
		return made


## What ending a run now would keep and lose.
class Stakes:
	## If not, the rest is empty.
	var banks: bool
	var kept: ItemView.Purse
	var lost: ItemView.Purse
	var things_kept: Array[ItemView.Card]
	var things_lost: Array[ItemView.Card]

	static func read(wire: Variant) -> Stakes:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Stakes.new()
		made.banks = fields[0]
		made.kept = ItemView.Purse.read(fields[1])
		made.lost = ItemView.Purse.read(fields[2])
		made.things_kept = ItemView.Card.read_all(fields[3])
		made.things_lost = ItemView.Card.read_all(fields[4])
		return made


## One way down, as the Look ahead sheet tells it.
class Way:
	var arena: String
	## Who waits in the arena.
	var boss: String
	var omen: String
	var reward: String
	var monsters: Array[String]
	var elites: int
	## The act that it lies in, whether it is that act's first floor, and the act's rule.
	var act: String
	var begins_act: bool
	var act_omen: String
	## The world's own rule, which holds on every floor.
	var world_omen: String
	## Of its monsters that may be veterans, and of its boss if that has a third phase.
	var veterans: Array[String]

	static func read(wire: Variant) -> Way:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Way.new()
		made.arena = fields[0]
		made.boss = fields[1]
		made.omen = fields[2]
		made.reward = fields[3]
		made.monsters = Array(fields[4], TYPE_STRING, &"", null)
		made.elites = fields[5]
		made.act = fields[6]
		made.begins_act = fields[7]
		made.act_omen = fields[8]
		made.world_omen = fields[9]
		made.veterans = Array(fields[10], TYPE_STRING, &"", null)
		return made

	static func read_all(list: Array) -> Array[Way]:
		var all: Array[Way] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all
