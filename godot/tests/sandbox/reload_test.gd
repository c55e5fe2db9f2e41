extends SandboxCase
## Each save must show within two seconds by the wall's clock, in the same fight.

const AsepriteWriter := preload("res://tests/sprites/aseprite_writer.gd")
const MOST_MSEC := 2000
const SHEET := "size 8x8\nidle 1 @ 90\nmove 1 @ 90\nwindup 1 @ 90\nstrike 1 @ 90\nhurt 1 @ 90\ndeath 1 @ 90\n"
const OGRE_ART := "art/figures/test_ogre/test_ogre"


func test_a_saved_number_and_name_show_in_the_same_fight():
	await _fight("test_ogre")
	var before: StageView.Figure = sprites_of("test_ogre")[0].shown
	var tick := game.status().tick
	assert_eq(Words.name_of("monster", "test_ogre"), "Ogre")
	write("content/ogre.toml", OGRE.replace("5000", "2500").replace('"Ogre"', '"Troll"'))
	await _shows("TOML", func(): return sprites_of("test_ogre")[0].shown.full_health < before.full_health)
	var after: StageView.Figure = sprites_of("test_ogre")[0].shown
	assert_eq([after.uid, after.at, game.status().tick], [before.uid, before.at, tick])
	assert_eq(Words.name_of("monster", "test_ogre"), "Troll")


func test_a_fault_in_the_content_is_shown_while_the_last_good_plays_on():
	await _fight("test_ogre")
	write("content/ogre.toml", OGRE.replace("5000", '"many"'))
	await _shows("a fault", func(): return "ogre.toml:5:" in faults())
	var tick := game.status().tick
	await hold(KEY_SPACE, 20)
	assert_gt(game.status().tick, tick)
	assert_eq(sprites_of("test_ogre").size(), 1)
	write("content/ogre.toml", OGRE)
	await _shows("the mending", func(): return "ogre.toml" not in faults())


func test_content_that_is_faulty_from_the_start_opens_once_it_is_mended():
	write("content/ogre.toml", "[monster")
	await open()
	await press(KEY_L)
	assert_has(faults(), "ogre.toml:1")
	assert_eq(sandbox.screen, null)
	write("content/ogre.toml", '[page.test_note]\nname = "Note"\nlore = "Mended."\n')
	await _shows("the first run", func(): return sandbox.screen != null)
	assert_eq(faults(), "")


func test_an_icon_that_is_missing_or_too_large_is_named():
	write("content/pebble.toml", '[charm.test_pebble]\nname = "Pebble"\nrule = "Sits."\nlore = "Grey."\n')
	await open()
	assert_has(faults(), "icons/charm/test_pebble.png: there is no such icon")
	_paint("art/icons/charm/test_pebble.png", Vector2i(64, 64), Color.RED)
	await _shows("a misfit", func(): return "must be 20x20" in faults())
	_paint("art/icons/charm/test_pebble.png", Vector2i(20, 20), Color.RED)
	await _shows("the mending", func(): return faults().is_empty())


func test_a_saved_png_shows_in_the_same_fight_each_time():
	await _fight(MONSTER)
	var state := game.probe_hash()
	var size := Vector2i(load("res://figures/cellar_rat/cellar_rat.png").get_size())
	for colour in [Color.RED, Color.BLUE]:
		_paint("art/figures/cellar_rat/cellar_rat.png", size, colour)
		await _shows("a PNG", func(): return _colour_of(MONSTER) == colour)
		assert_eq(sprites_of(MONSTER)[0].body.size, _frame_of(MONSTER).get_size(), "it is measured anew")
	assert_eq(game.probe_hash(), state)
	sandbox.free()
	assert_ne(Art.frames(MONSTER).get_frame_texture(&"idle", 0).get_image().get_pixel(0, 0), Color.BLUE)


func test_saved_tiles_reach_the_floor_through_the_worlds_look():
	await _fight(MONSTER)
	_paint("art/worlds/mossroot/floor.png", load("res://worlds/mossroot/floor.png").get_size(), Color.RED)
	var is_red := func():
		var layer: TileMapLayer = sandbox.screen.find_children("*", "TileMapLayer", true, false)[0]
		return layer.tile_set.get_source(0).texture.get_image().get_pixel(0, 0) == Color.RED
	await _shows("tiles", is_red)


func test_a_new_sheet_takes_the_place_of_the_box_and_a_bad_save_leaves_it():
	await _fight("test_ogre")
	assert_has(faults(), "figures/test_ogre/test_ogre: there is no such art")
	_paint(OGRE_ART + ".png", Vector2i(16, 8), Color.RED)
	write(OGRE_ART + ".sheet", SHEET)
	await _shows("a new sheet", func(): return _colour_of("test_ogre") == Color.RED)
	assert_eq(faults(), "")
	_paint(OGRE_ART + ".png", Vector2i(32, 8), Color.BLUE)
	await _shows("a sheet's PNG", func(): return _colour_of("test_ogre") == Color.BLUE)
	write(OGRE_ART + ".sheet", SHEET.replace("8x8", "4x8"))
	await _shows("a sheet", func(): return _frame_of("test_ogre").get_width() == 4)
	write(OGRE_ART + ".sheet", SHEET.replace("8x8", "7x8"))
	await _shows("a sheet's fault", func(): return "test_ogre.sheet: line 1" in faults())
	write(OGRE_ART + ".png", "half")
	await _shows("a PNG's fault", func(): return "not a whole PNG" in faults())
	await press(KEY_N)
	sandbox.run.raise("test_ogre", "", sandbox.run.cell_ahead())
	assert_eq([_frame_of("test_ogre").get_width(), _colour_of("test_ogre")], [4, Color.BLUE])


