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
	PERSON = 9,
	SCHOOL = 10,
	CALLING = 11,
	EPILOGUE = 12,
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
	"person",
	"school",
	"calling",
	"epilogue",
]

const PLACE_NAMES: Array[String] = ["", "smith", "peddler", "teacher", "bones", "codex", "stash", "gate"]


class Calling:
	var id: String
	## Its runs always draw it.
	var school: String
	## If it takes the place of the class's.
	var ability: String
	var refusal: CommandView.Refusal
	## What opens it, while it is shut.
	var task: LadderView.Task

	static func read(wire: Variant) -> Calling:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Calling.new()
		made.id = fields[0]
		made.school = fields[1]
		made.ability = fields[2]
		made.refusal = fields[3]
		made.task = LadderView.Task.read(fields[4])
		return made

	static func read_all(list: Array) -> Array[Calling]:
		var all: Array[Calling] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all


class CodexEntry:
	var id: String
	## Or is home, open or earned.
	var is_met: bool
	## What must be done first, of a charm, a page, a person, a school, a calling or an epilogue.
	var lock: Lock
	## Of a monster, a page, an event, an encounter or a thing.
	var world: String
	var kills: int
	var is_boss: bool
	## Of a monster: there is a `veteran` with its id.
	var has_veteran: bool
	## Of a calling, or of a charm that is one class's own.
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
		made.lock = Lock.read(fields[2])
		made.world = fields[3]
		made.kills = fields[4]
		made.is_boss = fields[5]
		made.has_veteran = fields[6]
		made.class_id = fields[7]
		made.school = fields[8]
		made.charm_kind = fields[9]
		made.card = ItemView.Card.read(fields[10])
		made.plan = PackedStringArray(fields[11])
		made.monsters = Array(fields[12], TYPE_STRING, &"", null)
		return made

	static func read_all(list: Array) -> Array[CodexEntry]:
		var all: Array[CodexEntry] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all


## What the credits say of the profile.
class Credits:
	var runs: int
	var wins: int
	var kills: int
	## The highest that has been won.
	var rung: int
	var pages_read: int
	var pages: int
	## In menu order.
	var rescued: Array[String]

	static func read(wire: Variant) -> Credits:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Credits.new()
		made.runs = fields[0]
		made.wins = fields[1]
		made.kills = fields[2]
		made.rung = fields[3]
		made.pages_read = fields[4]
		made.pages = fields[5]
		made.rescued = Array(fields[6], TYPE_STRING, &"", null)
		return made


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


class Epilogue:
	var id: String
	## In order. Each one's `look` is its picture, and its `lore` its words.
	var scenes: Array[String]

	static func read(wire: Variant) -> Epilogue:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Epilogue.new()
		made.id = fields[0]
		made.scenes = Array(fields[1], TYPE_STRING, &"", null)
		return made

	static func read_all(list: Array) -> Array[Epilogue]:
		var all: Array[Epilogue] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all


class Gate:
	var class_id: String
	var world: String
	## The class has won once.
	var has_ladder: bool
	## The chosen one's number, which is its place in `rungs`.
	var rung: int
	var rungs: Array[Rung]
	## One is open, or the player has won and is ready to hear of them.
	var has_callings: bool
	var calling: String
	var callings: Array[Calling]
	var keepsake: ItemView.Card
	## The calling cannot use it, so it stays for another descent.
	var is_keepsake_left: bool
	## In menu order.
	var worlds: Array[WorldClimb]
	var pool: GatePool

	static func read(wire: Variant) -> Gate:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Gate.new()
		made.class_id = fields[0]
		made.world = fields[1]
		made.has_ladder = fields[2]
		made.rung = fields[3]
		made.rungs = Rung.read_all(fields[4])
		made.has_callings = fields[5]
		made.calling = fields[6]
		made.callings = Calling.read_all(fields[7])
		made.keepsake = ItemView.Card.read(fields[8])
		made.is_keepsake_left = fields[9]
		made.worlds = WorldClimb.read_all(fields[10])
		made.pool = GatePool.read(fields[11])
		return made


## What a class's runs cannot draw, and what they always do.
class GatePool:
	## Not yet unlocked, or barred.
	var shut_schools: Array[String]
	var shut_charms: int
	var favoured: Array[String]

	static func read(wire: Variant) -> GatePool:
		if wire == null:
			return null
		var fields: Array = wire
		var made := GatePool.new()
		made.shut_schools = Array(fields[0], TYPE_STRING, &"", null)
		made.shut_charms = fields[1]
		made.favoured = Array(fields[2], TYPE_STRING, &"", null)
		return made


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
	var keepsake: Keepsake
	## Keepsakes first.
	var stock: Array[Ware]
	var restock: Quote
	var supplies: Array[Good]
	var materials: Array[Good]

	static func read(wire: Variant) -> Goods:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Goods.new()
		made.keepsake = Keepsake.read(fields[0])
		made.stock = Ware.read_all(fields[1])
		made.restock = Quote.read(fields[2])
		made.supplies = Good.read_all(fields[3])
		made.materials = Good.read_all(fields[4])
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


class Household:
	## In menu order.
	var people: Array[Person]
	## Who speaks as the hero comes in.
	var greeter: String
	## The true ending has been earned.
	var is_dawn: bool
	## The peddler has a keepsake that can be bought now.
	var can_buy_keepsake: bool

	static func read(wire: Variant) -> Household:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Household.new()
		made.people = Person.read_all(fields[0])
		made.greeter = fields[1]
		made.is_dawn = fields[2]
		made.can_buy_keepsake = fields[3]
		return made


