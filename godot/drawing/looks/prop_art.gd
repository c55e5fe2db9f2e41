class_name PropArt
extends SpriteFrames
## A prop's frames (`idle`, and `spent` if it can be used), with how it sits and what light it gives.

## Flat props lie under every figure; the others are sorted among them.
@export var flat: bool = false
@export var glow: Glow
@export var spent_glow: Glow


static func path_of(id: String) -> String:
	return ArtSource.find("res://props/%s/%s" % [id, id])
