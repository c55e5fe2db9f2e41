class_name EventEffects
extends Node
## Turns the run's events into flashes, sparks, numbers, shakes and beats of stillness.

const LIFT := ImpactLayer.LIFT
## From the top of a head to the foot of a number.
const OVERHEAD := Vector2(0.0, -1.0)
## In a string of dodges only the first is named.
const DODGE_WORD_SECONDS: float = 3.0

@export var figures: FigureLayer
@export var camera: StageCamera
@export var hit_stop: HitStop
@export var flashes: Flashes
@export var cutscenes: Cutscenes
@export var telegraphs: Telegraphs
@export var pickups: PickupLayer
@export var blows: BlowEffects
@export var wounds: WoundEffects
@export var builds: BuildEffects
@export var monsters: MonsterEffects
@export var props: PropEffects
@export var impacts: ImpactLayer
## For those that belong to the hero, who is drawn over the rest.
@export var hero_impacts: ImpactLayer
@export var floating_text: FloatingText
@export var preloader: ArtPreloader

var _since_dodge: float = INF
var _echoes := Echoes.new()
var _suicides: Array[int] = []
var _handlers: Dictionary[RunEvent.Type, Callable] = {
	RunEvent.Type.ROSE: _on_rose,
	RunEvent.Type.ENRAGED: _on_enraged,
	RunEvent.Type.WOUND_UP: _on_wound_up,
	RunEvent.Type.STRUCK: _on_struck,
	RunEvent.Type.LANDED: _on_landed,
	RunEvent.Type.TOUCHED: _on_touched,
	RunEvent.Type.SHOT_ENDED: _on_shot_ended,
	RunEvent.Type.DASHED: _on_dashed,
	RunEvent.Type.CRASHED: _on_crashed,
	RunEvent.Type.HURT: _on_hurt,
	RunEvent.Type.HEALED: _on_healed,
	RunEvent.Type.BLOCKED: _on_blocked,
	RunEvent.Type.DODGED: _on_dodged,
	RunEvent.Type.DIED: _on_died,
	RunEvent.Type.ABILITY_USED: _on_ability_used,
	RunEvent.Type.ABILITY_READY: _on_gift.bind("glint", Colours.of.ready),
	RunEvent.Type.OVERHEATED: _on_overheated,
	RunEvent.Type.REFILLED: _on_gift.bind("heal", Colours.of.gain),
	RunEvent.Type.USED: _on_gift.bind("glint", Colours.of.highlight),
	RunEvent.Type.CHARM_TAKEN: _on_gift.bind("level", Colours.of.charm_taken),
	RunEvent.Type.BLESSED: _on_gift.bind("level", Colours.of.blessing),
	RunEvent.Type.LEVEL_GAINED: _on_level_gained,
	RunEvent.Type.DROPPED: _on_dropped,
	RunEvent.Type.ENDED: _on_ended,
}


func play(events: Array[RunEvent]) -> void:
	_suicides.clear()
	_echoes.begin_tick()
	for event: RunEvent in EventThinner.thin(events):
		if _handlers.has(event.type):
			_handlers[event.type].call(event)
		else:
			builds.play(event)
			monsters.play(event)
			props.play(event)
	props.end_tick()


func clear() -> void:
	_echoes.clear()


## Dust from doorways that have been sealed or unsealed.
func stir(doorways: Array[Vector2i]) -> void:
	for cell: Vector2i in doorways:
		impacts.impact("puff", FloorGrid.centre_of(cell))
	if not doorways.is_empty():
		camera.shake(3.0)
		Haptics.vibrate(30)


func advance(delta: float) -> void:
	_since_dodge += delta
	_echoes.advance(delta)


func _say(text: String, colour: Color) -> void:
	floating_text.say(figures.hero().crown() + OVERHEAD, text, colour)


func _on_rose(event: RunEvent.Rose) -> void:
	var sprite: FigureSprite = figures.find(event.actor)
	if sprite == null:
		return
	if event.is_boss:
		cutscenes.enter(sprite)
	elif sprite.is_friend():
		impacts.impact("soul", sprite.position + LIFT)
	else:
		sprite.alarm = 0.6
		impacts.sparks(sprite.position, Colours.of.dust, 5, Vector2.UP, 35.0)


func _on_wound_up(event: RunEvent.WoundUp) -> void:
	figures.wind_up(event.actor, event.attack)


func _on_struck(event: RunEvent.Struck) -> void:
	if event.is_fatal:
		_suicides.append(event.actor)
	var sprite: FigureSprite = figures.find(event.actor)
	if sprite != null:
		sprite.wind_up(event.attack)
		sprite.act(&"strike", event.direction)


func _on_landed(event: RunEvent.Landed) -> void:
	var look: String = Words.look_of("attack", event.attack)
	var area: StageView.Area = event.area
	var is_heros: bool = event.side == StageView.Faction.HERO
	if look == ImpactLayer.NO_LOOK:
		if not is_heros:
			telegraphs.show_landing(area, Colours.of.highlight, 0.9 if Settings.current().flashes else 0.35)
		return
	var art: EffectArt = preloader.impacts[look].art
	var blow: Array = [event.attack, area.origin, area.direction]
	if is_heros and _echoes.puts_off(blow, func(nth: int) -> void: _land_again(look, area, nth)):
		return
	blows.show_blow(look, area)
	if art.has_glow():
		var reach: float = area.outer if area.shape == StageView.Shape.RING else 24.0
		flashes.on_floor(area.origin, art.glow, reach + 26.0, 0.3)
	if art.shakes and area.origin.distance_to(figures.hero().position) < 120.0:
		if event.side == StageView.Faction.MONSTER:
			camera.shake(3.0)
		else:
			camera.nudge(1.5 if is_heros else 3.0)


