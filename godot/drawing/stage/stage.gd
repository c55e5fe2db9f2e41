class_name Stage
extends Node2D
## Shows a run's world. It reads the game and never commands it; run alone, it watches a bot.

## The hero's death or victory has been shown to its end.
signal ending_played
## A floor that was laid in the dark can now be shown.
signal floor_laid

## The hush comes slowly, so that a thumb lifted for a moment does not make the screen blink.
const HUSH_IN_SECONDS: float = 0.35
const HUSH_OUT_SECONDS: float = 0.1
## How far the camera leans from the hero toward a boss.
const BOSS_PULL: float = 0.42
## And toward the middle of the room that is being fought in.
const ROOM_PULL: float = 0.65
## The camera keeps to that room until the hero is this many pixels out of it.
const ROOM_SLACK: float = 28.0
## The waiting world is explained once it is this far hushed, and has stopped moving.
const EXPLAINED_FROM: float = 0.4
## How far a held weapon reaches beyond the hero's body.
const WEAPON_ROOM: float = 6.0
const MOST_LIGHTS: int = 12
const UP_TO_DATE: int = -1

## The screen is covered, so the next floor is laid over several frames.
var is_in_the_dark: bool = false

var _game: Game
var _floor_updater: FloorUpdater
var _frame: StageView.Frame
var _blend: float = 1.0
var _is_waiting: bool = false
var _has_ended: bool = false
var _hush: float = 0.0
## The last room that was fought in, or an empty one.
var _room := Rect2()
var _is_explained: bool = false
## The engine's frame in which the lights and the pillars fell behind `_frame`, or `UP_TO_DATE`.
var _unlit_since: int = UP_TO_DATE

@onready var _floor: FloorRenderer = $Floor
@onready var _preloader: ArtPreloader = $ArtPreloader
@onready var _figures: FigureLayer = $FigureLayer
@onready var _effects: EventEffects = $EventEffects
@onready var _blows: BlowEffects = $BlowEffects
@onready var _motes: FigureMotes = $FigureMotes
@onready var _hit_stop: HitStop = $HitStop
@onready var _cutscenes: Cutscenes = $Cutscenes
@onready var _camera: StageCamera = $Camera
@onready var _zones: ZoneLayer = $Floor/Ground/ZoneLayer
@onready var _telegraphs: Telegraphs = $Floor/Ground/Telegraphs
@onready var _risings: RisingLayer = $Floor/Ground/RisingLayer
@onready var _forecast: ForecastLayer = $ForecastLayer
@onready var _shadows: ShadowLayer = $Floor/Ground/ShadowLayer
@onready var _pickups: PickupLayer = $Floor/Ground/PickupLayer
@onready var _impacts: ImpactLayer = $ImpactLayer
@onready var _hero_on_top: InkedSprite = $HeroOnTop
@onready var _hero_impacts: ImpactLayer = $HeroImpactLayer
@onready var _shots: ShotLayer = $ShotLayer
@onready var _badges: BadgeLayer = $BadgeLayer
@onready var _jumps: JumpLayer = $JumpLayer
@onready var _pips: CounterPips = $CounterPips
@onready var _dark: ClosingDark = $ClosingDark
@onready var _floating_text: FloatingText = $FloatingText
@onready var _edge: ScreenEdge = $Camera/Edge


func _ready() -> void:
	_hero_on_top.material = Outlines.for_figures(true)
	_cutscenes.ending_played.connect(ending_played.emit)
	if get_tree().current_scene == self:
		(($Sample as InstancePlaceholder).create_instance() as StageSample).show_on(self)


