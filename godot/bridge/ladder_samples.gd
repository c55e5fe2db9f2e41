class_name LadderSamples
extends RefCounted
## Made-up views of rungs, callings and unlocks, for scenes that run alone.

const VOWS: Array[String] = ["vow_of_thirst", "vow_of_no_quarter", "vow_of_the_plunge", "vow_of_champions"]
const CHOSEN_RUNG := 3


static func gate() -> HavenView.Gate:
	var made := HavenView.Gate.new()
	made.class_id = Samples.HERO
	made.world = Samples.WORLD
	made.has_ladder = true
	made.rung = CHOSEN_RUNG
	for number in VOWS.size() + 1:
		made.rungs.append(_rung(number))
	made.has_callings = true
	made.calling = "wall"
	made.callings = [HavenView.Calling.new(), HavenView.Calling.new()]
	made.callings[0].id = "wall"
	made.callings[1].id = "errant"
	made.callings[1].refusal = CommandView.Refusal.LOCKED
	made.callings[1].task = goals()[0].task
	made.pool = HavenView.GatePool.new()
	made.pool.shut_charms = 12
	return made


static func prize(kind: LadderView.PrizeKind, id: String, class_id := "") -> LadderView.Prize:
	var made := LadderView.Prize.new()
	made.kind = kind
	made.id = id
	made.class_id = class_id
	return made


static func goals() -> Array[LadderView.Goal]:
	var tally := _goal(LadderView.TaskKind.FEAT, prize(LadderView.PrizeKind.CHARM, "pointing_bone"))
	tally.task.feat = "rat_catcher"
	tally.task.done = 220
	tally.task.goal = 300
	var rescue := _goal(LadderView.TaskKind.RESCUE, prize(LadderView.PrizeKind.SCHOOL, "grave"))
	rescue.task.person = "ratcatcher"
	rescue.task.world = Samples.WORLD
	rescue.task.depth = 2
	var win := _goal(LadderView.TaskKind.WIN, prize(LadderView.PrizeKind.CALLING, "errant"))
	win.task.rung = 2
	win.task.world = Samples.WORLD
	win.task.class_id = Samples.HERO
	return [tally, rescue, win]


## Those of a first run.
static func gains() -> LadderView.Gains:
	var made := LadderView.Gains.new()
	made.prizes = [prize(LadderView.PrizeKind.KEEPSAKES, "")]
	made.prizes[0].coin = 40
	return made


## A first clear, with a gain of every other kind.
static func victory() -> RunView.Ending:
	var made := Samples.ending()
	made.outcome = RunView.Outcome.WON
	made.is_alive = true
	made.cause = null
	made.calling = "wall"
	made.rung = CHOSEN_RUNG
	made.opened = ["hollow"]
	made.gains.has_first_clear = true
	made.gains.first_clear = 200
	made.gains.has_next_rung = true
	made.gains.next_rung = CHOSEN_RUNG + 1
	made.gains.rescued = ["infirmarian"]
	made.gains.prizes = [
		prize(LadderView.PrizeKind.CHARM, "war_drum"),
		prize(LadderView.PrizeKind.PAGE, "moss_between_sips"),
		prize(LadderView.PrizeKind.SCHOOL, "tide"),
		prize(LadderView.PrizeKind.CALLING, "errant", Samples.HERO),
	]
	return made


static func _rung(number: int) -> HavenView.Rung:
	var made := HavenView.Rung.new()
	made.number = number
	made.is_won = number < CHOSEN_RUNG
	if number > CHOSEN_RUNG:
		made.refusal = CommandView.Refusal.RUNG_SHUT
	if number > 0:
		made.id = "rung_%d" % number
		made.vows = VOWS.slice(-number)
		made.new_vows = 1
		made.hardening = 10 * number
	if not made.is_won:
		made.coin = 200
		made.prizes = [prize(LadderView.PrizeKind.CHARM, "brittle_crown")]
	return made


static func _goal(kind: LadderView.TaskKind, reward: LadderView.Prize) -> LadderView.Goal:
	var made := LadderView.Goal.new()
	made.task = LadderView.Task.new()
	made.task.kind = kind
	made.task.goal = 1
	made.prizes = [reward]
	return made
