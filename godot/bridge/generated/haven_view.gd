# Written by `cargo xtask bindings`. Do not edit.
class_name HavenView
extends RefCounted
## The types of `hollowdeep_views::haven`.

## Each has the name of a kind of content, but that events and things are props.
enum CodexKind {
	MONSTER = 1,
	GEAR = 2,
	CONSUMABLE = 3,
	CHARM = 4,
	PAGE = 5,
	EVENT = 6,
	ENCOUNTER = 7,
	## A prop that acts.
	THING = 8,
}

enum Place {
	SMITH = 1,
	PEDDLER = 2,
	TEACHER = 3,
	BONES = 4,
	CODEX = 5,
	STASH = 6,
	GATE = 7,
}

const CODEX_KIND_NAMES: Array[String] = [
	"",
	"monster",
	"gear",
	"consumable",
	"charm",
	"page",
	"event",
	"encounter",
	"thing",
]

const PLACE_NAMES: Array[String] = ["", "smith", "peddler", "teacher", "bones", "codex", "stash", "gate"]


class CodexEntry:
	var id: String
	var is_met: bool
	## Of a monster, a page, an event, an encounter or a thing.
	var world: String
	var kills: int
	var is_boss: bool
	## Of a charm that is one class's own.
	var class_id: String
	## Of a charm: its school, unless it is a duo, a curse or a path.
	var school: String
	var charm_kind: BuildView.CharmKind
	## Of gear.
	var card: ItemView.Card
	## Of an encounter: its rows, in the floor's glyphs, with `m` a monster, `M` an elite, `w` one of a later
	## wave, `a` a prop that acts, `o` any other that is solid and `t` a trap.
	var plan: PackedStringArray
	## Of an encounter: who is drawn in it.
	var monsters: Array[String]

	static func read(wire: Variant) -> CodexEntry:
		if wire == null:
			return null
		var fields: Array = wire
		var made := CodexEntry.new()
		made.id = fields[0]
		made.is_met = fields[1]
		made.world = fields[2]
		made.kills = fields[3]
		made.is_boss = fields[4]
		made.class_id = fields[5]
		made.school = fields[6]
		made.charm_kind = fields[7]
		made.card = ItemView.Card.read(fields[8])
		made.plan = PackedStringArray(fields[9])
		made.monsters = Array(fields[10], TYPE_STRING, &"", null)
		return made

	static func read_all(list: Array) -> Array[CodexEntry]:
		var all: Array[CodexEntry] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all


## A world to choose.
class Destination:
	var id: String
	var refusal: CommandView.Refusal
	## The world that must be won first.
	var after: String
	var wins: int

	static func read(wire: Variant) -> Destination:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Destination.new()
		made.id = fields[0]
		made.refusal = fields[1]
		made.after = fields[2]
		made.wins = fields[3]
		return made

	static func read_all(list: Array) -> Array[Destination]:
		var all: Array[Destination] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all


## A supply or a material that is held.
class Good:
	var card: ItemView.Card
	var held: int
	var sell: Quote
	## These two are for a supply alone.
	var pack: Quote
	var unpack: Quote

	static func read(wire: Variant) -> Good:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Good.new()
		made.card = ItemView.Card.read(fields[0])
		made.held = fields[1]
		made.sell = Quote.read(fields[2])
		made.pack = Quote.read(fields[3])
		made.unpack = Quote.read(fields[4])
		return made

	static func read_all(list: Array) -> Array[Good]:
		var all: Array[Good] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all


class Goods:
	var stock: Array[Ware]
	var supplies: Array[Good]
	var materials: Array[Good]

	static func read(wire: Variant) -> Goods:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Goods.new()
		made.stock = Ware.read_all(fields[0])
		made.supplies = Good.read_all(fields[1])
		made.materials = Good.read_all(fields[2])
		return made


## A class to choose.
class Hero:
	var id: String
	var health: int
	var weapon: String
	var ability: String
	var refusal: CommandView.Refusal

	static func read(wire: Variant) -> Hero:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Hero.new()
		made.id = fields[0]
		made.health = fields[1]
		made.weapon = fields[2]
		made.ability = fields[3]
		made.refusal = fields[4]
		return made

	static func read_all(list: Array) -> Array[Hero]:
		var all: Array[Hero] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all


## A trait to learn.
class Lesson:
	var id: String
	## The trait that must be learnt first.
	var after: String
	var quote: Quote

	static func read(wire: Variant) -> Lesson:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Lesson.new()
		made.id = fields[0]
		made.after = fields[1]
		made.quote = Quote.read(fields[2])
		return made

	static func read_all(list: Array) -> Array[Lesson]:
		var all: Array[Lesson] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all


## What a class would take down.
class Loadout:
	var weapon: ItemView.Card
	var armour: ItemView.Card
	var trinket: ItemView.Card
	var supply: ItemView.Card

	static func read(wire: Variant) -> Loadout:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Loadout.new()
		made.weapon = ItemView.Card.read(fields[0])
		made.armour = ItemView.Card.read(fields[1])
		made.trinket = ItemView.Card.read(fields[2])
		made.supply = ItemView.Card.read(fields[3])
		return made


