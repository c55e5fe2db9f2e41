# Written by `cargo xtask bindings`. Do not edit.
class_name RunEvent
extends RefCounted
## What a command or a tick caused. An `actor` is a figure's uid.

enum Type {
	FLOOR_ENTERED = 1,
	ROOM_ENTERED = 2,
	SEALED = 3,
	## The ground shows where more monsters will rise.
	WAVE_CALLED = 4,
	ROOM_CLEARED = 5,
	UNSEALED = 6,
	PASSAGE_FOUND = 7,
	GATE_OPENED = 8,
	REVEALED = 9,
	STAIRS_REACHED = 10,
	PROP_USED = 11,
	PROP_REFUSED = 12,
	TRAP_SPRUNG = 13,
	ROSE = 14,
	ENRAGED = 15,
	WOUND_UP = 16,
	STRUCK = 17,
	TELEGRAPHED = 18,
	LANDED = 19,
	TOUCHED = 20,
	LOOSED = 21,
	SHOT_ENDED = 22,
	DASHED = 23,
	CRASHED = 24,
	HURT = 25,
	HEALED = 26,
	BLOCKED = 27,
	DODGED = 28,
	INFLICTED = 29,
	TRIGGERED = 30,
	DIED = 31,
	ABILITY_USED = 32,
	ABILITY_READY = 33,
	OVERHEATED = 34,
	DRANK = 35,
	REFILLED = 36,
	USED = 37,
	DROPPED = 38,
	TOOK = 39,
	EQUIPPED = 40,
	SALVAGED = 41,
	LEVEL_GAINED = 42,
	OFFER_OPENED = 43,
	CHARM_TAKEN = 44,
	BLESSED = 45,
	PAGE_FOUND = 46,
	ENDED = 47,
	CHOICES_REACHED = 48,
	CHOSE = 49,
	SLAMMED = 50,
	JUMPED = 51,
	ZONE_USED = 52,
	STORED = 53,
	SPENT = 54,
	WAX_GAINED = 55,
	WAX_SPENT = 56,
	CANDLE_LOW = 57,
	CANDLE_OUT = 58,
	OFFER_SKIPPED = 59,
	ENCOUNTER_MET = 60,
	PROP_STRUCK = 61,
	PROP_REARMED = 62,
	SURFACED = 63,
	GREW = 64,
	WAX_STOLEN = 65,
	ESCAPED = 66,
}

const TYPE_NAMES: Array[String] = [
	"",
	"floor_entered",
	"room_entered",
	"sealed",
	"wave_called",
	"room_cleared",
	"unsealed",
	"passage_found",
	"gate_opened",
	"revealed",
	"stairs_reached",
	"prop_used",
	"prop_refused",
	"trap_sprung",
	"rose",
	"enraged",
	"wound_up",
	"struck",
	"telegraphed",
	"landed",
	"touched",
	"loosed",
	"shot_ended",
	"dashed",
	"crashed",
	"hurt",
	"healed",
	"blocked",
	"dodged",
	"inflicted",
	"triggered",
	"died",
	"ability_used",
	"ability_ready",
	"overheated",
	"drank",
	"refilled",
	"used",
	"dropped",
	"took",
	"equipped",
	"salvaged",
	"level_gained",
	"offer_opened",
	"charm_taken",
	"blessed",
	"page_found",
	"ended",
	"choices_reached",
	"chose",
	"slammed",
	"jumped",
	"zone_used",
	"stored",
	"spent",
	"wax_gained",
	"wax_spent",
	"candle_low",
	"candle_out",
	"offer_skipped",
	"encounter_met",
	"prop_struck",
	"prop_rearmed",
	"surfaced",
	"grew",
	"wax_stolen",
	"escaped",
]

## Which of the classes below this is.
var type: Type


