class_name CharmRow
extends Control
## The charms held, with a pip for each rank. One is framed while its condition holds, and hops when it
## goes off. An offer that waits for a lull has the last tile.

const OFFER := preload("res://ui/icons/star.png")
const TILE := Vector2(22, 26)
const PIP := Vector2(4, 2)
const PULSE_SECONDS := 0.2
## A charm that goes off on every hit would never come down.
const REST_SECONDS := 0.15
const BOB_SECONDS := 0.45

## The HUD's.
var atlas: Atlas
## By charm, in the order that they were taken.
var ranks: Dictionary[String, int] = {}
var lit: Array[String] = []
var is_offer_waiting := false

var _picks: Array[String] = []
## A node to a charm, so that one pulse does not draw the whole row again.
var _tiles: Dictionary[String, Node2D] = {}
var _offer := Node2D.new()
## Seconds since each pulse began, until its rest is over.
var _pulses: Dictionary[String, float] = {}
var _clock := 0.0


func _init() -> void:
	_offer.hide()
	_offer.draw.connect(_draw_offer)
	add_child(_offer, false, INTERNAL_MODE_BACK)
	resized.connect(_lay_out)


func _process(delta: float) -> void:
	_clock += delta
	_offer.position.y = floorf(fmod(_clock / BOB_SECONDS, 2.0))
	for charm: String in _pulses.keys():
		var was_up := is_pulsing(charm)
		_pulses[charm] += delta
		if was_up != is_pulsing(charm) and charm in _tiles:
			_tiles[charm].queue_redraw()
		if _pulses[charm] >= PULSE_SECONDS + REST_SECONDS:
			_pulses.erase(charm)


func show_status(status: HudView.Status) -> void:
	if status.charms != _picks or status.is_offer_waiting != is_offer_waiting:
		_picks = status.charms
		is_offer_waiting = status.is_offer_waiting
		_deal_tiles()
	if status.lit != lit:
		for charm in _tiles:
			if (charm in lit) != (charm in status.lit):
				_tiles[charm].queue_redraw()
		lit = status.lit


func pulse(charm: String) -> void:
	if charm in _tiles and charm not in _pulses:
		_pulses[charm] = 0.0
		_tiles[charm].queue_redraw()


func is_pulsing(charm: String) -> bool:
	return _pulses.get(charm, INF) < PULSE_SECONDS


## Where its tiles are, on the screen.
func used_rect() -> Rect2:
	return Rect2(global_position, Vector2(_pitch() * (_count() - 1) + TILE.x, size.y))


## The charm nearest to a point of the screen, or "" for the offer.
func charm_at(point: Vector2) -> String:
	var index := clampi(floori((point.x - global_position.x) / _pitch()), 0, _count() - 1)
	return ranks.keys()[index] if index < ranks.size() else ""


func _count() -> int:
	return ranks.size() + int(is_offer_waiting)


# More than fit overlap like a hand of cards, since a second row would cover the fight.
func _pitch() -> float:
	return clampf(floorf((size.x - TILE.x) / maxf(_count() - 1.0, 1.0)), 1.0, TILE.x + 1.0)


func _deal_tiles() -> void:
	for tile: Node2D in _tiles.values():
		tile.free()
	_tiles.clear()
	ranks.clear()
	for charm in _picks:
		ranks[charm] = ranks.get(charm, 0) + 1
	for charm in ranks:
		_tiles[charm] = Node2D.new()
		_tiles[charm].draw.connect(_draw_charm.bind(charm, atlas.of(Art.icon("charm", charm))))
		add_child(_tiles[charm])
	_offer.visible = is_offer_waiting
	visible = _count() > 0
	_lay_out()


func _lay_out() -> void:
	var left := 0.0
	for tile: Node2D in _tiles.values() + [_offer]:
		tile.position.x = left
		left += _pitch()


func _draw_charm(charm: String, icon: Texture2D) -> void:
	var tile := _tiles[charm]
	var is_up := is_pulsing(charm)
	var is_lit := charm in lit
	_draw_plate(
		tile,
		Colours.of.charm_firing if is_lit else Color.TRANSPARENT,
		Colours.of.trough if is_up or is_lit else Colours.of.plate
	)
	var tint := Color.WHITE if is_lit or is_up else Colours.of.tint_charm_resting
	if is_up and Settings.current().flashes:
		tint = Colours.of.tint_charm_firing
	if icon != null:
		tile.draw_texture(icon, Vector2(1.0, -1.0 if is_up else 1.0), tint)
	var left := ceilf((TILE.x - ranks[charm] * (PIP.x + 1.0)) / 2.0)
	for rank in ranks[charm]:
		var pip := Rect2(Vector2(left + rank * (PIP.x + 1.0), TILE.y - PIP.y - 2.0), PIP)
		tile.draw_texture_rect(
			atlas.white, pip, false, Colours.of.ready if is_lit or is_up else Colours.of.muted
		)


func _draw_offer() -> void:
	_draw_plate(_offer, Colours.of.highlight, Colours.of.outline)
	_offer.draw_texture(atlas.of(OFFER), ((TILE - OFFER.get_size()) / 2.0).floor())
	_offer.draw_texture(atlas.of(Marks.NEW), Vector2(TILE.x - Marks.NEW.get_width() + 1.0, -1.0))


func _draw_plate(tile: Node2D, frame: Color, fill: Color) -> void:
	var plate := Rect2(Vector2.ZERO, TILE)
	if frame.a > 0.0:
		tile.draw_texture_rect(atlas.white, plate, false, frame)
		plate = plate.grow(-1.0)
	tile.draw_texture_rect(atlas.white, plate, false, fill)
