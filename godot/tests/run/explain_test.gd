extends RunCase
## A tap on any mark says what it is, and no explanation costs a step.

const GLYPHS := {">": "Stairs", "<": "The way in", "=": "Seal", "+": "Gate", "%": "Mire"}


func before_each():
	timeout_seconds = 120.0
	await super()


func test_the_gauges_are_explained_without_time_passing():
	await show_game(new_game(1, "emberwright"))
	var vitals := screen.hud.get_node("%Vitals")
	var says := {
		"%Health": " health", "%Level": "Level 1", "%Heat": "Heat", "%Coin": "Coin", "%Depth": "Floor 1 of"
	}
	for gauge in says:
		await thumb.tap_control(vitals.get_node(gauge))
		await frames(3)
		assert_has(_said(), says[gauge])
		assert_false(screen.hud.explanation.get_global_rect().intersects(vitals.get_global_rect()))
	assert_eq(tick(), 0)


func test_every_mark_of_the_hud_is_a_full_target_from_which_a_drag_steers():
	await show_game(game_where(func(g): return g.status().omen != "" and g.status().statuses and _is_calm(g)))
	var marks := screen.hud.marks()
	for mark in marks:
		var hit := Rect2(marks[mark].get_center(), Vector2.ZERO)
		for way in FloorGrid.SIDES:
			var point := marks[mark].get_center()
			while screen.hud.mark_at(point) == mark:
				hit = hit.expand(point)
				point += Vector2(way) / 2.0
		assert_gt(minf(hit.size.x, hit.size.y), 30.0, Hud.Mark.keys()[mark])
	for mark in marks:
		await thumb.down(marks[mark].get_center())
		await thumb.move(marks[mark].get_center() + Vector2(-20, 0))
		assert_true(screen.get_node("Overlay/Stick").is_engaged(), Hud.Mark.keys()[mark])
		await thumb.up()


func test_the_boss_plate_and_the_stairs_pointer_are_explained():
	await show_game(game_where(func(g): return g.status().boss != null))
	await thumb.tap_control(screen.hud.get_node("%Boss"))
	assert_eq(screen.sheets.inspect.title, Words.name_of("monster", game.status().boss.id))
	await show_game(game_where(_has_far_stairs))
	await thumb.tap(screen.hud.pointer.global_position)
	assert_has(_said(), "that way")


func test_the_hero_is_explained_and_the_next_touch_steers_through_it():
	await show_game(new_game())
	await thumb.tap(screen.stage.hero_screen_position() + Vector2(0, -10))
	await frames(3)
	assert_has(_said(), Words.rule_of("ability", "bulwark"))
	await thumb.drag(middle_of(screen.hud.explanation), Vector2(20, 0), 4)
	assert_gt(tick(), 0)
	assert_eq(_said(), "")


func test_a_thumb_that_stutters_where_it_steered_asks_nothing():
	await show_game(new_game())
	var point := screen.stage.hero_screen_position() + Vector2(0, -10)
	await thumb.hold(point, 20)
	for _tap in 8:
		await thumb.hold(point, 6)
		assert_eq(_said(), "")


func test_the_ground_is_explained():
	for glyph in GLYPHS:
		await show_game(game_where(func(g): return _clear_cell(g, glyph).x >= 0))
		await thumb.tap(screen.stage.screen_position_of(FloorGrid.centre_of(_clear_cell(game, glyph))))
		assert_has(_said(), GLYPHS[glyph])


func test_ground_that_has_not_been_seen_tells_nothing():
	await show_game(new_game())
	var rows := game.floor_rows()
	var index := "".join(rows).find(">")
	var stairs := FloorGrid.centre_of(Vector2i(index % rows[0].length(), index / rows[0].length()))
	assert_false(game.status().has_stairs)
	assert_eq(StagePicker.new(game, screen.stage).glyph_at(screen.stage.screen_position_of(stairs), ">"), "")


func test_a_shot_and_a_badge_are_explained():
	await show_game(game_where(func(g): return _lone_shot(g) != null))
	await thumb.tap(screen.stage.screen_position_of(_lone_shot(game).at + ShotLayer.HEIGHT))
	assert_true("It hits you in" in _said() or "It does not hurt you" in _said(), _said())
	await show_game(game_where(func(g): return _lone_elite(g) != null))
	var elite := _lone_elite(game)
	await thumb.tap(
		screen.stage.screen_position_of(elite.at - Vector2(0, Art.body_rect(elite.id).size.y + 16))
	)
	assert_has(text_of(screen.sheets.inspect), Words.rule_of("elite", elite.elite))


func test_the_map_has_a_legend_and_the_bag_explains_its_marks():
	await show_game(game_where(_has_better_gear))
	await thumb.tap_control(screen.hud.minimap)
	for mark in ["You", "Stairs", "Gate", "Seal", "Water", "Embers", "Mire", "Tallow"]:
		assert_has(text_of(screen.sheets.map), mark)
	screen.sheets.map.close()
	await until_no_sheet()
	pad.bag.marked = true
	await thumb.tap_control(pad.bag)
	for mark in [Marks.NEW, Marks.BETTER]:
		assert_has(text_of(screen.sheets.bag), Marks.MEANINGS[mark])


func _has_better_gear(tried: Game) -> bool:
	if not tried.events().any(func(event): return event is RunEvent.Took) or not _is_calm(tried):
		return false
	var carried := tried.bag().carried
	return not carried.is_empty() and Marks.of_card(carried[-1]) != null


func _is_calm(tried: Game) -> bool:
	# Either would raise a sheet, which takes the tap.
	return tried.is_running() and tried.status().offer.is_empty() and tried.status().bargain.is_empty()


func _has_far_stairs(tried: Game) -> bool:
	var status := tried.status()
	return (
		status.has_stairs
		and not status.is_sealed
		and absi(status.stairs.x - status.cell.x) > 10
		and _is_calm(tried)
	)


## Near the hero, and with nothing else near it.
func _is_alone(tried: Game, at: Vector2, but: RefCounted = null) -> bool:
	var frame := tried.frame()
	var others: Array = (frame.figures + frame.shots + frame.pickups + frame.zones).filter(
		func(thing): return but == null or thing.uid != but.uid
	)
	var places := others.map(func(thing): return thing.at)
	places += tried.props().map(func(prop): return FloorGrid.centre_of(prop.cell))
	return (
		at.distance_to(frame.figures[0].at) < 90
		and places.all(func(place): return place.distance_to(at) > 44)
	)


func _clear_cell(tried: Game, glyph: String) -> Vector2i:
	var status := tried.status()
	if status.tick % 15 == 0 and _is_calm(tried):
		var rows := tried.floor_rows()
		for y in range(maxi(status.cell.y - 5, 0), mini(status.cell.y + 5, rows.size())):
			var x := rows[y].find(glyph, maxi(status.cell.x - 5, 0))
			if x >= 0 and _is_alone(tried, FloorGrid.centre_of(Vector2i(x, y))):
				if tried.probe_sight()[y * rows[y].length() + x] > 0:
					return Vector2i(x, y)
	return -Vector2i.ONE


func _lone_shot(tried: Game) -> StageView.Shot:
	for shot in tried.frame().shots:
		if shot.side == StageView.Faction.MONSTER and _is_calm(tried) and _is_alone(tried, shot.at, shot):
			return shot
	return null


func _lone_elite(tried: Game) -> StageView.Figure:
	for figure in tried.frame().figures:
		if figure.elite != "" and _is_calm(tried) and _is_alone(tried, figure.at, figure):
			return figure
	return null


func _said() -> String:
	return text_of(screen.hud.explanation)
