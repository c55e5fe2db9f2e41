extends RunCase
## A tap on the map walks the hero there, and stops at any danger.

const FAR := 12.0


func before_each():
	timeout_seconds = 120.0
	await super()


func test_a_tap_on_the_map_walks_there_and_the_world_waits_again():
	await show_game(game_where(_can_walk_back))
	var goal := _entry_of(game)
	await _tap_map(goal)
	await until(func(): return game.status().cell.distance_to(goal) < 2.0, "the hero to arrive")
	await seconds(0.5)
	await assert_waits()


func test_a_touch_ends_the_walk():
	await show_game(game_where(_can_walk_back))
	var began := tick()
	await _tap_map(_entry_of(game))
	await until(func(): return tick() > began + 3, "the walk to begin")
	await thumb.tap(OPEN_GROUND)
	await frames(5)
	await assert_waits()
	assert_gt(game.status().cell.distance_to(_entry_of(game)), 3.0)


func test_no_walk_begins_in_a_fight_and_the_pad_says_why():
	await show_game(game_where(func(g): return _is_fighting(g) and g.status().offer.is_empty()))
	var began := tick()
	await _tap_map(_entry_of(game))
	await seconds(0.6)
	assert_eq(tick(), began)
	assert_eq(pad.get_node("%Refusal").text, MapWalk.REASONS[ForecastView.Halt.DANGER])


func _tap_map(cell: Vector2i):
	await thumb.tap_control(pad.map)
	await until_risen(screen.sheets.map)
	var map: FloorMap = screen.sheets.map.get_node("%FloorMap")
	await thumb.tap(map.global_position + map.point_of(cell))


func _is_fighting(tried: Game) -> bool:
	var frame := tried.frame()
	return (
		frame.has_target and frame.figures.slice(1).any(func(foe): return foe.doing == StageView.Doing.WINDUP)
	)


func _entry_of(tried: Game) -> Vector2i:
	var rows := tried.floor_rows()
	var index := "".join(rows).find("<")
	return Vector2i(index % rows[0].length(), index / rows[0].length())


# The way back from the first fight is known, and nothing lives on it.
func _can_walk_back(tried: Game) -> bool:
	var status := tried.status()
	if not tried.events().any(func(event): return event is RunEvent.Took) or not status.offer.is_empty():
		return false
	var entry := _entry_of(tried)
	return status.cell.distance_to(entry) > FAR and tried.travel(entry).halt == ForecastView.Halt.NONE
