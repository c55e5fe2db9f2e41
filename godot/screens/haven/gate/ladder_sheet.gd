class_name LadderSheet
extends Sheet
## Tells any rung's vows and what a first clear of it gives, and chooses one that is open.

signal deal_chosen(deal: HavenDeal)
signal unlock_wanted

const CHECK := preload("res://ui/icons/check.png")

var _gate: HavenView.Gate
var _shown: HavenView.Rung

@onready var _rungs: ChoiceRow = %Rungs
@onready var _choose: Button = %Choose


func _ready() -> void:
	first_focus = _choose
	_rungs.chosen.connect(func(number: String) -> void: turn_to(int(number)))
	(%Ground as Button).pressed.connect(turn_to.bind(0))
	_choose.pressed.connect(_on_choose_pressed)
	if Nodes.runs_alone(self):
		show_gate(LadderSamples.gate())


## Turns to the chosen rung, unless another is being read.
func show_gate(gate: HavenView.Gate) -> void:
	_gate = gate
	turn_to(_shown.number if is_open() else gate.rung)


func turn_to(number: int) -> void:
	_shown = _gate.rungs[number]
	_scroll.scroll_vertical = 0
	title = tr("The Ladder") if number == 0 else Words.name_of("rung", _shown.id)
	var plain := tr("The plain descent. Each rung adds a vow to those below it, and a win opens the next.")
	Nodes.write(%Lore, plain if number == 0 else Words.lore_of("rung", _shown.id))
	var parts := {"world": Words.name_of("world", _gate.world), "percent": _shown.hardening}
	var hardening := tr("In {world}, monsters have up to {percent}% more health, by the last floor.").format(
		parts
	)
	(%Hardening as SignLine).show_line(
		MarkWords.HEART, hardening if _shown.hardening > 0 else "", &"BadLabel"
	)
	_show_prize()
	_show_vows()
	_show_rungs()


func _show_prize() -> void:
	Nodes.clear(%Prize)
	var parts := {"coin": _shown.coin, "class": Words.name_of("class", _gate.class_id)}
	if _shown.coin > 0:
		SignLine.add_to(%Prize, Chip.COIN, tr("A first clear pays {coin} coin.").format(parts), &"CoinLabel")
	elif _shown.is_won and _shown.number > 0:
		SignLine.add_to(%Prize, CHECK, tr("Cleared by the {class}.").format(parts), &"GoodLabel")
	if not _shown.prizes.is_empty():
		SignLine.add_to(%Prize, Marks.NEW, LadderWords.unlocks(_shown.prizes), &"CoinLabel")
	(%Prize as Control).visible = %Prize.get_child_count() > 0


func _show_vows() -> void:
	Nodes.clear(%Vows)
	for place in _shown.vows.size():
		if place == 0:
			Nodes.add_line(%Vows, tr("New on this rung"), &"SectionLabel")
		if place == _shown.new_vows:
			Nodes.add_line(%Vows, tr("From the rungs below"), &"SectionLabel")
		EntryRow.add_to(%Vows).show_entry("vow", _shown.vows[place])


func _show_rungs() -> void:
	var choices: Array[ChoiceRow.Choice] = []
	for rung: HavenView.Rung in _gate.rungs.slice(1):
		choices.append(ChoiceRow.Choice.new(str(rung.number), str(rung.number)))
	_rungs.show_choices(choices, str(_shown.number))
	for rung: HavenView.Rung in _gate.rungs.slice(1):
		var tile := _rungs.button_of(str(rung.number))
		tile.accessibility_name = LadderWords.rung(rung.number)
		var is_shut := rung.refusal != CommandView.Refusal.NONE
		CornerMark.put_on(
			tile, CornerMark.WON if rung.is_won else (CornerMark.SHUT if is_shut else Marks.NEW)
		)
	(%Ground as Button).set_pressed_no_signal(_shown.number == 0)
	var is_shut := _shown.refusal == CommandView.Refusal.RUNG_SHUT
	var parts := {"rung": _shown.number - 1, "class": Words.name_of("class", _gate.class_id)}
	var obstacle := tr("Win rung {rung} as the {class} first.").format(parts)
	Nodes.write(%Obstacle, obstacle if is_shut else Words.reason(_shown.refusal))
	_choose.text = tr("Full game") if _needs_unlock() else tr("Choose")
	_choose.disabled = is_shut


func _needs_unlock() -> bool:
	return _shown.refusal == CommandView.Refusal.NEEDS_UNLOCK


func _on_choose_pressed() -> void:
	if _needs_unlock():
		unlock_wanted.emit()
	elif is_open():
		close()
		deal_chosen.emit(HavenDeal.ChooseRung.new(_gate.class_id, _shown.number))
