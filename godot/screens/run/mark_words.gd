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
const HEAT := preload("res://icons/status/burn.png")
## By the floor's glyph.
const TERRAINS: Dictionary[String, String] = {"~": "water", "^": "embers", "%": "mire"}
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
	return lines


func tally(status: HudView.Status) -> Array[Explanation.Line]:
	return coin() + _one(STAIRS, Hud.depth_name(status), tr("Win the last floor to win this world."))


func coin() -> Array[Explanation.Line]:
	return _one(COIN, tr("Coin"), tr("Spent in the Haven. Come up alive to keep it all."))


func pointer() -> Array[Explanation.Line]:
	return _one(STAIRS, tr("Stairs"), tr("They lie that way, off the screen."))


func hero(class_id: String, ability: String) -> Array[Explanation.Line]:
	var icon := Art.icon("ability", class_id)
	return (
		entry("class", class_id)
		+ _one(icon, Words.name_of("ability", ability), Words.rule_of("ability", ability))
	)


func own_shot() -> Array[Explanation.Line]:
	return _one(STAR, tr("Your shot"), tr("It flies at your foes, and passes you by."))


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


func _one(icon: Texture2D, heading: String, text: String) -> Array[Explanation.Line]:
	return [Explanation.Line.new(icon, heading, text)]
