class_name SeedSheet
extends Sheet
## Takes a seed code, typed or pasted, and a class to play it with.

## Answer with `show_reading`. The text may be anything.
signal typed(text: String)
signal embarked(code: String, class_id: String)
signal unlock_wanted

const FAULTS: Dictionary[RecordView.CodeFault, String] = {
	RecordView.CodeFault.EMPTY: "Every run shows its code when paused, and at its end.",  # gettext
	RecordView.CodeFault.FOREIGN: "That is not a code. A code has only letters and digits.",  # gettext
	RecordView.CodeFault.TOO_SHORT: "That is too short for a code.",  # gettext
	RecordView.CodeFault.TOO_LONG: "That is too long for a code.",  # gettext
	RecordView.CodeFault.MISTYPED: "A letter of that code is wrong. Check it and try again.",  # gettext
	RecordView.CodeFault.UNKNOWN_WORLD: "That code is for a world that this version lacks.",  # gettext
	RecordView.CodeFault.SEVERAL: "There are two codes in that. Which one?",  # gettext
}
## Of the codes in one text, as buttons.
const MOST_OFFERED := 4

## Answers as `Game.gate` does.
var gate: Callable = LadderSamples.gate.unbind(2)

var _heroes: Array[HavenView.Hero] = []
var _class_id := ""
var _sworn: Array[String] = []
var _reading := RecordView.CodeReading.new()

@onready var _field: LineEdit = %Field


func _ready() -> void:
	lasting = %Go
	_reading.fault = RecordView.CodeFault.EMPTY
	first_focus = %Paste
	_field.add_theme_font_override(&"font", get_theme_font(&"font", &"CoinLabel"))
	_field.text_changed.connect(typed.emit)
	_field.gui_input.connect(_on_field_input)
	_field.text_change_rejected.connect(_take_overflow, CONNECT_DEFERRED)
	(%Paste as Button).pressed.connect(_paste)
	(%Go as Button).pressed.connect(_go)
	(%Classes as ChoiceRow).chosen.connect(_choose_class)
	(%Several as ChoiceRow).chosen.connect(_choose_code)
	set_process(DisplayServer.has_feature(DisplayServer.FEATURE_VIRTUAL_KEYBOARD))
	if Nodes.runs_alone(self):
		show_choices(Samples.classes(), Samples.HERO, RecordSamples.terms().vows)


# A phone's keyboard would cover the sheet, so the sheet stands on it.
func _process(_delta: float) -> void:
	var window := get_window().size
	var pixels := DisplayServer.virtual_keyboard_get_height() - ScreenFit.margin_for(window).y
	var covered := floorf(maxf(pixels, 0.0) / ScreenFit.factor_for(window))
	(%Keyboard as Control).custom_minimum_size.y = covered
	(%Keyboard as Control).visible = covered > 0.0


func show_choices(heroes: Array[HavenView.Hero], class_id: String, sworn: Array[String]) -> void:
	_heroes = heroes
	_class_id = class_id
	_sworn = sworn
	_show()
	open()


## Shows the start of any text on one plain line, and has all of it judged.
func enter(text: String) -> void:
	var start := RegEx.create_from_string("\\s+").sub(text.left(_field.max_length), " ", true)
	_field.unedit()
	_field.text = RegEx.create_from_string("[^ -~]").sub(start.strip_edges(), "?", true)
	typed.emit(text)


func show_reading(reading: RecordView.CodeReading) -> void:
	_reading = reading
	if reading.fault == RecordView.CodeFault.NONE and not _field.is_editing():
		_field.text = reading.code
	_offer(reading.several)
	_show()


func _offer(codes: Array[String]) -> void:
	var row: ChoiceRow = %Several
	var texts: Dictionary[String, String] = {}
	for code: String in codes.slice(0, MOST_OFFERED):
		texts[code] = code
	Nodes.clear(row)
	row.show_choices(ChoiceRow.choices_of(texts), "")
	row.visible = not codes.is_empty()


