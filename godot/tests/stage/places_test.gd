extends StageCase
## Acts and props on the stage, as the real rules play them.


func test_a_floor_has_the_tiles_of_its_act_which_were_loaded_ahead():
	begin_in("arena", "tasting_room")
	var ground: TileMapLayer = stage.get_node("Floor/Tiles/Floor")
	assert_eq(ground.tile_set, load(WorldLook.path_of("mossroot")).tile_set)
	var act: WorldLook = figures().preloader._places["feeding_crypt"]
	stage.play(game.sandbox_enter_floor(4, 0))
	assert_eq(ground.tile_set, act.tile_set)


func test_a_prop_is_spent_as_it_is_struck_and_returns_with_a_glint():
	begin_in("arena", "press_house")
	stage.play(game.sandbox_enter_room(2))
	await frames(FloorUpdater.LONGEST_WAIT * 4)
	var struck := play_to(RunEvent.Type.PROP_STRUCK, Vector2i(0, -100))
	await frames(FloorUpdater.LONGEST_WAIT * 4)
	var plate := _prop_at(struck.cell)
	assert_eq([plate.animation, plate.is_playing()], [&"spent", true])
	play_to(RunEvent.Type.PROP_REARMED, Vector2i(100, 0))
	var glint: Clip = figures().preloader.impacts["glint"]
	assert_true(stage.get_node("ImpactLayer")._impacts.any(func(impact): return impact.clip == glint))
	await frames(FloorUpdater.LONGEST_WAIT * 4)
	assert_eq(plate.animation, &"idle")


func test_a_key_flies_from_a_prop_to_the_gate_that_it_opens_and_only_then():
	begin()
	var jumps: JumpLayer = stage.get_node("JumpLayer")
	var used: Array[RunEvent] = [RunEvent.PropUsed.new("signpost", Vector2i(3, 8))]
	var opened: Array[RunEvent] = []
	for x in [4, 5, 6]:
		opened.append(RunEvent.GateOpened.new(Vector2i(x, 2)))
	stage.play(used)
	stage.play(opened)
	assert_eq(jumps._jumps, [])
	stage.play(opened + used)
	assert_eq(jumps._jumps.size(), 1)
	assert_near(jumps._jumps[0].dots[-1].x, FloorGrid.centre_of(Vector2i(5, 2)).x, 1.5)


func _prop_at(cell: Vector2i) -> PropSprite:
	var sprites := stage.find_children("*", "PropSprite", true, false)
	return sprites.filter(func(sprite): return Vector2i(sprite.position / Core.CELL) == cell)[0]
