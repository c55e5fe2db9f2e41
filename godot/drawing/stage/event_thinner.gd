class_name EventThinner
## Cuts a crowded tick's events down to those that the eye could tell apart.

## No more than this are shown as they are.
const FEW: int = 8
## Of each type that only decorates. It is as many strokes as a layer holds.
const MOST_OF_A_TYPE: int = StrokeLayer.MOST
const DECORATIONS: Array[RunEvent.Type] = [
	RunEvent.Type.TOUCHED,
	RunEvent.Type.SHOT_ENDED,
	RunEvent.Type.JUMPED,
	RunEvent.Type.SLAMMED,
	RunEvent.Type.ZONE_USED,
	RunEvent.Type.STORED,
	RunEvent.Type.SPENT
]


## Wounds of one kind to one figure become one. The hero's wounds and the monsters' blows all stay.
static func thin(events: Array[RunEvent]) -> Array[RunEvent]:
	if events.size() <= FEW:
		return events
	var kept: Array[RunEvent] = []
	var wounds: Dictionary[Vector2i, RunEvent.Hurt] = {}
	var counts: Dictionary[RunEvent.Type, int] = {}
	for event: RunEvent in events:
		var hurt := event as RunEvent.Hurt
		if hurt != null and hurt.actor != Core.HERO:
			var key := Vector2i(hurt.actor, hurt.kind)
			if wounds.has(key):
				# It takes the colour of a wound that outweighs all before it.
				if hurt.amount > wounds[key].amount:
					wounds[key].school = hurt.school
				wounds[key].amount += hurt.amount
			else:
				# A copy, since others read the same events.
				wounds[key] = RunEvent.Hurt.new(
					hurt.actor, hurt.at, hurt.amount, hurt.kind, hurt.school, hurt.is_dark
				)
				kept.append(wounds[key])
		elif _only_decorates(event):
			counts[event.type] = counts.get(event.type, 0) + 1
			if counts[event.type] <= MOST_OF_A_TYPE:
				kept.append(event)
		else:
			kept.append(event)
	return kept


static func _only_decorates(event: RunEvent) -> bool:
	if event.type == RunEvent.Type.LANDED:
		return (event as RunEvent.Landed).side == StageView.Faction.HERO
	return event.type in DECORATIONS