static func read(wire: Variant) -> RunEvent:
	if wire == null:
		return null
	var fields: Array = wire
	var made: RunEvent
	match fields[0]:
		Type.FLOOR_ENTERED:
			made = FloorEntered.new(fields[1])
		Type.ROOM_ENTERED:
			made = RoomEntered.new()
		Type.SEALED:
			made = Sealed.new()
		Type.WAVE_CALLED:
			made = WaveCalled.new()
		Type.ROOM_CLEARED:
			made = RoomCleared.new()
		Type.UNSEALED:
			made = Unsealed.new()
		Type.PASSAGE_FOUND:
			made = PassageFound.new(fields[1])
		Type.GATE_OPENED:
			made = GateOpened.new(fields[1])
		Type.REVEALED:
			made = Revealed.new()
		Type.STAIRS_REACHED:
			made = StairsReached.new()
		Type.PROP_USED:
			made = PropUsed.new(fields[1], fields[2])
		Type.PROP_REFUSED:
			made = PropRefused.new(fields[1], fields[2], fields[3])
		Type.TRAP_SPRUNG:
			made = TrapSprung.new(fields[1], fields[2])
		Type.ROSE:
			made = Rose.new(fields[1], fields[2], fields[3])
		Type.ENRAGED:
			made = Enraged.new(fields[1])
		Type.WOUND_UP:
			made = WoundUp.new(fields[1], fields[2])
		Type.STRUCK:
			made = Struck.new(fields[1], fields[2], fields[3], fields[4])
		Type.TELEGRAPHED:
			made = Telegraphed.new(fields[1], fields[2])
		Type.LANDED:
			made = Landed.new(fields[1], StageView.Area.read(fields[2]), fields[3])
		Type.TOUCHED:
			made = Touched.new(fields[1], fields[2], fields[3])
		Type.LOOSED:
			made = Loosed.new(fields[1], fields[2])
		Type.SHOT_ENDED:
			made = ShotEnded.new(fields[1], fields[2])
		Type.DASHED:
			made = Dashed.new(fields[1], fields[2], fields[3])
		Type.CRASHED:
			made = Crashed.new(fields[1])
		Type.HURT:
			made = Hurt.new(fields[1], fields[2], fields[3], fields[4], fields[5], fields[6])
		Type.HEALED:
			made = Healed.new(fields[1], fields[2], fields[3])
		Type.BLOCKED:
			made = Blocked.new(fields[1], fields[2])
		Type.DODGED:
			made = Dodged.new()
		Type.INFLICTED:
			made = Inflicted.new(fields[1], fields[2])
		Type.TRIGGERED:
			made = Triggered.new(fields[1], fields[2])
		Type.DIED:
			made = Died.new(fields[1], fields[2], fields[3], fields[4])
		Type.ABILITY_USED:
			made = AbilityUsed.new()
		Type.ABILITY_READY:
			made = AbilityReady.new()
		Type.OVERHEATED:
			made = Overheated.new()
		Type.DRANK:
			made = Drank.new()
		Type.REFILLED:
			made = Refilled.new()
		Type.USED:
			made = Used.new(fields[1])
		Type.DROPPED:
			made = Dropped.new(fields[1], fields[2])
		Type.TOOK:
			made = Took.new(fields[1], EventView.Loot.read(fields[2]))
		Type.EQUIPPED:
			made = Equipped.new()
		Type.SALVAGED:
			made = Salvaged.new(ItemView.Stack.read(fields[1]))
		Type.LEVEL_GAINED:
			made = LevelGained.new(fields[1])
		Type.OFFER_OPENED:
			made = OfferOpened.new()
		Type.CHARM_TAKEN:
			made = CharmTaken.new(fields[1], fields[2])
		Type.BLESSED:
			made = Blessed.new(fields[1])
		Type.PAGE_FOUND:
			made = PageFound.new(fields[1])
		Type.ENDED:
			made = Ended.new(fields[1])
		Type.CHOICES_REACHED:
			made = ChoicesReached.new(fields[1], fields[2])
		Type.CHOSE:
			made = Chose.new(fields[1])
		Type.SLAMMED:
			made = Slammed.new(fields[1], fields[2])
		Type.JUMPED:
			made = Jumped.new(fields[1], fields[2], fields[3])
		Type.ZONE_USED:
			made = ZoneUsed.new(fields[1], fields[2])
		Type.STORED:
			made = Stored.new(fields[1], fields[2])
		Type.SPENT:
			made = Spent.new(fields[1], fields[2])
		Type.WAX_GAINED:
			made = WaxGained.new(fields[1])
		Type.WAX_SPENT:
			made = WaxSpent.new(fields[1])
		Type.CANDLE_LOW:
			made = CandleLow.new()
		Type.CANDLE_OUT:
			made = CandleOut.new()
		Type.OFFER_SKIPPED:
			made = OfferSkipped.new()
		Type.ENCOUNTER_MET:
			made = EncounterMet.new(fields[1])
		Type.PROP_STRUCK:
			made = PropStruck.new(fields[1], fields[2])
		Type.PROP_REARMED:
			made = PropRearmed.new(fields[1], fields[2])
		Type.SURFACED:
			made = Surfaced.new(fields[1], fields[2])
		Type.GREW:
			made = Grew.new(fields[1])
		Type.WAX_STOLEN:
			made = WaxStolen.new(fields[1], fields[2])
		Type.ESCAPED:
			made = Escaped.new(fields[1], fields[2])
	return made


