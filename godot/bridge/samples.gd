class_name Samples
extends RefCounted
## Made-up views of a run, for scenes that run alone.

const HERO := "warden"
const WORLD := "mossroot"


static func card(kind: String, id: String) -> ItemView.Card:
	var made := ItemView.Card.new()
	made.kind = kind
	made.id = id
	made.rarity = ItemView.Rarity.COMMON
	made.count = 1
	made.is_usable = true
	return made


static func gear(id := "boar_spear", slot := ItemView.Slot.WEAPON, tag := 4) -> ItemView.Card:
	var made := _tagged(card("gear", id), tag)
	made.rarity = ItemView.Rarity.RARE
	made.gear = ItemView.Gear.new()
	made.gear.slot = slot
	made.gear.level = 2
	made.gear.affixes = ["keen", "swift"]
	made.gear.level_stats = {"damage": 16}
	made.gear.stats = {"damage": 16, "crit": 10, "haste": 10}
	made.gear.salvage = ItemView.Stack.new()
	made.gear.salvage.material = "old_iron"
	made.gear.salvage.count = 3
	if slot == ItemView.Slot.WEAPON:
		made.gear.class_id = HERO
		made.gear.has_tenths_per_second = true
		made.gear.tenths_per_second = 214
	return made


static func starting_weapon() -> ItemView.Card:
	var sword := gear("watch_sword", ItemView.Slot.WEAPON, 1)
	sword.rarity = ItemView.Rarity.COMMON
	sword.gear.level = 0
	sword.gear.affixes = []
	sword.gear.level_stats = {}
	sword.gear.stats = {}
	sword.gear.tenths_per_second = 165
	sword.gear.salvage.count = 0
	return sword


## That card, as it would differ from `worn`, which is null for an empty slot.
static func compared(made: ItemView.Card, worn: ItemView.Card) -> ItemView.Card:
	made.difference = ItemView.Difference.new()
	made.difference.stats = made.gear.stats
	made.difference.tenths_per_second = 49 if made.gear.has_tenths_per_second else 0
	made.difference.is_better = worn == null
	if worn != null:
		made.difference.rules_lost = [entry(worn.kind, worn.id)]
	return made


static func consumable(id := "fire_pot", tag := 5) -> ItemView.Card:
	return _tagged(card("consumable", id), tag)


static func purse() -> ItemView.Purse:
	var made := ItemView.Purse.new()
	made.coin = 128
	made.materials = {"old_iron": 4, "glowcap": 2}
	made.plans = ["watch_mail"]
	return made


static func bag() -> RunView.Bag:
	var staff := gear("coal_staff", ItemView.Slot.WEAPON, 6)
	staff.rarity = ItemView.Rarity.FINE
	staff.is_usable = false
	staff.gear.affixes = ["keen"]
	staff.gear.class_id = "emberwright"
	var made := RunView.Bag.new()
	made.worn = [starting_weapon(), gear("padded_coat", ItemView.Slot.ARMOUR, 2), null]
	made.carried = [compared(gear(), made.worn[0]), consumable(), staff]
	made.places = 8
	made.underfoot = compared(gear("whetstone", ItemView.Slot.TRINKET, 7), null)
	made.has_quick = true
	made.quick = 5
	made.purse = purse()
	made.charms = charm_cards()
	made.blessings = ["vigour", "vigour"]
	made.stats = {"damage": 12, "crit": 5, "flasks": 2}
	return made


static func charms() -> Array[String]:
	return ["tinderbox", "funeral_pyre", "wildfire"]


static func charm_cards() -> Array[ItemView.Card]:
	var cards: Array[ItemView.Card] = []
	for id in charms():
		cards.append(card("charm", id))
		cards[-1].rank = 4 - cards.size()
		cards[-1].schools = ["ember"]
	return cards


static func foe() -> StageView.Figure:
	var made := StageView.Figure.new()
	made.id = "cask_beetle"
	made.elite = "swift"
	made.health = 31
	made.full_health = 60
	made.statuses = ["burn"]
	return made


static func ways() -> Array[RunView.Way]:
	return [_way("spore_fog", 1), _way("rat_tide", 0)]


## The ways into a second act.
static func act_ways() -> Array[RunView.Way]:
	var both := ways()
	for way in both:
		way.act = "feeding_crypt"
		way.begins_act = true
		way.act_omen = "sown_graves"
	return both


static func boss_way() -> RunView.Way:
	var made := RunView.Way.new()
	made.arena = "first_vine"
	made.boss = "root_mother"
	return made


static func classes() -> Array[HavenView.Hero]:
	return [_hero(HERO, CommandView.Refusal.NONE), _hero("bellkeeper", CommandView.Refusal.NEEDS_UNLOCK)]


static func killer() -> ContentView.Entry:
	return entry("monster", "cask_beetle")


static func score() -> RunView.Score:
	var made := RunView.Score.new()
	made.depth = 4
	made.level = 6
	made.kills = 87
	made.seconds = 432
	return made


static func ending() -> RunView.Ending:
	var made := RunView.Ending.new()
	made.outcome = RunView.Outcome.DIED
	made.cause = killer()
	made.world = WORLD
	made.class_id = HERO
	made.score = score()
	made.charms = charm_cards()
	made.weapon = "watch_sword"
	made.reckoning = BuildSamples.reckoning()
	made.kept = purse()
	made.lost = purse()
	made.lost.plans = []
	made.things_lost = [gear(), consumable()]
	made.pages = ["moss_cellar_book"]
	made.gains = LadderSamples.gains()
	made.goals = LadderSamples.goals()
	return made


static func stakes(climbs_out: bool) -> RunView.Stakes:
	var made := RunView.Stakes.new()
	made.banks = true
	made.kept = purse()
	made.lost = ItemView.Purse.new() if climbs_out else purse()
	made.lost.plans = []
	(made.things_kept if climbs_out else made.things_lost).assign([gear(), consumable()])
	return made


static func entry(kind: String, id: String) -> ContentView.Entry:
	var made := ContentView.Entry.new()
	made.kind = kind
	made.id = id
	return made


static func _tagged(made: ItemView.Card, tag: int) -> ItemView.Card:
	made.has_tag = true
	made.tag = tag
	return made


static func _way(omen: String, elites: int) -> RunView.Way:
	var made := RunView.Way.new()
	made.omen = omen
	made.reward = "moss_weapon"
	made.monsters = ["cellar_rat", "sporeling", "puffcap", "cask_beetle", "moss_friar"]
	made.elites = elites
	return made


static func _hero(id: String, refusal: CommandView.Refusal) -> HavenView.Hero:
	var made := HavenView.Hero.new()
	made.id = id
	made.health = 76
	made.weapon = "watch_sword"
	made.ability = "bulwark"
	made.refusal = refusal
	return made