func test_a_saved_aseprite_file_shows_each_time():
	await _fight("test_ogre")
	for frame in 2:
		var clips := ["idle", "move", "windup", "strike", "hurt", "death"]
		var tags := clips.map(func(clip): return [clip, frame, frame, 0])
		AsepriteWriter.save(place_for(OGRE_ART + ".aseprite"), [90, 90], tags)
		await _shows("Aseprite", func(): return _colour_of("test_ogre") == AsepriteWriter.colour_of(frame))


func test_an_attack_whose_look_has_no_art_lands_as_a_box():
	await _fight("test_ogre")
	write("content/ogre.toml", OGRE.replace('"bite"', '"wallop"'))
	await _shows("a new look", func(): return "effects/impacts/wallop" in faults())
	await press(KEY_J)
	await until(func(): return game.status().health < game.status().full_health, "a blow")


func test_a_saved_tres_shows_and_a_broken_one_leaves_it():
	await _fight(MONSTER)
	var text := FileAccess.get_file_as_string(Art.frames_path(MONSTER))
	var first := RegEx.create_from_string(r"Rect2\(0, 0, \d+").sub(text, "Rect2(0, 0, 40")
	write("art/figures/cellar_rat/cellar_rat.tres", first)
	await _shows("a .tres", func(): return _frame_of(MONSTER).get_width() == 40)
	for error in ["Parse Error", "Failed loading resource", "Error loading resource"]:
		expect_error(error)
	write("art/figures/cellar_rat/cellar_rat.tres", first.left(-40))
	await _shows("its fault", func(): return "cellar_rat.tres: it cannot be read" in faults())
	await press(KEY_N)
	sandbox.run.raise(MONSTER, "", sandbox.run.cell_ahead())
	assert_eq(_frame_of(MONSTER).get_width(), 40)


func test_a_saved_role_shows_in_the_same_fight():
	await _fight(MONSTER)
	var kept: ColourRoles = Colours.of.duplicate(true)
	var saved := RegEx.create_from_string(r"(?m)^(hero|text_dim) = .*").sub(
		FileAccess.get_file_as_string(Colours.PATH), "$1 = Color(1, 0, 0, 1)", true
	)
	write("art/colours.tres", saved)
	await _shows("a role", func(): return Color.RED in Outlines._inks)
	assert_eq(
		sandbox.screen.find_children("*", "Label", true, false)[0].get_theme_color(
			&"font_color", &"DimLabel"
		),
		Color.RED
	)
	Colours.of.take_values_of(kept)


func test_a_run_whose_world_is_renamed_begins_again_in_one_that_has_art():
	await open(["--world", "drowned_hamlet"])
	for file in FileWatcher.new(data_dir, [".toml"], []).files():
		write(file, FileAccess.get_file_as_string(data_dir.path_join(file)).replace("drowned_hamlet", "fen"))
	await _shows("a new run", func(): return sandbox.screen.status().world == "mossroot")
	await choose("World", Words.name_of("world", "fen"))
	assert_has(panel.get_node("%News").text, "There is no worlds/fen/fen.tres")
	assert_eq(game.status().world, "mossroot")


func test_two_saves_in_one_second_are_both_seen():
	write("art/a.sheet", "1")
	var watcher := FileWatcher.new(data_dir.path_join("art"), [".sheet"], [])
	for text in ["2", "3"]:
		assert_eq(Array(watcher.look()), [])
		write("art/a.sheet", text)
		assert_eq(Array(watcher.look()), ["a.sheet"])


func _fight(monster: String):
	write("content/ogre.toml", OGRE)
	await open()
	sandbox.run.raise(monster, "", sandbox.run.cell_ahead())
	await hold(KEY_SPACE, 10)
	await frames(2)


func _shows(what: String, has_shown: Callable):
	var began := Time.get_ticks_msec()
	assert_false(has_shown.call(), what + " showed before it could have been read")
	while not has_shown.call() and Time.get_ticks_msec() - began < MOST_MSEC * 3:
		await frames()
	var took := Time.get_ticks_msec() - began
	print("      %s showed in %d ms" % [what, took])
	assert_lt(took, MOST_MSEC, what)


func _paint(file: String, size: Vector2i, colour: Color) -> void:
	var image := Image.create_empty(size.x, size.y, false, Image.FORMAT_RGBA8)
	image.fill(colour)
	image.save_png(place_for(file))


## From the frames that the sprite on the stage holds, since the atlas has no pixels with no screen.
func _frame_of(monster: String) -> Texture2D:
	return sprites_of(monster)[0]._frames.get_frame_texture(&"idle", 0)


func _colour_of(monster: String) -> Color:
	return _frame_of(monster).get_image().get_pixel(0, 0)
