class_name Samples
extends RefCounted
## Made-up data in the bridge's forms, for scenes that run alone.


static func gear(id := "boar_spear", slot := "weapon", tag := 4) -> Dictionary:
	return {
		"kind": "gear",
		"id": id,
		"slot": slot,
		"rarity": "rare",
		"level": 2,
		"affixes": ["keen", "swift"],
		"level_stats": {"damage": 16},
		"stats": {"damage": 16, "crit": 10, "haste": 10},
		"class": "warden" if slot == "weapon" else null,
		"usable": true,
		"salvage": {"material": "old_iron", "count": 3},
		"tag": tag,
		"origin": "found",
	}


static func consumable(id := "fire_pot", tag := 5) -> Dictionary:
	return {"kind": "consumable", "id": id, "rarity": "common", "usable": true, "tag": tag, "origin": "found"}


static func purse() -> Dictionary:
	return {"coin": 128, "materials": {"old_iron": 4, "glowcap": 2}, "plans": ["watch_mail"]}


static func bag() -> Dictionary:
	var sword := gear("watch_sword", "weapon", 1)
	sword.merge({"rarity": "common", "level": 0, "affixes": [], "level_stats": {}, "stats": {}}, true)
	var staff := gear("coal_staff", "weapon", 6)
	staff.merge({"rarity": "fine", "affixes": ["keen"], "class": "emberwright", "usable": false}, true)
	return {
		"worn": [sword, gear("padded_coat", "armour", 2), null],
		"bag": [gear(), consumable(), staff],
		"places": 8,
		"underfoot": gear("whetstone", "trinket", 7),
		"quick": 5,
		"purse": purse(),
		"charms": charms(),
		"blessings": ["vigour", "vigour"],
		"stats": {"damage": 12, "crit": 5, "flasks": 2},
	}


static func charms() -> Array:
	return ["tinderbox", "funeral_pyre", "wildfire"]


static func ways() -> Array:
	var monsters := ["cellar_rat", "sporeling", "puffcap", "cask_beetle", "moss_friar"]
	var way := {
		"depth": 2,
		"arena": null,
		"omen": "spore_fog",
		"reward": "moss_weapon",
		"monsters": monsters,
		"elites": 1
	}
	return [way, way.merged({"omen": "rat_tide", "elites": 0}, true)]


static func classes() -> Array:
	var warden := {
		"id": "warden", "health": 76, "weapon": "watch_sword", "ability": "bulwark", "denial": null
	}
	return [warden, warden.merged({"id": "bellkeeper", "denial": "needs_unlock"}, true)]


static func ending() -> Dictionary:
	return {
		"outcome": "died",
		"cause": {"kind": "monster", "id": "cask_beetle"},
		"world": "mossroot",
		"class": "warden",
		"depth": 4,
		"level": 6,
		"ticks": 12960,
		"seconds": 432,
		"kills": 87,
		"charms": charms(),
		"kept": purse(),
		"lost": purse().merged({"plans": []}, true),
		"things_kept": [],
		"things_lost": [gear(), consumable()],
		"pages": ["moss_cellar_book"],
		"opened": [],
		"locked": [],
	}


static func boss_way() -> Dictionary:
	return {
		"depth": 6,
		"arena": "first_vine",
		"omen": null,
		"reward": null,
		"monsters": ["root_mother"],
		"elites": 0
	}
