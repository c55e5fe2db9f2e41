extends SandboxCase


func test_the_flags_and_the_menus_choose_a_world_class_floor_and_seed():
	await open(["--world", "cinderhall", "--class", "emberwright", "--seed", "7"])
	assert_eq(_where(), ["cinderhall", "emberwright", 1, 7])
	await choose("World", Words.name_of("world", "drowned_hamlet"))
	await choose("Floor", "2, by stairs 2")
	await choose("Class", Words.name_of("class", "warden"))
	var rows := game.floor_rows()
	panel.get_node("%Seed").text_submitted.emit("12")
	panel.get_node("%Seed").text_submitted.emit("twelve")
	assert_eq(_where(), ["drowned_hamlet", "warden", 2, 12])
	assert_eq(game.sandbox_place().way, 1)
	assert_ne(game.floor_rows(), rows)


func test_every_boss_is_met_by_typing_its_name():
	await open()
	var lairs := game.sandbox_lairs()
	assert_gt(lairs.size(), 2)
	for lair in lairs:
		await pick(KEY_1, "boss " + lair.boss.replace("_", " "))
		await hold(KEY_SPACE, 8)
		assert_eq(sprites_of(lair.boss).size(), 1, lair.boss)


func test_a_room_is_entered_on_this_floor_or_found_in_another_world():
	await open()
	var rooms := game.sandbox_place().rooms
	var entry := sandbox.screen.status().cell
	await pick(KEY_1, "this floor %d" % rooms.size())
	var cell := sandbox.screen.status().cell
	assert_lt(cell.distance_to(rooms[-1].cell), entry.distance_to(rooms[-1].cell))
	await pick(KEY_1, "drowned crypt")
	var place := game.sandbox_place()
	assert_eq(sandbox.screen.status().world, "drowned_hamlet")
	var crypt := place.rooms[RoomFinder.index_of("drowned_crypt", place)]
	assert_eq(crypt.id, "drowned_crypt")
	assert_lt(sandbox.screen.status().cell.distance_to(crypt.cell), 10.0)


func test_a_monster_is_raised_by_name_as_an_elite_and_cleared():
	await open()
	assert_eq(panel.raise_tab.picker.list.item_count, 0, "a hidden tab waits to be filled")
	await press(KEY_2)
	assert_eq(panel.raise_tab.picker.list.item_count, game.ids("monster").size())
	var elite := game.ids("elite")[0]
	await choose("Elite", Words.name_of("elite", elite))
	await pick(KEY_2, "ore gol")
	await press(KEY_T)
	assert_eq(sprites_of("ore_golem").map(func(sprite): return sprite.shown.elite), [elite, elite])
	await press(KEY_U)
	assert_eq(sprites_of("ore_golem"), [])


func test_enter_in_the_same_frame_as_the_letters_takes_their_match():
	await open()
	await hold(KEY_2, 0)
	var search := panel.raise_tab.picker.search
	search.text = "ore gol"
	search.text_submitted.emit(search.text)
	await frames(2)
	assert_eq(sprites_of("ore_golem").size(), 1)


func test_a_right_click_raises_under_the_pointer():
	await open()
	var cell := game.status().cell + Vector2i(1, -1)
	var point := sandbox.screen.stage.screen_position_of(FloorGrid.centre_of(cell))
	for is_down in [true, false]:
		var click := InputEventMouseButton.new()
		click.button_index = MOUSE_BUTTON_RIGHT
		click.pressed = is_down
		click.position = sandbox.phone.global_position + sandbox.phone.viewport.get_final_transform() * point
		Input.parse_input_event(click)
	await frames(2)
	assert_eq(game.frame().figures.slice(1).map(func(figure): return figure.at), [FloorGrid.centre_of(cell)])


func test_a_charm_that_is_taken_again_gains_a_rank_and_keeps_it_on_a_restart():
	await open()
	var schooled := func(each): return definition(game, "charm", each).school != null
	var id: String = game.ids("charm").filter(schooled)[0]
	for _time in 2:
		await pick(KEY_3, id.replace("_", " "))
	assert_has(panel.take_tab.picker.selected().title, "(rank 2)")
	await press(KEY_N)
	await frames(3)
	assert_eq(sandbox.screen.hud.charms.ranks, {id: 2})


func test_the_wax_is_set():
	await open()
	for wax in [37, 0]:
		panel.get_node("%Wax").value = wax
		await frames(2)
		await press(KEY_Y)
		assert_eq(sandbox.screen.status().flame.wax, wax)
	assert_eq(sandbox.screen.hud.candle.light, CandleGauge.Light.SMOKING)