static func read_all(list: Array) -> Array[RunEvent]:
	var all: Array[RunEvent] = []
	for wire: Variant in list:
		all.append(read(wire))
	return all


class FloorEntered:
	extends RunEvent
	var depth: int

	func _init(its_depth: int) -> void:
		type = Type.FLOOR_ENTERED
		depth = its_depth


class RoomEntered:
	extends RunEvent

	func _init() -> void:
		type = Type.ROOM_ENTERED


class Sealed:
	extends RunEvent

	func _init() -> void:
		type = Type.SEALED


class WaveCalled:
	extends RunEvent

	func _init() -> void:
		type = Type.WAVE_CALLED


class RoomCleared:
	extends RunEvent

	func _init() -> void:
		type = Type.ROOM_CLEARED


class Unsealed:
	extends RunEvent

	func _init() -> void:
		type = Type.UNSEALED


class PassageFound:
	extends RunEvent
	var cell: Vector2i

	func _init(its_cell: Vector2i) -> void:
		type = Type.PASSAGE_FOUND
		cell = its_cell


class GateOpened:
	extends RunEvent
	var cell: Vector2i

	func _init(its_cell: Vector2i) -> void:
		type = Type.GATE_OPENED
		cell = its_cell


class Revealed:
	extends RunEvent

	func _init() -> void:
		type = Type.REVEALED


class StairsReached:
	extends RunEvent

	func _init() -> void:
		type = Type.STAIRS_REACHED


class PropUsed:
	extends RunEvent
	var prop: String
	var cell: Vector2i

	func _init(its_prop: String, its_cell: Vector2i) -> void:
		type = Type.PROP_USED
		prop = its_prop
		cell = its_cell


## The hero has come up to a prop that will do nothing yet.
class PropRefused:
	extends RunEvent
	var prop: String
	var cell: Vector2i
	var is_flask_full: bool

	func _init(its_prop: String, its_cell: Vector2i, its_is_flask_full: bool) -> void:
		type = Type.PROP_REFUSED
		prop = its_prop
		cell = its_cell
		is_flask_full = its_is_flask_full


class TrapSprung:
	extends RunEvent
	var trap: String
	var cell: Vector2i

	func _init(its_trap: String, its_cell: Vector2i) -> void:
		type = Type.TRAP_SPRUNG
		trap = its_trap
		cell = its_cell


