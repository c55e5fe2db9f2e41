class_name PickupLayer
extends Node2D
## Pickups: they arc out of what dropped them, glint where they lie, and fly to the hero.

const ARC_SECONDS: float = 0.45
const ARC_HEIGHT: float = 20.0
const FLIGHT_SECONDS: float = 0.28
const TAP_REACH: float = 14.0
## The height of the shaft of light over gear, so that rarity is not told by colour alone.
const SHAFTS: Dictionary[ItemView.Rarity, int] = {
	ItemView.Rarity.COMMON: 0, ItemView.Rarity.FINE: 18, ItemView.Rarity.RARE: 30, ItemView.Rarity.RELIC: 46
}


class Piece:
	var shown: StageView.Pickup
	## Null for coin, which spins.
	var icon: Texture2D
	var from: Vector2
	var at: Vector2
	var age: float = ARC_SECONDS
	## Seconds since it was taken, or below 0.
	var flown: float = -1.0


@export var preloader: ArtPreloader

var _pieces: Dictionary[int, Piece] = {}
var _time: float = 0.0

@onready var _white: Texture2D = preloader.atlas.white


func clear() -> void:
	_pieces.clear()
	queue_redraw()


func show_pickups(pickups: Array[StageView.Pickup]) -> void:
	var present: Dictionary[int, bool] = {}
	for pickup: StageView.Pickup in pickups:
		present[pickup.uid] = true
		if not _pieces.has(pickup.uid):
			var piece := Piece.new()
			piece.at = pickup.at
			if pickup.kind != StageView.LootKind.COIN:
				piece.icon = preloader.icon(StageView.LOOT_KIND_NAMES[pickup.kind], pickup.id)
			_pieces[pickup.uid] = piece
		_pieces[pickup.uid].shown = pickup
	for uid: int in _pieces.keys():
		if not present.has(uid) and _pieces[uid].flown < 0.0:
			_pieces.erase(uid)
			queue_redraw()


func throw(uid: int, from: Vector2, delay: float) -> void:
	if _pieces.has(uid):
		_pieces[uid].from = from
		_pieces[uid].age = -delay - randf() * 0.1


## Call it before the pickups that lack this one are shown.
func collect(uid: int) -> void:
	if _pieces.has(uid):
		_pieces[uid].flown = 0.0
		_pieces[uid].from = _pieces[uid].at


func advance(delta: float, hero: Vector2) -> void:
	_time += delta
	for uid: int in _pieces.keys():
		var piece: Piece = _pieces[uid]
		piece.age += delta
		if piece.flown >= FLIGHT_SECONDS:
			_pieces.erase(uid)
		elif piece.flown >= 0.0:
			piece.flown += delta
			var share: float = minf(piece.flown / FLIGHT_SECONDS, 1.0)
			piece.at = (
				piece.from.lerp(hero, share * share) + Vector2.UP * (sin(share * PI) * 10.0 + share * 6.0)
			)
		elif piece.age < ARC_SECONDS:
			var share: float = maxf(piece.age, 0.0) / ARC_SECONDS
			piece.at = piece.from.lerp(piece.shown.at, share) + Vector2.UP * sin(share * PI) * ARC_HEIGHT
		else:
			piece.at = piece.at.lerp(piece.shown.at, minf(delta * 30.0, 1.0))
		queue_redraw()


func add_lights(lights: Array[MovingLight]) -> void:
	for piece: Piece in _pieces.values():
		if piece.shown.rarity != ItemView.Rarity.COMMON and piece.age > 0.0:
			var colour := Color(Colours.of.rarity(piece.shown.rarity), 0.45)
			lights.append(MovingLight.new(piece.at, colour, 28.0))


## The nearest to a tap, or null. Coin answers no tap.
func pickup_at(point: Vector2) -> StageView.Pickup:
	var found: StageView.Pickup = null
	var nearest: float = TAP_REACH
	for piece: Piece in _pieces.values():
		var distance: float = point.distance_to(piece.at + Vector2(0.0, -6.0))
		if piece.icon != null and piece.flown < 0.0 and distance < nearest:
			nearest = distance
			found = piece.shown
	return found


func _draw() -> void:
	if _pieces.is_empty():
		return
	var seen: Rect2 = (get_global_transform_with_canvas().affine_inverse() * get_viewport_rect()).grow(48.0)
	var pieces: Array[Piece] = []
	var lying: Array[Piece] = []
	for piece: Piece in _pieces.values():
		if piece.age >= 0.0 and seen.has_point(piece.at):
			pieces.append(piece)
			if piece.age >= ARC_SECONDS and piece.flown < 0.0:
				lying.append(piece)
	for piece: Piece in lying:
		_draw_ground(piece)
	for piece: Piece in pieces:
		if piece.icon == null:
			preloader.coin.draw(self, piece.at + Vector2(0.0, -3.0), _time + piece.shown.uid * 0.13)
	for piece: Piece in pieces:
		if piece.icon != null:
			var size: Vector2 = piece.icon.get_size()
			var bob: float = sin(_time * 3.0 + piece.shown.uid)
			draw_texture(piece.icon, (piece.at - Vector2(size.x / 2.0, size.y + bob)).round())
	var glint: Clip = preloader.impacts["glint"]
	for piece: Piece in lying:
		var time: float = fmod(_time + piece.shown.uid * 0.61, 2.6 - SHAFTS[piece.shown.rarity] * 0.04)
		if piece.icon != null and time < glint.seconds:
			glint.draw(self, piece.at + Vector2(4.0, -12.0), time, _glint_of(piece.shown.rarity))


func _glint_of(rarity: ItemView.Rarity) -> Color:
	return Colours.of.highlight if rarity == ItemView.Rarity.COMMON else Colours.of.rarity(rarity)


func _draw_ground(piece: Piece) -> void:
	var at: Vector2 = piece.at.round()
	var half: float = 2.0 if piece.icon == null else 5.0
	_fill(Rect2(at.x - half, at.y, half * 2.0, 2.0), Color(Colours.of.shadow, 0.45))
	var height: float = SHAFTS[piece.shown.rarity]
	if height == 0.0:
		return
	var colour := Color(Colours.of.rarity(piece.shown.rarity), 0.24 + 0.05 * sin(_time * 4.0))
	for step: int in 3:
		var tall: float = roundf(height * (1.0 - step * 0.25))
		_fill(Rect2(at.x - 1.0 - step * 2.0, at.y - tall, 2.0 + step * 4.0, tall + 1.0), colour)


func _fill(rect: Rect2, colour: Color) -> void:
	draw_texture_rect(_white, rect, false, colour)
