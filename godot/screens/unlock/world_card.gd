class_name WorldCard
extends PanelContainer
## A world's banner, with its name and its boss.


func _ready() -> void:
	if Nodes.runs_alone(self):
		show_world({"id": "mossroot", "boss": "root_mother"})


func show_world(world: Dictionary) -> void:
	(%Banner as TextureRect).texture = load("res://worlds/%s/banner.png" % world.id)
	(%Name as Label).text = Words.name_of("world", world.id)
	if world.boss != null:
		(%Boss as FigurePortrait).show_figure(world.boss)