## A monster woke, rose from ambush or was summoned.
class Rose:
	extends RunEvent
	var actor: int
	var monster: String
	var is_boss: bool

	func _init(its_actor: int, its_monster: String, its_is_boss: bool) -> void:
		type = Type.ROSE
		actor = its_actor
		monster = its_monster
		is_boss = its_is_boss


class Enraged:
	extends RunEvent
	var actor: int

	func _init(its_actor: int) -> void:
		type = Type.ENRAGED
		actor = its_actor


class WoundUp:
	extends RunEvent
	var actor: int
	var attack: String

	func _init(its_actor: int, its_attack: String) -> void:
		type = Type.WOUND_UP
		actor = its_actor
		attack = its_attack


## A blow is released. If it `is_fatal`, making it kills the actor.
class Struck:
	extends RunEvent
	var actor: int
	var attack: String
	var direction: Vector2
	var is_fatal: bool

	func _init(its_actor: int, its_attack: String, its_direction: Vector2, its_is_fatal: bool) -> void:
		type = Type.STRUCK
		actor = its_actor
		attack = its_attack
		direction = its_direction
		is_fatal = its_is_fatal


## An attack's shapes appear on the ground, and begin to fill.
class Telegraphed:
	extends RunEvent
	var attack: String
	var side: StageView.Faction

	func _init(its_attack: String, its_side: StageView.Faction) -> void:
		type = Type.TELEGRAPHED
		attack = its_attack
		side = its_side


## A shape lands.
class Landed:
	extends RunEvent
	var attack: String
	var area: StageView.Area
	var side: StageView.Faction

	func _init(its_attack: String, its_area: StageView.Area, its_side: StageView.Faction) -> void:
		type = Type.LANDED
		attack = its_attack
		area = its_area
		side = its_side


## An attack with no shape reaches its target, or a charge runs into someone.
class Touched:
	extends RunEvent
	var attack: String
	var at: Vector2
	var direction: Vector2

	func _init(its_attack: String, its_at: Vector2, its_direction: Vector2) -> void:
		type = Type.TOUCHED
		attack = its_attack
		at = its_at
		direction = its_direction


class Loosed:
	extends RunEvent
	var shot: String
	var at: Vector2

	func _init(its_shot: String, its_at: Vector2) -> void:
		type = Type.LOOSED
		shot = its_shot
		at = its_at


class ShotEnded:
	extends RunEvent
	var shot: String
	var at: Vector2

	func _init(its_shot: String, its_at: Vector2) -> void:
		type = Type.SHOT_ENDED
		shot = its_shot
		at = its_at


class Dashed:
	extends RunEvent
	var actor: int
	var from: Vector2
	var to: Vector2

	func _init(its_actor: int, its_from: Vector2, its_to: Vector2) -> void:
		type = Type.DASHED
		actor = its_actor
		from = its_from
		to = its_to


class Crashed:
	extends RunEvent
	var actor: int

	func _init(its_actor: int) -> void:
		type = Type.CRASHED
		actor = its_actor


class Hurt:
	extends RunEvent
	var actor: int
	var at: Vector2
	var amount: int
	var kind: EventView.HurtKind
	## Of the charm, gear, status or ally that dealt it.
	var school: String
	## The candle is out, and this is the dark's doing.
	var is_dark: bool

	func _init(
		its_actor: int,
		its_at: Vector2,
		its_amount: int,
		its_kind: EventView.HurtKind,
		its_school: String,
		its_is_dark: bool,
	) -> void:
		type = Type.HURT
		actor = its_actor
		at = its_at
		amount = its_amount
		kind = its_kind
		school = its_school
		is_dark = its_is_dark


class Healed:
	extends RunEvent
	var actor: int
	var at: Vector2
	var amount: int

	func _init(its_actor: int, its_at: Vector2, its_amount: int) -> void:
		type = Type.HEALED
		actor = its_actor
		at = its_at
		amount = its_amount


