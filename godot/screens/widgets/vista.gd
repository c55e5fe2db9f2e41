class_name Vista
extends PanelContainer
## A hero before the banner of a world.


func show_hero(class_id: String, world: String) -> void:
	(%Banner as TextureRect).texture = Art.banner(world)
	(%Hero as FigurePortrait).show_figure(class_id)
