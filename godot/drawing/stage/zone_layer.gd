class_name ZoneLayer
extends Node2D
## Lingering ground: a rim at the true radius, strewn with the zone's own sprites.
## Each look has a low, open drawing for the hero's ground, and a solid one for ground that hurts.

const FADING_TICKS: float = 15.0
const STAGGER_SECONDS: float = 0.37
const GROWING_SECONDS: float = 0.25
const GOLDEN_ANGLE: float = 2.39996
## Square pixels of ground to each sprite.
const ROOM_FOR_ONE: float = 330.0
## The rim tells the size, so the sprites need only tell the kind.
const MOST_OWN: int = 5
## Of all the hero's zones together, though each has one.
const MOST_OWN_IN_ALL: int = 24
const MOST_HOSTILE: int = 6
## Played where a monster is about to come up.
const RISING: String = "rising"
const LIFT := Vector2(0.0, -2.0)


class Patch:
	var shown: StageView.Zone
	var clip: Clip
	## Null for the hero's own, which `OwnGround` edges.
	var rim: MaskAtlas.PlacedMask
	var born: float
	## Where its sprites lie once it has grown, from its middle.
	var spots: PackedVector2Array
	## Null if it gives none.
	var light: MovingLight


@export var preloader: ArtPreloader
@export var telegraphs: Telegraphs

var _patches: Dictionary[int, Patch] = {}
var _rims: Dictionary[StageView.Bearing, AreaMark] = {}
var _own := OwnGround.new()
## How many sprites each of the hero's zones may show.
var _own_sprites: int = MOST_OWN
var _time: float = 0.0
var _tick: float = 0.0
var _has_ticked: bool = false
var _has_rested: bool = false


func _ready() -> void:
	_own.show_behind_parent = true
	add_child(_own)
	# One layer to a bearing lets equal rims share a draw call. Threats lie on top.
	for bearing: StageView.Bearing in [StageView.Bearing.AID, StageView.Bearing.THREAT]:
		var rims := AreaMark.new()
		rims.show_bearing(bearing)
		rims.ink.g = 0.55
		rims.show_behind_parent = bearing != StageView.Bearing.THREAT
		rims.draw.connect(_draw_rims.bind(bearing))
		telegraphs.masks.repacked.connect(rims.queue_redraw)
		add_child(rims)
		_rims[bearing] = rims


func show_zones(zones: Array[StageView.Zone]) -> void:
	_has_ticked = true
	if zones.size() == _patches.size() and zones.all(_is_shown):
		return
	var patches: Dictionary[int, Patch] = {}
	var own: Array[Patch] = []
	for zone: StageView.Zone in zones:
		var known: Patch = _patches.get(zone.uid)
		patches[zone.uid] = known if _is_shown(zone) else _strew(zone, _time if known == null else known.born)
		if zone.bearing == StageView.Bearing.OWN:
			own.append(patches[zone.uid])
	_own.show_patches(own)
	_own_sprites = maxi(floori(MOST_OWN_IN_ALL / maxf(own.size(), 1.0)), 1)
	_patches = patches
	queue_redraw()
	for rims: AreaMark in _rims.values():
		rims.queue_redraw()


func advance(delta: float, tick: float) -> void:
	_time += delta
	_tick = tick
	# Its pictures change far more slowly than frames pass, so it sits out a tick's frame, but never two on end.
	_has_rested = _has_ticked and not _has_rested
	_has_ticked = false
	if not _patches.is_empty() and not _has_rested:
		queue_redraw()


func add_lights(lights: Array[MovingLight]) -> void:
	for patch: Patch in _patches.values():
		if patch.light != null:
			lights.append(patch.light)


## Null if there is none.
func zone_at(point: Vector2) -> StageView.Zone:
	for patch: Patch in _patches.values():
		if point.distance_to(patch.shown.at) <= patch.shown.radius:
			return patch.shown
	return null


func _is_shown(zone: StageView.Zone) -> bool:
	var known: Patch = _patches.get(zone.uid)
	if known == null:
		return false
	var was: StageView.Zone = known.shown
	return (
		was.ends == zone.ends
		and was.at == zone.at
		and was.radius == zone.radius
		and was.id == zone.id
		and was.bearing == zone.bearing
	)


func _strew(zone: StageView.Zone, born: float) -> Patch:
	var patch := Patch.new()
	patch.shown = zone
	var look: String = Words.look_of("zone", zone.id)
	var is_threat: bool = zone.bearing == StageView.Bearing.THREAT
	patch.clip = preloader.hostile_zones[look] if is_threat else preloader.zones[look]
	if zone.bearing != StageView.Bearing.OWN:
		patch.rim = telegraphs.masks.ring(0.0, zone.radius)
	patch.born = born
	if patch.clip.art.has_glow():
		patch.light = MovingLight.new(zone.at, Color(patch.clip.art.glow, 0.4), zone.radius + 20.0)
	var reach: float = maxf(zone.radius - patch.clip.size.x * 0.4, 0.0)
	var most: int = MOST_HOSTILE if is_threat else MOST_OWN
	var count: int = clampi(roundi(PI * zone.radius * zone.radius / ROOM_FOR_ONE), 1, most)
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
		if patch.clip.speed == 0.0:
			_draw_uneven(patch, corner, grown, tint)
			continue
		var frame: float = _time * patch.clip.speed
		var stagger: float = STAGGER_SECONDS * patch.clip.speed
		for spot: Vector2 in _spots_of(patch):
			draw_texture(textures[int(frame) % textures.size()], (corner + spot * grown).round(), tint)
			frame += stagger


func _spots_of(patch: Patch) -> PackedVector2Array:
	var is_cut: bool = patch.rim == null and patch.spots.size() > _own_sprites
	return patch.spots.slice(0, _own_sprites) if is_cut else patch.spots


## Apart from `_draw`, so that a zone whose frames are all alike pays nothing for each spot.
func _draw_uneven(patch: Patch, corner: Vector2, grown: float, tint: Color) -> void:
	var textures: Array[Texture2D] = patch.clip.textures
	var time: float = _time
	for spot: Vector2 in _spots_of(patch):
		var frame: int = patch.clip.timing.frames_by(time) % textures.size()
		draw_texture(textures[frame], (corner + spot * grown).round(), tint)
		time += STAGGER_SECONDS


func _draw_rims(bearing: StageView.Bearing) -> void:
	for patch: Patch in _patches.values():
		if patch.shown.bearing == bearing:
			_rims[bearing].draw_texture(
				patch.rim, patch.shown.at.round() + patch.rim.corner, _rims[bearing].ink
			)
