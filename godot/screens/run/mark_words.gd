class_name MarkWords
extends RefCounted
## What is said of each mark that has no entry in the content.

const HEART := preload("res://ui/icons/heart.png")
const STAR := preload("res://ui/icons/star.png")
const COIN := preload("res://ui/icons/coin.png")
const STAIRS := preload("res://ui/icons/stairs.png")
const GATE := preload("res://ui/icons/gate.png")
const LOCK := preload("res://ui/icons/lock.png")
const SKULL := preload("res://ui/icons/skull.png")
const SHIELD := preload("res://ui/icons/shield.png")
const WAX := preload("res://ui/icons/wax.png")
const HEAT := preload("res://icons/status/burn.png")
## By the floor's glyph.
const TERRAINS: Dictionary[String, String] = {"~": "water", "^": "embers", "%": "mire", "&": "tallow"}
const FIXTURES := "><+=_"


func vitals(status: HudView.Status) -> Array[Explanation.Line]:
	var parts := {"health": status.health, "full_health": status.full_health, "shield": status.shield}
	var health := tr("{health} of {full_health} health").format(parts)
	var lines := _one(HEART, health, tr("The run ends when it is gone. The flask restores some."))
	if status.shield > 0:
		lines += _one(SHIELD, tr("Shield of {shield}").format(parts), tr("Damage comes off it first."))
	var level := tr("Level {level}").format({"level": status.level})
	lines += _one(STAR, level, tr("Kills fill the thin bar. Each new level brings a charm."))
	if status.has_heat:
		lines += _one(HEAT, tr("Heat"), Words.rule_of("class", status.class_id))
		lines += _calling(status)
	return lines


func tally(status: HudView.Status) -> Array[Explanation.Line]:
	return coin() + _one(STAIRS, Hud.depth_name(status), tr("Win the last floor to win this world."))


func coin() -> Array[Explanation.Line]:
	return _one(COIN, tr("Coin"), tr("Spent at stalls and in the Haven. Come up alive to keep it all."))


func pointer() -> Array[Explanation.Line]:
	return _one(STAIRS, tr("Stairs"), tr("They lie that way, off the screen."))


## `own_ability` is the class's, which a path or the calling may have changed.
func hero(status: HudView.Status, own_ability: String) -> Array[Explanation.Line]:
	var lines := entry("class", status.class_id) + _calling(status)
	if status.ability.is_empty():
		var icon := Art.icon("ability", status.class_id)
		lines += _one(icon, Words.name_of("ability", own_ability), Words.rule_of("ability", own_ability))
	else:
		lines += entry("ability", status.ability)
	return lines + counters(status)


func candle(flame: CandleView.Flame) -> Array[Explanation.Line]:
	var parts := {
		"wax": Words.wax(flame.wax), "needed": Words.wax(flame.needed), "most": Words.wax(flame.carries)
	}
	var state := tr("This floor is likely to take {needed} more, down from the notch.").format(parts)
	if flame.is_spared:
		state = tr("Your candle does not burn on this floor.")
	elif flame.needed == 0 and flame.has_carries:
		state = tr("No more than {most} goes down the stairs with you.").format(parts)
	elif flame.needed == 0:
		state = tr("What you save goes down the stairs with you.")
	var lines := _one(WAX, tr("{wax} of wax").format(parts), state)
	return lines if flame.id.is_empty() else lines + entry("candle", flame.id)


func charm(id: String, status: HudView.Status) -> Array[Explanation.Line]:
	var rank := status.charms.count(id)
	var parts := {"name": Words.name_of("charm", id), "rank": rank}
	var heading: String = tr("{name}, rank {rank}").format(parts) if rank > 1 else parts.name
	var text := Words.charm_rule(id, rank, rank)
	if rank > 1 and rank == Almanac.charm(id, rank).top_rank:
		text += "\n" + Words.rule_of("mastery", id)
	if id in status.lit:
		text += "\n" + tr("It is framed because it works on your target now.")
	return _one(Art.icon("charm", id), heading, text)


