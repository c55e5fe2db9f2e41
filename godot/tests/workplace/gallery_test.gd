extends TestCase

var content := ProjectSettings.globalize_path("res://").path_join("../content").simplify_path()


func after_each():
	Settings.close()


func test_every_figure_and_animation_can_be_shown():
	var gallery := add_scene("res://gallery/gallery.tscn")
	var game := Game.sample()
	for id in game.ids("monster") + game.ids("class"):
		gallery.show_figure(gallery.paths.find(Art.frames_path(id)))
		if Art.frames(id) is HeroArt:
			gallery.show_weapon(-1)
		assert_eq(gallery.sprite.sprite_frames, Art.frames(id))
		var clips := Art.frames(id).get_animation_names()
		for clip in clips.size():
			gallery.show_clip(clip)
			assert_eq(gallery.sprite.animation, clips[clip])
	await frames(2)
	for folder in ["effects", "props"]:
		await thumb.tap_control(gallery.get_node("%Folder").more)
		assert_has(gallery.sprite.sprite_frames.resource_path, folder)


func test_a_hero_can_be_shown_with_each_weapon_in_the_same_clip():
	var gallery := add_scene("res://gallery/gallery.tscn")
	var game := Game.sample()
	for id in game.ids("class"):
		gallery.show_figure(gallery.paths.find(Art.frames_path(id)))
		gallery.show_clip(gallery.sprite.sprite_frames.get_animation_names().find("strike_up"))
		var pictures := {}
		for weapon in Art.frames(id).weapon_ids().size():
			gallery.show_weapon(weapon)
			assert_eq(gallery.sprite.animation, &"strike_up")
			pictures[gallery.sprite.sprite_frames.sheet.get_image().get_data()] = true
		assert_eq(pictures.size(), Art.frames(id).weapon_ids().size())
	gallery.show_figure(gallery.paths.find(Art.frames_path(game.ids("monster")[0])))
	assert_false(gallery.get_node("%Weapon").visible)


func test_every_boss_attack_is_staged_with_its_telegraph():
	timeout_seconds = 240
	var staging := AttackStaging.new(content)
	var bosses := {}
	for act in staging.acts():
		bosses[act.boss] = true
		var game := staging.stage(act)
		if assert_eq(Array(staging.faults), [], act.attack):
			var fields: Dictionary = definition(staging.game, "attack", act.attack)
			assert_eq(_is_telegraphed(game, act.attack), fields.get("shape") != null, act.attack)
			assert_eq(game.setting().place, act.place if act.place else act.world)
			var boss = game.frame().figures.filter(func(figure): return figure.id == act.boss)
			assert_true(not act.needs_rage or boss[0].is_enraged, act.attack)
			for key in ["windup", "shape", "on_hit", "then"]:
				assert_eq(definition(game, "attack", act.attack).get(key), fields.get(key))
	var is_boss := func(id): return definition(staging.game, "monster", id).get("boss") != null
	assert_eq(bosses.size(), Array(staging.game.ids("monster")).filter(is_boss).size())


func test_an_edit_shows_on_the_next_showing_and_so_does_a_mistake():
	timeout_seconds = 90
	_copy(content, data_dir)
	var gallery := add_scene("res://gallery/attack_gallery.tscn", {"content_dir": data_dir})
	gallery.show_act(gallery.acts.find_custom(func(act): return act.attack == "cellarer_mallet"))
	var strike: StageView.Strike = gallery.game.frame().strikes[0]
	assert_true(gallery.stage.screen_rect_of_strike(strike.uid).has_area())
	var degrees := int(strike.area.degrees)
	await _edit_and_show(gallery, "degrees = %d " % degrees, "degrees = %d " % (degrees + 20))
	assert_eq(gallery.game.frame().strikes[0].area.degrees, degrees + 20)
	await _edit_and_show(gallery, "windup =", "wnidup =")
	assert_has(gallery.get_node("%Faults").text, "wnidup")
	await _edit_and_show(gallery, "wnidup =", "windup =")
	assert_false(gallery.get_node("%Faults").visible)


## Whether the last tick announced this attack's shapes, and laid some that are not the hero's.
func _is_telegraphed(game: Game, attack: String) -> bool:
	var frame := game.frame()
	var is_told := func(event): return event.type == RunEvent.Type.TELEGRAPHED and event.attack == attack
	var is_new := func(strike): return strike.bearing != StageView.Bearing.OWN and strike.began == frame.tick
	return game.events().any(is_told) and frame.strikes.any(is_new)


func _edit_and_show(gallery: Node, old: String, new: String):
	var path := data_dir.path_join("worlds/mossroot/bosses/the_cellarer.toml")
	var text := FileAccess.get_file_as_string(path).replace(old, new)
	FileAccess.open(path, FileAccess.WRITE).store_string(text)
	await frames(3)
	await thumb.tap_control(gallery.get_node("%Again"))


func _copy(from: String, to: String):
	DirAccess.make_dir_recursive_absolute(to)
	for file in DirAccess.get_files_at(from):
		DirAccess.copy_absolute(from.path_join(file), to.path_join(file))
	for folder in DirAccess.get_directories_at(from):
		_copy(from.path_join(folder), to.path_join(folder))
