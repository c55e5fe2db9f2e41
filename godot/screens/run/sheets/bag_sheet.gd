class_name BagSheet
extends Sheet
## What the hero wears, carries and stands on. One tap on gear compares it, and a second wears it.
## After each command its owner calls `show_bag` again.

signal commanded(command: RunCommand)

const SLOT := preload("res://screens/widgets/item_slot.tscn")
const WORN_SLOTS: Array[ItemView.Slot] = [ItemView.Slot.WEAPON, ItemView.Slot.ARMOUR, ItemView.Slot.TRINKET]
const PURPOSES: Dictionary[String, String] = {
	"armour": "You wear no armour. Any that you find can go here.",  # gettext
	"trinket": "You wear no trinket. Any that you find can go here.",  # gettext
	"place": "An empty place. What you pick up goes here.",  # gettext
	"": "Tap a thing to look at it.\nTap gear again to wear it.",  # gettext
}
const VERBS: Dictionary[String, String] = {
	"equip": "Equip",  # gettext
	"unequip": "Take off",  # gettext
	"use": "Use",  # gettext
}
## The text grows upward between these heights, so that no slot moves between a first tap and a second.
const READING_HEIGHT := Vector2(72, 200)
## Besides the text, with so many lines of lettering on top.
const HEIGHT_OF_THE_REST := 274.0
const LINES_IN_THE_REST := 3

## Their outlines show what belongs in an empty slot.
@export var armour_ghost: Texture2D
@export var trinket_ghost: Texture2D

## Answers as `Game.refusal` does.
var refusal := func(_command: RunCommand) -> CommandView.Refusal: return CommandView.Refusal.NONE
## Answers as `Game.build` does.
var build: Callable = BuildSamples.build
## Whether its button bore the mark of something new.
var has_news := false

var _bag: RunView.Bag
var _selected := -1
## The sheet made the selection, so a tap on it is a first tap.
var _is_suggested := false

@onready var _confirm: ConfirmSheet = %Confirm
@onready var _lines: Control = %Reading.get_node(^"Lines")
@onready var _underfoot: ItemSlot = %Underfoot
@onready var _side_actions: Dictionary[String, Button] = {
	"salvage": %Salvage, "quick": %Quick, "drop": %Drop, "swap": %Swap
}


func _ready() -> void:
	lasting = %Actions
	Nodes.clear(%Worn)
	Nodes.clear(%Grid)
	_underfoot.pressed.connect(_on_slot_pressed.bind(_underfoot))
	(%Main as Button).pressed.connect(func() -> void: _act(_main_verb()))
	for verb in _side_actions:
		_side_actions[verb].pressed.connect(_ask_to_salvage if verb == "salvage" else _act.bind(verb))
	_confirm.confirmed.connect(_act.bind("salvage"))
	(%ItemsTab as Button).pressed.connect(_show_page.bind(false))
	(%BuildTab as Button).pressed.connect(_show_page.bind(true))
	var inspect: InspectSheet = %Inspect
	(%Build as BuildPage).charm_tapped.connect(inspect.show_charm)
	(%Build as BuildPage).empty_slot_tapped.connect(inspect.show_empty_slot)
	(%Build as BuildPage).boss_tapped.connect(inspect.show_monster)
	(%Build as BuildPage).entry_tapped.connect(inspect.show_entry)
	resized.connect(_fit_reading)
	_lines.minimum_size_changed.connect(_fit_reading)
	if Nodes.runs_alone(self):
		show_bag(Samples.bag(), 4)


## Fills the sheet and opens it. While it is open, the selection stays unless another is given.
func show_bag(bag: RunView.Bag, selected_tag := -1) -> void:
	_bag = bag
	if selected_tag >= 0 or not is_open():
		_is_suggested = selected_tag < 0
		_selected = _newest_tag() if _is_suggested else selected_tag
		_show_page(false)
	_fill(%Worn, bag.worn, WORN_SLOTS.size())
	(%Worn.get_child(WORN_SLOTS.find(ItemView.Slot.ARMOUR)) as ItemSlot).show_ghost(armour_ghost)
	(%Worn.get_child(WORN_SLOTS.find(ItemView.Slot.TRINKET)) as ItemSlot).show_ghost(trinket_ghost)
	_fill(%Grid, bag.carried, bag.places)
	_underfoot.visible = bag.underfoot != null
	(%UnderfootLabel as Control).visible = _underfoot.visible
	(%WornLabel as Control).visible = not _underfoot.visible
	_underfoot.show_card(bag.underfoot)
	(%Purse as PurseRow).show_purse(bag.purse)
	_show_selection()
	_fit_reading()
	open()


## Opens on the build page.
func show_build(bag: RunView.Bag) -> void:
	show_bag(bag)
	_show_page(true)


## The slot that shows this item, or null.
func slot_of(tag: int) -> ItemSlot:
	for slot: ItemSlot in _slots():
		if slot.card != null and slot.card.tag == tag:
			return slot
	return null


func _newest_tag() -> int:
	return _bag.worn[0].tag if _bag.carried.is_empty() else _bag.carried[-1].tag


func _purpose_of(slot: ItemSlot) -> String:
	if slot == null:
		return ""
	return ItemView.SLOT_NAMES[WORN_SLOTS[slot.get_index()]] if slot.get_parent() == %Worn else "place"


func _slots() -> Array[Node]:
	var slots := %Worn.get_children() + %Grid.get_children()
	slots.append(_underfoot)
	return slots


