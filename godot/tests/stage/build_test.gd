extends StageCase
## What charms and the candle do shows on the stage, and stays within bounds.

const FOE := 900

var effects: EventEffects
var impacts: ImpactLayer
var badges: BadgeLayer
var text: FloatingText
var preloader: ArtPreloader


func before_each() -> void:
	begin()
	effects = stage.get_node("EventEffects")
	impacts = stage.get_node("ImpactLayer")
	badges = stage.get_node("BadgeLayer")
	text = stage.get_node("FloatingText")
	preloader = stage.get_node("ArtPreloader")


func test_a_jump_is_a_brief_arc_in_its_schools_colour_and_there_are_few():
	var jumps: JumpLayer = stage.get_node("JumpLayer")
	for school in game.ids("school"):
		effects.play([RunEvent.Jumped.new(Vector2.ZERO, Vector2(400, 0), school)])
		assert_eq(jumps._jumps[-1].colour, SchoolLook.colour_of(school))
		assert_lt(jumps._jumps[-1].dots.size(), JumpLayer.MOST_DOTS + 2)
	for _nth in 40:
		effects.play([RunEvent.Jumped.new(Vector2.ZERO, Vector2.ZERO, "")])
	assert_eq(jumps._jumps.size(), JumpLayer.MOST)
	jumps.advance(0.5)
	assert_eq(jumps._jumps, [])


func test_a_slam_a_used_zone_and_wax_each_have_their_impact():
	var heros: ImpactLayer = stage.get_node("HeroImpactLayer")
	effects.play(
		[RunEvent.Slammed.new(FOE, Vector2.ZERO), RunEvent.ZoneUsed.new(game.ids("zone")[0], Vector2(50, 0))]
	)
	effects.play([RunEvent.WaxGained.new(100)])
	var clips := (impacts._impacts + heros._impacts).map(func(impact): return impact.clip)
	assert_eq(clips, ["slam", "rise", "wax"].map(func(look): return preloader.impacts[look]))


func test_a_slam_shakes_only_if_the_player_allows_it():
	for is_allowed in [false, true]:
		Settings.current().shake = is_allowed
		effects.play([RunEvent.Slammed.new(FOE, Vector2.ZERO)])
		assert_eq(stage.get_node("Camera")._shake > 0.0, is_allowed)
		stage._process(StageCamera.REST_BETWEEN_NUDGES)


func test_the_heros_blows_seldom_shake_but_a_foes_and_the_abilitys_always_do():
	var camera: StageCamera = stage.get_node("Camera")
	var heavy: String = game.ids("attack").filter(func(id): return _look(id) != null and _look(id).shakes)[0]
	var area := StageView.Area.new()
	area.shape = StageView.Shape.RING
	area.origin = figures().hero().position
	area.outer = 30.0
	_foe()
	var critical := _hit(9)
	critical.kind = EventView.HurtKind.CRITICAL
	var own := RunEvent.Landed.new(heavy, area, StageView.Faction.HERO)
	var shakes := func(events: Array[RunEvent]) -> bool:
		effects.play(events)
		var has_shaken := camera._shake > 0.0
		camera.follow(0.25, area.origin, area.origin)
		return has_shaken
	var storm: Array[RunEvent] = [own, critical, RunEvent.Slammed.new(FOE, Vector2.ZERO)]
	assert_eq(range(8).map(func(_nth): return shakes.call(storm)).count(true), 1)
	var hostile: Array[RunEvent] = [RunEvent.Landed.new(heavy, area, StageView.Faction.MONSTER)]
	assert_true(shakes.call(hostile))
	var asked_for: Array[RunEvent] = [RunEvent.AbilityUsed.new(), own]
	assert_true(shakes.call(asked_for))


func test_counters_are_pips_and_spending_them_bursts():
	var keyword := game.ids("keyword")[0]
	var status := game.status()
	status.counters.append(HudView.Counter.new())
	status.counters[0].id = keyword
	status.counters[0].count = 200
	stage.show_build(status)
	assert_eq(stage.get_node("CounterPips")._rows, {keyword: CounterPips.MOST_PIPS})
	for event in [RunEvent.Stored.new(keyword, 1), RunEvent.Spent.new(keyword, 3)]:
		var heros: ImpactLayer = stage.get_node("HeroImpactLayer")
		heros.clear()
		effects.play([event])
		assert_eq(heros._sparks[0].colour, preloader.tone_of(keyword))


