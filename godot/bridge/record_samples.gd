class_name RecordSamples
extends RefCounted
## What the sheets of this folder show when they are run alone.

const CODE := "0K7QM-3XR9D"


static func record() -> Dictionary:
	return {
		"number": 12,
		"mode": "daily",
		"date": 1_800_000_000,
		"code": CODE,
		"world": "mossroot",
		"class": "warden",
		"vows": ["vow_of_thirst", "vow_of_spite"],
		"gentle": true,
		"outcome": "died",
		"cause": {"kind": "monster", "id": "the_cellarer"},
		"depth": 3,
		"floors": 6,
		"seconds": 412,
		"level": 6,
		"kills": 87,
		"worn": [{"kind": "gear", "id": "watch_sword"}],
		"charms": Samples.charms(),
		"recording": 35,
	}


static func daily() -> Dictionary:
	return record().merged({"seconds_left": 20_000, "traits": [], "counts": false, "history": [record()]})


static func choices() -> Dictionary:
	return {"classes": [{"id": "warden", "denial": ""}], "class": "warden", "vows": 2}


static func vows() -> Dictionary:
	return {"open": true, "all": ["vow_of_want", "vow_of_thirst", "vow_of_spite"], "sworn": ["vow_of_thirst"]}


static func book() -> Dictionary:
	var best := record().merged({"runs": 9, "wins": 2})
	best.vows = 2
	return {
		"feats":
		[
			{"id": "last_call", "progress": 1, "goal": 1, "needs_unlock": false},
			{"id": "rat_catcher", "progress": 120, "goal": 300, "needs_unlock": false},
			{"id": "full_peal", "progress": 0, "goal": 1, "needs_unlock": true},
		],
		"history": [record()],
		"bests": [best],
	}
