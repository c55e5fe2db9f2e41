class_name RecordSamples
extends RefCounted
## Made-up views of what lasts between runs, for scenes that run alone.

const CODE := "0K7QM-3XR9D"
const MATERIAL := "old_iron"


static func terms() -> RecordView.Terms:
	var made := RecordView.Terms.new()
	made.code = CODE
	made.mode = RecordView.Mode.DAILY
	made.vows = ["vow_of_thirst", "vow_of_spite"]
	made.is_easier = true
	return made


static func record() -> RecordView.Record:
	var made := RecordView.Record.new()
	made.number = 12
	made.terms = terms()
	made.has_date = true
	made.date = 1_800_000_000
	made.world = Samples.WORLD
	made.class_id = Samples.HERO
	made.outcome = RunView.Outcome.DIED
	made.cause = Samples.killer()
	made.cause.id = "the_cellarer"
	made.score = Samples.score()
	made.score.depth = 3
	made.score.seconds = 412
	made.floors = 6
	made.build = [Samples.starting_weapon()]
	made.build.append_array(Samples.charm_cards())
	made.recording = 35
	return made


static func daily() -> RecordView.Daily:
	var made := RecordView.Daily.new()
	made.date = record().date
	made.seconds_left = 20_000
	made.world = Samples.WORLD
	made.class_id = Samples.HERO
	made.loadout = [Samples.starting_weapon()]
	made.twist = "twist_glass"
	made.history = [record()]
	return made


static func vows() -> RecordView.Vows:
	var made := RecordView.Vows.new()
	made.is_open = true
	made.all = ["vow_of_want", "vow_of_thirst", "vow_of_spite"]
	made.sworn = ["vow_of_thirst"]
	return made


static func book() -> RecordView.Book:
	var locked := _feat("full_peal", 0, 1)
	locked.needs_unlock = true
	var made := RecordView.Book.new()
	made.feats = [_feat("last_call", 1, 1), _feat("rat_catcher", 120, 300), locked]
	made.history = [record()]
	made.feats[1].prizes = [LadderSamples.prize(LadderView.PrizeKind.CHARM, "pointing_bone")]
	made.bests = [_best()]
	made.climbs = [RecordView.ClassClimb.new()]
	made.climbs[0].class_id = Samples.HERO
	made.climbs[0].rung = 3
	made.top_rung = 12
	return made


static func locked_world() -> StoreView.LockedWorld:
	var made := StoreView.LockedWorld.new()
	made.id = Samples.WORLD
	made.boss = "root_mother"
	return made


static func progress(runs: int, wins: int, coin: int, gear: int, traits: int) -> SaveView.Progress:
	var made := SaveView.Progress.new()
	made.runs = runs
	made.wins = wins
	made.coin = coin
	made.gear = gear
	made.traits = traits
	return made


static func honours() -> RecordView.Honours:
	var made := RecordView.Honours.new()
	made.feats = ["last_call"]
	made.bests = [RecordView.BestKind.DEPTH]
	return made


static func backups() -> BackupView.Page:
	var made := BackupView.Page.new()
	for held: SaveView.Progress in [progress(41, 9, 85, 23, 12), progress(3, 0, 140, 2, 1)]:
		var backup := BackupView.Backup.new()
		backup.progress = held
		backup.is_present = made.backups.is_empty()
		backup.was_replaced = true
		backup.has_written = true
		backup.written = record().date
		made.backups.append(backup)
	return made


static func _feat(id: String, reached: int, goal: int) -> RecordView.Feat:
	var made := RecordView.Feat.new()
	made.id = id
	made.progress = reached
	made.goal = goal
	return made


static func _best() -> RecordView.Best:
	var made := RecordView.Best.new()
	made.world = Samples.WORLD
	made.class_id = Samples.HERO
	made.is_easier = true
	made.runs = 9
	made.wins = 2
	made.depth = 6
	made.floors = 6
	made.kills = 87
	made.has_fastest_win = true
	made.fastest_win = 412
	made.vows = 2
	return made
