extends RefCounted
## What is true of a waiting frame, from the state and from playing on. It reads nothing that the frame draws.

const WAYS := ["right", "down-right", "down", "down-left", "left", "up-left", "up", "up-right"]
const OPEN := ".~%&<>_"
## A way out may take this many pixels. From safety, one step is judged.
const ESCAPES := [12.0, 20.0, 28.0, 36.0, 44.0]
const STEP := 20.0
## The hero's radius and an ordinary shot's.
const SHOT_REACH := 9.0
const SHOT_AHEAD := 80.0
const LONGEST_FLIGHT := 120


## A telegraph or a shot is on its way, and the hero has no guard or veil to make light of it.
static func has_threat(frame: StageView.Frame) -> bool:
	var statuses := frame.figures[0].statuses
	var is_there := not _threats(frame.strikes).is_empty() or not _hostile_shots(frame).is_empty()
	return is_there and "guard" not in statuses and "veil" not in statuses


## It plays `game` on.
static func of(game: Game, stage: Stage) -> Dictionary:
	var frame := game.frame()
	var status := game.status()
	var is_shown_foe := func(figure):
		var on_screen := stage.get_viewport_rect().has_point(stage.screen_position_of(figure.at))
		return figure.side == StageView.Faction.MONSTER and on_screen
	var is_covered := _is_covered(game, frame, status.at)
	var is_threatened := is_covered or _is_in_a_line(frame, status.at)
	var safe := WAYS.filter(func(way): return _is_safe(game, frame, WAYS.find(way), is_threatened))
	return {
		"where": "%s %d %s" % [status.world, status.depth, status.class_id],
		"has_boss": status.boss != null,
		"foes": frame.figures.filter(is_shown_foe).size(),
		"safe": safe,
		"hit": is_covered or _is_shot(game, frame),
	}


static func _threats(shapes: Array) -> Array:
	return shapes.filter(func(shape): return shape.bearing == StageView.Bearing.THREAT)


static func _hostile_shots(frame: StageView.Frame) -> Array:
	return frame.shots.filter(func(shot): return shot.side != StageView.Faction.HERO)


static func _is_covered(game: Game, frame: StageView.Frame, point: Vector2) -> bool:
	for strike: StageView.Strike in _threats(frame.strikes):
		var mask := game.strike_mask(strike.uid)
		var pixel := Vector2i(point.floor()) - mask.corner
		if (
			Rect2i(Vector2i.ZERO, mask.size).has_point(pixel)
			and mask.pixels[(pixel.y * mask.size.x + pixel.x) * 2]
		):
			return true
	return _threats(frame.zones).any(func(zone): return point.distance_to(zone.at) <= zone.radius)


static func _is_in_a_line(frame: StageView.Frame, point: Vector2) -> bool:
	var is_near := func(shot):
		var end: Vector2 = shot.at + shot.direction * SHOT_AHEAD
		return point.distance_to(Geometry2D.get_closest_point_to_segment(point, shot.at, end)) < SHOT_REACH
	return _hostile_shots(frame).any(is_near)


static func _is_safe(game: Game, frame: StageView.Frame, way: int, is_threatened: bool) -> bool:
	var rows := game.floor_rows()
	for far: float in ESCAPES:
		var point := frame.figures[0].at + Vector2.from_angle(way * TAU / WAYS.size()) * far
		var cell := Vector2i(point / Core.CELL)
		if rows[cell.y][cell.x] not in OPEN:
			return false
		var is_clear := not _is_covered(game, frame, point) and not _is_in_a_line(frame, point)
		if is_clear if is_threatened else far >= STEP:
			return is_clear
	return false


# Stands until the shots that are now in the air have ended.
static func _is_shot(game: Game, frame: StageView.Frame) -> bool:
	var flying := _hostile_shots(frame).map(func(shot): return shot.uid)
	var is_hero_hurt := func(event): return event is RunEvent.Hurt and event.actor == Core.HERO
	for _tick in LONGEST_FLIGHT:
		var before := game.frame().shots.filter(func(shot): return shot.uid in flying)
		if before.is_empty() or not game.is_running():
			break
		var events := game.step(Vector2.ZERO)
		var after := game.frame().shots.map(func(shot): return shot.uid)
		var feet := frame.figures[0].at
		var has_hit := func(shot):
			return shot.uid not in after and shot.at.distance_to(feet) < 2.0 * SHOT_REACH
		if events.any(is_hero_hurt) and before.any(has_hit):
			return true
	return false
