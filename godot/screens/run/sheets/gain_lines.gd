class_name GainLines
extends RefCounted
## Words what a choice has brought, where its card could not say beforehand.

const RANKED := "{name}, rank {rank}"  # gettext
const DROPPED := "Something lies on the floor for you."  # gettext


## `events` are those of the command that made the choice.
static func of(events: Array[RunEvent]) -> PackedStringArray:
	var lines := PackedStringArray()
	for event in events:
		if event is RunEvent.Blessed:
			lines.append(Words.named_rule("blessing", (event as RunEvent.Blessed).blessing))
		elif event is RunEvent.CharmTaken:
			var taken := event as RunEvent.CharmTaken
			var parts := {"name": Words.name_of("charm", taken.charm), "rank": taken.rank}
			lines.append(Words.say(RANKED).format(parts))
		elif event is RunEvent.Dropped and Words.say(DROPPED) not in lines:
			lines.append(Words.say(DROPPED))
	return lines
