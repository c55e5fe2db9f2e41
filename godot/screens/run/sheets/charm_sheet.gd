class_name CharmSheet
extends Sheet
## The charms that a new level offers. One must be taken: a tap on its card, and another on the button below.

signal commanded(command: RunCommand)

const CARD := preload("res://screens/run/sheets/charm_card.tscn")
## The sheet comes unasked, in mid-fight, so a thumb that lifts and lands again must not select.
const GUARD_SECONDS := 0.5
## How much of the first card stays in the lower half of the screen, where the thumb is.
const IN_REACH := 18.0

var _deal: Tween
var _selected := -1

@onready var _cards: VBoxContainer = %Cards
@onready var _take: Button = %Take


func _ready() -> void:
	Nodes.clear(_cards)
	_take.pressed.connect(_on_take_pressed)
	_cards.sort_children.connect(_lay_out, CONNECT_DEFERRED)
	if Nodes.runs_alone(self):
		show_offer(Samples.charms())


## Fills the sheet and opens it.
func show_offer(ids: Array[String]) -> void:
	Nodes.clear(_cards)
	if _deal != null:
		_deal.kill()
	_deal = create_tween().set_ignore_time_scale()
	for place in ids.size():
		var card: CharmCard = CARD.instantiate()
		_cards.add_child(card)
		card.show_charm(ids[place])
		card.chosen.connect(_select.bind(place))
		card.button.button_mask = 0
		card.modulate.a = 0.0
		_deal.tween_property(card, ^"modulate:a", 1.0, GUARD_SECONDS / ids.size())
	_deal.tween_callback(_arm)
	_select(-1)
	open()
	take_focus()


## Whether the cards have been dealt and take a touch.
func is_armed() -> bool:
	return is_open() and _deal != null and not _deal.is_running()


func _most_height() -> float:
	if _cards == null or _cards.get_child_count() == 0:
		return INF
	var above := _scroll.global_position.y - _frame.global_position.y + _cards.position.y
	return floorf(size.y / 2.0) - IN_REACH + above + (_cards.get_child(0) as Control).size.y


func _arm() -> void:
	for card: CharmCard in _cards.get_children():
		card.button.button_mask = MOUSE_BUTTON_MASK_LEFT


func _select(place: int) -> void:
	_selected = place if is_armed() else -1
	for card: CharmCard in _cards.get_children():
		card.show_selected(card.get_index() == _selected)
	_take.disabled = _selected < 0
	_take.text = tr("Tap a charm") if _take.disabled else tr("Take it")


func _on_take_pressed() -> void:
	if is_armed():
		close()
		commanded.emit(RunCommand.Charm.new(_selected))
