class_name ImpactLayer
extends Node2D
## Impact sprites and sparks, which play once and are gone.

const MOST_IMPACTS: int = 48
const MOST_SPARKS: int = 140
## The look of an attack that has no picture.
const NO_LOOK: String = "none"
const GRAVITY: float = 190.0
## Pixels between the impacts that fill a landed shape.
const SPACING: float = 22.0
## With flashes off, the white frames of blows and blasts are dulled to this.
const DULLED := Color(0.7, 0.7, 0.75, 0.6)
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


func _init() -> void:
	material = Outlines.on_grid()


func clear() -> void:
	_impacts.clear()
	_sparks.clear()
	queue_redraw()


func impact(look: String, at: Vector2, direction: Vector2 = Vector2.RIGHT, delay: float = 0.0) -> void:
	if look == NO_LOOK or _impacts.size() >= MOST_IMPACTS:
		return
	var clip: Clip = preloader.impacts[look]
	if clip.art.is_glaring and not Settings.current().flashes:
		return
	var added := Impact.new()
	added.clip = clip
	added.at = at
	added.angle = direction.angle() if clip.art.turns else 0.0
	added.age = -delay
	_impacts.append(added)


## Strews a look over an area, rippling the way that it filled.
func cover(look: String, area: StageView.Area, lift: Vector2, most: int) -> void:
	var origin: Vector2 = area.origin + lift
	if area.shape == StageView.Shape.LINE:
		var count: int = clampi(roundi(area.length / SPACING), 1, most)
		for index: int in count:
			var along: float = (index + 0.5) / count
			impact(look, origin + area.direction * area.length * along, area.direction, along * 0.1)
		return
	var art: EffectArt = preloader.impacts[look].art
	var outer: float = area.outer
	var inner: float = area.inner
	var arc: float = deg_to_rad(area.degrees)
	if area.shape == StageView.Shape.RING and inner == 0.0 and not art.turns:
		impact(look, origin)
		if outer < SPACING or art.fills_disc:
			return
		inner = SPACING / 2.0
	var spacing: float = maxf(SPACING, sqrt(arc / 2.0 * (outer * outer - inner * inner) / most))
	var bands: int = 1 if art.turns else maxi(1, roundi((outer - inner) / spacing))
	for band: int in bands:
		var radius: float = lerpf(inner, outer, (band + 0.6) / bands)
		var count: int = maxi(1, roundi(arc * radius / (spacing * 1.3)))
		for index: int in count:
			var way: Vector2 = area.direction.rotated(arc * ((index + 0.5) / count - 0.5))
			impact(look, origin + way * radius, way, radius / outer * 0.06 + randf() * 0.04)


## Thrown along `direction`, or all round if that is zero.
func sparks(
	at: Vector2, colour: Color, count: int, direction: Vector2 = Vector2.ZERO, speed: float = 70.0
) -> void:
	for index: int in count:
		var way: Vector2 = (Vector2.from_angle(randf() * TAU) + direction * 1.2).normalized()
		_add_spark(
			at, way * speed * randf_range(0.5, 1.3) + Vector2(0.0, -25.0), 1.0, colour, randf_range(0.25, 0.5)
		)


## A speck that drifts upward.
func mote(at: Vector2, colour: Color) -> void:
	_add_spark(at, Vector2(randf_range(-4.0, 4.0), -14.0), -0.12, colour, randf_range(0.35, 0.7))


func advance(delta: float) -> void:
	if _impacts.is_empty() and _sparks.is_empty():
		return
	_time += delta
	modulate = Color.WHITE if Settings.current().flashes else DULLED
	for index: int in range(_impacts.size() - 1, -1, -1):
		_impacts[index].age += delta
		if _impacts[index].age >= _impacts[index].clip.seconds:
			_impacts.remove_at(index)
	var alive: Array[Spark] = []
	for spark: Spark in _sparks:
		if _time - spark.born < spark.life:
			alive.append(spark)
	_sparks = alive
	queue_redraw()


func _add_spark(at: Vector2, velocity: Vector2, weight: float, colour: Color, life: float) -> void:
	if _sparks.size() >= MOST_SPARKS:
		return
	var spark := Spark.new()
	spark.at = at
	spark.velocity = velocity
	spark.pull = Vector2(0.0, GRAVITY * weight / 2.0)
	spark.colour = colour if Settings.current().flashes or colour.get_luminance() < GLARE else Palette.ASH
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
