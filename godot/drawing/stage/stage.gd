class_name Stage
extends Node2D
## Shows a run's world. It reads the game and never commands it; run alone, it watches a bot.

## The hero's death or victory has been shown to its end.
signal ending_played

## The hush comes slowly, so that a thumb lifted for a moment does not make the screen blink.
const HUSH_IN_SECONDS: float = 0.35
const HUSH_OUT_SECONDS: float = 0.1
const TICKS_A_SECOND: float = 30.0
## How far the camera leans from the hero toward a boss.
const BOSS_PULL: float = 0.42
const MOST_LIGHTS: int = 12

var _game: Object
var _looks: LookCache
var _floor_updater: FloorUpdater
var _frame: Dictionary = {}
var _blend: float = 1.0
var _is_waiting: bool = false
var _has_ended: bool = false
var _hush: float = 0.0

@onready var _floor: FloorRenderer = $Floor
@onready var _preloader: ArtPreloader = $ArtPreloader
@onready var _cast: FigureLayer = $FigureLayer
@onready var _effects: EventEffects = $EventEffects
@onready var _hit_stop: HitStop = $HitStop
@onready var _cutscenes: Cutscenes = $Cutscenes
@onready var _camera: StageCamera = $Camera
@onready var _zones: ZoneLayer = $Floor/Ground/ZoneLayer
@onready var _telegraphs: Telegraphs = $Floor/Ground/Telegraphs
@onready var _footing: ShadowLayer = $Floor/Ground/ShadowLayer
@onready var _loot: PickupLayer = $Floor/Ground/PickupLayer
@onready var _bursts: ImpactLayer = $ImpactLayer
@onready var _hero_on_top: InkedSprite = $HeroOnTop
@onready var _halo: ImpactLayer = $Halo
@onready var _shots: ShotLayer = $ShotLayer
@onready var _badges: BadgeLayer = $BadgeLayer
@onready var _popups: FloatingText = $FloatingText
@onready var _edge: ScreenEdge = $Camera/Edge


func _ready() -> void:
	_hero_on_top.material = Outlines.for_figures(true)
	_cutscenes.ending_played.connect(ending_played.emit)
	if get_tree().current_scene == self:
		($Sample as InstancePlaceholder).create_instance().call(&"show_on", self)


func _process(delta: float) -> void:
	if _game == null:
		return
	var held: bool = _is_waiting or _hit_stop.stillness > 0.0
	if held or _has_ended:
		_blend = minf(_blend + delta * TICKS_A_SECOND, 1.0)
	var tick: float = _frame.tick - 1.0 + _blend
	_cast.advance(delta, _blend, _camera.grain(), held)
	var hero: FigureSprite = _cast.hero()
	_hit_stop.advance(delta)
	_cutscenes.advance(delta)
	_effects.advance(delta, held)
	_camera.follow(delta, hero.position, _interest())
	_floor_updater.advance(delta)
	_floor.set_hero_light(hero.position)
	_telegraphs.advance(delta, tick)
	_zones.advance(delta, tick)
	_shots.advance(0.0 if held else delta, _blend)
	_loot.advance(delta, hero.position)
	_bursts.advance(delta)
	_halo.advance(delta)
	_popups.advance(delta)
	_badges.advance(delta)
	_footing.queue_redraw()
	_raise_hero(hero)
	_ease_hush(delta)


## Shows the run as it stands, at its start or resumed.
func show_run(game: Object) -> void:
	_game = game
	_looks = LookCache.new(game)
	_effects.looks = _looks
	_telegraphs.masks.game = game
	_preloader.lay_out(game.possible_figures())
	_has_ended = false
	_begin_floor()


## Call it after every command or tick, with that one's events.
func play(events: Array) -> void:
	var types: Array = events.map(func(event: Dictionary) -> String: return event.type)
	if "floor_entered" in types:
		_begin_floor()
		_effects.play(events.slice(types.find("floor_entered")))
		return
	_has_ended = _has_ended or "ended" in types
	for event: Dictionary in events:
		if event.type == "took":
			_loot.collect(event.pickup)
	var frame: Dictionary = _game.frame()
	_effects.stir(_floor_updater.update(frame, events))
	_show_frame(frame, frame.tick != _frame.tick)
	_effects.play(events)


## What `Game.frame()` gave for the tick on show.
func shown_frame() -> Dictionary:
	return _frame


## How far the clock has got from the last tick toward the next, from 0 to 1.
func set_blend(blend: float) -> void:
	# Never backward: a pause lets the figures settle on their true places.
	_blend = clampf(blend, _blend, 1.0)


