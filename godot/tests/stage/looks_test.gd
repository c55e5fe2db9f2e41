extends StageCase
## The stage obeys the look resources, whatever their ids, and redraws only what has changed.


func _put_hero_under(look: StatusLook) -> FigureSprite:
	var hero := figures().hero()
	var status := game.ids("status")[0]
	hero.status_looks[status] = look
	var figure := game.frame().figures[0]
	figure.statuses = [status]
	hero.take(figure, false)
	hero.advance(0.01, 1.0, 1.0, false)
	return hero


func _zone(id: String) -> StageView.Zone:
	var zone := StageView.Zone.new()
	zone.uid = 9
	zone.id = id
	zone.bearing = StageView.Bearing.THREAT
	zone.at = Vector2(-400, -400)
	zone.radius = 20.0
	zone.ends = 90
	return zone


func test_a_status_shows_as_its_look_says_until_it_ends():
	begin()
	var hero := figures().hero()
	var plain := hero.ink
	var look := StatusLook.new()
	look.motes = Colours.of.dark
	look.has_stars = true
	look.hero_rim = Colours.of.guard
	look.opacity = 0.5
	look.pose = &"hurt"
	_put_hero_under(look)
	assert_eq(hero.ink, Color(Outlines.code(Colours.of.guard, Outlines.NONE, false), 0.5))
	assert_eq([hero.animation, hero.has_stars], [&"hurt", true])
	stage.get_node("FigureMotes").advance(1.0, false)
	assert_eq(stage.get_node("ImpactLayer")._sparks.map(func(spark): return spark.colour), [Colours.of.dark])
	hero.take(game.frame().figures[0], false)
	hero.advance(0.01, 1.0, 1.0, false)
	assert_eq([hero.ink, hero.animation, hero.has_stars], [plain, &"idle", false])


func test_a_status_with_a_blank_look_changes_nothing():
	begin()
	var plain := figures().hero().ink
	var hero := _put_hero_under(StatusLook.new())
	stage.get_node("FigureMotes").advance(1.0, false)
	assert_eq([hero.ink, hero.animation, hero.has_stars], [plain, &"idle", false])
	assert_eq(stage.get_node("ImpactLayer")._sparks.size(), 0)


func test_a_blow_glows_shakes_and_turns_as_its_art_says():
	begin()
	var impacts: ImpactLayer = stage.get_node("ImpactLayer")
	var lights: FloorLights = stage.get_node("Floor/Lights")
	var camera: StageCamera = stage.get_node("Camera")
	var area := StageView.Area.new()
	area.shape = StageView.Shape.RING
	area.origin = figures().hero().position
	area.direction = Vector2.DOWN
	area.outer = BlowEffects.SPRITE_RADIUS
	area.degrees = 360
	var met := {}
	for attack in game.ids("attack"):
		var look := Words.look_of("attack", attack)
		if look == ImpactLayer.NO_LOOK or met.has(look):
			continue
		met[look] = true
		var art: EffectArt = load(EffectArt.path_of("impacts", look))
		stage.show_run(game)
		stage.play([RunEvent.Landed.new(attack, area, StageView.Faction.MONSTER)])
		var glows := lights._flashes.map(func(flash): return Color(flash.colour, 1.0))
		assert_eq(glows, [art.glow] if art.has_glow() else [], look)
		assert_eq(camera._shake > 0.0, art.shakes, look)
		assert_eq(impacts._impacts.any(func(impact): return impact.angle != 0.0), art.turns, look)
	assert_gt(met.size(), 10)


func test_an_omen_hazes_the_floor_in_the_colour_of_its_look():
	begin()
	skip_to(func(_event): return game.setting().omen != "" and not game.frame().is_sheltered)
	await seconds(1.0)
	var look: OmenLook = load(OmenLook.path_of(game.setting().omen))
	assert_eq(stage.get_node("Floor/Tiles").material.get_shader_parameter("omen"), look.haze)


func test_a_zone_is_strewn_again_only_if_it_has_changed_and_answers_a_tap():
	begin()
	var zones: ZoneLayer = stage.get_node("Floor/Ground/ZoneLayer")
	var id := game.ids("zone")[0]
	zones.show_zones([_zone(id)])
	var patch := zones._patches[9]
	zones.show_zones([_zone(id)])
	assert_true(zones._patches[9] == patch)
	var renewed := _zone(id)
	renewed.ends += 30
	zones.show_zones([renewed])
	assert_eq(zones._patches[9].shown.ends, renewed.ends)
	var entry := stage.entry_at(stage.screen_position_of(renewed.at))
	assert_eq([entry.kind, entry.id], ["zone", id])
	zones.show_zones([])
	assert_eq(zones.zone_at(renewed.at), null)


func test_a_telegraph_is_traced_again_only_if_it_has_moved():
	begin()
	skip_to(func(_event): return not game.frame().strikes.is_empty())
	var telegraphs: Telegraphs = stage.get_node("Floor/Ground/Telegraphs")
	var uid := game.frame().strikes[0].uid
	var mask := telegraphs.mark_of(uid).texture.get_instance_id()
	telegraphs.show_strikes(game.frame().strikes)
	assert_eq(telegraphs.mark_of(uid).texture.get_instance_id(), mask)
	var moved := game.frame().strikes
	moved[0].area.origin.x += 1.0
	telegraphs.show_strikes(moved)
	assert_ne(telegraphs.mark_of(uid).texture.get_instance_id(), mask)
