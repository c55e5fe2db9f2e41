class_name EventSheet
extends BargainSheet
## An event: its scene, its lines and its choices. It stays up after the choice, to tell what came of it.

const ZOOM := 2
## The button that closes the telling lies where the one that chose did, so a second tap must not find it.
const READING_SECONDS := 0.5

@onready var _go_on: Button = %GoOn


func _ready() -> void:
	_go_on.pressed.connect(dismiss)
	resized.connect(_arrange)
	_arrange()
	super()


## `events` are those of the command that made the choice.
func show_outcome(choice_id: String, events: Array[RunEvent]) -> void:
	(%Picture as FigurePortrait).rest_on(&"spent")
	(%Chosen as EntryRow).show_text(ChoiceCard.icon_of(choice_id), Words.name_of("choice", choice_id), "")
	Nodes.write(%Told, Words.lore_of("choice", choice_id))
	var gains := GainLines.of(events)
	for choice in _bargain.choices:
		if choice.id == choice_id and gains.is_empty():
			gains.append(ChoiceCard.rule_of(choice))
	Nodes.write(%Gains, "\n".join(gains))
	_turn_to_outcome(true)
	_scroll.scroll_vertical = 0
	_go_on.disabled = true
	create_tween().set_ignore_time_scale().tween_callback(_let_go_on).set_delay(READING_SECONDS)


func _sample() -> CandleView.Bargain:
	return BargainSamples.event()


func _show_prop() -> void:
	(%Picture as FigurePortrait).show_prop(_bargain.prop, ZOOM)
	Nodes.write(%Lines, Words.lore_of("prop", _bargain.prop))
	_turn_to_outcome(false)


func _choose(place: int) -> void:
	commanded.emit(RunCommand.Choose.new(place))


func _turn_to_outcome(is_over: bool) -> void:
	for part: Control in [%Outcome, _go_on]:
		part.visible = is_over
	for part: Control in [%Choices, _confirm.get_parent().get_parent()]:
		part.visible = not is_over


func _let_go_on() -> void:
	_go_on.disabled = false
	if top() == self:
		take_focus()


# On a short screen the lines stand beside the picture, and not under it.
func _arrange() -> void:
	(%Scene as BoxContainer).vertical = size.y >= TALL