func set_waiting(waiting: bool) -> void:
	if waiting != _is_waiting:
		_is_waiting = waiting
		_show_preview()


## Seconds for which no tick should pass: a hit's beat, a boss's entrance or death, the ending.
func stillness() -> float:
	return _hit_stop.stillness


## The `kind` and `id` of the monster, pickup, prop, trap or zone there, with what else is known of it.
func thing_at(screen_position: Vector2) -> Dictionary:
	var point: Vector2 = get_global_transform_with_canvas().affine_inverse() * screen_position
	var view: FigureSprite = _cast.figure_at(point)
	if view != null:
		return view.shown.merged({"kind": "monster"})
	for found: Dictionary in [_loot.pickup_at(point), _floor_updater.prop_at(point), _zones.zone_at(point)]:
		if not found.is_empty():
			return found.duplicate()
	return {}


func screen_position_of(world_position: Vector2) -> Vector2:
	return get_global_transform_with_canvas() * world_position


## The box round a telegraph, or an empty one if it is gone.
func screen_rect_of_strike(uid: int) -> Rect2:
	var mark: AreaMark = _telegraphs.mark_of(uid)
	return Rect2() if mark == null else get_global_transform_with_canvas() * mark.transform * mark.get_rect()


func hero_screen_position() -> Vector2:
	return screen_position_of(_cast.hero().position)


func _begin_floor() -> void:
	for layer: Node in [_cast, _hit_stop, _cutscenes, _telegraphs, _loot, _bursts, _halo, _popups]:
		layer.call(&"clear")
	var frame: Dictionary = _game.frame()
	_floor_updater = FloorUpdater.new(_game, _floor, frame)
	_show_frame(frame, false)
	_blend = 1.0
	_camera.span = _floor_updater.span if _floor_updater.is_arena else Vector2(-INF, INF)
	_camera.jump_to(_cast.hero().position)
	_floor.set_hero_light(_cast.hero().position)


func _show_frame(frame: Dictionary, ticked: bool) -> void:
	_frame = frame
	if ticked:
		_blend = 0.0
	_cast.show_figures(frame.figures, ticked)
	_floor.thin_pillars(_cast.feet())
	_cast.target = -1 if frame.target == null else frame.target
	# Once the run is over nothing more can land, so nothing should seem about to.
	_telegraphs.show_strikes([] if _has_ended else frame.strikes)
	_shots.show_shots([] if _has_ended else frame.shots, _looks, ticked)
	_zones.show_zones(frame.zones, _looks)
	_loot.show_pickups(frame.pickups)
	var lights: Array = []
	var boss: FigureSprite = _cast.boss()
	if boss != null and not boss.is_dead:
		lights.append({"position": boss.shown.at, "colour": Color(Palette.GOLD, 0.4), "radius": 70.0})
	_shots.add_lights(lights)
	_zones.add_lights(lights)
	_loot.add_lights(lights)
	_floor.set_moving_lights(lights.slice(0, MOST_LIGHTS))
	_show_preview()


func _show_preview() -> void:
	var is_shown: bool = _is_waiting and not _has_ended and _frame.get("charged", false)
	_telegraphs.show_preview(_game.ability_preview() if is_shown else {})


func _interest() -> Vector2:
	var hero: Vector2 = _cast.hero().position
	var boss: FigureSprite = _cast.boss()
	if boss == null or _cast.hero().is_dead:
		return hero
	if _cutscenes.spotlight > 0.0:
		return boss.chest()
	return hero if boss.is_dead else hero.lerp(boss.chest(), BOSS_PULL)


## Repeats the hero over the figures and the blasts, so that neither a boss nor a crowd can hide them.
func _raise_hero(hero: FigureSprite) -> void:
	_hero_on_top.position = hero.position
	_hero_on_top.texture = hero.texture
	_hero_on_top.offset = hero.offset
	_hero_on_top.flip_h = hero.flip_h
	_hero_on_top.ink = hero.ink
	_popups.keep_clear = Rect2(hero.position + hero.body.position, hero.body.size)


func _ease_hush(delta: float) -> void:
	var is_hushed: bool = _cast.hero().is_dead or (_is_waiting and _hit_stop.stillness <= 0.0 and not _has_ended)
	var hush: float = move_toward(
		_hush, float(is_hushed), delta / (HUSH_IN_SECONDS if is_hushed else HUSH_OUT_SECONDS)
	)
	if hush != _hush:
		_hush = hush
		_floor.set_hushed(hush)
	_edge.advance(delta, hush)