func test_each_kind_is_taken_carried_to_another_world_and_dropped():
	await open()
	await press(KEY_3)
	for kind in game.sandbox_kinds():
		await choose("Kind", kind.capitalize())
		var id: String = game.ids(kind).filter(func(each): return each not in game.sandbox_held(kind))[0]
		await pick(KEY_3, id.replace("_", " "))
		assert_has(game.sandbox_held(kind), id)
		sandbox.run.start("cinderhall", "warden", 2)
		assert_has(game.sandbox_held(kind), id)
		await thumb.tap_control(panel.get_node("%Drop"))
		assert_false(id in game.sandbox_held(kind), id)
		await press(KEY_N)
		assert_false(id in game.sandbox_held(kind), id)


func test_a_weapon_is_put_in_the_heros_hand_at_its_rarity_and_level():
	await open()
	await press(KEY_3)
	await choose("Kind", "Gear")
	await choose("Rarity", "Rare")
	panel.get_node("%Level").value = 3
	await pick(KEY_3, "boar spear")
	assert_eq(sandbox.screen.stage.shown_frame().weapon, "boar_spear")
	var card := game.bag().worn[0]
	assert_eq([card.rarity, card.gear.level], [ItemView.Rarity.RARE, 3])


func test_a_step_is_one_tick_and_a_pause_stops_keys_and_bots():
	await open()
	for tick in [1, 2, 3]:
		await press(KEY_L)
		await frames(10)
		assert_eq(game.status().tick, tick)
	await hold(KEY_W, 10)
	await press(KEY_O)
	await frames(10)
	assert_eq(game.status().tick, 3)
	await press(KEY_L)
	await frames(10)
	assert_eq(game.status().tick, 4)
	var at := game.status().at
	await press(KEY_K)
	await frames(60)
	assert_gt(game.status().at.distance_to(at), 16.0, "the bot walks")


func test_time_flows_at_the_chosen_speed_only_when_asked():
	await open()
	await frames(20)
	assert_eq(game.status().tick, 0)
	await choose("Speed", "Speed 50%")
	await press(KEY_J)
	await frames(120)
	assert_near(game.status().tick, Core.TICKS_PER_SECOND, 2.0)


func test_keys_that_are_typed_into_a_search_do_not_play():
	await open()
	# Down and up within one frame, as a slow frame has it.
	await hold(KEY_2, 0)
	for key in [KEY_W, KEY_E, KEY_B, KEY_SPACE, KEY_L]:
		await hold(key, 5)
	assert_eq(panel.raise_tab.picker.search.text, "web l")
	await press(KEY_ESCAPE)
	assert_eq([game.status().tick, Sheet.top()], [0, null])
	await hold(KEY_W, 10)
	assert_gt(game.status().tick, 0)


func test_a_death_is_taken_back_and_the_deathless_hero_outlasts_the_same_foe():
	write("content/ogre.toml", OGRE.replace("damage = 1 ", "damage = 30 "))
	await open()
	sandbox.run.raise("test_ogre", "", sandbox.run.cell_ahead())
	await press(KEY_J)
	await choose("Speed", "Speed 400%")
	await until(func(): return not game.is_running(), "a death", 3000)
	var lasted := game.status().tick
	await press(KEY_G)
	await press(KEY_H)
	await until(func(): return game.status().tick > lasted * 3, "a longer life", 6000)
	assert_true(game.is_running())


func test_the_ability_is_recharged_and_the_floor_revealed():
	await open()
	await press(KEY_E)
	assert_lt(sandbox.screen.status().charge, 1.0)
	await press(KEY_C)
	assert_eq(sandbox.screen.status().charge, 1.0)
	assert_false(sandbox.screen.status().has_stairs)
	await press(KEY_V)
	assert_true(sandbox.screen.status().has_stairs)


func test_no_key_of_the_panel_is_one_of_the_games():
	for action in InputMap.get_actions().filter(func(each): return each.begins_with("run_")):
		for event in InputMap.action_get_events(action):
			assert_false(event is InputEventKey and event.physical_keycode in SandboxPanel.KEYS, action)


func _where() -> Array:
	var status := sandbox.screen.status()
	return [status.world, status.class_id, status.depth, game.sandbox_place().run_seed]


func test_the_flags_and_the_panel_set_the_rung_and_the_calling():
	await open(["--calling", "fletcher", "--rung", "8"])
	assert_eq(
		[game.status().class_id, game.status().calling, game.status().rung], ["thornstalker", "fletcher", 8]
	)
	await choose("Calling", Words.name_of("calling", "trapper"))
	await choose("Rung", "Rung 2")
	assert_eq([game.status().calling, game.status().rung], ["trapper", 2])
	await choose("Class", Words.name_of("class", "warden"))
	assert_eq([game.status().calling, game.status().rung], ["", 2])
