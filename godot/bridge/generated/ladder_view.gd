# Written by `cargo xtask bindings`. Do not edit.
class_name LadderView
extends RefCounted
## The types of `hollowdeep_views::ladder`.

## But for keepsakes, each has the name of a kind of content.
enum PrizeKind {
	SCHOOL = 1,
	CHARM = 2,
	CALLING = 3,
	PAGE = 4,
	KEEPSAKES = 5,
}

enum TaskKind {
	PLAY = 1,
	FEAT = 2,
	WIN = 3,
	RESCUE = 4,
}

const PRIZE_KIND_NAMES: Array[String] = ["", "school", "charm", "calling", "page", "keepsakes"]

const TASK_KIND_NAMES: Array[String] = ["", "play", "feat", "win", "rescue"]


## What a run that has ended did for the long game.
class Gains:
	var prizes: Array[Prize]
	var rescued: Array[String]
	var has_first_clear: bool
	## The coin for its class's first win on its rung.
	var first_clear: int
	var has_next_rung: bool
	## The rung whose turn has come for its class, and why that cannot be played.
	var next_rung: int
	var next_refusal: CommandView.Refusal

	static func read(wire: Variant) -> Gains:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Gains.new()
		made.prizes = Prize.read_all(fields[0])
		made.rescued = Array(fields[1], TYPE_STRING, &"", null)
		if fields[2] != null:
			made.has_first_clear = true
			made.first_clear = fields[2]
		if fields[3] != null:
			made.has_next_rung = true
			made.next_rung = fields[3]
		made.next_refusal = fields[4]
		return made


## Something to do next, with all that it would unlock.
class Goal:
	var task: Task
	var prizes: Array[Prize]

	static func read(wire: Variant) -> Goal:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Goal.new()
		made.task = Task.read(fields[0])
		made.prizes = Prize.read_all(fields[1])
		return made

	static func read_all(list: Array) -> Array[Goal]:
		var all: Array[Goal] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all


## What an unlock opens.
class Prize:
	var kind: PrizeKind
	## Keepsakes have none.
	var id: String
	## Whose it is, if only one class can use it.
	var class_id: String
	## What is handed over with it.
	var coin: int

	static func read(wire: Variant) -> Prize:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Prize.new()
		made.kind = fields[0]
		made.id = fields[1]
		made.class_id = fields[2]
		made.coin = fields[3]
		return made

	static func read_all(list: Array) -> Array[Prize]:
		var all: Array[Prize] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all


## What an unlock asks for, and how much of that is done.
class Task:
	var kind: TaskKind
	var feat: String
	var person: String
	## Where to win, if it matters, or where the person is held.
	var world: String
	## The floor that they are held on.
	var depth: int
	## Who must win, if it matters, and on at least which rung.
	var class_id: String
	var rung: int
	var done: int
	var goal: int

	static func read(wire: Variant) -> Task:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Task.new()
		made.kind = fields[0]
		made.feat = fields[1]
		made.person = fields[2]
		made.world = fields[3]
		made.depth = fields[4]
		made.class_id = fields[5]
		made.rung = fields[6]
		made.done = fields[7]
		made.goal = fields[8]
		return made
