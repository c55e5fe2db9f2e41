class_name Cutscenes
extends Node
## The moments that stop the clock: a boss's entrance, rage and death, and the end of the run.

signal ending_played

const THROES_SECONDS: float = 1.1
## For its name to be read.
const THIRD_PHASE_SECONDS: float = 0.9

@export var figures: FigureLayer
@export var camera: StageCamera
@export var hit_stop: HitStop
@export var flashes: Flashes
@export var impacts: ImpactLayer
@export var floating_text: FloatingText
@export var edge: ScreenEdge

## Seconds for which the camera should look at the boss.
var spotlight: float = 0.0
## Seconds until a slain boss falls.
var throes: float = 0.0

var _until_ending: float = 0.0
var _until_salute: float = 0.0
var _until_burst: float = 0.0
var _is_celebrating: bool = false


func clear() -> void:
	spotlight = 0.0
	throes = 0.0
	_until_ending = 0.0
	_until_salute = 0.0
	_is_celebrating = false


func advance(delta: float) -> void:
	if _runs_out(throes, delta):
		_finish_boss()
	if _runs_out(_until_salute, delta):
		_salute()
	if _runs_out(_until_ending, delta):
		ending_played.emit()
	spotlight -= delta
	throes -= delta
	_until_salute -= delta
	_until_ending -= delta
	_until_burst -= delta
	if _until_burst <= 0.0:
		_until_burst = 0.09
		_burst()


func enter(boss: FigureSprite) -> void:
	boss.act(&"enter")
	spotlight = boss.seconds_of(&"enter")
	hit_stop.hold(spotlight * 0.6)
	flashes.on_floor(boss.position, Colours.of.boss_blaze, 110.0, spotlight)
	Haptics.vibrate(120)
	camera.shake(5.0)


func enrage(sprite: FigureSprite) -> void:
	for index: int in 6:
		var spot := Vector2.from_angle(index * TAU / 6.0) * sprite.body.size * 0.32
		impacts.impact("puff", sprite.chest() + spot, Vector2.RIGHT, Shards.WHOLE_SECONDS)
	flashes.on_figure(sprite, Outlines.rage_of(sprite.shown))
	impacts.sparks(sprite.chest(), Outlines.rage_of(sprite.shown), 36, Vector2.ZERO, 130.0)
	if sprite.shown.veteran.is_empty():
		floating_text.say(sprite.crown(), tr("Enraged!"), Colours.of.enraged)
		flashes.on_floor(sprite.position, Colours.of.wound, 130.0, 0.9)
		hit_stop.hold(0.5)
	else:
		floating_text.say(
			sprite.crown(), Words.name_of("veteran", sprite.shown.veteran), Colours.of.highlight
		)
		flashes.on_floor(sprite.position, Colours.of.veteran, 150.0, 1.4)
		spotlight = THIRD_PHASE_SECONDS
		hit_stop.hold(THIRD_PHASE_SECONDS)
	camera.shake(6.0)
	Haptics.vibrate(90)


func slay(boss: FigureSprite) -> void:
	boss.die(false, THROES_SECONDS)
	throes = THROES_SECONDS
	spotlight = THROES_SECONDS + boss.seconds_of(&"death")
	hit_stop.hold(spotlight)
	Haptics.vibrate(150)
	flashes.on_figure(boss, Colours.of.highlight)


func end(outcome: RunView.Outcome) -> void:
	var hero: FigureSprite = figures.hero()
	if outcome == RunView.Outcome.DIED:
		hero.die(false, 0.35)
		impacts.sparks(hero.chest(), Colours.of.wound, 24, Vector2.ZERO, 100.0)
		edge.wound(1.6)
		camera.shake(6.0)
		Haptics.vibrate(300)
		hit_stop.hold(hero.seconds_of(&"death") + 1.2)
	elif outcome == RunView.Outcome.WON:
		_until_salute = hit_stop.stillness + 0.1
		hit_stop.hold(hit_stop.stillness + 1.8)
	hit_stop.hold(0.4)
	_until_ending = hit_stop.stillness


func _runs_out(seconds: float, delta: float) -> bool:
	return seconds > 0.0 and seconds <= delta


func _burst() -> void:
	var boss: FigureSprite = figures.boss() if throes > 0.0 else null
	if boss != null:
		impacts.impact(["spark", "puff", "blast"].pick_random(), boss.somewhere())
		impacts.sparks(boss.somewhere(), Colours.of.spark, 8)
		flashes.on_floor(boss.position, Colours.of.boss_blaze, 80.0, 0.25)
		camera.shake(2.5)
	elif _is_celebrating:
		var spot := Vector2(randf_range(-34.0, 34.0), randf_range(-44.0, 10.0))
		impacts.impact("glint", figures.hero().position + spot)
		impacts.sparks(figures.hero().chest(), Colours.of.reward, 5, Vector2.UP, 110.0)


func _salute() -> void:
	_is_celebrating = true
	figures.hero().act(&"ability")
	for index: int in 6:
		var spot := Vector2.from_angle(index * TAU / 6.0) * Vector2(28.0, 18.0)
		impacts.impact("level", figures.hero().chest() + spot, Vector2.RIGHT, index * 0.08)
	impacts.sparks(figures.hero().chest(), Colours.of.reward, 30, Vector2.UP, 110.0)
	flashes.on_floor(figures.hero().position, Colours.of.reward, 120.0, 2.0)


func _finish_boss() -> void:
	var boss: FigureSprite = figures.boss()
	if boss == null:
		return
	for index: int in 8:
		impacts.impact("puff", boss.position + Vector2.from_angle(index * TAU / 8.0) * Vector2(34.0, 16.0))
	impacts.sparks(boss.chest(), Colours.of.spark, 60, Vector2.ZERO, 150.0)
	flashes.on_floor(boss.position, Colours.of.spark, 150.0, 1.2)
	flashes.on_figure(boss, Colours.of.highlight)
	camera.shake(8.0)
	Haptics.vibrate(250)
