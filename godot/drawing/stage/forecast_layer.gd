class_name ForecastLayer
extends Node2D
## What the waiting world explains: where each shot will go, whose each threat is, how soon it lands and for
## how much, and whether the hero's feet are in one.

const MOST_TAGS: int = 3
## A shape that begins this near to its owner's feet needs no line to them.
const JOINED: float = 12.0
const DOT_SPACING: float = 4.0
const FOOT_RING := Vector2(11.0, 6.0)
## How far a warning's spikes stand out from that ring.
const SPIKE: float = 4.0
const TAP_MARGIN: float = 5.0
## A tag keeps off a shape that is no larger than this either way, and off the hero's first step.
const SMALL_SHAPE: float = 72.0
const FIRST_STEP := Vector2(22.0, 16.0)
const TAG_STEP: float = 6.0
const MOST_TAG_STEPS: int = 11
## The ways that a tag steps out of the way, the best first.
const WAYS: Array[Vector2] = [
	Vector2(0, 1),
	Vector2(1, 0.5),
	Vector2(-1, 0.5),
	Vector2(1.5, 0),
	Vector2(-1.5, 0),
	Vector2(1, -0.5),
	Vector2(-1, -0.5),
	Vector2(0, -1),
]

@export var figures: FigureLayer
@export var badges: BadgeLayer
@export var telegraphs: Telegraphs
@export var preloader: ArtPreloader

var threats: Array[ForecastView.Threat] = []
var tags: Array[ThreatTag] = []

var _frame: StageView.Frame
## True for a dot of a path, and false for one of a tether.
var _dots: Dictionary[Vector2, bool] = {}


func _ready() -> void:
	preloader.atlas.of(ThreatTag.SKULL)


## With no threats it shows nothing. `view` is the part of the floor that is on screen.
func show_forecast(forecast: Array[ForecastView.Threat], frame: StageView.Frame, view: Rect2) -> void:
	threats = forecast
	_frame = frame
	tags.clear()
	_dots.clear()
	queue_redraw()
	if threats.is_empty():
		return
	var taken: Array[Rect2] = badges.taken()
	taken.append(Rect2(_feet() - FOOT_RING, FOOT_RING * 2.0).grow(SPIKE))
	for threat: ForecastView.Threat in threats:
		_dot_path(threat)
	var ground: Array[Rect2] = _ground_to_read()
	for threat: ForecastView.Threat in _worth_a_tag():
		var tag := ThreatTag.new(threat, _anchor_of(threat), preloader)
		if _place(tag, taken + ground, view) or _place(tag, taken, view):
			tags.append(tag)
			taken.append(tag.room.grow(1.0))
			_dot_tether(tag)


## Null if no tag is there.
func threat_tagged_at(point: Vector2) -> ForecastView.Threat:
	for tag: ThreatTag in tags:
		if tag.room.grow(TAP_MARGIN).has_point(point):
			return tag.threat
	return null


## Whether a shape, a shot or the ground will hit the hero where they stand. A bite is not stepped out of.
func is_hero_in_one() -> bool:
	return threats.any(_is_underfoot)


func _is_underfoot(threat: ForecastView.Threat) -> bool:
	return threat.hits and threat.kind != ForecastView.ThreatKind.BITE


func _feet() -> Vector2:
	return _frame.figures[0].at


func _ground_to_read() -> Array[Rect2]:
	var rects: Array[Rect2] = [Rect2(_feet() - FIRST_STEP, FIRST_STEP * 2.0)]
	for threat: ForecastView.Threat in threats:
		var box: Rect2 = telegraphs.box_of(threat.uid)
		if box.has_area() and maxf(box.size.x, box.size.y) <= SMALL_SHAPE:
			rects.append(box)
	return rects


## Those that hit come first. Of the copies of one blow, only one is told.
func _worth_a_tag() -> Array[ForecastView.Threat]:
	var told: Dictionary[Array, ForecastView.Threat] = {}
	var others := threats.filter(func(threat: ForecastView.Threat) -> bool: return not _is_underfoot(threat))
	for threat: ForecastView.Threat in threats.filter(_is_underfoot) + others:
		var is_idle: bool = not threat.hits and threat.kind != ForecastView.ThreatKind.SHAPE
		var blow: Array = [threat.kind, threat.owner, threat.cause.id, threat.damage]
		if not is_idle and not told.has(blow) and told.size() < MOST_TAGS:
			told[blow] = threat
	return told.values()