## The charm that is held for the next descent.
class Keepsake:
	## At its rank.
	var card: ItemView.Card
	var ripen: Quote

	static func read(wire: Variant) -> Keepsake:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Keepsake.new()
		made.card = ItemView.Card.read(fields[0])
		made.ripen = Quote.read(fields[1])
		return made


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


class Lock:
	var task: LadderView.Task
	var has_highest_won: bool
	## Of a win: the highest rung that has been won where it counts.
	var highest_won: int
	## The demo cannot open it.
	var needs_unlock: bool

	static func read(wire: Variant) -> Lock:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Lock.new()
		made.task = LadderView.Task.read(fields[0])
		if fields[1] != null:
			made.has_highest_won = true
			made.highest_won = fields[1]
		made.needs_unlock = fields[2]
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
	## From level 0 up.
	var sways: Array[Sway]
	var quote: Quote
	## Each of these has every school, in menu order.
	var to_favour: Array[Plea]
	var to_bar: Array[Plea]

	static func read(wire: Variant) -> Odds:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Odds.new()
		made.level = fields[0]
		made.shares = Array(fields[1], TYPE_INT, &"", null)
		made.sways = Sway.read_all(fields[2])
		made.quote = Quote.read(fields[3])
		made.to_favour = Plea.read_all(fields[4])
		made.to_bar = Plea.read_all(fields[5])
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


## Someone who is home.
class Person:
	var id: String
	## What they would say now. Only `hear` counts it as heard.
	var line: String
	## That line is unheard, and worth crossing the room for.
	var has_news: bool
	var works: Array[Work]

	static func read(wire: Variant) -> Person:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Person.new()
		made.id = fields[0]
		made.line = fields[1]
		made.has_news = fields[2]
		made.works = Work.read_all(fields[3])
		return made

	static func read_all(list: Array) -> Array[Person]:
		var all: Array[Person] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all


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


## Favouring or barring one school.
class Plea:
	var school: String
	## What the class asks of it now.
	var leaning: DealView.Leaning
	var lock: Lock
	## If this is asked already, the deal takes it back.
	var quote: Quote
	## The school whose place it would take.
	var displaces: String

	static func read(wire: Variant) -> Plea:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Plea.new()
		made.school = fields[0]
		made.leaning = fields[1]
		made.lock = Lock.read(fields[2])
		made.quote = Quote.read(fields[3])
		made.displaces = fields[4]
		return made

	static func read_all(list: Array) -> Array[Plea]:
		var all: Array[Plea] = []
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


## A step of the ladder, for one class in one world.
class Rung:
	## 0 is the ground, which has no id.
	var number: int
	var id: String
	var refusal: CommandView.Refusal
	## By this class, in any world.
	var is_won: bool
	## Its whole stack, the newest first, and how many of those are its own.
	var vows: Array[String]
	var new_vows: int
	## Percent more health that the world's monsters have.
	var hardening: int
	## What a win on it would give.
	var coin: int
	var prizes: Array[LadderView.Prize]

	static func read(wire: Variant) -> Rung:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Rung.new()
		made.number = fields[0]
		made.id = fields[1]
		made.refusal = fields[2]
		made.is_won = fields[3]
		made.vows = Array(fields[4], TYPE_STRING, &"", null)
		made.new_vows = fields[5]
		made.hardening = fields[6]
		made.coin = fields[7]
		made.prizes = LadderView.Prize.read_all(fields[8])
		return made

	static func read_all(list: Array) -> Array[Rung]:
		var all: Array[Rung] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all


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


## How many schools a class may favour and bar.
class Sway:
	var favours: int
	var bars: int

	static func read(wire: Variant) -> Sway:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Sway.new()
		made.favours = fields[0]
		made.bars = fields[1]
		return made

	static func read_all(list: Array) -> Array[Sway]:
		var all: Array[Sway] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all


## Something that the peddler sells.
class Ware:
	var card: ItemView.Card
	## It is only the plan for that thing.
	var is_plan: bool
	## It is a charm that the next descent will begin with.
	var is_keepsake: bool
	var quote: Quote

	static func read(wire: Variant) -> Ware:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Ware.new()
		made.card = ItemView.Card.read(fields[0])
		made.is_plan = fields[1]
		made.is_keepsake = fields[2]
		made.quote = Quote.read(fields[3])
		return made

	static func read_all(list: Array) -> Array[Ware]:
		var all: Array[Ware] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all


## A part of the ruin.
class Work:
	var id: String
	var is_built: bool
	## The work that must be built first.
	var after: String
	var quote: Quote

	static func read(wire: Variant) -> Work:
		if wire == null:
			return null
		var fields: Array = wire
		var made := Work.new()
		made.id = fields[0]
		made.is_built = fields[1]
		made.after = fields[2]
		made.quote = Quote.read(fields[3])
		return made

	static func read_all(list: Array) -> Array[Work]:
		var all: Array[Work] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all


## How far a world has been climbed.
class WorldClimb:
	var id: String
	var has_highest: bool
	## The highest rung that any class has won there.
	var highest: int
	## Those before it that have yet to be won on `after_rung`.
	var to_climb: Array[String]
	var after_rung: int

	static func read(wire: Variant) -> WorldClimb:
		if wire == null:
			return null
		var fields: Array = wire
		var made := WorldClimb.new()
		made.id = fields[0]
		if fields[1] != null:
			made.has_highest = true
			made.highest = fields[1]
		made.to_climb = Array(fields[2], TYPE_STRING, &"", null)
		made.after_rung = fields[3]
		return made

	static func read_all(list: Array) -> Array[WorldClimb]:
		var all: Array[WorldClimb] = []
		for wire: Variant in list:
			all.append(read(wire))
		return all
