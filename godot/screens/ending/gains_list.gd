class_name GainsList
extends PanelContainer
## What a run won for good: a first clear, people, worlds and unlocks. They can be revealed one at a time.

## As sound/events.json names it.
signal cued(cue: String)
signal revealed(row: Control)

const FIRST_SECONDS := 0.5
const EACH_SECONDS := 0.8
const FADE_SECONDS := 0.25
## From this many on, the rest come at once.
const MOST_IN_TURN := 5
const HEADINGS: Dictionary[LadderView.PrizeKind, String] = {
	LadderView.PrizeKind.SCHOOL: "New school: {name}",  # gettext
	LadderView.PrizeKind.CHARM: "New charm: {name}",  # gettext
	LadderView.PrizeKind.CALLING: "New calling: {name}",  # gettext
	LadderView.PrizeKind.PAGE: "New page: {name}",  # gettext
	LadderView.PrizeKind.KEEPSAKES: "New in the Haven: {name}",  # gettext
}
## The rarest first.
const ORDER: Array[LadderView.PrizeKind] = [
	LadderView.PrizeKind.KEEPSAKES,
	LadderView.PrizeKind.CALLING,
	LadderView.PrizeKind.SCHOOL,
	LadderView.PrizeKind.CHARM,
	LadderView.PrizeKind.PAGE,
]

var _cues: Dictionary[GainRow, String] = {}
var _reveal: Tween


func _ready() -> void:
	if Nodes.runs_alone(self):
		size.x = 228
		show_gains(LadderSamples.victory())


## Hides for none.
func show_gains(ending: RunView.Ending) -> void:
	if _reveal != null:
		_reveal.kill()
	modulate.a = 1.0
	Nodes.clear(%List)
	_cues.clear()
	_add_climb(ending)
	for world in ending.opened:
		var line := tr("The way there is open.")
		if world in ending.locked:
			line = Words.reason(CommandView.Refusal.NEEDS_UNLOCK)
		_add("unlocked", Art.icon("world", world), Words.name_of("world", world), line)
	for person in ending.gains.rescued:
		var heading := tr("Rescued: {name}").format({"name": Words.name_of("person", person)})
		_add("rescued", Art.icon("person", person), heading, Words.rule_of("person", person))
	for kind in ORDER:
		for prize in ending.gains.prizes:
			if prize.kind == kind:
				_add_prize(prize)
	visible = not _cues.is_empty()


## Takes them away, and brings them back in turn. Their room is kept, so nothing moves under a thumb.
func reveal() -> void:
	if not visible:
		return
	_reveal = create_tween().set_parallel()
	modulate.a = 0.0
	_reveal.tween_property(self, ^"modulate:a", 1.0, FADE_SECONDS).set_delay(FIRST_SECONDS - FADE_SECONDS)
	for row in _cues:
		var delay := FIRST_SECONDS + EACH_SECONDS * mini(row.get_index(), MOST_IN_TURN - 1)
		row.modulate.a = 0.0
		_reveal.tween_property(row, ^"modulate:a", 1.0, FADE_SECONDS).set_delay(delay)
		_reveal.tween_callback(row.sparkle).set_delay(delay)
		if row.get_index() < MOST_IN_TURN:
			_reveal.tween_callback(cued.emit.bind(_cues[row])).set_delay(delay)
			_reveal.tween_callback(revealed.emit.bind(row)).set_delay(delay)


## How long `reveal` takes.
func seconds() -> float:
	return FIRST_SECONDS + EACH_SECONDS * mini(_cues.size(), MOST_IN_TURN) if visible else 0.0


func _add_climb(ending: RunView.Ending) -> void:
	var gains := ending.gains
	var parts := {
		"rung": ending.rung,
		"next": gains.next_rung,
		"coin": gains.first_clear,
		"class": Words.name_of("class", ending.class_id),
	}
	var next := tr("The {class} may try rung {next}.").format(parts)
	if not gains.has_next_rung:
		next = tr("There is no higher rung.")
	elif gains.next_refusal == CommandView.Refusal.NEEDS_UNLOCK:
		next = tr("Rung {next} is in the full game.").format(parts)
	if gains.has_first_clear:
		var row := _add("rung_cleared", LadderWords.ICON, tr("Rung {rung} cleared").format(parts), next)
		row.show_coin(tr("+{coin} for a first clear").format(parts))
	elif gains.has_next_rung:
		_add("rung_cleared", LadderWords.ICON, tr("The ladder is let down"), next)


func _add_prize(prize: LadderView.Prize) -> void:
	var heading := tr(HEADINGS[prize.kind]).format({"name": LadderWords.prize_name(prize)})
	var row := _add("unlocked", LadderWords.prize_icon(prize), heading, LadderWords.prize_rule(prize))
	if prize.coin > 0:
		row.show_coin(tr("+{coin}, the price of one").format({"coin": prize.coin}))
	if not prize.class_id.is_empty():
		row.show_note(tr("For the {class}.").format({"class": Words.name_of("class", prize.class_id)}))


func _add(cue: String, icon: Texture2D, heading: String, line: String) -> GainRow:
	var row: GainRow = Nodes.add_scene(%List, "res://screens/ending/gain_row.tscn")
	row.show_text(icon, heading, line)
	_cues[row] = cue
	return row