func _process(delta: float) -> void:
	if _game == null:
		return
	var held: bool = _is_waiting or _hit_stop.stillness > 0.0
	if held or _has_ended:
		_blend = minf(_blend + delta * Core.TICKS_PER_SECOND, 1.0)
	var tick: float = _frame.tick - 1.0 + _blend
	_figures.advance(delta, _blend, _camera.grain(), held)
	var hero: FigureSprite = _figures.hero()
	_hit_stop.advance(delta)
	_cutscenes.advance(delta)
	_effects.advance(delta)
	_motes.advance(delta, held)
	_camera.follow(delta, hero.position, _interest())
	_floor_updater.advance(delta)
	if is_in_the_dark and not _floor_updater.is_laying():
		is_in_the_dark = false
		_light_floor()
		floor_laid.emit()
	if _unlit_since != UP_TO_DATE and Engine.get_process_frames() > _unlit_since:
		_light_floor()
	_dark.advance(delta)
	_floor.set_hero_light(hero.position)
	_pips.position = hero.position
	_telegraphs.advance(delta, tick)
	_zones.advance(delta, tick)
	_risings.advance(delta)
	_shots.advance(0.0 if held else delta, _blend)
	_pickups.advance(delta, hero.position)
	_blows.advance(delta)
	_impacts.advance(delta)
	_jumps.advance(delta)
	_hero_impacts.advance(delta)
	_badges.advance(delta)
	_floating_text.advance(delta)
	_shadows.queue_redraw()
	_raise_hero(hero)
	_ease_hush(delta)
	_explain(_is_waiting and _hush >= EXPLAINED_FROM and not _has_ended)


## Shows the run as it stands, at its start or resumed.
func show_run(game: Game) -> void:
	_game = game
	_telegraphs.masks.game = game
	_preloader.lay_out(game.possible_figures(), game.possible_props(), game.possible_places())
	_has_ended = false
	_begin_floor()


## Call it after every command or tick, with that one's events.
func play(events: Array[RunEvent]) -> void:
	for index: int in events.size():
		if events[index].type == RunEvent.Type.FLOOR_ENTERED:
			_begin_floor()
			_effects.play(events.slice(index))
			return
	for event: RunEvent in events:
		if event.type == RunEvent.Type.TOOK:
			_pickups.collect((event as RunEvent.Took).pickup)
		elif event.type == RunEvent.Type.ENDED:
			_has_ended = true
	var frame: StageView.Frame = _game.frame()
	# The failure has been logged, and the last picture can stand.
	if frame == null:
		return
	_effects.stir(_floor_updater.update(frame, events))
	_show_frame(frame, frame.tick != _frame.tick)
	_effects.play(events)


## The part of the build that shows on the stage: the multiplier and the counters.
func show_build(status: HudView.Status) -> void:
	_badges.marks.show_boost(status.boost)
	_pips.show_counters(status.counters)


## What `Game.frame()` gave for the tick on show.
func shown_frame() -> StageView.Frame:
	return _frame


## How far the clock has got from the last tick toward the next, from 0 to 1.
func set_blend(blend: float) -> void:
	# Never backward: a pause lets the figures settle on their true places.
	_blend = clampf(blend, _blend, 1.0)


func set_waiting(waiting: bool) -> void:
	if waiting != _is_waiting:
		_is_waiting = waiting
		_floor.hold_props(waiting)
		_show_preview()


## Seconds for which no tick should pass: a hit's beat, a boss's entrance or death, the ending, a new floor.
func stillness() -> float:
	return 1.0 / Core.TICKS_PER_SECOND if is_in_the_dark else _hit_stop.stillness


## The monster or ally there, or null.
func figure_at(screen_position: Vector2) -> StageView.Figure:
	var sprite: FigureSprite = _figures.figure_at(world_position_of(screen_position))
	return null if sprite == null else sprite.shown


## The pickup there, or null.
func pickup_at(screen_position: Vector2) -> StageView.Pickup:
	return _pickups.pickup_at(world_position_of(screen_position))


