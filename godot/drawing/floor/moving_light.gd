class_name MovingLight
extends RefCounted
## A pool of light that belongs to no cell: a shot's, a zone's, a boss's or a flash.

var position: Vector2
## Alpha is the strength at the centre.
var colour: Color
var radius: float


func _init(at: Vector2, its_colour: Color, its_radius: float) -> void:
	position = at
	colour = its_colour
	radius = its_radius
