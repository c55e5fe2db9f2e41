class_name WorldCard
extends PanelContainer
## A world's banner, with its name and its boss.


func _ready() -> void:
	if Nodes.runs_alone(self):
		show_world(RecordSamples.locked_world())


func show_world(world: StoreView.LockedWorld) -> void:
	(%Banner as TextureRect).texture = Art.banner(world.id)
	(%Name as Label).text = Words.name_of("world", world.id)
	if not world.boss.is_empty():
		(%Boss as FigurePortrait).show_figure(world.boss)
		# Whoever ends the story is not given away.
		(%Boss as Control).modulate = Colours.of.shadow if world.has_ending else Color.WHITE
