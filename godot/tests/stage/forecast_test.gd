extends RunCase
## The waiting world says what is coming, and where.

const HUSH := Stage.HUSH_IN_SECONDS + 0.5


func before_each():
	timeout_seconds = 120.0
	await super()
	for lesson in RunTutorial.LESSONS:
		Lessons.note_taught(lesson)


func test_a_shape_underfoot_is_tagged_with_the_damage_that_then_lands():
	await show_game(game_where(_has_one_shape.bind(true)))
	await seconds(HUSH)
	var layer := _layer()
	assert_true(layer.is_hero_in_one())
	assert_eq(layer.tags.size(), 1)
	var tag := layer.tags[0]
	assert_true(tag.is_urgent)
	var widths := []
	for is_deadly in [false, true]:
		tag.threat.is_deadly = is_deadly
		widths.append(ThreatTag.new(tag.threat, tag.anchor, layer.preloader).room.size.x)
	assert_gt(widths[1], widths[0] + ThreatTag.SKULL.get_width(), "a deadly one has a skull")
	var hurts := []
	for _tick in roundi(tag.threat.seconds * Core.TICKS_PER_SECOND):
		for event in game.step(Vector2.ZERO):
			if event is RunEvent.Hurt and event.actor == Core.HERO:
				hurts.append(event.amount)
	assert_has(hurts, tag.threat.damage)


func test_a_shape_elsewhere_is_tagged_calmly_and_a_tap_names_its_owner():
	await show_game(game_where(_has_one_shape.bind(false)))
	await seconds(HUSH)
	var tag := _layer().tags[0]
	assert_false(_layer().is_hero_in_one() or tag.is_urgent)
	assert_false(tag.room.intersects(_layer().telegraphs.box_of(tag.threat.uid)), "it hides its shape")
	await thumb.tap(screen.stage.screen_position_of(tag.room.get_center()))
	await frames(3)
	assert_has(text_of(screen.hud.explanation), Words.name_of("monster", tag.threat.cause.id))


func test_tags_keep_apart_and_on_screen_and_go_when_time_moves():
	await show_game(game_where(_has_many_blows))
	await seconds(HUSH)
	var rooms := _layer().tags.map(func(tag): return tag.room)
	assert_gt(rooms.size(), 1)
	for room in rooms:
		assert_eq(rooms.filter(room.intersects).size(), 1)
		for corner in [room.position, room.end]:
			assert_true(pad.get_viewport_rect().grow(1).has_point(screen.stage.screen_position_of(corner)))
	await thumb.down(OPEN_GROUND)
	await frames(20)
	assert_eq(_layer().tags, [])


func test_inspecting_a_foe_gives_its_damage_on_this_floor():
	await show_game(game_where(func(g): return g.status().depth == 2 and _faces_a_striker(g)))
	await send_key(KEY_X, true)
	await send_key(KEY_X, false)
	var most := game.damage_of(game.frame().target).most
	assert_has(text_of(screen.sheets.inspect), "%d of your health" % most)


func test_a_wave_rises_where_it_was_marked():
	await show_game(game_where(func(g): return g.frame().risings and g.status().offer.is_empty()))
	var marks := game.frame().risings
	assert_eq(screen.stage.get_node("Floor/Ground/RisingLayer")._risings.size(), marks.size())
	assert_false(game.frame().figures.any(func(figure): return figure.uid == marks[0].uid))
	while tick() < marks[0].rises:
		game.step(Vector2.ZERO)
	var risen := game.frame().figures.filter(func(figure): return figure.uid == marks[0].uid)
	assert_lt(risen[0].at.distance_to(marks[0].at), 6.0)


func test_the_room_of_a_fight_fills_most_of_the_screens_width():
	for depth in [1, 2, 4, 5]:
		await show_game(game_where(func(g): return g.status().depth == depth and g.frame().room != null))
		await seconds(1.0)
		var room := game.frame().room
		var left := screen.stage.screen_position_of(room.corner * Core.CELL).x
		var right := screen.stage.screen_position_of((room.corner + room.size) * Core.CELL).x
		var width := pad.get_viewport_rect().size.x
		assert_gt((minf(right, width) - maxf(left, 0.0)) / width, 0.65, "floor %d" % depth)


func _layer() -> ForecastLayer:
	return screen.stage.get_node("ForecastLayer")


func _has_one_shape(tried: Game, hits: bool) -> bool:
	var frame := tried.frame()
	if frame.strikes.size() != 1 or not frame.shots.is_empty() or not tried.status().offer.is_empty():
		return false
	var threats := tried.forecast()
	if threats.size() != 1 or threats[0].kind != ForecastView.ThreatKind.SHAPE or not threats[0].has_owner:
		return false
	return threats[0].hits == hits and threats[0].damage > 0 and threats[0].seconds < 0.2


func _has_many_blows(tried: Game) -> bool:
	if tried.frame().strikes.size() < 3 or not tried.status().offer.is_empty():
		return false
	var owners := {}
	for threat in tried.forecast():
		if threat.kind == ForecastView.ThreatKind.SHAPE:
			owners[threat.owner] = true
	return owners.size() >= 3


func _faces_a_striker(tried: Game) -> bool:
	var frame := tried.frame()
	return frame.has_target and tried.status().offer.is_empty() and tried.damage_of(frame.target) != null
