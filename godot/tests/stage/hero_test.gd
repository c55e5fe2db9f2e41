extends StageCase
## The hero faces the aim and holds what is equipped.


func _hero_facing(direction: Vector2, doing := StageView.Doing.READY, seconds_on := 0.01) -> FigureSprite:
	var figure := game.frame().figures[0]
	figure.facing = direction.normalized()
	figure.doing = doing
	var hero := figures().hero()
	hero.take(figure, true)
	hero.advance(seconds_on, 1.0, 1.0, false)
	return hero


func _armed(weapon: String) -> ArmedFrames:
	return figures().preloader.armed(figures().hero().shown.id, weapon)


func _shows(frames: ArmedFrames) -> bool:
	var hero := figures().hero()
	for index in frames.get_frame_count(hero.clip()):
		if hero.texture == hero.atlas.of(frames.get_frame_texture(hero.clip(), index)):
			return true
	return false


func _pixels(frames: ArmedFrames) -> PackedByteArray:
	return frames.sheet.get_image().get_data()


func _plain(colour: Color, size: int) -> Texture2D:
	var image := Image.create_empty(size, size, false, Image.FORMAT_RGBA8)
	image.fill(colour)
	return ImageTexture.create_from_image(image)


func test_the_hero_faces_four_ways_and_only_the_side_view_is_mirrored():
	begin()
	for case in [
		[Vector2.LEFT, &"idle", true],
		[Vector2(-0.4, -1), &"idle_up", false],
		[Vector2.DOWN, &"idle_down", false],
		[Vector2.RIGHT, &"idle", false],
	]:
		var hero := _hero_facing(case[0])
		assert_eq([hero.clip(), hero.flip_h], case.slice(1))
	assert_eq(_hero_facing(Vector2.UP, StageView.Doing.WINDUP).clip(), &"windup_up")


func test_the_facing_holds_while_the_thumb_wavers_about_a_diagonal():
	begin()
	for start in [[Vector2.RIGHT, &"idle"], [Vector2.UP, &"idle_up"]]:
		_hero_facing(start[0])
		for degrees in [-45, -39, -51, -40, -50]:
			assert_eq(_hero_facing(Vector2.from_angle(deg_to_rad(degrees))).clip(), start[1])
	assert_eq(_hero_facing(Vector2(1, 1)).clip(), &"idle_down")


func test_a_blow_keeps_its_aim_until_the_hero_walks_away():
	begin()
	_hero_facing(Vector2.RIGHT).act(&"strike", Vector2.UP)
	assert_eq(_hero_facing(Vector2.DOWN, StageView.Doing.RECOVERING).clip(), &"strike_up")
	assert_eq(_hero_facing(Vector2.RIGHT, StageView.Doing.RECOVERING, 1.0).clip(), &"idle_up")
	assert_eq(_hero_facing(Vector2.RIGHT, StageView.Doing.RECOVERING).clip(), &"idle_up")
	assert_eq(_hero_facing(Vector2.DOWN, StageView.Doing.RECOVERING).clip(), &"idle_down")


func test_a_real_blow_upward_is_seen_from_behind():
	begin()
	skip_to(
		func(event):
			return (
				event.type == RunEvent.Type.STRUCK and event.actor == Core.HERO and event.direction.y < -0.9
			)
	)
	assert_eq(figures().hero().clip(), &"strike_up")


func test_a_figure_with_only_a_side_view_uses_it_every_way():
	begin()
	var figure := game.frame().figures[0]
	figure.id = game.ids("monster")[0]
	figure.facing = Vector2(-0.3, -0.95)
	var sprite := FigureSprite.new()
	sprite.begin(figure, false)
	assert_eq([sprite.clip(), sprite.flip_h], [&"idle", true])
	sprite.free()


func test_the_weapon_changes_with_the_command_that_equips_it():
	begin_in("arena", "tasting_room")
	var first := game.frame().weapon
	assert_true(_shows(_armed(first)))
	var weapons: Array = Array((Art.frames(figures().hero().shown.id) as HeroArt).weapon_ids())
	var other: String = weapons.filter(func(id): return id != first)[0]
	var events := game.sandbox_take("gear", other, ItemView.Rarity.COMMON, 0)
	assert_true(_shows(_armed(first)))
	stage.play(events)
	assert_ne(game.frame().weapon, first)
	assert_true(_shows(_armed(game.frame().weapon)))
	assert_ne(_pixels(_armed(game.frame().weapon)), _pixels(_armed(first)))
	await frames(2)
	assert_eq(stage.get_node("HeroOnTop").texture, figures().hero().texture)


func test_behind_a_big_prop_only_the_rim_is_repeated_over_it():
	begin()
	var on_top: ShaderMaterial = stage.get_node("HeroOnTop").material
	for case in [[Vector2i.DOWN, true], [Vector2i.UP, false]]:
		stage.get_node("Floor").show_props(
			[FloorSample.prop_at("stall", game.status().cell + case[0])] as Array[StageView.Prop]
		)
		await frames(2)
		assert_eq(on_top.get_shader_parameter(&"rim_only"), case[1])


func test_a_film_that_names_no_weapon_or_an_unknown_one_shows_the_starting_weapon():
	begin()
	for weapon in ["", "long_lost"]:
		figures().show_weapon(weapon)
		assert_true(_shows(_armed(weapon)))
		assert_eq(_pixels(_armed(weapon)), _pixels(_armed(game.frame().weapon)))


func test_every_weapon_is_drawn_from_the_atlas_and_none_is_cut_off():
	timeout_seconds = 30 * pairings().size()
	for setup in pairings():
		begin(setup[0], setup[1])
		for weapon in Art.frames(setup[1]).weapon_ids():
			var armed := _armed(weapon)
			assert_eq(figures().preloader.atlas.of(armed.sheet), figures().preloader._hero_room, weapon)
			for clip in armed.get_animation_names():
				for index in armed.get_frame_count(clip):
					var frame: AtlasTexture = armed.get_frame_texture(clip, index)
					var drawn := Rect2(frame.margin.position, frame.region.size)
					assert_true(Rect2(Vector2.ZERO, frame.get_size()).encloses(drawn), weapon)
		stage.free()
		stage = null


func test_a_weapon_lies_behind_the_body_or_between_it_and_the_fist():
	for case in [[1, Color.BLUE], [-1, Color.RED]]:
		var sheet := ImageTexture.new()
		var painter := ArmedFrames.Painter.new(sheet)
		var frame := painter.paint(_plain(Color.RED, 10), _plain(Color.BLUE, 8), Vector3i(8, 5, case[0]))
		painter.finish()
		var origin := (
			Vector2i(frame.region.position - frame.margin.position) + Vector2i.ONE * ArmedFrames.REACH
		)
		var row := [2, 5, 8, 11].map(func(x): return sheet.get_image().get_pixelv(origin + Vector2i(x, 5)))
		assert_eq(row, [Color.RED, case[1], Color.RED, Color.BLUE])


func test_a_menu_shows_a_hero_armed():
	var portrait: FigurePortrait = add_scene("res://screens/widgets/figure_portrait.tscn")
	for id in Game.sample().ids("class"):
		portrait.show_figure(id)
		var hero: HeroArt = Art.frames(id)
		var expected := ArmedFrames.of(hero, hero.starting_weapon, [Facing.SIDE])
		assert_true(_pixels(portrait.get_node("%Sprite").sprite_frames) == _pixels(expected), id)
		assert_eq(portrait.custom_minimum_size, Vector2(expected.outline.size))
