class_name Zones
extends Node2D
## Lingering ground: a rim at the true radius, strewn with the zone's own sprites.

const FADING_TICKS: float = 15.0
const GROWING_SECONDS: float = 0.25
const GOLDEN_ANGLE: float = 2.39996
## Square pixels of ground to each sprite.
const ROOM_FOR_ONE: float = 330.0

var _zones: Array = []
var _born: Dictionary[int, float] = {}
var _discs: Dictionary[float, Texture2D] = {}
var _rims: Dictionary[String, AreaMark] = {}
var _time: float = 0.0
var _tick: float = 0.0


func _ready() -> void:
	# One layer to a bearing lets equal rims share a draw call. Threats lie on top.
	for bearing: String in ["own", "aid", "threat"]:
		var rims := AreaMark.new()
		rims.show_bearing(bearing)
		rims.paint(&"body", 0.55)
		rims.show_behind_parent = bearing != "threat"
		rims.draw.connect(_draw_rims.bind(bearing))
		add_child(rims)
		_rims[bearing] = rims


## `mask_of` takes an area.
func show_zones(zones: Array, looks: Looks, mask_of: Callable) -> void:
	var born: Dictionary[int, float] = {}
	for zone: Dictionary in zones:
		born[zone.uid] = _born.get(zone.uid, _time)
		zone.look = looks.of("zone", zone.id)
		if not _discs.has(zone.radius):
			var disc: Dictionary = {
				"shape": "ring",
				"origin": Vector2.ZERO,
				"direction": Vector2.RIGHT,
				"inner": 0.0,
				"outer": zone.radius
			}
			var mask: Dictionary = mask_of.call(disc)
			_discs[zone.radius] = ImageTexture.create_from_image(mask.image)
	zones.sort_custom(func(a: Dictionary, b: Dictionary) -> bool: return [a.id, a.uid] < [b.id, b.uid])
	_zones = zones
	if born != _born:
		queue_redraw()
		for rims: AreaMark in _rims.values():
			rims.queue_redraw()
	_born = born


func advance(delta: float, tick: float) -> void:
	_time += delta
	_tick = tick
	if not _zones.is_empty():
		queue_redraw()


func add_lights(lights: Array) -> void:
	for zone: Dictionary in _zones:
		if Tones.GLOWS.has(zone.look):
			var colour := Color(Tones.GLOWS[zone.look], 0.4)
			lights.append({"position": zone.at, "colour": colour, "radius": zone.radius + 20.0})


func zone_at(point: Vector2) -> Dictionary:
	for zone: Dictionary in _zones:
		if point.distance_to(zone.at) <= zone.radius:
			return {"kind": "zone", "id": zone.id, "uid": zone.uid}
	return {}


func _draw() -> void:
	for zone: Dictionary in _zones:
		var clip: Clip = Clip.zone(zone.look)
		var grown: float = clampf((_time - _born[zone.uid]) / GROWING_SECONDS, 0.3, 1.0)
		var tint := Color(1.0, 1.0, 1.0, clampf((zone.ends - _tick) / FADING_TICKS, 0.3, 0.9))
		var reach: float = maxf(zone.radius - clip.size.x * 0.4, 0.0) * grown
		var count: int = clampi(roundi(PI * zone.radius * zone.radius / ROOM_FOR_ONE), 1, 14)
		if count < 3 or clip.size.x > 16.0:
			clip.draw(self, zone.at, _time, tint)
			continue
		for index: int in count:
			var spot := (
				Vector2.from_angle(index * GOLDEN_ANGLE + zone.uid) * reach * sqrt((index + 0.5) / count)
			)
			clip.draw(self, zone.at + spot + Vector2(0.0, -2.0), _time + index * 0.37, tint)


func _draw_rims(bearing: String) -> void:
	for zone: Dictionary in _zones:
		if zone.bearing == bearing:
			var disc: Texture2D = _discs[zone.radius]
			_rims[bearing].draw_texture(disc, zone.at.round() - (disc.get_size() / 2.0).floor())
