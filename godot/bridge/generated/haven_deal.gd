# Written by `cargo xtask bindings`. Do not edit.
class_name HavenDeal
extends RefCounted
## Scripts take one from a quote and hand it back. Gear is named by its tag in the stash.

enum Type {
	FORGE = 1,
	IMPROVE = 2,
	SALVAGE = 3,
	BUY = 4,
	SELL = 5,
	SELL_SUPPLY = 6,
	SELL_MATERIAL = 7,
	LEARN = 8,
	RAISE_ODDS = 9,
	WEAR = 10,
	TAKE_OFF = 11,
	PACK = 12,
	## Raises the keepsake's rank.
	RIPEN = 13,
	RESTOCK = 14,
	BUILD = 15,
	LEAN = 16,
	CHOOSE_RUNG = 17,
	CHOOSE_CALLING = 18,
}

const TYPE_NAMES: Array[String] = [
	"",
	"forge",
	"improve",
	"salvage",
	"buy",
	"sell",
	"sell_supply",
	"sell_material",
	"learn",
	"raise_odds",
	"wear",
	"take_off",
	"pack",
	"ripen",
	"restock",
	"build",
	"lean",
	"choose_rung",
	"choose_calling",
]

## Which of the classes below this is.
var type: Type


static func read(wire: Variant) -> HavenDeal:
	if wire == null:
		return null
	var fields: Array = wire
	var made: HavenDeal
	match fields[0]:
		Type.FORGE:
			made = Forge.new(fields[1])
		Type.IMPROVE:
			made = Improve.new(fields[1])
		Type.SALVAGE:
			made = Salvage.new(fields[1])
		Type.BUY:
			made = Buy.new(fields[1])
		Type.SELL:
			made = Sell.new(fields[1])
		Type.SELL_SUPPLY:
			made = SellSupply.new(fields[1])
		Type.SELL_MATERIAL:
			made = SellMaterial.new(fields[1])
		Type.LEARN:
			made = Learn.new(fields[1])
		Type.RAISE_ODDS:
			made = RaiseOdds.new(fields[1])
		Type.WEAR:
			made = Wear.new(fields[1], fields[2])
		Type.TAKE_OFF:
			made = TakeOff.new(fields[1], fields[2])
		Type.PACK:
			made = Pack.new(fields[1], fields[2])
		Type.RIPEN:
			made = Ripen.new()
		Type.RESTOCK:
			made = Restock.new()
		Type.BUILD:
			made = Build.new(fields[1])
		Type.LEAN:
			made = Lean.new(fields[1], fields[2], fields[3])
		Type.CHOOSE_RUNG:
			made = ChooseRung.new(fields[1], fields[2])
		Type.CHOOSE_CALLING:
			made = ChooseCalling.new(fields[1], fields[2])
	return made


func to_wire() -> Array:
	return [type]


class Forge:
	extends HavenDeal
	var plan: String

	func _init(its_plan: String) -> void:
		type = Type.FORGE
		plan = its_plan

	func to_wire() -> Array:
		return [type, plan]


class Improve:
	extends HavenDeal
	var tag: int

	func _init(its_tag: int) -> void:
		type = Type.IMPROVE
		tag = its_tag

	func to_wire() -> Array:
		return [type, tag]


class Salvage:
	extends HavenDeal
	var tag: int

	func _init(its_tag: int) -> void:
		type = Type.SALVAGE
		tag = its_tag

	func to_wire() -> Array:
		return [type, tag]


## By its place in the stock.
class Buy:
	extends HavenDeal
	var place: int

	func _init(its_place: int) -> void:
		type = Type.BUY
		place = its_place

	func to_wire() -> Array:
		return [type, place]


class Sell:
	extends HavenDeal
	var tag: int

	func _init(its_tag: int) -> void:
		type = Type.SELL
		tag = its_tag

	func to_wire() -> Array:
		return [type, tag]


class SellSupply:
	extends HavenDeal
	var supply: String

	func _init(its_supply: String) -> void:
		type = Type.SELL_SUPPLY
		supply = its_supply

	func to_wire() -> Array:
		return [type, supply]


class SellMaterial:
	extends HavenDeal
	var material: String

	func _init(its_material: String) -> void:
		type = Type.SELL_MATERIAL
		material = its_material

	func to_wire() -> Array:
		return [type, material]


class Learn:
	extends HavenDeal
	var lesson: String

	func _init(its_lesson: String) -> void:
		type = Type.LEARN
		lesson = its_lesson

	func to_wire() -> Array:
		return [type, lesson]


class RaiseOdds:
	extends HavenDeal
	var class_id: String

	func _init(its_class_id: String) -> void:
		type = Type.RAISE_ODDS
		class_id = its_class_id

	func to_wire() -> Array:
		return [type, class_id]


class Wear:
	extends HavenDeal
	var class_id: String
	var tag: int

	func _init(its_class_id: String, its_tag: int) -> void:
		type = Type.WEAR
		class_id = its_class_id
		tag = its_tag

	func to_wire() -> Array:
		return [type, class_id, tag]


class TakeOff:
	extends HavenDeal
	var class_id: String
	var slot: ItemView.Slot

	func _init(its_class_id: String, its_slot: ItemView.Slot) -> void:
		type = Type.TAKE_OFF
		class_id = its_class_id
		slot = its_slot

	func to_wire() -> Array:
		return [type, class_id, slot]


class Pack:
	extends HavenDeal
	var class_id: String
	var supply: String

	func _init(its_class_id: String, its_supply: String) -> void:
		type = Type.PACK
		class_id = its_class_id
		supply = its_supply

	func to_wire() -> Array:
		return [type, class_id, supply]


class Ripen:
	extends HavenDeal

	func _init() -> void:
		type = Type.RIPEN


class Restock:
	extends HavenDeal

	func _init() -> void:
		type = Type.RESTOCK


class Build:
	extends HavenDeal
	var work: String

	func _init(its_work: String) -> void:
		type = Type.BUILD
		work = its_work

	func to_wire() -> Array:
		return [type, work]


class Lean:
	extends HavenDeal
	var class_id: String
	var school: String
	var leaning: DealView.Leaning

	func _init(its_class_id: String, its_school: String, its_leaning: DealView.Leaning) -> void:
		type = Type.LEAN
		class_id = its_class_id
		school = its_school
		leaning = its_leaning

	func to_wire() -> Array:
		return [type, class_id, school, leaning]


class ChooseRung:
	extends HavenDeal
	var class_id: String
	var rung: int

	func _init(its_class_id: String, its_rung: int) -> void:
		type = Type.CHOOSE_RUNG
		class_id = its_class_id
		rung = its_rung

	func to_wire() -> Array:
		return [type, class_id, rung]


class ChooseCalling:
	extends HavenDeal
	var class_id: String
	var calling: String

	func _init(its_class_id: String, its_calling: String) -> void:
		type = Type.CHOOSE_CALLING
		class_id = its_class_id
		calling = its_calling

	func to_wire() -> Array:
		return [type, class_id, calling]
