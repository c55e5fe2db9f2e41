class_name HeldRow
extends HFlowContainer
## The charms that are held, small and only to be read: the slots, and then what takes none.


func _ready() -> void:
	if Nodes.runs_alone(self):
		show_build(BuildSamples.build())


func show_build(build: BuildView.Build) -> void:
	Nodes.clear(self)
	for card in build.slotted:
		_add(card, &"SocketCommon")
	for _slot in range(build.slotted.size(), build.slots):
		_add(null, &"SocketEmpty")
	for card in build.others:
		_add(card, &"SocketRelic")


func _add(card: BuildView.CharmCard, style: StringName) -> void:
	var held: Control = Nodes.add_scene(self, "res://screens/run/sheets/held_charm.tscn")
	(held.get_node(^"Icon/Frame") as Control).theme_type_variation = style
	var icon: TextureRect = held.get_node(^"Icon")
	var pips: Pips = held.get_node(^"Pips")
	if card == null:
		icon.texture = null
		pips.hide()
	else:
		icon.texture = Art.icon("charm", card.id)
		pips.show_count(card.rank, card.top_rank)
		held.accessibility_name = Words.name_of("charm", card.id)
