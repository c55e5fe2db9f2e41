class_name ZoneLayer
extends Node2D
## Lingering ground: a rim at the true radius, strewn with the zone's own sprites.

const FADING_TICKS: float = 15.0
const GROWING_SECONDS: float = 0.25
const GOLDEN_ANGLE: float = 2.39996
## Square pixels of ground to each sprite.
const ROOM_FOR_ONE: float = 330.0
const LIFT := Vector2(0.0, -2.0)


class Patch:
	## Its entry in `Game.frame()`.
	var shown: Dictionary
	var clip: Clip
	var rim: MaskAtlas.Mask
	var born: float
	## Where its sprites lie once it has grown, from its middle.
	var spots: PackedVector2Array
	## Empty if it gives none.
	var light: Dictionary


@export var preloader: ArtPreloader
@export var telegraphs: Telegraphs

var _shown: Array = []
var _patches: Dictionary[int, Patch] = {}
var _rims: Dictionary[String, AreaMark] = {}
var _time: float = 0.0
var _tick: float = 0.0


func _ready() -> void:
	# One layer to a bearing lets equal rims share a draw call. Threats lie on top.
	for bearing: String in ["own", "aid", "threat"]:
		var rims := AreaMark.new()
		rims.show_bearing(bearing)
		rims.ink.g = 0.55
		rims.show_behind_parent = bearing != "threat"
		rims.draw.connect(_draw_rims.bind(bearing))
		telegraphs.masks.repacked.connect(rims.queue_redraw)
		add_child(rims)
		_rims[bearing] = rims


func show_zones(zones: Array, looks: LookCache) -> void:
	if zones == _shown:
		return
	_shown = zones
	var before: Dictionary[int, Patch] = _patches
	_patches = {}
	for zone: Dictionary in zones:
		var known: Patch = before.get(zone.uid)
		if known != null and known.shown == zone:
			_patches[zone.uid] = known
		else:
			_patches[zone.uid] = _strew(
				zone, looks.of("zone", zone.id), _time if known == null else known.born
			)
	queue_redraw()
	for rims: AreaMark in _rims.values():
		rims.queue_redraw()


func advance(delta: float, tick: float) -> void:
	_time += delta
	_tick = tick
	if not _patches.is_empty():
		queue_redraw()


func add_lights(lights: Array) -> void:
	for patch: Patch in _patches.values():
		if not patch.light.is_empty():
			lights.append(patch.light)


func zone_at(point: Vector2) -> Dictionary:
	for zone: Dictionary in _shown:
		if point.distance_to(zone.at) <= zone.radius:
			return {"kind": "zone", "id": zone.id, "uid": zone.uid}
	return {}


func _strew(zone: Dictionary, look: String, born: float) -> Patch:
	var patch := Patch.new()
	patch.shown = zone
	patch.clip = preloader.zones[look]
	patch.rim = telegraphs.masks.ring(0.0, zone.radius)
	patch.born = born
	if Palette.GLOWS.has(look):
		patch.light = {
			"position": zone.at, "colour": Color(Palette.GLOWS[look], 0.4), "radius": zone.radius + 20.0
		}
	var reach: float = maxf(zone.radius - patch.clip.size.x * 0.4, 0.0)
	var count: int = clampi(roundi(PI * zone.radius * zone.radius / ROOM_FOR_ONE), 1, 14)
	if count < 3 or patch.clip.size.x > 16.0:
		patch.spots.append(Vector2.ZERO)
		return patch
	for index: int in count:
		var way := Vector2.from_angle(index * GOLDEN_ANGLE + zone.uid)
		patch.spots.append(way * reach * sqrt((index + 0.5) / count) + LIFT)
	return patch


func _draw() -> void:
	for patch: Patch in _patches.values():
		var textures: Array[Texture2D] = patch.clip.textures
		var grown: float = clampf((_time - patch.born) / GROWING_SECONDS, 0.3, 1.0)
		var tint := Color(1.0, 1.0, 1.0, clampf((patch.shown.ends - _tick) / FADING_TICKS, 0.3, 0.9))
		var corner: Vector2 = patch.shown.at - patch.clip.size / 2.0
		var frame: float = _time * patch.clip.speed
		var stagger: float = 0.37 * patch.clip.speed
		for spot: Vector2 in patch.spots:
			draw_texture(textures[int(frame) % textures.size()], (corner + spot * grown).round(), tint)
			frame += stagger


func _draw_rims(bearing: String) -> void:
	for patch: Patch in _patches.values():
		if patch.shown.bearing == bearing:
			_rims[bearing].draw_texture(
				patch.rim, patch.shown.at.round() + patch.rim.corner, _rims[bearing].ink
			)
