extends StageCase

## Pixels whose middle is this near the edge may fall either way, as the core rounds its sines.
const SLACK := 0.6


## How far inside the area a point is; negative outside. Worked out afresh, in floats.
func _depth(area: Dictionary, point: Vector2) -> float:
	var offset: Vector2 = (point - area.origin).rotated(-area.direction.angle())
	match area.shape:
		"ring":
			var from_hole: float = offset.length() - area.inner if area.inner > 0.0 else INF
			return minf(area.outer - offset.length(), from_hole)
		"cone":
			var spare := deg_to_rad(floorf(area.degrees / 2.0)) - absf(offset.angle())
			return minf(area.radius - offset.length(), offset.length() * sin(clampf(spare, -PI / 2, PI / 2)))
	return minf(minf(offset.x, area.length - offset.x), area.width / 2.0 - absf(offset.y))


func _wrong_pixels(mark: AreaMark, area: Dictionary) -> int:
	var image := mark.texture.get_image()
	var wrong := 0
	for y in range(-4, image.get_height() + 4):
		for x in range(-4, image.get_width() + 4):
			var in_image := Rect2i(Vector2i.ZERO, image.get_size()).has_point(Vector2i(x, y))
			var drawn := in_image and image.get_pixel(x, y).r > 0.0
			var depth := _depth(area, mark.to_global(mark.get_rect().position + Vector2(x + 0.5, y + 0.5)))
			wrong += int(depth < -SLACK if drawn else depth > SLACK)
	return wrong


func test_every_attack_met_is_drawn_as_its_area():
	timeout_seconds = 120
	var attacks := {}
	var shapes := {}
	for world in ["mossroot", "cinderhall", "drowned_hamlet"]:
		begin(world)
		while game.is_running():
			var events: Array = game.command(game.bot_choice())
			if not events.any(func(event): return event.type == "wound_up" and not attacks.has(event.attack)):
				continue
			stage.show_run(game)
			for event in events.filter(func(event): return event.type == "wound_up"):
				attacks[event.attack] = true
			for strike in game.frame().strikes:
				var mark: AreaMark = stage.get_node("Floor/Ground/Telegraphs").mark_of(strike.uid)
				assert_eq(_wrong_pixels(mark, strike.area), 0, strike.attack)
				shapes[strike.area.shape] = true
	assert_eq(shapes.size(), 3, "rings, cones and lines were all met")


func test_the_fill_grows_and_is_whole_just_before_the_blow():
	begin()
	skip_to(func(event): return event.type == "wound_up" and not game.frame().strikes.is_empty())
	var strike: Dictionary = game.frame().strikes[0]
	var telegraphs: Telegraphs = stage.get_node("Floor/Ground/Telegraphs")
	var paint: ShaderMaterial = telegraphs.mark_of(strike.uid).material
	telegraphs.advance(0.0, strike.began)
	assert_lt(paint.get_shader_parameter("fill"), 0.2)
	telegraphs.advance(0.0, strike.lands - 1)
	assert_near(paint.get_shader_parameter("fill"), 1.0, 0.001)


func test_only_threats_are_pink_and_each_bearing_has_its_own_pattern():
	begin()
	var patterns := {}
	for bearing in ["threat", "own", "aid"]:
		var mark := AreaMark.new()
		mark.show_bearing(bearing)
		assert_eq(mark.material.get_shader_parameter("colour") == Tones.DANGER, bearing == "threat")
		patterns[mark.material.get_shader_parameter("pattern")] = true
		mark.free()
	assert_eq(patterns.size(), 3)


func test_what_is_not_an_area_has_no_mask():
	assert_eq(Game.area_mask({}), {})
	assert_eq(Game.area_mask({"shape": "ring", "origin": Vector2.ZERO}), {})