## The point that a threat's tag is about.
func _anchor_of(threat: ForecastView.Threat) -> Vector2:
	if _is_underfoot(threat):
		return _feet()
	var area: StageView.Area = _area_of(threat)
	if area == null:
		var biter: FigureSprite = figures.find(threat.uid)
		return _feet() if biter == null else biter.shown.at
	match area.shape:
		StageView.Shape.LINE:
			return area.origin + area.direction * area.length * 0.8
		StageView.Shape.CONE:
			return area.origin + area.direction * area.outer * 0.7
	var band: float = 0.0 if area.inner == 0.0 else (area.inner + area.outer) / 2.0
	return area.origin + area.origin.direction_to(_feet()) * band


func _area_of(threat: ForecastView.Threat) -> StageView.Area:
	for strike: StageView.Strike in _frame.strikes:
		if threat.kind == ForecastView.ThreatKind.SHAPE and strike.uid == threat.uid:
			return strike.area
	return null


## False if there is no place for it.
func _place(tag: ThreatTag, taken: Array[Rect2], view: Rect2) -> bool:
	var first: Vector2 = tag.anchor - tag.room.size / 2.0
	for step: int in MOST_TAG_STEPS + 1:
		for way: Vector2 in WAYS:
			tag.room.position = (first + way * TAG_STEP * step).round()
			if view.encloses(tag.room) and not taken.any(tag.room.intersects):
				return true
	return false


func _dot_path(threat: ForecastView.Threat) -> void:
	var last := Vector2.INF
	for index: int in range(1, threat.path.size()):
		for part: float in [0.5, 1.0]:
			var point: Vector2 = threat.path[index - 1].lerp(threat.path[index], part)
			if point.distance_to(last) >= DOT_SPACING:
				last = point
				_dots[point.round()] = true


## From a shape that lies away from its owner, back to them.
func _dot_tether(tag: ThreatTag) -> void:
	var area: StageView.Area = _area_of(tag.threat)
	var maker: FigureSprite = figures.find(tag.threat.owner) if tag.threat.has_owner else null
	if area == null or maker == null or maker.is_hero or area.origin.distance_to(maker.shown.at) < JOINED:
		return
	var from: Vector2 = maker.shown.at
	var to: Vector2 = area.origin.move_toward(from, area.outer)
	var count: int = int(from.distance_to(to) / DOT_SPACING)
	for index: int in range(2, count):
		_dots[from.lerp(to, float(index) / count).round()] = false


func _draw() -> void:
	if threats.is_empty():
		return
	for dot: Vector2 in _dots:
		var size: float = 2.0 if _dots[dot] else 1.0
		_fill(Rect2(dot - Vector2.ONE, Vector2.ONE * size).grow(1.0), Color(Colours.of.outline, 0.6))
		_fill(
			Rect2(dot - Vector2.ONE, Vector2.ONE * size),
			Colours.of.danger if _dots[dot] else Colours.of.danger_source
		)
	for tag: ThreatTag in tags:
		_draw_leader(tag)
	if threats.any(
		func(threat: ForecastView.Threat) -> bool: return threat.kind != ForecastView.ThreatKind.BITE
	):
		_draw_feet()
	for tag: ThreatTag in tags:
		tag.draw_plate(self)
	for tag: ThreatTag in tags:
		tag.draw_words(self)


func _draw_leader(tag: ThreatTag) -> void:
	var from: Vector2 = tag.anchor.clamp(tag.room.position, tag.room.end)
	var colour: Color = Colours.of.danger if tag.is_urgent else Colours.of.muted
	for pixel: Vector2i in Geometry2D.bresenham_line(Vector2i(from), Vector2i(tag.anchor)):
		_fill(Rect2(pixel, Vector2.ONE), colour)


## A whole ring for safe feet. In a threat it bristles, so that colour is not all that tells.
func _draw_feet() -> void:
	var is_in: bool = is_hero_in_one()
	var pixels: Dictionary[Vector2, bool] = {}
	for index: int in 64:
		var way := Vector2.from_angle(index * TAU / 64.0)
		# The back of the ring is behind the legs.
		if way.y < -0.7:
			continue
		var length: int = 1 + int(is_in) * (int(SPIKE) if index % 8 == 0 else 1)
		for out: int in length:
			pixels[(_feet() + way * FOOT_RING + way * out).floor()] = true
	for pixel: Vector2 in pixels:
		_fill(Rect2(pixel, Vector2.ONE).grow(1.0), Colours.of.highlight if is_in else Colours.of.outline)
	for pixel: Vector2 in pixels:
		_fill(Rect2(pixel, Vector2.ONE), Colours.of.danger if is_in else Colours.of.friend)


func _fill(rect: Rect2, colour: Color) -> void:
	draw_texture_rect(preloader.atlas.white, rect, false, colour)
