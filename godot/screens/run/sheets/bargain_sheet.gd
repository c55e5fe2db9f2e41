class_name BargainSheet
extends Sheet
## What a prop offers, and at what price. A choice is selected by its card, and made by the button below.

signal commanded(command: RunCommand)

const SKULL := preload("res://ui/icons/skull.png")

var _bargain: CandleView.Bargain
var _flame: CandleView.Flame
var _selected := -1

@onready var _confirm: Button = %Confirm


func _ready() -> void:
	(%Leave as Button).pressed.connect(dismiss)
	_confirm.pressed.connect(_on_confirm_pressed)
	if Nodes.runs_alone(self):
		show_bargain(BuildSamples.bargain(), BuildSamples.flame())


## Fills the sheet and opens it.
func show_bargain(bargain: CandleView.Bargain, flame: CandleView.Flame) -> void:
	_bargain = bargain
	_flame = flame
	title = Words.name_of("prop", bargain.prop)
	emblem().texture = Art.icon("choice", bargain.choices[0].id)
	Nodes.write(%Lore, Words.lore_of("prop", bargain.prop))
	(%Behind as Control).visible = bargain.behind != null
	if bargain.behind != null:
		_show_behind(bargain.behind)
	Nodes.clear(%Choices)
	for place in bargain.choices.size():
		_add_choice(bargain.choices[place]).button.pressed.connect(_select.bind(place))
	_select(-1)
	open()


func _add_choice(choice: CandleView.Choice) -> PickCard:
	var card := PickCard.add_to(%Choices, Art.icon("choice", choice.id), Words.name_of("choice", choice.id))
	if choice.wax > 0:
		SignTag.add_to(card.tags, SignTag.WAX, Words.wax_change(-choice.wax), &"BadLabel")
	if choice.health > 0:
		SignTag.add_to(card.tags, SignTag.HEART, Words.stat_line("health", -choice.health), &"BadLabel")
	if choice.coin > 0:
		SignTag.add_to(card.tags, Chip.COIN, str(-choice.coin), &"BadLabel")
	if card.tags.get_child_count() == 0:
		SignTag.add_to(card.tags, null, tr("No price"), &"DimLabel")
	var amended: Dictionary[String, String] = {}
	if choice.gives_wax > 0:
		amended["wax"] = str(choice.gives_wax)
		SignTag.add_to(card.tags, SignTag.WAX, Words.wax_change(choice.gives_wax), &"GoodLabel")
	Nodes.add_line(card.notes, Words.rule_of("choice", choice.id, amended))
	if choice.refusal != CommandView.Refusal.NONE:
		card.refuse(Words.reason(choice.refusal))
	return card


func _show_behind(behind: CandleView.Behind) -> void:
	(%Reward as Control).visible = not behind.reward.is_empty()
	if not behind.reward.is_empty():
		(%Reward as EntryRow).show_entry("reward", behind.reward)
	Nodes.clear(%Guards)
	Nodes.clear(%Stakes)
	var counts: Dictionary[String, int] = {}
	for guard in behind.guards:
		counts[guard.monster] = counts.get(guard.monster, 0) + 1
		if not guard.elite.is_empty():
			var parts := {
				"elite": Words.name_of("elite", guard.elite), "name": Words.name_of("monster", guard.monster)
			}
			SignLine.add_to(%Stakes, SKULL, tr("Elite: {name} ({elite})").format(parts), &"BadLabel")
			Nodes.add_line(%Stakes, Words.rule_of("elite", guard.elite), &"DimLabel")
	for monster in counts:
		_add_guard(monster, counts[monster])
	if behind.pays > 0:
		var pays := tr("Winning pays {time} of wax.").format({"time": Words.wax(behind.pays)})
		SignLine.add_to(%Stakes, SignTag.WAX, pays, &"GoodLabel")
	if behind.likely_cost > 0:
		var cost := tr("The fight is likely to cost {time}.").format({"time": Words.wax(behind.likely_cost)})
		SignLine.add_to(%Stakes, SignTag.WAX, cost, &"BadLabel" if behind.likely_cost > behind.pays else &"")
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
	for card: PickCard in %Choices.get_children():
		card.show_selected(card.get_index() == place)
	_confirm.disabled = place < 0
	_confirm.text = tr("Tap a choice") if _confirm.disabled else tr("Do it")
	var change := 0 if place < 0 else _bargain.choices[place].gives_wax - _bargain.choices[place].wax
	(%Wax as WaxLeft).show_flame(_flame, change)


func _on_confirm_pressed() -> void:
	if is_open():
		close()
		commanded.emit(RunCommand.Choose.new(_selected))
