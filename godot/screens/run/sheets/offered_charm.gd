class_name OfferedCharm
extends MarginContainer
## One charm on offer. The whole card is its button.

signal chosen

@onready var button: Button = %Button


func _ready() -> void:
	button.pressed.connect(chosen.emit)
	if Nodes.runs_alone(self):
		size.x = 212
		show_charm(BuildSamples.offer().cards[0], BuildSamples.build())


func show_charm(card: BuildView.CharmCard, build: BuildView.Build) -> void:
	(%Icon as TextureRect).texture = Art.icon("charm", card.id)
	(%Pips as Pips).show_count(card.rank, card.top_rank)
	Nodes.write(%Name, Words.name_of("charm", card.id))
	(%Name as Label).add_theme_color_override(&"font_color", CharmSigns.colour(card))
	Nodes.write(%Rule, Words.gist_of(card.id, card.rank))
	for list: Control in [%Tags, %Company, %Signs]:
		Nodes.clear(list)
	CharmSigns.add_tags(%Tags, card)
	if card.rank > 1:
		SignTag.add_to(%Tags, Marks.BETTER, CharmSigns.rank_name(card.rank), &"CoinLabel")
	elif card.kind == BuildView.CharmKind.CHARM:
		SignTag.add_to(%Tags, Marks.NEW, tr("New", "a charm that is not yet held"), &"AffixLabel")
	if not card.works_with.is_empty():
		SignTag.add_to(%Company, null, tr("Works with"), &"GoodLabel")
	for entry in card.works_with:
		SignTag.add_to(%Company, EntryIcon.of(entry), "")
	CharmSigns.add_lines(%Signs, card, build)
	for list: Control in [%Company, %Signs]:
		list.visible = list.get_child_count() > 0
	button.accessibility_name = Words.name_of("charm", card.id)
	button.accessibility_description = Words.gist_of(card.id, card.rank)


func show_selected(is_selected: bool) -> void:
	button.set_pressed_no_signal(is_selected)
	(%Tick as Control).visible = is_selected