## The prop, trap or zone there, or null.
func entry_at(screen_position: Vector2) -> ContentView.Entry:
	var point: Vector2 = world_position_of(screen_position)
	var prop: StageView.Prop = _floor_updater.prop_at(point)
	if prop != null:
		return _entry("trap" if prop.is_trap else "prop", prop.id)
	var zone: StageView.Zone = _zones.zone_at(point)
	return null if zone == null else _entry("zone", zone.id)


func screen_position_of(world_position: Vector2) -> Vector2:
	return get_global_transform_with_canvas() * world_position


## The box round a telegraph and its tag, or an empty one if it is gone.
func screen_rect_of_strike(uid: int) -> Rect2:
	var box: Rect2 = _telegraphs.box_of(uid)
	for tag: ThreatTag in _forecast.tags:
		if tag.threat.uid == uid:
			box = box.merge(tag.room.grow(2.0))
	return get_global_transform_with_canvas() * box


## The threat whose tag is there, or null.
func tagged_threat_at(screen_position: Vector2) -> ForecastView.Threat:
	return _forecast.threat_tagged_at(world_position_of(screen_position))


## Whether a waking figure or a hostile shot is in that part of the screen.
func is_fight_within(screen_rect: Rect2) -> bool:
	var rect: Rect2 = get_global_transform_with_canvas().affine_inverse() * screen_rect
	for sprite: FigureSprite in _figures.sprites.values():
		var is_body_in: bool = rect.intersects(
			Rect2(sprite.position + sprite.body.position, sprite.body.size)
		)
		if is_body_in and not sprite.is_dead and sprite.shown.doing != StageView.Doing.ASLEEP:
			return true
	for shot: StageView.Shot in _frame.shots:
		if shot.side != StageView.Faction.HERO and rect.has_point(shot.at + ShotLayer.HEIGHT):
			return true
	return false


## Whether the target's multiplier is there, and no body.
func has_boost_at(screen_position: Vector2) -> bool:
	var point: Vector2 = world_position_of(screen_position)
	for sprite: FigureSprite in _figures.living():
		if sprite.body.has_point(point - sprite.position):
			return false
	return _badges.marks.boost_room().has_point(point)


## Logical pixels to one art pixel.
func zoom() -> float:
	return _camera.zoom.x


func hero_screen_position() -> Vector2:
	return screen_position_of(_figures.hero().position)


func world_position_of(screen_position: Vector2) -> Vector2:
	return get_global_transform_with_canvas().affine_inverse() * screen_position


func _entry(kind: String, id: String) -> ContentView.Entry:
	var entry := ContentView.Entry.new()
	entry.kind = kind
	entry.id = id
	return entry


func _begin_floor() -> void:
	_figures.clear()
	_hit_stop.clear()
	_cutscenes.clear()
	_telegraphs.clear()
	_pickups.clear()
	_effects.clear()
	_jumps.clear()
	_blows.clear()
	_impacts.clear()
	_hero_impacts.clear()
	_badges.clear()
	_floating_text.clear()
	var frame: StageView.Frame = _game.frame()
	_floor_updater = FloorUpdater.new(_game, _floor, frame, _preloader.omens)
	if not is_in_the_dark:
		_floor_updater.finish_laying()
	_room = Rect2()
	_show_frame(frame, false)
	_light_floor()
	_dark.settle()
	_blend = 1.0
	_camera.jump_to(_figures.hero().position)
	_floor.set_hero_light(_figures.hero().position)


func _show_frame(frame: StageView.Frame, ticked: bool) -> void:
	_frame = frame
	_explain(false)
	_keep_to_room(frame)
	if ticked:
		_blend = 0.0
	_figures.show_figures(frame.figures, ticked)
	_figures.show_weapon(frame.weapon)
	_figures.target = frame.target if frame.has_target else -1
	_figures.chosen = frame.chosen if frame.has_chosen else -1
	_dark.aim_at(frame.gloom)
	if _has_ended:
		# Nothing more can land, so nothing should seem about to.
		_telegraphs.show_strikes([])
		_shots.show_shots([], ticked)
	else:
		_telegraphs.show_strikes(frame.strikes)
		_shots.show_shots(frame.shots, ticked)
	_zones.show_zones(frame.zones)
	_risings.show_risings(frame.risings)
	_pickups.show_pickups(frame.pickups)
	if _unlit_since == UP_TO_DATE:
		_unlit_since = Engine.get_process_frames()
	_show_preview()


