class_name RecordWords
extends RefCounted
## How runs, modes and bests are spoken of.

## A death is told by its cause.
const OUTCOMES: Dictionary[RunView.Outcome, String] = {
	RunView.Outcome.WON: "Won",  # gettext
	RunView.Outcome.LEFT: "Climbed out",  # gettext
	RunView.Outcome.ABANDONED: "Abandoned",  # gettext
}
const MODES: Dictionary[RecordView.Mode, String] = {
	RecordView.Mode.DAILY: "Daily descent",  # gettext
	RecordView.Mode.PRACTICE: "Practice",  # gettext
	RecordView.Mode.SEEDED: "Chosen seed",  # gettext
}
const UNBANKED: Dictionary[RecordView.Mode, String] = {
	RecordView.Mode.PRACTICE: "Practice: it banks nothing, and unlocks nothing.",  # gettext
	RecordView.Mode.SEEDED: "A chosen seed banks nothing, and unlocks nothing.",  # gettext
}
const BESTS: Dictionary[RecordView.BestKind, String] = {
	RecordView.BestKind.DEPTH: "Your deepest yet",  # gettext
	RecordView.BestKind.KILLS: "Your most kills yet",  # gettext
	RecordView.BestKind.FASTEST_WIN: "Your fastest win",  # gettext
	RecordView.BestKind.VOWS: "Your most vows kept",  # gettext
}
const EASIER := "Easier mode"  # gettext
const KILLED_BY := "Killed by: {name}"  # gettext
const OWN_HAND := "Killed by your own hand"  # gettext
const PAIRING := "{class}, {world}"  # gettext
const PLACE := "{world}, floor {depth} of {floors}"  # gettext


static func outcome(record: RecordView.Record) -> String:
	if record.cause == null:
		return Words.say(OUTCOMES[record.outcome])
	if record.cause.kind == "class":
		return Words.say(OWN_HAND)
	return Words.say(KILLED_BY).format({"name": Words.name_of(record.cause.kind, record.cause.id)})


static func place(record: RecordView.Record) -> String:
	var parts := {
		"world": Words.name_of("world", record.world), "depth": record.score.depth, "floors": record.floors
	}
	return Words.say(PLACE).format(parts)


static func pairing(class_id: String, world: String, calling := "") -> String:
	var names := {"class": LadderWords.hero(class_id, calling), "world": Words.name_of("world", world)}
	return Words.say(PAIRING).format(names)


## What sets a run apart from a plain descent, as a list.
static func tags(record: RecordView.Record) -> String:
	var found := PackedStringArray([clock(record.score.seconds)])
	if MODES.has(record.terms.mode):
		found.append(Words.say(MODES[record.terms.mode]))
	if record.has_date:
		found.append(date(record.date))
	if not record.terms.calling.is_empty():
		found.append(Words.name_of("calling", record.terms.calling))
	if record.terms.rung > 0:
		found.append(LadderWords.rung(record.terms.rung))
	if not record.terms.twist.is_empty():
		found.append(Words.name_of("vow", record.terms.twist))
	if not record.terms.vows.is_empty():
		found.append(vow_count(record.terms.vows.size()))
	if record.terms.is_easier:
		found.append(Words.say(EASIER))
	return Words.list(found)


static func vow_count(count: int) -> String:
	return TranslationServer.tr_n("{count} vow", "{count} vows", count).format({"count": count})


static func clock(seconds: int) -> String:
	return "%d:%02d" % [floori(seconds / 60.0), seconds % 60]


## Year first, which no language reads the wrong way round.
static func date(unix_time: int) -> String:
	return Time.get_date_string_from_unix_time(unix_time)
