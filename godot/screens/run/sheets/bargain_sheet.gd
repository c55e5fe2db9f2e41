class_name BargainSheet
extends Sheet
## What a prop offers, and at what price. A choice is selected by its card, and made by the button below.
## The sheets of a fork, an event and the stall inherit it.

signal commanded(command: RunCommand)

## A view that is this high has room to spare.
const TALL := 520.0

var _bargain: CandleView.Bargain
var _flame: CandleView.Flame
var _selected := -1
## By the place of its choice.
var _cards: Dictionary[int, PickCard] = {}

@onready var _confirm: Button = %Confirm


func _ready() -> void:
	(%Leave as Button).pressed.connect(dismiss)
	_confirm.pressed.connect(_on_confirm_pressed)
	resized.connect(_on_resized)
	if Nodes.runs_alone(self):
		show_bargain(_sample(), BuildSamples.flame())


## Fills the sheet and opens it.
func show_bargain(bargain: CandleView.Bargain, flame: CandleView.Flame) -> void:
	_bargain = bargain
	_flame = flame
	title = Words.name_of("prop", bargain.prop)
	_show_prop()
	(%Behind as Control).visible = bargain.behind != null
	if bargain.behind != null:
		_show_behind(bargain.behind)
	Nodes.clear(%Choices)
	_cards.clear()
	_add_cards()
	for place in _cards:
		_cards[place].button.pressed.connect(_select.bind(place))
	_select(-1)
	open()


## The card of the choice at this place in the bargain.
func card_at(place: int) -> PickCard:
	return _cards[place]


func _sample() -> CandleView.Bargain:
	return BargainSamples.altar()


func _show_prop() -> void:
	emblem().texture = ChoiceCard.icon_of(_bargain.choices[0].id)
	Nodes.write(%Lore, Words.lore_of("prop", _bargain.prop))


func _add_cards() -> void:
	for place in _bargain.choices.size():
		_cards[place] = ChoiceCard.add_to(%Choices, _bargain.choices[place])


## What the button says once a choice is selected.
func _verb() -> String:
	return tr("Do it")


func _choose(place: int) -> void:
	close()
	commanded.emit(RunCommand.Choose.new(place))


func _show_behind(behind: CandleView.Behind) -> void:
	(%Reward as Control).visible = not behind.reward.is_empty()
	if not behind.reward.is_empty():
		(%Reward as EntryRow).show_entry("reward", behind.reward)
	Nodes.clear(%Guards)
	Nodes.clear(%Stakes)
	var counts := GuardLines.counts_of(behind)
	for monster in counts:
		_add_guard(monster, counts[monster])
	GuardLines.add_stakes(%Stakes, behind)
	for list: Control in [%Guards, %Stakes]:
		list.visible = list.get_child_count() > 0


func _add_guard(monster: String, count: int) -> void:
	var pair := HBoxContainer.new()
	pair.add_theme_constant_override(&"separation", 1)
	%Guards.add_child(pair)
	var tile := Tile.add_to(pair)
	tile.show_picture(Art.icon("monster", monster))
	tile.accessibility_name = Words.name_of("monster", monster)
	tile.pressed.connect((%Inspect as InspectSheet).show_entry.bind("monster", monster))
	SignTag.add_to(pair, null, "×%d" % count)


func _select(place: int) -> void:
	_selected = place
	for each in _cards:
		_cards[each].show_selected(each == place)
	_confirm.disabled = place < 0
	_confirm.text = tr("Tap a choice") if _confirm.disabled else _verb()
	_show_means(CandleView.Choice.new() if place < 0 else _bargain.choices[place])


# Where the cards need the room, what the floor will take is told only as a warning against a price.
func _show_means(selected: CandleView.Choice) -> void:
	var change := selected.gives_wax - selected.wax
	var has_room := size.y >= TALL or _bargain.kind == CandleView.BargainKind.PLAIN
	var is_told := has_room or (_flame != null and change < 0 and WaxWords.falls_short(_flame, change))
	(%Wax as WaxLeft).show_flame(_flame if is_told else null, change)
	(%Means as MeansRow).show_means(_bargain, selected, null if is_told else _flame)


func _on_resized() -> void:
	if _bargain != null:
		_select(_selected)


func _on_confirm_pressed() -> void:
	if is_open():
		_choose(_selected)
