extends StageCase

## Pixels whose middle is this near the edge may fall either way, as the core rounds its sines.
const SLACK := 0.6


## How far inside the area a point is; negative outside. Worked out afresh, in floats.
func _depth(area: StageView.Area, point: Vector2) -> float:
	var offset: Vector2 = (point - area.origin).rotated(-area.direction.angle())
	match area.shape:
		StageView.Shape.RING:
			var from_hole: float = offset.length() - area.inner if area.inner > 0.0 else INF
			return minf(area.outer - offset.length(), from_hole)
		StageView.Shape.CONE:
			var spare := deg_to_rad(floorf(area.degrees / 2.0)) - absf(offset.angle())
			return minf(area.outer - offset.length(), offset.length() * sin(clampf(spare, -PI / 2, PI / 2)))
	return minf(minf(offset.x, area.length - offset.x), area.width / 2.0 - absf(offset.y))


func _disc(radius: float) -> StageView.Area:
	var area := StageView.Area.new()
	area.shape = StageView.Shape.RING
	area.direction = Vector2.RIGHT
	area.outer = radius
	area.degrees = 360
	return area


func _wrong_pixels(mark: AreaMark, area: StageView.Area) -> int:
	var masks: MaskAtlas = stage.get_node("Floor/Ground/Telegraphs").masks
	var image := masks._page.get_region(mark.texture.region)
	var wrong := 0
	for y in range(-4, image.get_height() + 4):
		for x in range(-4, image.get_width() + 4):
			var in_image := Rect2i(Vector2i.ZERO, image.get_size()).has_point(Vector2i(x, y))
			var drawn := in_image and image.get_pixel(x, y).r > 0.0
			var depth := _depth(area, mark.to_global(mark.get_rect().position + Vector2(x + 0.5, y + 0.5)))
			wrong += int(depth < -SLACK if drawn else depth > SLACK)
	return wrong


func test_every_attack_met_is_drawn_as_its_area():
	var worlds := Game.sample().ids("world")
	timeout_seconds = 40 * worlds.size()
	var attacks := {}
	var shapes := {}
	for world in worlds:
		begin(world)
		while game.is_running():
			var events := game.command(game.bot_choice())
			if not events.any(
				func(event): return event.type == RunEvent.Type.WOUND_UP and not attacks.has(event.attack)
			):
				continue
			stage.show_run(game)
			for event in events.filter(func(event): return event.type == RunEvent.Type.WOUND_UP):
				attacks[event.attack] = true
			for strike in game.frame().strikes:
				var mark: AreaMark = stage.get_node("Floor/Ground/Telegraphs").mark_of(strike.uid)
				assert_eq(_wrong_pixels(mark, strike.area), 0, "%s: %s" % [world, strike.area.to_wire()])
				shapes[strike.area.shape] = true
	assert_eq(shapes.size(), 3, "rings, cones and lines were all met")


func test_the_fill_grows_and_is_whole_just_before_the_blow():
	begin()
	skip_to(func(event): return event.type == RunEvent.Type.WOUND_UP and not game.frame().strikes.is_empty())
	var strike: StageView.Strike = game.frame().strikes[0]
	var telegraphs: Telegraphs = stage.get_node("Floor/Ground/Telegraphs")
	var mark := telegraphs.mark_of(strike.uid)
	telegraphs.advance(0.0, strike.began)
	assert_lt(mark.ink.r, 0.2)
	telegraphs.advance(0.0, strike.lands - 1)
	assert_near(mark.ink.r, 1.0, 0.001)


func test_only_threats_are_pink_and_each_bearing_has_its_own_pattern():
	begin()
	var patterns := {}
	for bearing in StageView.Bearing.values():
		var mark := AreaMark.new()
		mark.show_bearing(bearing)
		assert_eq(
			mark.material.get_shader_parameter("colour") == Colours.of.danger,
			bearing == StageView.Bearing.THREAT
		)
		patterns[mark.material.get_shader_parameter("pattern")] = true
		mark.free()
	assert_eq(patterns.size(), 3)


func test_what_is_not_an_area_has_no_mask():
	begin()
	expect_error("area_mask")
	assert_eq(game.area_mask(StageView.Area.new()), null)
	assert_ne(game.area_mask(_disc(8.0)), null)


func test_the_soonest_threat_lies_on_top():
	begin("cinderhall")
	var threats := func():
		return game.frame().strikes.filter(func(strike): return strike.bearing == StageView.Bearing.THREAT)
	skip_to(
		func(_event): return threats.call().any(func(strike): return strike.lands != threats.call()[0].lands)
	)
	var telegraphs: Telegraphs = stage.get_node("Floor/Ground/Telegraphs")
	for one in threats.call():
		for other in threats.call().filter(func(strike): return strike.lands > one.lands):
			assert_gt(telegraphs.mark_of(one.uid).get_index(), telegraphs.mark_of(other.uid).get_index())


func test_masks_that_are_held_outlive_a_full_page():
	begin()
	var masks := MaskAtlas.new()
	masks.game = game
	var held := []
	for outer in range(60, 120, 3):
		var mask := masks.of_area(_disc(outer))
		if outer % 2 == 0:
			held.append(mask)
	assert_ne(masks._page.get_size(), MaskAtlas.FIRST_PAGE)
	for mask in held:
		assert_true(masks._page.get_region(mask.region).get_data() == mask.image.get_data())


func test_threats_are_painted_in_the_very_frame_that_they_appear():
	var stack := ThreatStack.new()
	add_child(stack)
	stack.add_child(stack.echo)
	var page: SubViewport = stack.get_child(0)
	var view := Rect2(0, 0, 64, 64)
	stack.advance(view)
	assert_eq(page.render_target_update_mode, SubViewport.UPDATE_DISABLED)
	stack.add(MaskAtlas.new().blank())
	stack.advance(view)
	assert_eq(page.render_target_update_mode, SubViewport.UPDATE_ALWAYS)
	stack.free()
