class_name SeedSheet
extends Sheet
## Takes a seed code, typed or pasted, and a class to play it with.

## Answer with `show_reading`. The text may be anything.
signal typed(text: String)
signal embarked(code: String, class_id: String)
signal unlock_wanted

const FAULTS: Dictionary[String, String] = {
	"empty": "Every run shows its code when paused, and at its end.",  # gettext
	"foreign": "That is not a code. A code has only letters and digits.",  # gettext
	"too_short": "That is too short for a code.",  # gettext
	"too_long": "That is too long for a code.",  # gettext
	"mistyped": "A letter of that code is wrong. Check it and try again.",  # gettext
	"unknown_world": "That code is for a world in a newer version.",  # gettext
}

var _view := {}
var _reading := {"fault": "empty"}

@onready var _field: LineEdit = %Field


func _ready() -> void:
	first_focus = %Paste
	_field.add_theme_font_override(&"font", get_theme_font(&"font", &"CoinLabel"))
	_field.text_changed.connect(typed.emit)
	(%Paste as Button).pressed.connect(_paste)
	(%Go as Button).pressed.connect(_go)
	(%Classes as ChoiceRow).chosen.connect(_choose_class)
	set_process(DisplayServer.has_feature(DisplayServer.FEATURE_VIRTUAL_KEYBOARD))
	if Nodes.runs_alone(self):
		show_choices(RecordSamples.choices())


# A phone's keyboard would cover the sheet, so the sheet stands on it.
func _process(_delta: float) -> void:
	var covered := floorf(DisplayServer.virtual_keyboard_get_height() * size.y / get_window().size.y)
	(%Keyboard as Control).custom_minimum_size.y = covered
	(%Keyboard as Control).visible = covered > 0.0


## `view` has the `classes`, the chosen `class`, and how many `vows` are sworn.
func show_choices(view: Dictionary) -> void:
	_view = view
	_show()
	open()


## Shows the start of any text on one plain line, and has all of it judged.
func enter(text: String) -> void:
	var unprintable := RegEx.create_from_string("[^ -~]")
	_field.text = unprintable.sub(text.left(_field.max_length).strip_edges(), "?", true)
	typed.emit(text)


func show_reading(reading: Dictionary) -> void:
	_reading = reading
	if reading.fault == "" and not _field.is_editing():
		_field.text = reading.code
	_show()


func _show() -> void:
	var verdict: Label = %Verdict
	(%Classes as ChoiceRow).show_classes(_view)
	var terms := Words.name_of("class", _view["class"])
	if _view.vows > 0:
		terms = tr_n("{class}, under {count} vow", "{class}, under {count} vows", _view.vows).format(
			{"class": terms, "count": _view.vows}
		)
	(%Terms as Label).text = terms
	var denial := _denial()
	var is_open_to_play: bool = _reading.fault == "" and denial.is_empty()
	(%Banner as TextureRect).texture = Art.banner(_reading.world) if is_open_to_play else null
	if _reading.fault != "":
		verdict.text = tr(FAULTS[_reading.fault])
		verdict.theme_type_variation = &"DimLabel" if _reading.fault == "empty" else &"BadLabel"
	else:
		verdict.text = "\n".join([Words.name_of("world", _reading.world), Words.reason(denial)]).strip_edges()
		verdict.theme_type_variation = &"HeadingLabel" if denial.is_empty() else &"BadLabel"
	(%Go as Button).text = tr("Full game") if denial == "needs_unlock" else tr("Descend")
	(%Go as Button).disabled = denial != "needs_unlock" and (_reading.fault != "" or denial != "")


func _denial() -> String:
	if _reading.get("denial") != null:
		return _reading.denial
	var classes: Array = _view.classes
	return classes.filter(func(hero: Dictionary) -> bool: return hero.id == _view["class"])[0].denial


func _paste() -> void:
	_field.unedit()
	var text: String = Clipboard.read.call()
	enter(text)
	if _reading.fault == "empty":
		(%Verdict as Label).text = tr("There is nothing to paste.")


func _choose_class(class_id: String) -> void:
	_view["class"] = class_id
	_show()


func _go() -> void:
	if _denial() == "needs_unlock":
		unlock_wanted.emit()
	else:
		embarked.emit(_reading.code, _view["class"])
