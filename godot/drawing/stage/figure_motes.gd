class_name FigureMotes
extends Node
## The specks that figures shed for as long as they are enraged, shoved or under a status.

const EVERY_SECONDS: float = 0.11

@export var figures: FigureLayer
@export var impacts: ImpactLayer

var _until_next: float = 0.0


func advance(delta: float, held: bool) -> void:
	_until_next -= delta
	if held or _until_next > 0.0:
		return
	_until_next = EVERY_SECONDS
	for sprite: FigureSprite in figures.living():
		if sprite.shown.is_enraged:
			impacts.mote(sprite.somewhere(), Palette.FLAME)
		if sprite.shown.is_shoved:
			impacts.sparks(sprite.position, Palette.ASH, 3, Vector2.ZERO, 25.0)
		for look: StatusLook in sprite.statuses:
			if look.motes.a > 0.0:
				impacts.mote(sprite.somewhere(), look.motes)
