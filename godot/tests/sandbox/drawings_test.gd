extends SandboxCase
## A drawing is tried on a floor of its own.

const DEN := """[encounter.test_den]
name = "Den"
rows = [".....", ".r...", ".....", ".....", "....."]
legend.r = { monster = "cellar_rat" }
"""


func test_a_flag_opens_an_encounter_that_no_world_lists_and_a_save_lays_it_again():
	write("content/den.toml", DEN)
	await open(["--sandbox", "--encounter", "test_den"])
	assert_eq(game.sandbox_place().rooms.size(), 1)
	await _walk_in()
	assert_eq(sprites_of(MONSTER).size(), 1)
	write("content/den.toml", DEN.replace(".r...", ".r.r."))
	await _reloaded()
	assert_eq(game.status().tick, 0)
	await _walk_in()
	assert_eq(sprites_of(MONSTER).size(), 2)


func test_another_save_leaves_its_fight_as_it_stands():
	write("content/den.toml", DEN)
	await open(["--sandbox", "--encounter", "test_den"])
	await _walk_in()
	var tick := game.status().tick
	write("content/ogre.toml", OGRE)
	await _reloaded()
	assert_eq(game.status().tick, tick)


func test_the_go_tab_takes_an_arena_to_its_own_world_and_depth():
	await open(["--world", "cinderhall"])
	await pick(KEY_1, "arena tasting")
	assert_eq([sandbox.run.place.world, sandbox.run.place.depth], ["mossroot", 3])
	await press(KEY_N)
	assert_eq(game.status().arena, "tasting_room")


func test_a_flag_opens_a_second_acts_arena_in_that_act_whichever_the_seed_has_drawn():
	await open(["--sandbox", "--arena", "first_vine"])
	assert_eq(game.setting().place, "feeding_crypt")
	for lair in game.sandbox_lairs().filter(func(lair): return lair.world == "mossroot" and lair.depth == 6):
		sandbox.run.enter_lair(lair)
		await press(KEY_N)
		assert_eq([game.status().arena, game.setting().place], [lair.arena, "feeding_crypt"])


func test_every_drawing_can_be_entered():
	await open()
	for drawing in game.sandbox_drawings():
		game.sandbox_enter_drawing(drawing.kind, drawing.id)
		assert_false(game.sandbox_place().rooms.is_empty(), drawing.id)


func test_a_drawing_flag_needs_the_sandbox():
	assert_eq(Flags.new(["--arena", "first_vine"], true).fault, "--arena needs --sandbox")


func _walk_in():
	await hold(KEY_UP, 100)
	await hold(KEY_SPACE, 90)


func _reloaded():
	var before := sandbox.screen.get_instance_id()
	await until(func(): return sandbox.screen.get_instance_id() != before, "the reload", 100_000)
	# A new screen ignores a key that is already down.
	await frames(3)
