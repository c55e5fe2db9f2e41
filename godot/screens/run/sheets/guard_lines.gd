class_name GuardLines
extends RefCounted
## Words the fight that lies behind a gate or a fork's door.

const SKULL := preload("res://ui/icons/skull.png")
const ELITE := "Elite: {name} ({elite})"  # gettext
const PAYS := "Winning pays {time} of wax."  # gettext
const COSTS := "The fight is likely to cost {time}."  # gettext


## How many there are of each monster.
static func counts_of(behind: CandleView.Behind) -> Dictionary[String, int]:
	var counts: Dictionary[String, int] = {}
	for guard in behind.guards:
		counts[guard.monster] = counts.get(guard.monster, 0) + 1
	return counts


## Its elites, what it pays and what it is likely to cost.
static func add_stakes(parent: Node, behind: CandleView.Behind) -> void:
	for guard in behind.guards:
		if guard.elite.is_empty():
			continue
		var parts := {
			"elite": Words.name_of("elite", guard.elite), "name": Words.name_of("monster", guard.monster)
		}
		SignLine.add_to(parent, SKULL, Words.say(ELITE).format(parts), &"BadLabel")
		Nodes.add_line(parent, Words.rule_of("elite", guard.elite), &"DimLabel")
	if behind.pays > 0:
		var pays := Words.say(PAYS).format({"time": Words.wax(behind.pays)})
		SignLine.add_to(parent, SignTag.WAX, pays, &"GoodLabel")
	if behind.likely_cost > 0:
		var cost := Words.say(COSTS).format({"time": Words.wax(behind.likely_cost)})
		SignLine.add_to(parent, SignTag.WAX, cost, &"BadLabel" if behind.likely_cost > behind.pays else &"")