## It waits for the frame after a tick, since the figures and shots take that long to get there.
func _light_floor() -> void:
	_unlit_since = UP_TO_DATE
	_floor.thin_pillars(_figures.feet())
	var lights: Array[MovingLight] = []
	var boss: FigureSprite = _figures.boss()
	if boss != null and not boss.is_dead:
		lights.append(MovingLight.new(boss.shown.at, Colours.of.boss_light, 70.0))
	_shots.add_lights(lights, MOST_LIGHTS)
	_zones.add_lights(lights)
	_pickups.add_lights(lights)
	_floor.set_moving_lights(lights.slice(0, MOST_LIGHTS))


func _show_preview() -> void:
	var is_shown: bool = _is_waiting and not _has_ended and _frame != null and _frame.is_charged
	_telegraphs.show_preview(_game.ability_preview() if is_shown else null)


func _explain(is_wanted: bool) -> void:
	if is_wanted == _is_explained:
		return
	_is_explained = is_wanted
	var threats: Array[ForecastView.Threat] = []
	if is_wanted:
		threats = _game.forecast()
	_forecast.show_forecast(threats, _frame, _camera.resting_view())
	_figures.outline_foes(is_wanted)


func _keep_to_room(frame: StageView.Frame) -> void:
	if frame.room != null:
		_room = Rect2(frame.room.corner * Core.CELL, frame.room.size * Core.CELL)
	elif not _room.grow(ROOM_SLACK).has_point(frame.figures[0].at):
		_room = Rect2()
	if _floor_updater.is_arena:
		_camera.span = _floor_updater.span
	else:
		_camera.span = Vector2(_room.position.x, _room.end.x) if _room.has_area() else Vector2(-INF, INF)


func _interest() -> Vector2:
	var hero: Vector2 = _figures.hero().position
	var boss: FigureSprite = _figures.boss()
	if _figures.hero().is_dead:
		return hero
	if boss == null:
		return Vector2(hero.x, lerpf(hero.y, _room.get_center().y, ROOM_PULL)) if _room.has_area() else hero
	if _cutscenes.spotlight > 0.0:
		return boss.chest()
	return hero if boss.is_dead else hero.lerp(boss.chest(), BOSS_PULL)


## Repeats the hero over the figures and the blasts, so that neither a boss nor a crowd can hide them.
## Behind a big prop it repeats only their rim, or they would seem to stand in its picture.
func _raise_hero(hero: FigureSprite) -> void:
	var is_behind: bool = _floor.is_behind_big_prop(hero.position, hero.body.grow(WEAPON_ROOM))
	(_hero_on_top.material as ShaderMaterial).set_shader_parameter(
		&"rim_only", is_behind and not hero.is_dead
	)
	_hero_on_top.position = hero.position
	_hero_on_top.texture = hero.texture
	_hero_on_top.offset = hero.offset
	_hero_on_top.flip_h = hero.flip_h
	_hero_on_top.ink = hero.ink


func _ease_hush(delta: float) -> void:
	var is_hushed: bool = (
		_figures.hero().is_dead or (_is_waiting and _hit_stop.stillness <= 0.0 and not _has_ended)
	)
	var hush: float = move_toward(
		_hush, float(is_hushed), delta / (HUSH_IN_SECONDS if is_hushed else HUSH_OUT_SECONDS)
	)
	if hush != _hush:
		_hush = hush
		_floor.set_hushed(hush)
	_edge.advance(delta, hush)
