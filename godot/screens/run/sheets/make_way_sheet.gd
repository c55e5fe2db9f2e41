class_name MakeWaySheet
extends Sheet
## Asks which held charm gives its slot to a new one, and says what would go with each.

signal chosen(slot: int)

var _selected := -1

@onready var _confirm: Button = %Confirm


func _ready() -> void:
	(%Back as Button).pressed.connect(dismiss)
	_confirm.pressed.connect(_on_confirm_pressed)
	if Nodes.runs_alone(self):
		show_slots(BuildSamples.offer().cards[1], BuildSamples.build())


## Fills the sheet and opens it.
func show_slots(newcomer: BuildView.CharmCard, build: BuildView.Build) -> void:
	emblem().texture = Art.icon("charm", newcomer.id)
	var hint := tr("{name} takes the slot of the one that goes, and keeps its rank.")
	Nodes.write(%Hint, hint.format({"name": Words.name_of("charm", newcomer.id)}))
	Nodes.clear(%Slots)
	for slot in build.slotted.size():
		_add_slot(build.slotted[slot], newcomer).button.pressed.connect(_select.bind(slot))
	_select(-1)
	open()


func _add_slot(held: BuildView.CharmCard, newcomer: BuildView.CharmCard) -> PickCard:
	var card := PickCard.add_to(%Slots, Art.icon("charm", held.id), Words.name_of("charm", held.id))
	CharmSigns.add_tags(card.tags, held)
	SignTag.add_to(card.tags, Pips.FULL, CharmSigns.rank_name(held.rank), &"CoinLabel")
	var lost := Words.gist_of(held.id, held.rank)
	if held.rank >= CharmSigns.MASTERY_RANK:
		lost += "\n" + Words.rule_of("mastery", held.id)
	Nodes.add_line(card.notes, tr("You lose: {rule}").format({"rule": lost}))
	if not held.lacks.is_empty():
		SignLine.add_to(card.notes, Art.icon("keyword", held.lacks[0]), CharmSigns.needs(held), &"BadLabel")
	if not held.works_with.is_empty():
		Nodes.add_line(card.notes, CharmSigns.company(held), &"DimLabel")
	var parts := {
		"name": Words.name_of("charm", newcomer.id), "rank": Almanac.charm(newcomer.id, held.rank).rank
	}
	Nodes.add_line(card.notes, tr("You get {name} at rank {rank}.").format(parts), &"GoodLabel")
	return card


func _select(slot: int) -> void:
	_selected = slot
	for card: PickCard in %Slots.get_children():
		card.show_selected(card.get_index() == slot)
	_confirm.disabled = slot < 0
	_confirm.text = tr("Tap a charm") if _confirm.disabled else tr("Replace it")


func _on_confirm_pressed() -> void:
	if is_open():
		close()
		chosen.emit(_selected)
