extends StageCase

const TICKS_A_FRAME := 12


func _nodes() -> int:
	return stage.find_children("*", "", true, false).size()


func _play_whole_run(world: String, class_id: String) -> void:
	begin(world, class_id)
	var at_start := _nodes()
	var endings := record(stage.ending_played)
	var most := 0
	while game.is_running():
		for tick in TICKS_A_FRAME:
			if game.is_running():
				step()
		await frames()
		most = maxi(most, figures().sprites.size())
	await until(func(): return not endings.is_empty(), "the ending")
	assert_eq(endings.size(), 1)
	assert_gt(most, 3, "there were fights")
	assert_lt(most, 60)
	begin(world, class_id)
	await frames(2)
	assert_eq(_nodes(), at_start, "nothing is left of the last run")


func test_a_whole_run_in_any_world_leaves_nothing_behind():
	timeout_seconds = 180 * pairings().size()
	for pair in pairings():
		await _play_whole_run(pair[0], pair[1])
		stage.free()
		stage = null


func test_every_look_of_the_content_is_loaded_ahead():
	begin()
	var preloader: ArtPreloader = stage.get_node("ArtPreloader")
	var clips := {"attack": preloader.impacts, "shot": preloader.shots, "zone": preloader.zones}
	for kind in clips:
		assert_gt(game.ids(kind).size(), 0)
		for id in game.ids(kind):
			var look := Words.look_of(kind, id)
			assert_true(clips[kind].has(look) or (kind == "attack" and look == ImpactLayer.NO_LOOK), id)
	for omen in game.ids("omen"):
		assert_has(preloader.omens, omen)
	for status in game.ids("status"):
		assert_has(preloader.statuses, status)


func test_the_hero_stands_above_the_thumb_and_the_camera_on_whole_pixels():
	begin()
	await frames()
	assert_near(stage.hero_screen_position().y / stage.get_viewport_rect().size.y, 0.4, 0.01)
	var camera: StageCamera = stage.get_node("Camera")
	var start := camera.position
	for frame in 40:
		step()
		stage.set_blend(0.37)
		await frames()
		var corner := stage.screen_position_of(Vector2.ZERO) / camera.grain()
		assert_lt(corner.distance_to(corner.round()), 0.01)
	assert_ne(camera.position, start)


func test_a_figure_is_drawn_between_its_ticks():
	begin()
	var before: Vector2 = game.frame().figures[0].at
	stage.play(game.step(Vector2.RIGHT))
	var after: Vector2 = game.frame().figures[0].at
	stage.set_blend(0.5)
	await frames(2)
	assert_gt(figures().hero().position.x, before.x)
	assert_lt(figures().hero().position.x, after.x)


func test_monsters_are_held_while_the_world_waits_and_answer_a_tap():
	begin()
	var event := skip_to(
		func(event): return event.type == RunEvent.Type.WOUND_UP and event.actor != Core.HERO
	)
	stage.set_waiting(true)
	await frames(20)
	var monster := figures().find(event.actor)
	var pose := [monster.texture, monster.position]
	await frames(30)
	assert_eq([monster.texture, monster.position], pose)
	assert_eq(stage.figure_at(stage.screen_position_of(monster.chest())).uid, event.actor)
	var nowhere := Vector2(-900, -900)
	assert_eq(
		[stage.figure_at(nowhere), stage.pickup_at(nowhere), stage.entry_at(nowhere)], [null, null, null]
	)
	stage.set_waiting(false)
	await until(func(): return monster.texture != pose[0], "the wind-up to go on", 60)


