class_name StagePicker
extends RefCounted
## Finds what a tap on the stage means. At any zoom, nothing is a smaller target than a button.

const REACH := Hud.LEAST_TARGET / 2.0
## From the top of a head to the middle of the badges over it, in art pixels.
const BADGES := 14.0

var _game: Game
var _stage: Stage


func _init(game: Game, stage: Stage) -> void:
	_game = game
	_stage = stage


## The nearest figure, by its body or its badges, or shot. Null if there is none.
func mover_at(point: Vector2) -> RefCounted:
	var frame := _stage.shown_frame()
	var under := _stage.figure_at(point)
	var gaps: Dictionary[RefCounted, float] = {}
	for figure in frame.figures:
		var height := float(Art.body_rect(figure.id).size.y)
		var gap := _gap(point, figure.at + Vector2.UP * height / 2.0)
		var has_rank := not figure.elite.is_empty() or not figure.veteran.is_empty()
		if figure.has_key or has_rank or not figure.statuses.is_empty():
			gap = minf(gap, _gap(point, figure.at + Vector2.UP * (height + BADGES)))
		# A large body reaches further from its middle.
		gaps[figure] = minf(gap, REACH) if under != null and under.uid == figure.uid else gap
	for shot in frame.shots:
		gaps[shot] = _gap(point, shot.at + ShotLayer.HEIGHT)
	return _nearest(gaps)


## The soonest threat whose shape covers the point, or null.
func shape_at(point: Vector2) -> ForecastView.Threat:
	for threat in _game.forecast():
		if threat.kind != ForecastView.ThreatKind.SHAPE:
			continue
		var mask := _game.strike_mask(threat.uid)
		var pixel := Vector2i(_stage.world_position_of(point).floor()) - mask.corner
		var is_within := Rect2i(Vector2i.ZERO, mask.size).has_point(pixel)
		if is_within and mask.pixels[(pixel.y * mask.size.x + pixel.x) * 2] > 0:
			return threat
	return null


## The nearest pickup, prop or mark of a wave, or null. Debris is only ground.
func thing_at(point: Vector2) -> RefCounted:
	var gaps: Dictionary[RefCounted, float] = {}
	for rising in _stage.shown_frame().risings:
		gaps[rising] = _gap(point, rising.at)
	for prop in _game.props():
		if not prop.is_broken:
			gaps[prop] = _gap(point, FloorGrid.centre_of(prop.cell))
	for pickup in _stage.shown_frame().pickups:
		gaps[pickup] = _gap(point, pickup.at)
	var found := _nearest(gaps)
	return found if found != null else _stage.pickup_at(point)


## The nearest of these glyphs that the hero has seen, or "".
func glyph_at(point: Vector2, glyphs: String) -> String:
	var rows := _game.floor_rows()
	var map := _game.floor_map()
	var found := ""
	var least := REACH
	for y in map.size.y:
		for x in map.size.x:
			if map.cells[y * map.size.x + x] == 0 or rows[y][x] not in glyphs:
				continue
			var gap := _gap(point, FloorGrid.centre_of(Vector2i(x, y)))
			if gap <= least:
				found = rows[y][x]
				least = gap
	return found


func _gap(point: Vector2, world_position: Vector2) -> float:
	var way := (_stage.screen_position_of(world_position) - point).abs()
	return maxf(way.x, way.y)


func _nearest(gaps: Dictionary[RefCounted, float]) -> RefCounted:
	var found: RefCounted = null
	for thing in gaps:
		if gaps[thing] <= REACH and (found == null or gaps[thing] <= gaps[found]):
			found = thing
	return found
