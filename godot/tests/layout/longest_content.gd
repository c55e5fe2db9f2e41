class_name LongestContent
extends RefCounted
## The content that is hardest to fit, in the language of the moment.

var _game: Game


## What a run would say to a command on that bag: supplies are used or made quick, and gear is not.
static func refusal(command: RunCommand, full: RunView.Bag) -> CommandView.Refusal:
	var is_supply: bool = full.carried.any(func(card): return card.tag == command.tag and card.gear == null)
	var unfit := [RunCommand.Type.USE, RunCommand.Type.QUICK]
	if is_supply:
		unfit = [RunCommand.Type.EQUIP, RunCommand.Type.SALVAGE]
	return CommandView.Refusal.WRONG_ITEM if command.type in unfit else CommandView.Refusal.NONE


func _init(game: Game) -> void:
	_game = game


## The ids of a kind, those with the longest names first.
func names(kind: String, count: int) -> Array[String]:
	return _longest(kind, count, Words.name_of)


func rules(kind: String, count: int) -> Array[String]:
	return _longest(kind, count, Words.rule_of)


func gear(slot: ItemView.Slot, tag: int) -> ItemView.Card:
	var cards := _game.codex(HavenView.CodexKind.GEAR).map(func(entry): return entry.card)
	var ids := (
		cards.filter(func(card): return card and card.gear.slot == slot).map(func(card): return card.id)
	)
	var made := Samples.gear(names("gear", 999).filter(func(each): return each in ids).front(), slot, tag)
	made.gear.affixes = names("affix", 2)
	made.schools = names("school", 1)
	made.gives = names("keyword", 2)
	return made


func purse() -> ItemView.Purse:
	var full := ItemView.Purse.new()
	full.coin = 12345
	for id in _game.ids("material"):
		full.materials[id] = 24
	full.plans = _game.ids("plan").slice(0, 2)
	return full


func bag() -> RunView.Bag:
	var full := Samples.bag()
	full.worn = [gear(ItemView.Slot.WEAPON, 1), gear(ItemView.Slot.ARMOUR, 2), gear(ItemView.Slot.TRINKET, 3)]
	full.carried = [Samples.compared(gear(ItemView.Slot.WEAPON, 4), full.worn[0])]
	for id in names("consumable", full.places - 1):
		full.carried.append(Samples.consumable(id, full.carried.size() + 4))
	full.is_full = true
	full.underfoot = Samples.compared(gear(ItemView.Slot.ARMOUR, 99), full.worn[1])
	full.purse = purse()
	full.charms.assign(names("charm", 9).map(func(id): return Samples.card("charm", id)))
	full.blessings = names("blessing", 3)
	return full


## More charms than there are slots, as a run from an older version may have.
func build() -> BuildView.Build:
	var full := BuildSamples.build()
	var cards := names("charm", 999).map(func(id): return _game.charm_card(id, 3))
	full.slotted.assign(cards.filter(_takes_a_slot).slice(0, full.slots + 1))
	full.others.assign(cards.filter(func(card): return not _takes_a_slot(card)).slice(0, 3))
	full.slotted[0].lacks = names("keyword", 2)
	full.slotted[1].works_with = [Samples.entry("charm", full.slotted[0].id)]
	var bosses := names("monster", 999).filter(_is_boss)
	full.bosses.assign(bosses.slice(0, 2).map(_game.adversary))
	return full


## A third rank, a new charm with every sign and no slot to go to, and a duo.
func offer() -> BuildView.Offer:
	var worst := BuildSamples.offer()
	var cards := _longest("charm", 999, func(_kind, id): return Words.gist_of(id, 1))
	var charms := cards.map(func(id): return _game.charm_card(id, 1)).filter(_takes_a_slot)
	var duos := cards.filter(func(id): return _game.charm_card(id, 1).kind == BuildView.CharmKind.DUO)
	worst.cards = [_game.charm_card(charms[0].id, 3), charms[1], _game.charm_card(duos[0], 1)]
	var signed := worst.cards[1]
	signed.must_replace = true
	signed.schools = build().bosses[0].resists
	signed.lacks = names("keyword", 2)
	signed.wakes = names("charm", 2)
	signed.brings = duos[0]
	signed.works_with.assign(names("charm", 6).map(func(id): return Samples.entry("charm", id)))
	worst.wax = 188
	return worst


func ways() -> Array[RunView.Way]:
	var both := Samples.ways()
	var lesser := names("monster", 999).filter(func(id): return not _is_boss(id))
	for place in both.size():
		both[place].omen = names("omen", 2)[place]
		both[place].monsters.assign(lesser.slice(0, 6))
	return both


## The event with most to say, with every choice that it can have.
func event() -> CandleView.Bargain:
	var events := _game.codex(HavenView.CodexKind.EVENT).map(func(entry): return entry.id)
	var worst := BargainSamples.event()
	worst.prop = _longest("prop", 999, Words.lore_of).filter(func(id): return id in events)[0]
	worst.choices.clear()
	for id in JSON.parse_string(_game.probe_definition("prop", worst.prop)).choices:
		worst.choices.append(CandleView.Choice.new())
		worst.choices[-1].id = id
		worst.choices[-1].draughts = 1
	worst.choices[0].blessings = rules("blessing", 1)
	return worst


func foe() -> StageView.Figure:
	var worst := Samples.foe()
	worst.id = names("monster", 1)[0]
	worst.health = 188
	worst.full_health = 188
	worst.has_key = true
	worst.stolen = 12
	worst.elite = rules("elite", 1)[0]
	worst.statuses = rules("status", 2)
	return worst


func death() -> RunView.Ending:
	var worst := Samples.ending()
	worst.cause.id = names("monster", 1)[0]
	worst.world = names("world", 1)[0]
	worst.class_id = names("class", 1)[0]
	worst.charms.assign(names("charm", 9).map(func(id): return Samples.card("charm", id)))
	worst.reckoning.dealers[2].entry.id = names("charm", 1)[0]
	worst.kept = purse()
	worst.things_lost = bag().carried
	return worst


## The hero's gauges in that run, with all that they can hold.
func status(run: Game) -> HudView.Status:
	var worst := run.status()
	worst.omen = names("omen", 1)[0]
	worst.act_omen = names("omen", 2)[1]
	worst.is_sheltered = true
	worst.statuses = _game.ids("status").slice(0, 5)
	worst.health = 188
	worst.full_health = 188
	worst.shield = 48
	worst.level = 12
	worst.coin = 1234
	worst.quick = HudView.QuickItem.new()
	worst.quick.id = "fire_pot"
	worst.quick.count = 2
	return worst


func _takes_a_slot(card: BuildView.CharmCard) -> bool:
	return card.kind == BuildView.CharmKind.CHARM


func _is_boss(monster: String) -> bool:
	return JSON.parse_string(_game.probe_definition("monster", monster)).get("boss") != null


func _longest(kind: String, count: int, words_of: Callable) -> Array[String]:
	var sized := _game.ids(kind).map(func(id): return [-words_of.call(kind, id).length(), id])
	sized.sort()
	var ids: Array[String] = []
	ids.assign(sized.slice(0, count).map(func(pair): return pair[1]))
	return ids
