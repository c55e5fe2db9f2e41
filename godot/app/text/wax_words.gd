class_name WaxWords
extends RefCounted
## How much wax is left, and where it went.

const LEFT := "Wax left: {time}"  # gettext
const NEEDED := "This floor is likely to take {time} more."  # gettext
const SHORT := "This floor is likely to take {time} more, and you would run out."  # gettext
const SPARED := "It does not burn on this floor."  # gettext
const GRANTED := "Granted {time}"  # gettext
const FOUND := "found {time}"  # gettext
const BURNT := "burnt {time}"  # gettext
const SPENT := "spent {time}"  # gettext
const DARK := "{time} in the dark"  # gettext
const OVERSPENT := "Floor {depth} cost {over} more wax than it gave, with {spent} spent there."  # gettext
const OVERRUN := "The candle went out: floor {depth} cost {over} more wax than it gave."  # gettext
const OUTLASTED := "The wax ran out before the fighting did."  # gettext


## With a change, what it would become too.
static func left(wax: int, change := 0) -> String:
	var time := Words.wax(wax)
	if change != 0:
		time = " ".join([time, Words.BECOMES, Words.wax(wax + change)])
	return Words.say(LEFT).format({"time": time})


static func falls_short(flame: CandleView.Flame, change := 0) -> bool:
	return not flame.is_spared and flame.wax + change < flame.needed


## What the floor still asks for, or "" if nothing.
static func need(flame: CandleView.Flame, change := 0) -> String:
	if flame.is_spared:
		return Words.say(SPARED)
	if flame.needed == 0:
		return ""
	return Words.say(SHORT if falls_short(flame, change) else NEEDED).format(
		{"time": Words.wax(flame.needed)}
	)


static func income(cost: CandleView.FloorCost) -> int:
	return cost.granted + cost.found


## Fighting in the dark counts, as wax that was wanted.
static func outlay(cost: CandleView.FloorCost) -> int:
	return cost.burnt + cost.spent + cost.dark


## Such as "Granted 90 s, burnt 62 s".
static func account(cost: CandleView.FloorCost) -> String:
	var times: Dictionary[String, int] = {
		GRANTED: cost.granted, FOUND: cost.found, BURNT: cost.burnt, SPENT: cost.spent, DARK: cost.dark
	}
	var parts := PackedStringArray()
	for part in times:
		if times[part] > 0 or part == GRANTED:
			parts.append(Words.say(part).format({"time": Words.wax(times[part])}))
	return Words.list(parts)


## One sentence for a death in the dark, which names the floor that fell shortest.
static func why_dark(reckoning: CandleView.Reckoning) -> String:
	var worst: CandleView.FloorCost = null
	var over := 0
	for cost in reckoning.floors:
		if outlay(cost) - income(cost) > over:
			worst = cost
			over = outlay(cost) - income(cost)
	if worst == null:
		return Words.say(OUTLASTED)
	var parts := {"depth": worst.depth, "over": Words.wax(over), "spent": Words.wax(worst.spent)}
	return Words.say(OVERSPENT if worst.spent > 0 else OVERRUN).format(parts)
