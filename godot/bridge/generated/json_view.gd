# Written by `cargo xtask bindings`. Do not edit.
class_name JsonView
extends RefCounted
## The types of `hollowdeep_views::json`.

## Why a file, or a part of it, was not taken.
enum Damage {
	UNREADABLE = 1,
	TOO_LARGE = 2,
	NOT_UTF8 = 3,
	CUT_SHORT = 4,
	MALFORMED = 5,
	## Some keys hold the wrong kind of value. The others were taken.
	VALUES = 6,
}

const DAMAGE_NAMES: Array[String] = [
	"",
	"unreadable",
	"too_large",
	"not_utf8",
	"cut_short",
	"malformed",
	"values",
]


class Opened:
	## As JSON, with the keys of the defaults.
	var values: String
	var trouble: Trouble

	static func read(wire: Variant) -> Opened:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Opened.new()
		made.values = fields[0]
		made.trouble = Trouble.read(fields[1])
		return made


class Trouble:
	var damage: Damage
	## The system's reason, the line, or the keys.
	var detail: String
	## The last good copy stood in. If there was none, the defaults did.
	var has_copy: bool

	static func read(wire: Variant) -> Trouble:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Trouble.new()
		made.damage = fields[0]
		made.detail = fields[1]
		made.has_copy = fields[2]
		return made
