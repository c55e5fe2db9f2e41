class_name FigureMotes
extends Node
## The specks that figures shed for as long as they are enraged, shoved or under a status.

const EVERY_SECONDS: float = 0.11
const THIRD_PHASE_MOTES: int = 3

@export var figures: FigureLayer
@export var impacts: ImpactLayer

var _until_next: float = 0.0
var _turn: int = 0


func advance(delta: float, held: bool) -> void:
	_until_next -= delta
	if held or _until_next > 0.0:
		return
	_until_next = EVERY_SECONDS
	_turn += 1
	for sprite: FigureSprite in figures.living():
		if sprite.shown.is_enraged:
			for _mote: int in 1 if sprite.shown.veteran.is_empty() else THIRD_PHASE_MOTES:
				impacts.mote(sprite.somewhere(), Outlines.rage_of(sprite.shown))
		if sprite.shown.is_shoved:
			impacts.sparks(sprite.position, Colours.of.dust, 2, Vector2.ZERO, 25.0)
		# Statuses take turns, so that a figure under many is not lost in specks.
		for index: int in sprite.statuses.size():
			var look: StatusLook = sprite.statuses[(_turn + index) % sprite.statuses.size()]
			if look.motes.a > 0.0:
				impacts.mote(sprite.somewhere(), look.motes)
				break
