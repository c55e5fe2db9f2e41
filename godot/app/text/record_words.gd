class_name RecordWords
extends RefCounted
## How runs, modes and bests are spoken of.

const OUTCOMES: Dictionary[String, String] = {
	"won": "Won",  # gettext
	"left": "Climbed out",  # gettext
	"abandoned": "Abandoned",  # gettext
}
const MODES: Dictionary[String, String] = {
	"daily": "Daily descent",  # gettext
	"practice": "Practice",  # gettext
	"seeded": "Chosen seed",  # gettext
}
const UNBANKED: Dictionary[String, String] = {
	"practice": "Practice: it banks nothing, and unlocks nothing.",  # gettext
	"seeded": "A chosen seed banks nothing, and unlocks nothing.",  # gettext
}
const MARKS: Dictionary[String, String] = {
	"depth": "Your deepest yet",  # gettext
	"kills": "Your most kills yet",  # gettext
	"fastest_win": "Your fastest win",  # gettext
	"vows": "Your most vows kept",  # gettext
}
const EASIER := "Easier mode"  # gettext
const KILLED_BY := "Killed by: {name}"  # gettext
const OWN_HAND := "Killed by your own hand"  # gettext
const PAIRING := "{class}, {world}"  # gettext
const PLACE := "{world}, floor {depth} of {floors}"  # gettext


static func outcome(record: Dictionary) -> String:
	if record.cause == null:
		return say(OUTCOMES[record.outcome])
	if record.cause.kind == "class":
		return say(OWN_HAND)
	return say(KILLED_BY).format({"name": Words.name_of(record.cause.kind, record.cause.id)})


static func place(record: Dictionary) -> String:
	return say(PLACE).format({"world": Words.name_of("world", record.world)}.merged(record))


## Takes anything with a `class` and a `world`.
static func pairing(run: Dictionary) -> String:
	var names := {"class": Words.name_of("class", run["class"]), "world": Words.name_of("world", run.world)}
	return say(PAIRING).format(names)


## What sets a run apart from a plain descent, as a list.
static func tags(record: Dictionary) -> String:
	var found := PackedStringArray([clock(record.seconds)])
	if MODES.has(record.mode):
		found.append(say(MODES[record.mode]))
	if record.date != null:
		found.append(date(record.date))
	if not record.vows.is_empty():
		found.append(vow_count(record.vows.size()))
	if record.gentle:
		found.append(say(EASIER))
	return ", ".join(found)


static func vow_count(count: int) -> String:
	return TranslationServer.tr_n("{count} vow", "{count} vows", count).format({"count": count})


static func clock(seconds: int) -> String:
	return "%d:%02d" % [floori(seconds / 60.0), seconds % 60]


## Year first, which no language reads the wrong way round.
static func date(unix_time: int) -> String:
	return Time.get_date_string_from_unix_time(unix_time)


static func say(text: String) -> String:
	return TranslationServer.translate(text)