func _land_again(look: String, area: StageView.Area, nth: int) -> void:
	blows.show_blow(look, area, nth % 2 == 1)
	if preloader.impacts[look].art.is_swung:
		figures.hero().act(&"strike", area.direction)


func _on_touched(event: RunEvent.Touched) -> void:
	if not _echoes.puts_off(
		[event.attack, event.at, event.direction], func(_nth: int) -> void: _touch(event)
	):
		_touch(event)


func _touch(event: RunEvent.Touched) -> void:
	impacts.impact(
		Words.look_of("attack", event.attack), event.at + LIFT - event.direction * 4.0, event.direction
	)


func _on_shot_ended(event: RunEvent.ShotEnded) -> void:
	var colour: Color = preloader.shots[Words.look_of("shot", event.shot)].art.glow_or(Colours.of.dust)
	impacts.sparks(event.at + ShotLayer.HEIGHT, colour, 4, Vector2.ZERO, 40.0)


func _on_dashed(event: RunEvent.Dashed) -> void:
	if figures.find(event.actor) == null:
		return
	impacts.impact("puff", event.from + LIFT / 2.0)
	for step: int in 10:
		impacts.mote(
			event.from.lerp(event.to, step / 10.0) + LIFT * randf_range(0.0, 2.0), Colours.of.highlight
		)


func _on_crashed(event: RunEvent.Crashed) -> void:
	var sprite: FigureSprite = figures.find(event.actor)
	if sprite != null:
		impacts.impact("rocks", sprite.chest() + sprite.shown.facing * sprite.shown.radius)
		camera.shake(3.5)


func _on_hurt(event: RunEvent.Hurt) -> void:
	wounds.show_wound(event)


func _on_healed(event: RunEvent.Healed) -> void:
	var sprite: FigureSprite = figures.find(event.actor)
	if sprite == null or event.amount <= 0:
		return
	floating_text.count(event.actor, sprite.crown() + OVERHEAD, "+%d", event.amount, Colours.of.gain)
	if event.amount * 20 >= sprite.shown.full_health:
		hero_impacts.impact("heal", sprite.position + LIFT * 1.5)


func _on_blocked(event: RunEvent.Blocked) -> void:
	var sprite: FigureSprite = figures.find(event.actor)
	if sprite == null:
		return
	hero_impacts.impact("block", sprite.chest() + sprite.shown.facing * 8.0)
	if sprite.is_hero:
		_say(tr("Blocked"), Colours.of.guard)
		hit_stop.beat(0.07)
		Haptics.vibrate(20)


func _on_dodged(_event: RunEvent.Dodged) -> void:
	hero_impacts.impact("glint", figures.hero().crown())
	if _since_dodge > DODGE_WORD_SECONDS:
		_say(tr("Dodged"), Colours.of.friend)
	_since_dodge = 0.0


func _on_died(event: RunEvent.Died) -> void:
	var sprite: FigureSprite = figures.find(event.actor)
	# One that has escaped is leaving already.
	if sprite == null or sprite.is_dead:
		return
	if sprite.shown.stolen > 0:
		monsters.give_back(sprite)
	if event.is_boss:
		cutscenes.slay(sprite)
		return
	sprite.die(event.actor in _suicides)
	impacts.sparks(sprite.chest(), Colours.of.friend if sprite.is_friend() else Colours.of.dust, 5)
	if sprite.is_friend():
		return
	if sprite.shown.elite.is_empty():
		camera.nudge(1.2)
	else:
		camera.shake(3.0)
	hit_stop.beat(0.05)


func _on_ability_used(_event: RunEvent.AbilityUsed) -> void:
	figures.hero().act(&"ability")
	# The player asked for this blow, so it is felt whatever the charms have just done.
	camera.allow_nudge()
	flashes.on_floor(figures.hero().position, Colours.of.spark, 60.0, 0.3)
	Haptics.vibrate(25)


func _on_overheated(_event: RunEvent.Overheated) -> void:
	_say(tr("Overheated!"), Colours.of.enraged)
	impacts.impact("puff", figures.hero().crown())


func _on_gift(_event: RunEvent, look: String, colour: Color) -> void:
	hero_impacts.impact(look, figures.hero().chest())
	for index: int in 8:
		hero_impacts.mote(figures.hero().somewhere(), colour)


func _on_level_gained(event: RunEvent.LevelGained) -> void:
	_on_gift(event, "level", Colours.of.reward)
	_say(tr("Level {level}").format({"level": event.level}), Colours.of.reward)
	impacts.sparks(figures.hero().chest(), Colours.of.reward, 20, Vector2.ZERO, 95.0)
	flashes.on_floor(figures.hero().position, Colours.of.reward, 90.0, 0.7)
	Haptics.vibrate(40)


func _on_dropped(event: RunEvent.Dropped) -> void:
	pickups.throw(event.pickup, event.from, maxf(cutscenes.throes, 0.0))


func _on_enraged(event: RunEvent.Enraged) -> void:
	var sprite: FigureSprite = figures.find(event.actor)
	if sprite != null:
		cutscenes.enrage(sprite)


func _on_ended(event: RunEvent.Ended) -> void:
	cutscenes.end(event.outcome)
