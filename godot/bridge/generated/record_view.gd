# Written by `cargo xtask bindings`. Do not edit.
class_name RecordView
extends RefCounted
## The types of `hollowdeep_views::record`.

## A best that a run can better.
enum BestKind {
	DEPTH = 1,
	KILLS = 2,
	FASTEST_WIN = 3,
	VOWS = 4,
}

enum CodeFault {
	NONE = 0,
	EMPTY = 1,
	FOREIGN = 2,
	TOO_SHORT = 3,
	TOO_LONG = 4,
	MISTYPED = 5,
	UNKNOWN_WORLD = 6,
	SEVERAL = 7,
}

enum Mode {
	DESCENT = 1,
	## The day's first attempt.
	DAILY = 2,
	## A later one.
	PRACTICE = 3,
	SEEDED = 4,
	## Started from a command line.
	TRIAL = 5,
}

const BEST_KIND_NAMES: Array[String] = ["", "depth", "kills", "fastest_win", "vows"]

const CODE_FAULT_NAMES: Array[String] = [
	"",
	"empty",
	"foreign",
	"too_short",
	"too_long",
	"mistyped",
	"unknown_world",
	"several",
]

const MODE_NAMES: Array[String] = ["", "descent", "daily", "practice", "seeded", "trial"]


## For one class in one world. The easier mode has its own.
class Best:
	var world: String
	var class_id: String
	var is_easier: bool
	var runs: int
	var wins: int
	var depth: int
	## How many the world has.
	var floors: int
	var kills: int
	var has_fastest_win: bool
	## In seconds.
	var fastest_win: int
	## In a win.
	var vows: int
	## The highest that has been won.
	var rung: int

	static func read(wire: Variant) -> Best:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Best.new()
		made.world = fields[0]
		made.class_id = fields[1]
		made.is_easier = fields[2]
		made.runs = fields[3]
		made.wins = fields[4]
		made.depth = fields[5]
		made.floors = fields[6]
		made.kills = fields[7]
		if fields[8] != null:
			made.has_fastest_win = true
			made.fastest_win = fields[8]
		made.vows = fields[9]
		made.rung = fields[10]
		return made

	static func read_all(list: Array) -> Array[Best]:
		var all: Array[Best] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all


## The book of deeds.
class Book:
	var feats: Array[Feat]
	## The newest first.
	var history: Array[Record]
	var bests: Array[Best]
	## Of the classes that have won, in menu order.
	var climbs: Array[ClassClimb]
	var top_rung: int

	static func read(wire: Variant) -> Book:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Book.new()
		made.feats = Feat.read_all(fields[0])
		made.history = Record.read_all(fields[1])
		made.bests = Best.read_all(fields[2])
		made.climbs = ClassClimb.read_all(fields[3])
		made.top_rung = fields[4]
		return made


## How far a class has climbed, in any world.
class ClassClimb:
	var class_id: String
	## The highest that it has won.
	var rung: int

	static func read(wire: Variant) -> ClassClimb:
		if wire == null:
			return null
		var fields: Array = wire
		var made := ClassClimb.new()
		made.class_id = fields[0]
		made.rung = fields[1]
		return made

	static func read_all(list: Array) -> Array[ClassClimb]:
		var all: Array[ClassClimb] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all


## What some text is, read as a seed code.
class CodeReading:
	var fault: CodeFault
	## As it is written.
	var code: String
	## The different codes that the text holds, if there are several.
	var several: PackedStringArray
	var world: String
	## It was made under another edition of that world's floors.
	var floors_may_differ: bool
	## Why that world cannot be played.
	var refusal: CommandView.Refusal

	static func read(wire: Variant) -> CodeReading:
		if wire == null:
			return null
		var fields: Array = wire
		var made := CodeReading.new()
		made.fault = fields[0]
		made.code = fields[1]
		made.several = PackedStringArray(fields[2])
		made.world = fields[3]
		made.floors_may_differ = fields[4]
		made.refusal = fields[5]
		return made