func test_a_number_has_its_schools_tint_and_a_big_one_is_larger_and_shortened():
	_foe()
	var colours := {}
	for school in game.ids("school") + [""]:
		text.clear()
		effects.play([_hit(7, school)])
		colours[text._notes[0].colour] = true
	assert_eq(colours.size(), game.ids("school").size() + 1)
	var small: float = text._notes[0].room.size.y
	effects.play([_hit(1250)])
	assert_eq(text._notes[0].text, "1.2k")
	assert_gt(text._notes[0].room.size.y, small)
	for uid in 20:
		text.count(uid + 1, Vector2(uid * 50, 0), "%d", 3, Colours.of.damage_dealt)
	assert_eq([text._notes.size(), text._notes[0].text], [FloatingText.MOST, "1.2k"])
	assert_eq(
		[999, 1000, 9999, 34567, 999_999, 5_600_000].map(Lettering.shortened),
		["999", "1.0k", "9.9k", "34k", "999k", "5.6M"]
	)


func test_stacks_are_written_beside_each_status_that_stacks():
	var counted: Array[String] = []
	for id in game.ids("status"):
		var stacks: bool = definition(game, "status", id).stacks > 1
		assert_eq(preloader.statuses[id].is_counted, stacks, id)
		if stacks:
			counted.append(id)
	_foe(game.ids("status"), 12)
	assert_eq(badges._tags[0].stacks, "12")
	assert_eq(badges._tags[0].icons, counted.map(func(id): return preloader.icon("status", id)))
	_foe(game.ids("status"))
	assert_eq(badges._tags[0].stacks, "")


func test_the_multiplier_stands_beside_the_target_and_off_the_hero():
	assert_eq([0, 3, 140, -50, 1130].map(TargetMarks.multiplier), ["", "", "×2.4", "×0.5", "×12"])
	var status := game.status()
	status.boost = 140
	stage.show_build(status)
	assert_false(badges.marks.boost_room().has_area(), "there is no target")
	figures().target = FOE
	for side in [-1, 1]:
		_foe([], 0, Vector2(side * 22, 0))
		var room := badges.marks.boost_room()
		assert_gt((room.get_center().x - figures().find(FOE).position.x) * side, 0.0)
		assert_true(stage.has_boost_at(stage.screen_position_of(room.get_center())))


func test_a_second_strike_in_one_tick_is_shown_after_the_first():
	var blows: BlowEffects = stage.get_node("BlowEffects")
	var swings := game.ids("attack").filter(func(id): return _look(id) != null and _look(id).is_swung)
	var area := StageView.Area.new()
	area.shape = StageView.Shape.CONE
	area.direction = Vector2.RIGHT
	area.outer = 30.0
	area.degrees = 90
	var landed := RunEvent.Landed.new(swings[0], area, StageView.Faction.HERO)
	effects.play([landed, landed])
	assert_eq(blows.air._strokes.map(func(stroke): return stroke.is_backhand), [false])
	effects.advance(Echoes.APART_SECONDS + 0.01)
	assert_eq(blows.air._strokes.map(func(stroke): return stroke.is_backhand), [true])


func test_shots_that_leave_together_are_drawn_apart_and_only_the_heros_are_capped():
	var layer: ShotLayer = stage.get_node("ShotLayer")
	var shots: Array[StageView.Shot] = []
	for uid in 200:
		shots.append(StageView.Shot.new())
		shots[-1].uid = uid
		shots[-1].id = game.ids("shot")[0]
		shots[-1].side = StageView.Faction.HERO if uid < 100 else StageView.Faction.MONSTER
	layer.show_shots(shots, true)
	assert_eq([0, 1, 101].map(func(uid): return layer._flights[uid].place), [0, 1, 0])
	assert_eq(layer._flights.size(), ShotLayer.MOST_OWN + 100)


