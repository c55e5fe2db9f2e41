class_name EffectArt
extends SpriteFrames
## The frames of an impact, a shot, a zone or a pickup, with how the stage shows them.

const FOLDER: String = "res://effects/"

## The light that it gives off. Transparent for none; the stage chooses the strength.
@export var glow: Color = Color.TRANSPARENT
## An impact or a shot that is drawn pointing right, and turned the way that it goes.
@export var turns: bool = false

@export_group("Impact")
## It is all glare, so it is left out when the player has turned flashes off.
@export var is_glaring: bool = false
## It shakes the camera when it lands near the hero.
@export var shakes: bool = false
## A weapon's: its `arc` sweeps sideways rather than spreading, and its strips pass over the figures.
@export var is_swung: bool = false


## `kind` is `impacts`, `shots`, `zones` or `pickups`.
static func path_of(kind: String, look: String) -> String:
	return ArtSource.find(FOLDER + kind + "/" + look)


func has_glow() -> bool:
	return glow.a > 0.0


func glow_or(fallback: Color) -> Color:
	return glow if has_glow() else fallback
