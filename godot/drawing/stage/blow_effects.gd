class_name BlowEffects
extends Node
## Shows a blow that has landed on an area: one stroke and one sprite at the most, however large it is.

## A disc up to this radius is about the size of its sprite, and needs no stroke.
const SPRITE_RADIUS: float = 20.0

@export var preloader: ArtPreloader
@export var impacts: ImpactLayer
## Under the figures, so that it hides none.
@export var ground: StrokeLayer
## Over the figures, for the thin strokes of weapons.
@export var air: StrokeLayer


func clear() -> void:
	ground.clear()
	air.clear()


func advance(delta: float) -> void:
	ground.advance(delta)
	air.advance(delta)


## A backhand swings the other way.
func show_blow(look: String, area: StageView.Area, is_backhand: bool = false) -> void:
	var art: EffectArt = preloader.impacts[look].art
	var is_line: bool = area.shape == StageView.Shape.LINE
	var is_disc: bool = area.shape == StageView.Shape.RING and area.inner == 0.0
	var is_small: bool = is_disc and area.outer <= SPRITE_RADIUS
	if is_small or (is_disc and not art.is_swung):
		impacts.impact(look, area.origin + ImpactLayer.LIFT, area.direction)
	elif is_line and art.turns:
		impacts.impact(look, area.origin + ImpactLayer.LIFT + area.direction * area.length, area.direction)
	if is_small:
		return
	var strip: Clip = preloader.lines[look] if is_line else preloader.arcs[look]
	if art.is_swung:
		air.add(strip, area, ImpactLayer.LIFT, is_backhand)
	else:
		ground.add(strip, area, Vector2.ZERO)