func _show() -> void:
	(%Classes as ChoiceRow).show_classes(_heroes, _class_id)
	var own: HavenView.Gate = gate.call(_class_id, "")
	_show_terms(own)
	var refusal := _refusal()
	var is_open_to_play := _reading.fault == RecordView.CodeFault.NONE and refusal == CommandView.Refusal.NONE
	var needs_unlock := refusal == CommandView.Refusal.NEEDS_UNLOCK
	(%Banner as TextureRect).texture = Art.banner(_reading.world) if is_open_to_play else null
	_show_verdict(refusal)
	(%Changed as Control).visible = _reading.floors_may_differ
	(%Go as Button).text = tr("Full game") if needs_unlock else tr("Descend")
	(%Go as Button).disabled = not (is_open_to_play or needs_unlock)


# A code holds only a world and a seed. The rest is as the gate has it.
func _show_terms(own: HavenView.Gate) -> void:
	var terms := LadderWords.on_rung(LadderWords.hero(_class_id, own.calling), own.rung)
	var besides := _sworn.filter(func(vow: String) -> bool: return vow not in own.rungs[own.rung].vows).size()
	if besides > 0:
		terms = tr_n("{class}, under {count} vow", "{class}, under {count} vows", besides).format(
			{"class": terms, "count": besides}
		)
	(%Terms as Label).text = terms
	var pool := own.pool
	var is_whole := pool.shut_charms == 0 and pool.shut_schools.is_empty() and pool.favoured.is_empty()
	var lines := PackedStringArray([tr("Every school and charm can be drawn.")])
	if not is_whole:
		lines[0] = tr("Schools and charms come from your own unlocks and odds, so a friend's may differ.")
	if own.has_ladder or own.has_callings:
		lines.append(tr("Choose the rung and the calling at the gate."))
	if own.keepsake != null:
		lines.append(tr("The keepsake stays at home."))
	(%Pool as Label).text = Prose.paragraph(lines)


func _show_verdict(refusal: CommandView.Refusal) -> void:
	var verdict: Label = %Verdict
	if _reading.fault != RecordView.CodeFault.NONE:
		verdict.text = tr(FAULTS[_reading.fault])
		var count := _reading.several.size()
		if count > 2:
			var many := tr_n(
				"There is {count} code in that. Which one?",
				"There are {count} codes in that. Which one?",
				count
			)
			verdict.text = many.format({"count": count})
		verdict.theme_type_variation = (
			&"DimLabel" if _reading.fault == RecordView.CodeFault.EMPTY else &"BadLabel"
		)
	else:
		verdict.text = (
			"\n".join([Words.name_of("world", _reading.world), Words.reason(refusal)]).strip_edges()
		)
		verdict.theme_type_variation = &"HeadingLabel" if refusal == CommandView.Refusal.NONE else &"BadLabel"


# The world's comes before the class's.
func _refusal() -> CommandView.Refusal:
	if _reading.refusal != CommandView.Refusal.NONE:
		return _reading.refusal
	for hero in _heroes:
		if hero.id == _class_id:
			return hero.refusal
	return CommandView.Refusal.UNKNOWN


func _paste() -> void:
	var text: String = Clipboard.read.call()
	enter(text)
	if _reading.fault == RecordView.CodeFault.EMPTY:
		(%Verdict as Label).text = tr("There is nothing to paste.")


# The field would drop a message's line breaks, and so join a code to the next word.
func _on_field_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_paste", false, true):
		_field.accept_event()
		_paste()


# A phone's keyboard pastes into the field, which is too short for a message. The code may be in the rest.
func _take_overflow(rest: String) -> void:
	if rest.length() > 1:
		enter(_field.text + rest)


func _choose_code(code: String) -> void:
	enter(code)
	# The button that had the focus is gone.
	take_focus()


func _choose_class(class_id: String) -> void:
	_class_id = class_id
	_show()


func _go() -> void:
	if _refusal() == CommandView.Refusal.NEEDS_UNLOCK:
		unlock_wanted.emit()
	else:
		embarked.emit(_reading.code, _class_id)