func test_props_traps_and_pickups_answer_a_tap():
	begin()
	skip_to(func(_event): return game.props().any(func(prop): return prop.is_trap))
	var kinds := {}
	for prop in game.props():
		var entry := stage.entry_at(stage.screen_position_of(FloorGrid.centre_of(prop.cell)))
		assert_eq([entry.kind, entry.id], ["trap" if prop.is_trap else "prop", prop.id])
		kinds[entry.kind] = true
	assert_eq(kinds.size(), 2)
	var is_thing := func(pickup): return pickup.kind != StageView.LootKind.COIN
	skip_to(func(_event): return game.frame().pickups.any(is_thing))
	var lying: StageView.Pickup = stage.shown_frame().pickups.filter(is_thing)[0]
	assert_eq(stage.pickup_at(stage.screen_position_of(lying.at + Vector2(0, -6))).at, lying.at)


func test_a_wound_shakes_and_flashes_only_if_the_settings_allow():
	for allowed in [true, false]:
		begin("", "", "random")
		Settings.current().shake = allowed
		Settings.current().flashes = allowed
		await frames(2)
		var resting := stage.hero_screen_position()
		stage.play([RunEvent.Hurt.new(Core.HERO, Vector2.ZERO, 30, EventView.HurtKind.BLOW, "", false)])
		assert_gt(stage.stillness(), 0.0)
		assert_eq(figures().hero().flash_colour().a > 0.0, allowed)
		await frames(2)
		assert_eq(stage.hero_screen_position() != resting, allowed)


func test_a_critical_hit_throws_white_only_if_flashes_are_allowed():
	for allowed in [true, false]:
		begin()
		var event := skip_to(
			func(event): return event.type == RunEvent.Type.WOUND_UP and event.actor != Core.HERO
		)
		var impacts: ImpactLayer = stage.get_node("ImpactLayer")
		impacts.clear()
		Settings.current().flashes = allowed
		stage.play([RunEvent.Hurt.new(event.actor, Vector2.ZERO, 9, EventView.HurtKind.CRITICAL, "", false)])
		assert_gt(impacts._sparks.size(), 0)
		assert_eq(impacts._sparks.any(func(spark): return spark.colour.get_luminance() > 0.8), allowed)
		assert_eq(not impacts._impacts.is_empty(), allowed)


func test_every_figure_and_prop_of_a_run_is_loaded_ahead_and_all_but_bosses_fit_on_the_atlas():
	timeout_seconds = 30 * pairings().size()
	for setup in pairings():
		begin(setup[0], setup[1])
		var possible := game.possible_figures()
		var atlas: Atlas = stage.get_node("Floor/Atlas")
		for id in possible:
			var drawn := figures().preloader.armed(id, "") if id == setup[1] else Art.frames(id)
			var frame := drawn.get_frame_texture(&"idle", 0)
			assert_true(atlas.of(frame) != frame or definition(game, "monster", id).get("boss") != null, id)
		for id in game.possible_props():
			var frame: Texture2D = load(PropArt.path_of(id)).get_frame_texture(&"idle", 0)
			assert_true(atlas._packed.get(frame, frame) != frame, id)
		var met := {}
		while game.is_running():
			skip_ticks(30)
			for figure in game.frame().figures:
				met[figure.id] = true
			for prop in game.props():
				met[prop.id] = true
		possible += game.possible_props()
		for id in met:
			assert_has(Array(possible), id)
		stage.free()
		stage = null


func test_the_hero_falls_before_the_ending_is_announced():
	begin("", "", "random")
	var endings := record(stage.ending_played)
	stage.play([RunEvent.Ended.new(RunView.Outcome.DIED)])
	await seconds(1.0)
	assert_eq(figures().hero().animation, &"death")
	assert_eq(endings.size(), 0)
	await until(func(): return endings.size() == 1, "the ending")


func test_fog_differs_from_sight_only_by_remembering_pockets_of_floor():
	begin()
	var pockets := 0
	while game.is_running() and pockets < 20:
		skip_ticks(15)
		var glyphs := "".join(game.floor_rows())
		var sight := game.probe_sight()
		var fog := game.fog()
		if fog == sight:
			continue
		for index in fog.size():
			if fog[index] != sight[index]:
				pockets += 1
				assert_eq([sight[index], fog[index]], [0, 1])
				assert_false(glyphs[index] in "#?")
	assert_gt(pockets, 0)