func test_the_heros_ground_merges_and_has_few_sprites_while_hostile_ground_keeps_its_rim():
	var layer: ZoneLayer = stage.get_node("Floor/Ground/ZoneLayer")
	var zones: Array[StageView.Zone] = []
	for uid in 60:
		zones.append(StageView.Zone.new())
		zones[-1].uid = uid
		zones[-1].id = game.ids("zone")[0]
		zones[-1].radius = 40.0
		zones[-1].bearing = StageView.Bearing.OWN if uid > 0 else StageView.Bearing.THREAT
	layer.show_zones(zones)
	await frames()
	assert_eq(layer._own._zones.size(), OwnGround.MOST)
	assert_eq(layer._spots_of(layer._patches[1]).size(), 1)
	assert_eq(layer._spots_of(layer._patches[0]), layer._patches[0].spots)
	assert_ne(layer._patches[0].rim, null)


func test_the_dark_eases_in_over_the_floor_and_nothing_else():
	var dark: ClosingDark = stage.get_node("ClosingDark")
	var floor_renderer: FloorRenderer = stage.get_node("Floor")
	var radii := []
	for percent in [0, 50, 100]:
		dark.aim_at(percent)
		dark.advance(0.01)
		assert_true(percent == 0 or dark.gloom < percent / 100.0, "it does not jump")
		dark.settle()
		radii.append(floor_renderer.pool_radius())
		assert_eq(dark.edge.dread, float(percent == 100))
	assert_true(radii[0] > radii[1] and radii[1] > radii[2], str(radii))
	var lit: Shader = floor_renderer.get_node("Tiles").material.shader
	for node in (
		[figures().hero()]
		+ floor_renderer.ground.find_children("*", "CanvasItem", true, false)
		+ stage.get_children()
	):
		if node is CanvasItem:
			assert_false(
				node.use_parent_material or node.material is ShaderMaterial and node.material.shader == lit,
				node.name
			)


func test_the_darks_wound_is_no_blow_and_obeys_the_flash_setting():
	var edge: ScreenEdge = stage.get_node("Camera/Edge")
	for flashes in [false, true]:
		Settings.current().flashes = flashes
		effects.play([RunEvent.Hurt.new(Core.HERO, Vector2.ZERO, 30, EventView.HurtKind.WEAR, "", true)])
		assert_eq([edge._gnaw > 0.0, edge._wound, stage.get_node("Camera")._shake], [flashes, 0.0, 0.0])
		assert_eq(text._notes[0].colour, Colours.of.dark_damage)


func test_the_strongest_builds_play_with_few_shapes_of_their_own_and_every_threat():
	timeout_seconds = 60 * pairings().size()
	var telegraphs: Telegraphs = stage.get_node("Floor/Ground/Telegraphs")
	for pair in pairings():
		game = StagedGames.grown(pair[0], pair[1])
		Words.use(game)
		stage.show_run(game)
		for _tick in 500:
			if not game.is_running():
				break
			step()
			stage._process(1.0 / Core.TICKS_PER_SECOND)
			var own := 0
			for strike in stage.shown_frame().strikes if game.is_running() else []:
				var is_shown := telegraphs.mark_of(strike.uid) != null
				own += int(is_shown and strike.bearing == StageView.Bearing.OWN)
				assert_true(is_shown or strike.bearing == StageView.Bearing.OWN)
			assert_lt(own, Telegraphs.MOST_OWN + 1)


func _look(attack: String) -> EffectArt:
	var clip: Clip = preloader.impacts.get(Words.look_of("attack", attack))
	return null if clip == null else clip.art


func _hit(amount: int, school := "") -> RunEvent:
	return RunEvent.Hurt.new(FOE, Vector2.ZERO, amount, EventView.HurtKind.BLOW, school, false)


func _foe(statuses: Array[String] = [], stacks := 0, place := Vector2(60, 0)) -> void:
	var foe := game.frame().figures[0]
	foe.uid = FOE
	foe.id = "cellar_rat"
	foe.side = StageView.Faction.MONSTER
	foe.at += place
	foe.statuses = statuses
	foe.stacks = stacks
	figures().show_figures([game.frame().figures[0], foe], false)
	figures().advance(0.0, 1.0, 1.0, true)
	badges.advance(1.0)
