class_name ImpactLayer
extends Node2D
## Impact sprites and sparks, which play once and are gone.

## Blows are drawn this far above the feet.
const LIFT := Vector2(0.0, -6.0)
const MOST_IMPACTS: int = 20
const MOST_SPARKS: int = 96
## The look of an attack that has no picture.
const NO_LOOK: String = "none"
const GRAVITY: float = 190.0
## An impact takes the place of any other this near, so that many hits at once do not pile up.
const APART: float = 12.0
## Sparks are not thrown again this soon from where the last were, unless there are more of them.
const BURST_SECONDS: float = 0.08
const GATHER_REACH: float = 26.0
const GATHER_SECONDS: float = 0.4
## With flashes off, a spark brighter than this is the colour of ash.
const GLARE: float = 0.8


class Impact:
	var clip: Clip
	var at: Vector2
	var angle: float
	## Below 0, it has not begun.
	var age: float


class Spark:
	var at: Vector2
	var velocity: Vector2
	var pull: Vector2
	var colour: Color
	var born: float
	var life: float


@export var preloader: ArtPreloader
var _impacts: Array[Impact] = []
var _sparks: Array[Spark] = []
var _time: float = 0.0
var _burst_at := Vector2.INF
var _burst_time: float = 0.0
var _burst_count: int = 0


func _init() -> void:
	material = Outlines.on_grid()


func clear() -> void:
	_impacts.clear()
	_sparks.clear()
	_burst_count = 0
	queue_redraw()


func impact(look: String, at: Vector2, direction: Vector2 = Vector2.RIGHT, delay: float = 0.0) -> void:
	if look == NO_LOOK:
		return
	var clip: Clip = preloader.impacts[look]
	if clip.art.is_glaring and not Settings.current().flashes:
		return
	var added := Impact.new()
	added.clip = clip
	added.at = at
	added.angle = direction.angle() if clip.art.turns else 0.0
	added.age = -delay
	for index: int in range(_impacts.size() - 1, -1, -1):
		if _impacts[index].at.distance_to(at) < APART:
			_impacts.remove_at(index)
	if _impacts.size() >= MOST_IMPACTS:
		_impacts.pop_front()
	_impacts.append(added)


## Thrown along `direction`, or all round if that is zero.
func sparks(
	at: Vector2, colour: Color, count: int, direction: Vector2 = Vector2.ZERO, speed: float = 70.0
) -> void:
	if count <= _burst_count and _time - _burst_time < BURST_SECONDS and at.distance_to(_burst_at) < APART:
		return
	_burst_at = at
	_burst_time = _time
	_burst_count = count
	colour = _tamed(colour)
	for index: int in mini(count, MOST_SPARKS - _sparks.size()):
		var way: Vector2 = (Vector2.from_angle(randf() * TAU) + direction * 1.2).normalized()
		_add_spark(
			at, way * speed * randf_range(0.5, 1.3) + Vector2(0.0, -25.0), 1.0, colour, randf_range(0.25, 0.5)
		)


## Specks that close in on a point from all round.
func gather(at: Vector2, colour: Color, count: int) -> void:
	var turn: float = randf() * TAU
	for index: int in count:
		var from: Vector2 = Vector2.from_angle(turn + index * TAU / count) * GATHER_REACH
		_add_spark(at + from, -from / GATHER_SECONDS * 0.8, 0.01, _tamed(colour), GATHER_SECONDS)


## A speck that drifts upward.
func mote(at: Vector2, colour: Color) -> void:
	_add_spark(at, Vector2(randf_range(-4.0, 4.0), -14.0), -0.12, _tamed(colour), randf_range(0.35, 0.7))


func advance(delta: float) -> void:
	if _impacts.is_empty() and _sparks.is_empty():
		return
	_time += delta
	modulate = Color.WHITE if Settings.current().flashes else Colours.of.tint_no_flashes
	for index: int in range(_impacts.size() - 1, -1, -1):
		_impacts[index].age += delta
		if _impacts[index].age >= _impacts[index].clip.seconds:
			_impacts.remove_at(index)
	for index: int in range(_sparks.size() - 1, -1, -1):
		var spark: Spark = _sparks[index]
		if _time - spark.born >= spark.life:
			_sparks.remove_at(index)
	queue_redraw()


func _tamed(colour: Color) -> Color:
	return colour if colour.get_luminance() < GLARE or Settings.current().flashes else Colours.of.dust


func _add_spark(at: Vector2, velocity: Vector2, weight: float, colour: Color, life: float) -> void:
	if _sparks.size() >= MOST_SPARKS:
		return
	var spark := Spark.new()
	spark.at = at
	spark.velocity = velocity
	spark.pull = Vector2(0.0, GRAVITY * weight / 2.0)
	spark.colour = colour
	spark.born = _time
	spark.life = life
	_sparks.append(spark)


func _draw() -> void:
	for shown: Impact in _impacts:
		if shown.age >= 0.0:
			shown.clip.draw_turned(self, shown.at, shown.age, shown.angle)
	var white: Texture2D = preloader.atlas.white
	for spark: Spark in _sparks:
		var age: float = _time - spark.born
		var at: Vector2 = spark.at + (spark.velocity + spark.pull * age) * age
		var width: float = 2.0 if spark.pull.y > 0.0 and spark.life - age > 0.12 else 1.0
		draw_texture_rect(white, Rect2(at.floor(), Vector2(width, width)), false, spark.colour)
