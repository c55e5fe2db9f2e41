class_name WoundEffects
extends Node
## Shows a wound by whose it is, what dealt it and how much it took.

const OVERHEAD := EventEffects.OVERHEAD

@export var figures: FigureLayer
@export var camera: StageCamera
@export var hit_stop: HitStop
@export var flashes: Flashes
@export var impacts: ImpactLayer
@export var hero_impacts: ImpactLayer
@export var floating_text: FloatingText
@export var edge: ScreenEdge


func show_wound(event: RunEvent.Hurt) -> void:
	var sprite: FigureSprite = figures.find(event.actor)
	if sprite == null:
		return
	if event.is_dark:
		_gnaw(sprite, event)
		return
	if sprite.is_hero:
		_hurt_hero(sprite, event)
		return
	var over: Vector2 = sprite.crown() + OVERHEAD
	var away: Vector2 = figures.hero().position.direction_to(sprite.position)
	if sprite.is_friend():
		sprite.flinch(Vector2.ZERO)
	elif event.kind == EventView.HurtKind.WEAR:
		# A burning crowd would be all numbers.
		if event.actor == figures.target:
			floating_text.count(event.actor, over, "%d", event.amount, _tint(event, Colours.of.muted))
	elif event.kind == EventView.HurtKind.GLANCING:
		floating_text.count(event.actor, over, "(%d)", event.amount, Colours.of.muted)
		var edge_struck: Vector2 = sprite.chest() - away * sprite.shown.radius
		impacts.impact("block", edge_struck)
		impacts.sparks(edge_struck, Colours.of.dust, 5, -away)
	else:
		var is_critical: bool = event.kind == EventView.HurtKind.CRITICAL
		floating_text.count(
			event.actor,
			over,
			"%d!" if is_critical else "%d",
			event.amount,
			_tint(event, Colours.of.damage_critical if is_critical else Colours.of.damage_dealt)
		)
		sprite.flinch(away)
		# A boss is struck several times a second, and is too large to strobe.
		flashes.on_figure(sprite, Color(Colours.of.highlight, 0.35 if sprite.shown.is_boss else 0.9))
		impacts.sparks(sprite.chest(), _tint(event, Colours.of.spark), 6 if is_critical else 3, away)
		hit_stop.beat(0.07 if is_critical else 0.03)
		if is_critical:
			impacts.impact("spark", sprite.chest())
			camera.nudge(2.0)
		if event.actor == figures.target:
			Haptics.vibrate(18 if is_critical else 8)


func _hurt_hero(hero: FigureSprite, event: RunEvent.Hurt) -> void:
	floating_text.count(event.actor, hero.crown() + OVERHEAD, "-%d", event.amount, Colours.of.damage_taken)
	if event.kind == EventView.HurtKind.WEAR:
		edge.wound(0.3)
		return
	var weight: float = minf(float(event.amount) / hero.shown.full_health * 5.0, 1.0)
	hero.flinch(-hero.shown.facing)
	flashes.on_figure(hero, Color(Colours.of.wound, 0.85))
	hero_impacts.sparks(hero.chest(), Colours.of.wound, 8)
	edge.wound(lerpf(0.5, 1.0, weight))
	camera.shake(lerpf(2.0, 5.0, weight))
	if weight > 0.6:
		hit_stop.hold(weight * 0.12)
	hit_stop.beat(0.05)
	Haptics.vibrate(int(lerpf(25.0, 70.0, weight)))


## Paler than the school's own colour, so that it reads on any floor and is not taken for the hero's wound.
func _tint(event: RunEvent.Hurt, otherwise: Color) -> Color:
	return (
		otherwise
		if event.school.is_empty()
		else SchoolLook.colour_of(event.school).lerp(Colours.of.damage_dealt, 0.35)
	)


## Nothing strikes, so nothing flinches or shakes: the dark closes in from all sides.
func _gnaw(hero: FigureSprite, event: RunEvent.Hurt) -> void:
	floating_text.count(event.actor, hero.crown() + OVERHEAD, "-%d", event.amount, Colours.of.dark_damage)
	hero_impacts.gather(hero.chest(), Colours.of.dark, 10)
	edge.gnaw()
	Haptics.vibrate(12)
