class_name MonsterEffects
extends Node
## Shows what monsters do besides striking: surfacing, growing, turning to smoke, and stealing wax.

const LIFT := ImpactLayer.LIFT

@export var figures: FigureLayer
@export var camera: StageCamera
@export var flashes: Flashes
@export var impacts: ImpactLayer
@export var jumps: JumpLayer
@export var preloader: ArtPreloader


func play(event: RunEvent) -> void:
	match event.type:
		RunEvent.Type.SURFACED:
			_if_seen((event as RunEvent.Surfaced).actor, _surface)
		RunEvent.Type.GREW:
			_if_seen((event as RunEvent.Grew).actor, _grow)
		RunEvent.Type.WAX_STOLEN:
			_if_seen((event as RunEvent.WaxStolen).actor, _rob)
		RunEvent.Type.ESCAPED:
			_if_seen((event as RunEvent.Escaped).actor, _escape)
		RunEvent.Type.INFLICTED:
			var inflicted := event as RunEvent.Inflicted
			var look: StatusLook = preloader.statuses.get(inflicted.status)
			if look != null and look.is_smoke and inflicted.actor != Core.HERO:
				_if_seen(inflicted.actor, _turn_to_smoke)
		RunEvent.Type.WAX_GAINED:
			for sprite: FigureSprite in figures.living():
				if sprite.shown.stolen < sprite.had_stolen:
					give_back(sprite)


func give_back(thief: FigureSprite) -> void:
	jumps.carry(BadgeLayer.WAX, thief.chest(), figures.hero().chest(), Colours.of.wax_of_floor)


func _if_seen(actor: int, show_it: Callable) -> void:
	if figures.find(actor) != null:
		show_it.call(figures.find(actor))


func _surface(sprite: FigureSprite) -> void:
	impacts.impact("puff", sprite.position + LIFT / 2.0)
	sprite.act(&"strike", Vector2.ZERO, true)
	# To either side, so that the pose is seen between them.
	for side: float in [-1.0, 1.0]:
		impacts.impact("puff", sprite.position + Vector2(side * sprite.body.size.x / 2.0, LIFT.y / 2.0))
	impacts.sparks(sprite.position, Colours.of.dust, 16, Vector2.UP, 85.0)
	camera.shake(4.0 if sprite.shown.is_boss else 2.0)


func _grow(sprite: FigureSprite) -> void:
	impacts.gather(sprite.chest(), Colours.of.enraged, 12)
	impacts.impact("level", sprite.chest())
	flashes.on_figure(sprite, Colours.of.enraged)


func _rob(thief: FigureSprite) -> void:
	jumps.carry(BadgeLayer.WAX, figures.hero().chest(), thief.crown(), Colours.of.wax_of_floor)
	Haptics.vibrate(40)


## It leaves by the pose of its last attack, and no corpse.
func _escape(sprite: FigureSprite) -> void:
	sprite.die(true)
	impacts.sparks(sprite.position, Colours.of.dust, 6, Vector2.UP, 45.0)


func _turn_to_smoke(sprite: FigureSprite) -> void:
	impacts.impact("puff", sprite.chest())
