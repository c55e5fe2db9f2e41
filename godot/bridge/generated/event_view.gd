# Written by `cargo xtask bindings`. Do not edit.
class_name EventView
extends RefCounted
## The types of `hollowdeep_views::event`.

enum HurtKind {
	BLOW = 1,
	CRITICAL = 2,
	## Mostly turned by a monster's front guard.
	GLANCING = 3,
	## From a status, or from one's own hand.
	WEAR = 4,
}

const HURT_KIND_NAMES: Array[String] = ["", "blow", "critical", "glancing", "wear"]


## Something that the hero has picked up.
class Loot:
	var kind: StageView.LootKind
	var id: String
	var rarity: ItemView.Rarity
	var count: int
	var has_tag: bool
	## What commands name it by, if it takes a place in the bag.
	var tag: int
	## It is gear that the hero's class can wear.
	var is_wearable: bool

	static func read(wire: Variant) -> Loot:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Loot.new()
		made.kind = fields[0]
		made.id = fields[1]
		made.rarity = fields[2]
		made.count = fields[3]
		if fields[4] != null:
			made.has_tag = true
			made.tag = fields[4]
		made.is_wearable = fields[5]
		return made