class Blocked:
	extends RunEvent
	var actor: int
	var at: Vector2

	func _init(its_actor: int, its_at: Vector2) -> void:
		type = Type.BLOCKED
		actor = its_actor
		at = its_at


class Dodged:
	extends RunEvent

	func _init() -> void:
		type = Type.DODGED


class Inflicted:
	extends RunEvent
	var actor: int
	var status: String

	func _init(its_actor: int, its_status: String) -> void:
		type = Type.INFLICTED
		actor = its_actor
		status = its_status


## One of the hero's charms has gone off; or with none, some other trigger.
class Triggered:
	extends RunEvent
	var charm: String
	var school: String

	func _init(its_charm: String, its_school: String) -> void:
		type = Type.TRIGGERED
		charm = its_charm
		school = its_school


class Died:
	extends RunEvent
	var actor: int
	var monster: String
	var at: Vector2
	var is_boss: bool

	func _init(its_actor: int, its_monster: String, its_at: Vector2, its_is_boss: bool) -> void:
		type = Type.DIED
		actor = its_actor
		monster = its_monster
		at = its_at
		is_boss = its_is_boss


class AbilityUsed:
	extends RunEvent

	func _init() -> void:
		type = Type.ABILITY_USED


class AbilityReady:
	extends RunEvent

	func _init() -> void:
		type = Type.ABILITY_READY


class Overheated:
	extends RunEvent

	func _init() -> void:
		type = Type.OVERHEATED


class Drank:
	extends RunEvent

	func _init() -> void:
		type = Type.DRANK


class Refilled:
	extends RunEvent

	func _init() -> void:
		type = Type.REFILLED


class Used:
	extends RunEvent
	var consumable: String

	func _init(its_consumable: String) -> void:
		type = Type.USED
		consumable = its_consumable


class Dropped:
	extends RunEvent
	var pickup: int
	var from: Vector2

	func _init(its_pickup: int, its_from: Vector2) -> void:
		type = Type.DROPPED
		pickup = its_pickup
		from = its_from


## `pickup` is gone from the floor; `loot` is now the hero's.
class Took:
	extends RunEvent
	var pickup: int
	var loot: EventView.Loot

	func _init(its_pickup: int, its_loot: EventView.Loot) -> void:
		type = Type.TOOK
		pickup = its_pickup
		loot = its_loot


class Equipped:
	extends RunEvent

	func _init() -> void:
		type = Type.EQUIPPED


class Salvaged:
	extends RunEvent
	var into: ItemView.Stack

	func _init(its_into: ItemView.Stack) -> void:
		type = Type.SALVAGED
		into = its_into


class LevelGained:
	extends RunEvent
	var level: int

	func _init(its_level: int) -> void:
		type = Type.LEVEL_GAINED
		level = its_level


class OfferOpened:
	extends RunEvent

	func _init() -> void:
		type = Type.OFFER_OPENED


class CharmTaken:
	extends RunEvent
	var charm: String
	var rank: int

	func _init(its_charm: String, its_rank: int) -> void:
		type = Type.CHARM_TAKEN
		charm = its_charm
		rank = its_rank


class Blessed:
	extends RunEvent
	var blessing: String

	func _init(its_blessing: String) -> void:
		type = Type.BLESSED
		blessing = its_blessing


class PageFound:
	extends RunEvent
	var page: String

	func _init(its_page: String) -> void:
		type = Type.PAGE_FOUND
		page = its_page


class Ended:
	extends RunEvent
	var outcome: RunView.Outcome

	func _init(its_outcome: RunView.Outcome) -> void:
		type = Type.ENDED
		outcome = its_outcome


## The hero has come up to a prop that offers choices.
class ChoicesReached:
	extends RunEvent
	var prop: String
	var cell: Vector2i

	func _init(its_prop: String, its_cell: Vector2i) -> void:
		type = Type.CHOICES_REACHED
		prop = its_prop
		cell = its_cell


