class_name ClosingDark
extends Node
## Eases the floor and the screen's edge toward the frame's gloom, so that the light never changes at once.

## From full light to none, or back.
const SECONDS: float = 0.9

@export var floor_renderer: FloorRenderer
@export var edge: ScreenEdge

## On show, from 0 to 1.
var gloom: float = 0.0

var _wanted: float = 0.0


## As `Frame.gloom`.
func aim_at(percent: int) -> void:
	_wanted = percent / 100.0


func settle() -> void:
	advance(SECONDS)


func advance(delta: float) -> void:
	if gloom != _wanted:
		gloom = move_toward(gloom, _wanted, delta / SECONDS)
		floor_renderer.set_gloom(gloom)
	edge.dread = move_toward(edge.dread, float(_wanted == 1.0), delta / SECONDS)