func waiting_offer() -> Array[Explanation.Line]:
	return _one(STAR, tr("A charm is waiting"), tr("You will choose it when the fighting stops."))


func counters(status: HudView.Status) -> Array[Explanation.Line]:
	var lines: Array[Explanation.Line] = []
	for counter in status.counters:
		var parts := {"name": Words.name_of("keyword", counter.id), "count": counter.count}
		var heading := tr("{name}: {count}").format(parts)
		lines += _one(Art.icon("keyword", counter.id), heading, Words.rule_of("keyword", counter.id))
	return lines


func boost(status: HudView.Status) -> Array[Explanation.Line]:
	var heading := tr("{times} damage").format({"times": TargetMarks.multiplier(status.boost)})
	var names := PackedStringArray()
	for id in status.lit:
		names.append(Words.name_of("charm", id))
	var text := tr("What your charms make of a hit on this foe, as things stand.")
	return _one(STAR, heading, text if names.is_empty() else text + "\n" + Words.list(names))


## Ground that a charm leaves has no words of its own.
func zone(id: String) -> Array[Explanation.Line]:
	if not Words.name_of("zone", id).is_empty():
		return entry("zone", id)
	return _one(STAR, tr("Your ground"), tr("One of your charms left it, and it never harms you."))


func own_shot() -> Array[Explanation.Line]:
	return _one(STAR, tr("Your shot"), tr("It flies at your foes, and passes you by."))


func prop(shown: StageView.Prop) -> Array[Explanation.Line]:
	var lines := entry("trap" if shown.is_trap else "prop", shown.id)
	if shown.acts and shown.is_spent:
		lines[0].text += "\n" + tr("It has been set off.")
	return lines


func rising() -> Array[Explanation.Line]:
	return _one(SKULL, tr("More are coming"), tr("A monster is about to rise here."))


func threat(told: ForecastView.Threat) -> Array[Explanation.Line]:
	var parts := {"damage": told.damage, "time": Words.seconds(told.seconds)}
	var lines := PackedStringArray()
	if told.damage > 0:
		lines.append(tr("Deals {damage} damage.").format(parts))
	if told.hits:
		lines.append(tr("It hits you in {time}, unless you move.").format(parts))
	else:
		lines.append(tr("It does not hurt you where you stand."))
	var cause := told.cause
	var said := _one(Art.icon(cause.kind, cause.id), Words.name_of(cause.kind, cause.id), "\n".join(lines))
	for status in told.statuses:
		said += entry("status", status)
	return said


## For one of `FIXTURES` or `TERRAINS`.
func ground(glyph: String) -> Array[Explanation.Line]:
	match glyph:
		">":
			return _one(STAIRS, tr("Stairs"), tr("Stand on them to look ahead and go down."))
		"<":
			return _one(STAIRS, tr("The way in"), tr("You came in here. It does not lead back."))
		"+":
			var gate := tr("Gate", "a barred way on a floor")
			return _one(GATE, gate, tr("Something on this floor opens it, or someone holds its key."))
		"=":
			return _one(LOCK, tr("Seal"), tr("It opens when the fight in this room is won."))
		"_":
			return _one(
				LOCK, tr("A room that seals"), tr("Its doors shut behind you until its fight is won.")
			)
	return entry("terrain", TERRAINS[glyph])


func entry(kind: String, id: String) -> Array[Explanation.Line]:
	return _one(Art.icon(kind, id), Words.name_of(kind, id), Words.rule_of(kind, id))


func _calling(status: HudView.Status) -> Array[Explanation.Line]:
	var none: Array[Explanation.Line] = []
	return none if status.calling.is_empty() else entry("calling", status.calling)


func _one(icon: Texture2D, heading: String, text: String) -> Array[Explanation.Line]:
	return [Explanation.Line.new(icon, heading, text)]
