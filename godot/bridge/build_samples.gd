class_name BuildSamples
extends RefCounted
## Made-up views of a build and of the Candle, for scenes that run alone.


static func charm(
	id: String, schools: Array[String], rank := 1, kind := BuildView.CharmKind.CHARM
) -> BuildView.CharmCard:
	var made := BuildView.CharmCard.new()
	made.id = id
	made.kind = kind
	made.schools = schools
	made.rank = rank
	made.top_rank = 3 if kind == BuildView.CharmKind.CHARM else 1
	return made


static func offer() -> BuildView.Offer:
	var rank := charm("tinderbox", ["ember"], 3)
	rank.gives = ["burn"]
	rank.works_with = [Samples.entry("charm", "funeral_pyre"), Samples.entry("charm", "wildfire")]
	var waker := charm("adder_fang", ["rot"])
	waker.gives = ["poison"]
	waker.wakes = ["contagion"]
	waker.brings = "marsh_gas"
	var idle := charm("millstone", ["bell"])
	idle.wants = ["slam"]
	idle.lacks = ["slam"]
	var made := BuildView.Offer.new()
	made.cards = [rank, waker, idle]
	made.wax = 84
	made.skip = 8
	made.has_redraw = true
	made.redraw = 6
	made.can_pay_redraw = true
	return made


static func path_offer() -> BuildView.Offer:
	var made := offer()
	made.cards = []
	for id: String in ["reeve", "lancer", "gatehouse"]:
		made.cards.append(charm(id, [], 1, BuildView.CharmKind.PATH))
	made.cards[2].ability = "portcullis"
	made.has_redraw = false
	return made


static func build() -> BuildView.Build:
	var idle := charm("contagion", ["rot"], 2)
	idle.wants = ["poison"]
	idle.lacks = ["poison"]
	var made := BuildView.Build.new()
	made.schools = [_school("ember", 6), _school("rot", 2), _school("bell", 0), _school("tide", 0)]
	made.duo_picks = 3
	made.slots = 6
	made.slotted = [
		charm("tinderbox", ["ember"], 2),
		charm("funeral_pyre", ["ember"], 3),
		charm("wildfire", ["ember"]),
		idle
	]
	made.others = [charm("glass_heart", [], 1, BuildView.CharmKind.CURSE)]
	made.bosses = [_boss("the_cellarer", "rot", "bell"), _boss("root_mother", "thorn", "ember")]
	return made


static func flame() -> CandleView.Flame:
	var made := CandleView.Flame.new()
	made.id = "dark"
	made.wax = 34
	made.needed = 52
	return made


static func wax_forecast() -> CandleView.WaxForecast:
	var made := CandleView.WaxForecast.new()
	made.left = 14
	made.carried = 14
	made.last_cost = 82
	made.grant = 70
	made.likely_cost = 96
	return made


static func reckoning() -> CandleView.Reckoning:
	var made := CandleView.Reckoning.new()
	made.dealers = [
		_dealer("gear", "watch_sword", "", 2100),
		_dealer("status", "burn", "ember", 1400),
		_dealer("charm", "funeral_pyre", "ember", 900),
		_dealer("ability", "bulwark", "", 200),
	]
	made.floors = [_floor(1, 71), _floor(2, 104), _floor(3, 76), _floor(4, 119)]
	made.floors[1].found = 15
	made.floors[1].spent = 20
	made.floors[2].is_arena = true
	made.floors[3].dark = 31
	return made


static func _school(id: String, picks: int) -> BuildView.School:
	var made := BuildView.School.new()
	made.id = id
	made.picks = picks
	return made


static func _boss(id: String, resisted: String, feared: String) -> BuildView.Adversary:
	var made := BuildView.Adversary.new()
	made.id = id
	made.resists = [resisted]
	made.fears = [feared]
	made.affinity = 30
	return made


static func _dealer(kind: String, id: String, school: String, damage: int) -> CandleView.Dealer:
	var made := CandleView.Dealer.new()
	made.entry = Samples.entry(kind, id)
	made.school = school
	made.damage = damage
	return made


static func _floor(depth: int, burnt: int) -> CandleView.FloorCost:
	var made := CandleView.FloorCost.new()
	made.depth = depth
	made.granted = 90
	made.burnt = burnt
	return made
