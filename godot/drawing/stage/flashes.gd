class_name Flashes
extends Node
## Flashes of a figure or of the floor's light, unless the player has turned them off.

@export var floor_renderer: FloorRenderer


func on_figure(sprite: FigureSprite, colour: Color) -> void:
	if Settings.current().flashes:
		sprite.flash(colour)


func on_floor(at: Vector2, colour: Color, radius: float, seconds: float) -> void:
	if Settings.current().flashes:
		floor_renderer.flash_light(at, Color(colour, 0.7), radius, seconds)
