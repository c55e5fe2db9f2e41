class_name BargainSamples
extends RefCounted
## Made-up props with choices, for scenes that run alone.


static func altar() -> CandleView.Bargain:
	var made := _bargain("altar", CandleView.BargainKind.PLAIN)
	made.choices = [_choice("altar_prick"), _choice("altar_vein")]
	made.choices[0].health = 11
	made.choices[0].gives_wax = 18
	made.choices[1].health = 30
	made.choices[1].gives_wax = 41
	made.choices[1].refusal = CommandView.Refusal.LACKS_HEALTH
	return made


static func toll() -> CandleView.Bargain:
	var made := _bargain("toll_stone", CandleView.BargainKind.PLAIN)
	made.choices = [_choice("pay_toll")]
	made.choices[0].wax = 20
	made.behind = CandleView.Behind.new()
	made.behind.reward = "charm"
	return made


## A gate with a fight behind it.
static func trial() -> CandleView.Bargain:
	var made := toll()
	made.behind = _fight()
	return made


static func fork() -> CandleView.Bargain:
	var made := _bargain("signpost", CandleView.BargainKind.FORK)
	made.choices = [_choice("door_trial"), _choice("door_stall")]
	var pitch := CandleView.Behind.new()
	pitch.prop = "stall"
	pitch.offers = _wares()
	made.doors = [_door(1, true, pitch), _door(0, false, _fight())]
	return made


## One whose doors have a price, of which one cannot be paid.
static func dear_fork() -> CandleView.Bargain:
	var made := _bargain("signpost", CandleView.BargainKind.FORK)
	made.choices = [_choice("door_shrine"), _choice("door_reliquary")]
	made.choices[0].wax = 4
	made.choices[1].wax = 40
	made.choices[1].refusal = CommandView.Refusal.LACKS_WAX
	var shrine := CandleView.Behind.new()
	shrine.prop = "shrine"
	shrine.offers = [_choice("shrine_draught"), _choice("shrine_wax")]
	made.doors = [_door(0, true, shrine), _door(1, false, toll().behind)]
	return made


static func event() -> CandleView.Bargain:
	var made := _bargain("odos_root", CandleView.BargainKind.EVENT)
	made.choices = [_choice("root_thanks"), _choice("root_sap"), _choice("root_cut")]
	made.choices[0].is_remembered = true
	made.choices[0].blessings = ["green_thumb"]
	made.choices[1].wax = 18
	made.choices[1].refusal = CommandView.Refusal.FLASK_FULL
	made.choices[2].health = 4
	return made


static func stall() -> CandleView.Bargain:
	var made := _bargain("stall", CandleView.BargainKind.STALL)
	made.choices = _wares()
	made.choices[1].refusal = CommandView.Refusal.SOLD
	return made


static func _wares() -> Array[CandleView.Choice]:
	var prices: Dictionary[String, int] = {
		"ware_candles": 45, "ware_poultice": 35, "ware_charm": 100, "ware_blessing": 45
	}
	var wares: Array[CandleView.Choice] = []
	for id in prices:
		wares.append(_choice(id))
		wares[-1].coin = prices[id]
	wares[0].gives_wax = 14
	wares[2].refusal = CommandView.Refusal.LACKS_COIN
	wares[3].blessings = ["vigour", "keen_edge", "fleet_foot", "thick_skin"]
	return wares


static func _fight() -> CandleView.Behind:
	var made := CandleView.Behind.new()
	for monster: String in ["cask_beetle", "cellar_rat", "cellar_rat", "sporeling"]:
		var guard := CandleView.Guard.new()
		guard.monster = monster
		made.guards.append(guard)
	made.guards[0].elite = "swift"
	made.pays = 25
	made.likely_cost = 19
	return made


static func _bargain(prop: String, kind: CandleView.BargainKind) -> CandleView.Bargain:
	var made := CandleView.Bargain.new()
	made.prop = prop
	made.kind = kind
	made.coin = 82
	made.health = 28
	made.draughts = 2
	return made


static func _door(place: int, is_left: bool, behind: CandleView.Behind) -> CandleView.ForkDoor:
	var made := CandleView.ForkDoor.new()
	made.place = place
	made.is_left = is_left
	made.behind = behind
	return made


static func _choice(id: String) -> CandleView.Choice:
	var made := CandleView.Choice.new()
	made.id = id
	return made
