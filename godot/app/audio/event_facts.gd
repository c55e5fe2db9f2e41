class_name EventFacts
## What the rules of events.json may ask of a RunEvent or a deal, under the names that they ask it by.

const MASTERY_RANK := 3
## Less wax than this, in tenths of a second, is `small`.
const SMALL_WAX := 20
## A hit is `big` from this many times the usual one, and `small` under as many times less.
const HIT_RATIO := 2.0


## An event does not tell the `school` of a charm that is taken, nor the `usual_hit` on a foe of late.
static func of(
	event: RunEvent, hero_class: String, school := "", usual_hit := 0.0
) -> Dictionary[String, Variant]:
	var facts: Dictionary[String, Variant] = {"class": hero_class}
	match event.type:
		RunEvent.Type.PROP_USED:
			facts["prop"] = (event as RunEvent.PropUsed).prop
		RunEvent.Type.PROP_STRUCK:
			facts["prop"] = (event as RunEvent.PropStruck).prop
		RunEvent.Type.PROP_REARMED:
			facts["prop"] = (event as RunEvent.PropRearmed).prop
		RunEvent.Type.CHOICES_REACHED:
			facts["prop"] = (event as RunEvent.ChoicesReached).prop
		RunEvent.Type.CHOSE:
			facts["choice"] = (event as RunEvent.Chose).choice
		RunEvent.Type.TRAP_SPRUNG:
			facts["trap"] = (event as RunEvent.TrapSprung).trap
		RunEvent.Type.ROSE:
			var rose := event as RunEvent.Rose
			facts["hero"] = rose.actor == Core.HERO
			facts["monster"] = rose.monster
			facts["boss"] = rose.is_boss
		RunEvent.Type.ENRAGED:
			facts["hero"] = (event as RunEvent.Enraged).actor == Core.HERO
		RunEvent.Type.WOUND_UP:
			var wound_up := event as RunEvent.WoundUp
			facts["hero"] = wound_up.actor == Core.HERO
			_add_look(facts, "attack", wound_up.attack)
		RunEvent.Type.STRUCK:
			var struck := event as RunEvent.Struck
			facts["hero"] = struck.actor == Core.HERO
			_add_look(facts, "attack", struck.attack)
		RunEvent.Type.TELEGRAPHED:
			var telegraphed := event as RunEvent.Telegraphed
			_add_look(facts, "attack", telegraphed.attack)
			facts["side"] = StageView.FACTION_NAMES[telegraphed.side]
		RunEvent.Type.LANDED:
			var landed := event as RunEvent.Landed
			_add_look(facts, "attack", landed.attack)
			facts["side"] = StageView.FACTION_NAMES[landed.side]
		RunEvent.Type.TOUCHED:
			_add_look(facts, "attack", (event as RunEvent.Touched).attack)
		RunEvent.Type.LOOSED:
			_add_look(facts, "shot", (event as RunEvent.Loosed).shot)
		RunEvent.Type.SHOT_ENDED:
			_add_look(facts, "shot", (event as RunEvent.ShotEnded).shot)
		RunEvent.Type.DASHED:
			facts["hero"] = (event as RunEvent.Dashed).actor == Core.HERO
		RunEvent.Type.CRASHED:
			facts["hero"] = (event as RunEvent.Crashed).actor == Core.HERO
		RunEvent.Type.HURT:
			var hurt := event as RunEvent.Hurt
			facts["hero"] = hurt.actor == Core.HERO
			facts["kind"] = EventView.HURT_KIND_NAMES[hurt.kind]
			facts["by_dark"] = hurt.is_dark
			facts["size"] = _size_of(hurt.amount, usual_hit)
		RunEvent.Type.HEALED:
			facts["hero"] = (event as RunEvent.Healed).actor == Core.HERO
		RunEvent.Type.BLOCKED:
			facts["hero"] = (event as RunEvent.Blocked).actor == Core.HERO
		RunEvent.Type.INFLICTED:
			var inflicted := event as RunEvent.Inflicted
			facts["hero"] = inflicted.actor == Core.HERO
			facts["status"] = inflicted.status
		RunEvent.Type.TRIGGERED:
			var triggered := event as RunEvent.Triggered
			facts["school"] = triggered.school
			facts["by_charm"] = not triggered.charm.is_empty()
		RunEvent.Type.ZONE_USED:
			_add_look(facts, "zone", (event as RunEvent.ZoneUsed).zone)
		RunEvent.Type.WAX_GAINED:
			facts["size"] = "small" if (event as RunEvent.WaxGained).tenths < SMALL_WAX else "big"
		RunEvent.Type.DIED:
			var died := event as RunEvent.Died
			facts["hero"] = died.actor == Core.HERO
			facts["monster"] = died.monster
			facts["boss"] = died.is_boss
		RunEvent.Type.USED:
			facts["consumable"] = (event as RunEvent.Used).consumable
		RunEvent.Type.TOOK:
			facts["loot"] = _name_of((event as RunEvent.Took).loot)
		RunEvent.Type.CHARM_TAKEN:
			var taken := event as RunEvent.CharmTaken
			facts["charm"] = taken.charm
			facts["school"] = school
			facts["mastered"] = taken.rank >= MASTERY_RANK
		RunEvent.Type.BLESSED:
			facts["blessing"] = (event as RunEvent.Blessed).blessing
		RunEvent.Type.PAGE_FOUND:
			facts["page"] = (event as RunEvent.PageFound).page
		RunEvent.Type.ENDED:
			facts["ending"] = RunView.OUTCOME_NAMES[(event as RunEvent.Ended).outcome]
	return facts


static func of_deal(deal: HavenDeal) -> Dictionary[String, Variant]:
	return {"deal": HavenDeal.TYPE_NAMES[deal.type]}


static func _add_look(facts: Dictionary[String, Variant], kind: String, id: String) -> void:
	facts[kind] = id
	facts["look"] = Words.look_of(kind, id)


static func _size_of(hit: int, usual_hit: float) -> String:
	if usual_hit > 0.0 and hit >= usual_hit * HIT_RATIO:
		return "big"
	return "small" if hit * HIT_RATIO < usual_hit else "usual"


# `coin`, `material`, `plan`, `consumable`, or the rarity of gear.
static func _name_of(loot: EventView.Loot) -> String:
	if loot.kind == StageView.LootKind.GEAR:
		return ItemView.RARITY_NAMES[loot.rarity]
	return StageView.LOOT_KIND_NAMES[loot.kind]