## What draws the eye to a place.
class News:
	var place: Place
	## Grows when the place has something new.
	var tally: int
	## It has something that the class would want and can have now.
	var is_affordable: bool

	static func read(wire: Variant) -> News:
		if wire == null:
			return null
		var fields: Array = wire
		var made := News.new()
		made.place = fields[0]
		made.tally = fields[1]
		made.is_affordable = fields[2]
		return made

	static func read_all(list: Array) -> Array[News]:
		var all: Array[News] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all


class Odds:
	var level: int
	## From level 0 up, the percent of others' weapons that become usable gear.
	var shares: Array[int]
	var quote: Quote

	static func read(wire: Variant) -> Odds:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Odds.new()
		made.level = fields[0]
		made.shares = Array(fields[1], TYPE_INT, &"", null)
		made.quote = Quote.read(fields[2])
		return made


class Overview:
	## Who is visiting.
	var class_id: String
	## The one last entered, or else the first.
	var world: String
	## In menu order.
	var classes: Array[Hero]
	var worlds: Array[Destination]
	var purse: ItemView.Purse
	## Ended so far. A newcomer has none.
	var runs: int
	var news: Array[News]
	var vows: RecordView.Vows

	static func read(wire: Variant) -> Overview:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Overview.new()
		made.class_id = fields[0]
		made.world = fields[1]
		made.classes = Hero.read_all(fields[2])
		made.worlds = Destination.read_all(fields[3])
		made.purse = ItemView.Purse.read(fields[4])
		made.runs = fields[5]
		made.news = News.read_all(fields[6])
		made.vows = RecordView.Vows.read(fields[7])
		return made


class Plan:
	## What it makes, before its affixes are rolled.
	var card: ItemView.Card
	## Where it is found or sold.
	var world: String
	## How many affixes will be rolled.
	var rolls: int
	var quote: Quote

	static func read(wire: Variant) -> Plan:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Plan.new()
		made.card = ItemView.Card.read(fields[0])
		made.world = fields[1]
		made.rolls = fields[2]
		made.quote = Quote.read(fields[3])
		return made

	static func read_all(list: Array) -> Array[Plan]:
		var all: Array[Plan] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all


## One part of a cost.
class Price:
	## None for coin.
	var material: String
	var need: int
	var have: int
	## 0 if there is enough.
	var lacking: int

	static func read(wire: Variant) -> Price:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Price.new()
		made.material = fields[0]
		made.need = fields[1]
		made.have = fields[2]
		made.lacking = fields[3]
		return made

	static func read_all(list: Array) -> Array[Price]:
		var all: Array[Price] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all


## A deal, with what it takes and brings.
class Quote:
	var deal: HavenDeal
	var refusal: CommandView.Refusal
	var cost: Array[Price]
	## In coin.
	var proceeds: int
	## The material that salvaging brings.
	var scrap: ItemView.Stack

	static func read(wire: Variant) -> Quote:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Quote.new()
		made.deal = HavenDeal.read(fields[0])
		made.refusal = fields[1]
		made.cost = Price.read_all(fields[2])
		made.proceeds = fields[3]
		made.scrap = ItemView.Stack.read(fields[4])
		return made


class StashPage:
	## On all pages.
	var total: int
	var entries: Array[Stashed]

	static func read(wire: Variant) -> StashPage:
		if wire == null:
			return null
		var fields: Array = wire
		var made := StashPage.new()
		made.total = fields[0]
		made.entries = Stashed.read_all(fields[1])
		return made


## A piece of gear in the stash, with all that can be done with it.
class Stashed:
	var card: ItemView.Card
	var tag: int
	var wearers: Array[String]
	## One level higher, and compared with what it is now.
	var improved: ItemView.Card
	var improve: Quote
	var salvage: Quote
	var sell: Quote
	var wear: Quote
	var take_off: Quote

	static func read(wire: Variant) -> Stashed:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Stashed.new()
		made.card = ItemView.Card.read(fields[0])
		made.tag = fields[1]
		made.wearers = Array(fields[2], TYPE_STRING, &"", null)
		made.improved = ItemView.Card.read(fields[3])
		made.improve = Quote.read(fields[4])
		made.salvage = Quote.read(fields[5])
		made.sell = Quote.read(fields[6])
		made.wear = Quote.read(fields[7])
		made.take_off = Quote.read(fields[8])
		return made

	static func read_all(list: Array) -> Array[Stashed]:
		var all: Array[Stashed] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all


## Something that the peddler sells.
class Ware:
	var card: ItemView.Card
	## It is only the plan for that thing.
	var is_plan: bool
	var quote: Quote

	static func read(wire: Variant) -> Ware:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Ware.new()
		made.card = ItemView.Card.read(fields[0])
		made.is_plan = fields[1]
		made.quote = Quote.read(fields[2])
		return made

	static func read_all(list: Array) -> Array[Ware]:
		var all: Array[Ware] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all
