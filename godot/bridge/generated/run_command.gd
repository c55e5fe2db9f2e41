# Written by `cargo xtask bindings`. Do not edit.
class_name RunCommand
extends RefCounted
## What the player does in a run. Only `Step` takes time. An item's tag is on its card.

enum Type {
	STEP = 1,
	ABILITY = 2,
	FLASK = 3,
	USE = 4,
	QUICK = 5,
	EQUIP = 6,
	UNEQUIP = 7,
	DROP = 8,
	SALVAGE = 9,
	SWAP = 10,
	CHARM = 11,
	DESCEND = 12,
	CLIMB_OUT = 13,
	ABANDON = 14,
	REPLACE = 15,
	## Takes nothing from the offer, for wax.
	SKIP = 16,
	## Pays wax for another offer.
	REDRAW = 17,
	CHOOSE = 18,
	TARGET = 19,
}

const TYPE_NAMES: Array[String] = [
	"",
	"step",
	"ability",
	"flask",
	"use",
	"quick",
	"equip",
	"unequip",
	"drop",
	"salvage",
	"swap",
	"charm",
	"descend",
	"climb_out",
	"abandon",
	"replace",
	"skip",
	"redraw",
	"choose",
	"target",
]

## Which of the classes below this is.
var type: Type


static func read(wire: Variant) -> RunCommand:
	if wire == null:
		return null
	var fields: Array = wire
	var made: RunCommand
	match fields[0]:
		Type.STEP:
			made = Step.new(fields[1], fields[2])
		Type.ABILITY:
			made = Ability.new()
		Type.FLASK:
			made = Flask.new()
		Type.USE:
			made = Use.new(fields[1])
		Type.QUICK:
			made = Quick.new(fields[1])
		Type.EQUIP:
			made = Equip.new(fields[1])
		Type.UNEQUIP:
			made = Unequip.new(fields[1])
		Type.DROP:
			made = Drop.new(fields[1])
		Type.SALVAGE:
			made = Salvage.new(fields[1])
		Type.SWAP:
			made = Swap.new(fields[1])
		Type.CHARM:
			made = Charm.new(fields[1])
		Type.DESCEND:
			made = Descend.new(fields[1])
		Type.CLIMB_OUT:
			made = ClimbOut.new()
		Type.ABANDON:
			made = Abandon.new()
		Type.REPLACE:
			made = Replace.new(fields[1], fields[2])
		Type.SKIP:
			made = Skip.new()
		Type.REDRAW:
			made = Redraw.new()
		Type.CHOOSE:
			made = Choose.new(fields[1])
		Type.TARGET:
			made = Target.new(fields[1])
	return made


func to_wire() -> Array:
	return [type]


## One tick. Each axis of the stick runs from -100 to 100.
class Step:
	extends RunCommand
	var x: int
	var y: int

	func _init(its_x: int, its_y: int) -> void:
		type = Type.STEP
		x = its_x
		y = its_y

	func to_wire() -> Array:
		return [type, x, y]


class Ability:
	extends RunCommand

	func _init() -> void:
		type = Type.ABILITY


class Flask:
	extends RunCommand

	func _init() -> void:
		type = Type.FLASK


class Use:
	extends RunCommand
	var tag: int

	func _init(its_tag: int) -> void:
		type = Type.USE
		tag = its_tag

	func to_wire() -> Array:
		return [type, tag]


## Puts this kind of consumable on the quick button.
class Quick:
	extends RunCommand
	var tag: int

	func _init(its_tag: int) -> void:
		type = Type.QUICK
		tag = its_tag

	func to_wire() -> Array:
		return [type, tag]


class Equip:
	extends RunCommand
	var tag: int

	func _init(its_tag: int) -> void:
		type = Type.EQUIP
		tag = its_tag

	func to_wire() -> Array:
		return [type, tag]


class Unequip:
	extends RunCommand
	var tag: int

	func _init(its_tag: int) -> void:
		type = Type.UNEQUIP
		tag = its_tag

	func to_wire() -> Array:
		return [type, tag]


class Drop:
	extends RunCommand
	var tag: int

	func _init(its_tag: int) -> void:
		type = Type.DROP
		tag = its_tag

	func to_wire() -> Array:
		return [type, tag]


class Salvage:
	extends RunCommand
	var tag: int

	func _init(its_tag: int) -> void:
		type = Type.SALVAGE
		tag = its_tag

	func to_wire() -> Array:
		return [type, tag]


## Puts this down and takes what is underfoot.
class Swap:
	extends RunCommand
	var tag: int

	func _init(its_tag: int) -> void:
		type = Type.SWAP
		tag = its_tag

	func to_wire() -> Array:
		return [type, tag]


## By its place in the offer.
class Charm:
	extends RunCommand
	var place: int

	func _init(its_place: int) -> void:
		type = Type.CHARM
		place = its_place

	func to_wire() -> Array:
		return [type, place]


## By its place on the Look ahead sheet.
class Descend:
	extends RunCommand
	var place: int

	func _init(its_place: int) -> void:
		type = Type.DESCEND
		place = its_place

	func to_wire() -> Array:
		return [type, place]


class ClimbOut:
	extends RunCommand

	func _init() -> void:
		type = Type.CLIMB_OUT


class Abandon:
	extends RunCommand

	func _init() -> void:
		type = Type.ABANDON


## Takes the charm at `place` in the offer, in the stead of the one in `slot`.
class Replace:
	extends RunCommand
	var place: int
	var slot: int

	func _init(its_place: int, its_slot: int) -> void:
		type = Type.REPLACE
		place = its_place
		slot = its_slot

	func to_wire() -> Array:
		return [type, place, slot]


class Skip:
	extends RunCommand

	func _init() -> void:
		type = Type.SKIP


class Redraw:
	extends RunCommand

	func _init() -> void:
		type = Type.REDRAW


## By its place in the bargain at hand.
class Choose:
	extends RunCommand
	var place: int

	func _init(its_place: int) -> void:
		type = Type.CHOOSE
		place = its_place

	func to_wire() -> Array:
		return [type, place]


## Picks out a foe as the target. The hero's own uid leaves the choice to the hero again.
class Target:
	extends RunCommand
	var uid: int

	func _init(its_uid: int) -> void:
		type = Type.TARGET
		uid = its_uid

	func to_wire() -> Array:
		return [type, uid]