class Daily:
	## When the day began, in Unix time.
	var date: int
	var seconds_left: int
	var world: String
	var class_id: String
	## Gear, then traits.
	var loadout: Array[ItemView.Card]
	var twist: String
	## The next attempt is the first.
	var counts: bool
	## The demo has dailies of its own.
	var is_demo: bool
	## Another of the day's descents has been played: the demo's before buying, or the reverse after a refund.
	var follows_another: bool
	## Of first attempts, the newest first.
	var history: Array[Record]

	static func read(wire: Variant) -> Daily:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Daily.new()
		made.date = fields[0]
		made.seconds_left = fields[1]
		made.world = fields[2]
		made.class_id = fields[3]
		made.loadout = ItemView.Card.read_all(fields[4])
		made.twist = fields[5]
		made.counts = fields[6]
		made.is_demo = fields[7]
		made.follows_another = fields[8]
		made.history = Record.read_all(fields[9])
		return made


class Feat:
	var id: String
	var progress: int
	var goal: int
	## The demo cannot earn it.
	var needs_unlock: bool
	var prizes: Array[LadderView.Prize]

	static func read(wire: Variant) -> Feat:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Feat.new()
		made.id = fields[0]
		made.progress = fields[1]
		made.goal = fields[2]
		made.needs_unlock = fields[3]
		made.prizes = LadderView.Prize.read_all(fields[4])
		return made

	static func read_all(list: Array) -> Array[Feat]:
		var all: Array[Feat] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all


## What a run that has ended did for the records.
class Honours:
	var feats: Array[String]
	var bests: Array[BestKind]
	var opens_vows: bool

	static func read(wire: Variant) -> Honours:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Honours.new()
		made.feats = Array(fields[0], TYPE_STRING, &"", null)
		made.bests = Array(fields[1], TYPE_INT, &"", null)
		made.opens_vows = fields[2]
		return made


## One run that has ended.
class Record:
	## From 1, among all runs recorded.
	var number: int
	var terms: Terms
	var has_date: bool
	## A daily's day, in Unix time.
	var date: int
	var world: String
	var class_id: String
	var outcome: RunView.Outcome
	## What killed the hero.
	var cause: ContentView.Entry
	var score: RunView.Score
	## How many the world has.
	var floors: int
	## What was worn, then the charms.
	var build: Array[ItemView.Card]
	## Names its replay.
	var recording: int

	static func read(wire: Variant) -> Record:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Record.new()
		made.number = fields[0]
		made.terms = Terms.read(fields[1])
		if fields[2] != null:
			made.has_date = true
			made.date = fields[2]
		made.world = fields[3]
		made.class_id = fields[4]
		made.outcome = fields[5]
		made.cause = ContentView.Entry.read(fields[6])
		made.score = RunView.Score.read(fields[7])
		made.floors = fields[8]
		made.build = ItemView.Card.read_all(fields[9])
		made.recording = fields[10]
		return made

	static func read_all(list: Array) -> Array[Record]:
		var all: Array[Record] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all


## What a run is played under.
class Terms:
	var code: String
	var mode: Mode
	## Sworn besides its rung's.
	var vows: Array[String]
	var is_easier: bool
	var calling: String
	var rung: int
	## The newest first.
	var rung_vows: Array[String]
	## Percent more health that the rung gives the monsters.
	var hardening: int
	## A daily's.
	var twist: String

	static func read(wire: Variant) -> Terms:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Terms.new()
		made.code = fields[0]
		made.mode = fields[1]
		made.vows = Array(fields[2], TYPE_STRING, &"", null)
		made.is_easier = fields[3]
		made.calling = fields[4]
		made.rung = fields[5]
		made.rung_vows = Array(fields[6], TYPE_STRING, &"", null)
		made.hardening = fields[7]
		made.twist = fields[8]
		return made


class Vows:
	var is_open: bool
	var all: Array[String]
	var sworn: Array[String]

	static func read(wire: Variant) -> Vows:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Vows.new()
		made.is_open = fields[0]
		made.all = Array(fields[1], TYPE_STRING, &"", null)
		made.sworn = Array(fields[2], TYPE_STRING, &"", null)
		return made