class Chose:
	extends RunEvent
	var choice: String

	func _init(its_choice: String) -> void:
		type = Type.CHOSE
		choice = its_choice


## A foe has been driven into a wall.
class Slammed:
	extends RunEvent
	var actor: int
	var at: Vector2

	func _init(its_actor: int, its_at: Vector2) -> void:
		type = Type.SLAMMED
		actor = its_actor
		at = its_at


## A chain or a status goes from one place to a foe.
class Jumped:
	extends RunEvent
	var from: Vector2
	var to: Vector2
	var school: String

	func _init(its_from: Vector2, its_to: Vector2, its_school: String) -> void:
		type = Type.JUMPED
		from = its_from
		to = its_to
		school = its_school


## The hero has stepped on one of their own zones, or an effect has used it up.
class ZoneUsed:
	extends RunEvent
	var zone: String
	var at: Vector2

	func _init(its_zone: String, its_at: Vector2) -> void:
		type = Type.ZONE_USED
		zone = its_zone
		at = its_at


## A counter now holds `count`.
class Stored:
	extends RunEvent
	var keyword: String
	var count: int

	func _init(its_keyword: String, its_count: int) -> void:
		type = Type.STORED
		keyword = its_keyword
		count = its_count


class Spent:
	extends RunEvent
	var keyword: String
	var count: int

	func _init(its_keyword: String, its_count: int) -> void:
		type = Type.SPENT
		keyword = its_keyword
		count = its_count


class WaxGained:
	extends RunEvent
	var tenths: int

	func _init(its_tenths: int) -> void:
		type = Type.WAX_GAINED
		tenths = its_tenths


class WaxSpent:
	extends RunEvent
	var tenths: int

	func _init(its_tenths: int) -> void:
		type = Type.WAX_SPENT
		tenths = its_tenths


class CandleLow:
	extends RunEvent

	func _init() -> void:
		type = Type.CANDLE_LOW


class CandleOut:
	extends RunEvent

	func _init() -> void:
		type = Type.CANDLE_OUT


class OfferSkipped:
	extends RunEvent

	func _init() -> void:
		type = Type.OFFER_SKIPPED


class EncounterMet:
	extends RunEvent
	var encounter: String

	func _init(its_encounter: String) -> void:
		type = Type.ENCOUNTER_MET
		encounter = its_encounter


## A prop that acts is set off, or used up by a monster or an omen.
class PropStruck:
	extends RunEvent
	var prop: String
	var cell: Vector2i

	func _init(its_prop: String, its_cell: Vector2i) -> void:
		type = Type.PROP_STRUCK
		prop = its_prop
		cell = its_cell


class PropRearmed:
	extends RunEvent
	var prop: String
	var cell: Vector2i

	func _init(its_prop: String, its_cell: Vector2i) -> void:
		type = Type.PROP_REARMED
		prop = its_prop
		cell = its_cell


## A monster has come up somewhere else.
class Surfaced:
	extends RunEvent
	var actor: int
	var at: Vector2

	func _init(its_actor: int, its_at: Vector2) -> void:
		type = Type.SURFACED
		actor = its_actor
		at = its_at


class Grew:
	extends RunEvent
	var actor: int

	func _init(its_actor: int) -> void:
		type = Type.GREW
		actor = its_actor


## In seconds.
class WaxStolen:
	extends RunEvent
	var actor: int
	var wax: int

	func _init(its_actor: int, its_wax: int) -> void:
		type = Type.WAX_STOLEN
		actor = its_actor
		wax = its_wax


## A thief has got away with so many seconds of wax. Its `Died` follows.
class Escaped:
	extends RunEvent
	var actor: int
	var wax: int

	func _init(its_actor: int, its_wax: int) -> void:
		type = Type.ESCAPED
		actor = its_actor
		wax = its_wax