# Slots are kept between fillings, and so is the focus.
func _fill(parent: Node, cards: Array[ItemView.Card], places: int) -> void:
	while parent.get_child_count() < places:
		var slot: ItemSlot = SLOT.instantiate()
		slot.toggle_mode = true
		slot.pressed.connect(_on_slot_pressed.bind(slot))
		parent.add_child(slot)
	for place in parent.get_child_count():
		var slot: ItemSlot = parent.get_child(place)
		var filled := place < cards.size() and cards[place] != null
		slot.show_card(cards[place] if filled else null)
		if filled and _is_quick(cards[place].tag):
			slot.show_mark(Marks.QUICK)


func _fit_reading() -> void:
	var cut := SafeArea.insets(get_window())
	var spare := (
		size.y - cut.y - cut.w - HEIGHT_OF_THE_REST - LINES_IN_THE_REST * get_theme_default_font_size()
	)
	(%Reading as Control).custom_minimum_size.y = clampf(
		minf(spare, _lines.get_combined_minimum_size().y), READING_HEIGHT.x, READING_HEIGHT.y
	)


func _show_page(is_build: bool) -> void:
	if is_build:
		var held: BuildView.Build = build.call()
		(%Build as BuildPage).show_build(held, _bag)
	(%Items as Control).visible = not is_build
	(%Actions as Control).visible = not is_build
	(%Build as Control).visible = is_build
	(%ItemsTab as Button).set_pressed_no_signal(not is_build)
	(%BuildTab as Button).set_pressed_no_signal(is_build)


func _show_selection(tapped: ItemSlot = null) -> void:
	var chosen := slot_of(_selected)
	for slot: ItemSlot in _slots():
		slot.set_pressed_no_signal(slot == chosen)
	first_focus = chosen
	(%Hint as Control).visible = chosen == null
	if chosen == null:
		(%Hint.get_node(^"Text") as Label).text = PURPOSES[_purpose_of(tapped)]
	(%Details as Control).visible = chosen != null
	(%Reading as ScrollContainer).scroll_vertical = 0
	if chosen != null:
		(%Details as ItemDetails).show_card(chosen.card)
		if has_news and not _bag.carried.is_empty() and _selected == _newest_tag():
			(%Details as ItemDetails).explain_mark(Marks.NEW)
		if _is_quick(_selected):
			(%Details as ItemDetails).explain_mark(Marks.QUICK)
	_show_actions(chosen)
	if is_open() and top() == self and get_viewport().gui_get_focus_owner() == null:
		take_focus()


func _show_actions(chosen: ItemSlot) -> void:
	for verb in _side_actions:
		_side_actions[verb].visible = chosen != null and _allows(verb)
	if chosen != null and _is_quick(_selected):
		_side_actions["quick"].hide()
	# A swap drops this too, and four buttons do not fit.
	if _side_actions["swap"].visible:
		_side_actions["drop"].hide()
	var main: Button = %Main
	var why_not := _refusal_of(_main_verb()) if chosen != null else CommandView.Refusal.NONE
	main.visible = chosen != null and why_not == CommandView.Refusal.NONE
	if main.visible:
		main.text = VERBS[_main_verb()]
	var is_plain_to_see := why_not in [CommandView.Refusal.WRONG_ITEM, CommandView.Refusal.OTHER_CLASS]
	var note := "" if is_plain_to_see else Words.reason(why_not)
	if chosen == _underfoot and _bag.is_full:
		note = tr("The bag is full. Tap a thing in it to swap.")
	Nodes.write(%Note, note)


func _is_quick(tag: int) -> bool:
	return _bag.has_quick and tag == _bag.quick


func _main_verb() -> String:
	var slot := slot_of(_selected)
	if slot.card.kind == "consumable":
		return "use"
	return "unequip" if slot.get_parent() == %Worn else "equip"


func _command_of(verb: String) -> RunCommand:
	var commands: Dictionary[String, RunCommand] = {
		"equip": RunCommand.Equip.new(_selected),
		"unequip": RunCommand.Unequip.new(_selected),
		"use": RunCommand.Use.new(_selected),
		"salvage": RunCommand.Salvage.new(_selected),
		"quick": RunCommand.Quick.new(_selected),
		"drop": RunCommand.Drop.new(_selected),
		"swap": RunCommand.Swap.new(_selected),
	}
	return commands[verb]


func _refusal_of(verb: String) -> CommandView.Refusal:
	return refusal.call(_command_of(verb))


func _allows(verb: String) -> bool:
	return _refusal_of(verb) == CommandView.Refusal.NONE


func _on_slot_pressed(slot: ItemSlot) -> void:
	var tag := -1 if slot.card == null else slot.card.tag
	var again := tag >= 0 and tag == _selected and not _is_suggested
	_is_suggested = false
	_selected = tag
	_show_selection(slot)
	if again and _main_verb() == "equip" and _allows("equip"):
		_act("equip")


func _ask_to_salvage() -> void:
	var card := slot_of(_selected).card
	var parts := {
		"name": Words.name_of(card.kind, card.id),
		"count": card.gear.salvage.count,
		"material": Words.name_of("material", card.gear.salvage.material),
	}
	var detail := tr("{name} is gone for good. You get {count} {material}.")
	if card.gear.salvage.count == 0:
		detail = tr("{name} is gone for this run. A starting weapon breaks into nothing.")
	_confirm.ask(tr("Break it up?"), detail.format(parts), tr("Salvage"))


func _act(verb: String) -> void:
	if verb == "use":
		close()
	commanded.emit(_command_of(verb))
