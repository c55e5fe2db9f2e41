# Written by `cargo xtask bindings`. Do not edit.
class_name SaveView
extends RefCounted
## The types of `hollowdeep_views::save`.

## Why a file of progress is not taken.
enum ImportFault {
	NONE = 0,
	RUN_LIVE = 1,
	FOREIGN = 2,
	NEWER = 3,
	DAMAGED = 4,
	UNCONVERTED = 5,
	## The call itself failed.
	FAILED = 6,
}

enum NoticeKind {
	UPDATED = 1,
	BROUGHT_HOME = 2,
	FELL_BACK = 3,
	RUN_SET_ASIDE = 4,
	PROFILE_SET_ASIDE = 5,
	OTHER_PROGRESS_KEPT = 6,
	DIVERGED = 7,
	ROLLED_BACK = 8,
}

## Why the save folder cannot be used. Nothing in it has been changed.
enum OpenCause {
	IN_USE = 1,
	NEWER = 2,
	## A step from its format to today's failed.
	UNCONVERTED = 3,
	UNREADABLE = 4,
}

## Why a replay cannot be watched.
enum ReplayFault {
	NONE = 0,
	FOREIGN = 1,
	NEWER = 2,
	DAMAGED = 3,
	UNCONVERTED = 4,
	NO_FILM = 5,
	## The call itself failed.
	FAILED = 6,
}

const IMPORT_FAULT_NAMES: Array[String] = [
	"",
	"run_live",
	"foreign",
	"newer",
	"damaged",
	"unconverted",
	"failed",
]

const NOTICE_KIND_NAMES: Array[String] = [
	"",
	"updated",
	"brought_home",
	"fell_back",
	"run_set_aside",
	"profile_set_aside",
	"other_progress_kept",
	"diverged",
	"rolled_back",
]

const OPEN_CAUSE_NAMES: Array[String] = ["", "in_use", "newer", "unconverted", "unreadable"]

const REPLAY_FAULT_NAMES: Array[String] = [
	"",
	"foreign",
	"newer",
	"damaged",
	"unconverted",
	"no_film",
	"failed",
]


## The tick on which a floor was reached.
class Arrival:
	var depth: int
	var tick: int

	static func read(wire: Variant) -> Arrival:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Arrival.new()
		made.depth = fields[0]
		made.tick = fields[1]
		return made

	static func read_all(list: Array) -> Array[Arrival]:
		var all: Array[Arrival] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all


class ImportPreview:
	var fault: ImportFault
	var here: Progress
	## Unless there is a fault.
	var in_file: Progress

	static func read(wire: Variant) -> ImportPreview:
		if wire == null:
			return null
		var fields: Array = wire
		var made := ImportPreview.new()
		made.fault = fields[0]
		made.here = Progress.read(fields[1])
		made.in_file = Progress.read(fields[2])
		return made


## Something that happened to the player's progress.
class Notice:
	var kind: NoticeKind
	## For the log.
	var detail: String

	static func read(wire: Variant) -> Notice:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Notice.new()
		made.kind = fields[0]
		made.detail = fields[1]
		return made

	static func read_all(list: Array) -> Array[Notice]:
		var all: Array[Notice] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all


class OpenFault:
	var cause: OpenCause
	## In English, from the system or the step.
	var detail: String

	static func read(wire: Variant) -> OpenFault:
		if wire == null:
			return null
		var fields: Array = wire
		var made := OpenFault.new()
		made.cause = fields[0]
		made.detail = fields[1]
		return made


## Enough of a profile to tell it from another.
class Progress:
	var runs: int
	var wins: int
	var coin: int
	var gear: int
	var traits: int

	static func read(wire: Variant) -> Progress:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Progress.new()
		made.runs = fields[0]
		made.wins = fields[1]
		made.coin = fields[2]
		made.gear = fields[3]
		made.traits = fields[4]
		return made


## How far a replay has been made ready.
class ReplayCheck:
	var fault: ReplayFault
	## From 0 to 1.
	var progress: float
	var is_ready: bool

	static func read(wire: Variant) -> ReplayCheck:
		if wire == null:
			return null
		var fields: Array = wire
		var made := ReplayCheck.new()
		made.fault = fields[0]
		made.progress = fields[1]
		made.is_ready = fields[2]
		return made


class ReplayOutline:
	var floors: Array[Arrival]
	var last_tick: int

	static func read(wire: Variant) -> ReplayOutline:
		if wire == null:
			return null
		var fields: Array = wire
		var made := ReplayOutline.new()
		made.floors = Arrival.read_all(fields[0])
		made.last_tick = fields[1]
		return made
