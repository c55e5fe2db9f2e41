extends SandboxCase
## The sandbox keeps apart from a player's files, and out of a release.


func after_each():
	get_tree().unload_current_scene()


func test_a_won_run_leaves_the_players_files_as_they_were_and_reads_none():
	var folder := data_dir.path_join("player")
	var player := Game.sample()
	assert_true(player.open_saves(folder))
	player.start_run("mossroot", "thornstalker", 5)
	player.flush()
	write("player/" + Settings.FILE, '{"left_handed": true}')
	var before := _digests(folder)
	var own_before := _digests(OS.get_user_data_dir())

	# `player` still holds the folder's lock, so a sandbox that opened the saves would fail.
	var main: Main = load("res://app/main.tscn").instantiate()
	main.arguments = ["--sandbox", "--data-dir", folder, "--seed", "9"]
	main.exit = func(_code, why): fail(why)
	get_tree().change_scene_to_node(main)
	await until(func(): return get_tree().current_scene is Sandbox, "the sandbox")
	sandbox = get_tree().current_scene
	game = sandbox.run.game
	assert_eq([game.sandbox_place().run_seed, Settings.current().left_handed], [9, false])
	var profile := game.export_progress()
	await _win()
	Settings.current().shake = false
	assert_eq(game.export_progress(), profile)
	get_tree().unload_current_scene()
	assert_eq(_digests(folder), before)
	assert_eq(_digests(OS.get_user_data_dir()), own_before)


func test_a_release_refuses_the_flag_and_no_export_packs_the_folder():
	assert_eq(Flags.new(["--sandbox"], true).fault, "")
	assert_eq(Flags.new(["--sandbox"], false).fault, "--sandbox works only in a development build")
	var presets := ConfigFile.new()
	assert_eq(presets.load("res://export_presets.cfg"), OK)
	for section in presets.get_sections():
		if not section.ends_with(".options"):
			assert_has(presets.get_value(section, "exclude_filter").split(", "), "sandbox/*", section)


func test_nothing_that_ships_names_a_class_of_the_sandbox():
	var names := []
	for entry in ProjectSettings.get_global_class_list():
		if entry.path.begins_with("res://sandbox/"):
			names.append(entry["class"])
	assert_has(names, "Sandbox")
	var naming := RegEx.create_from_string(r"\b(%s)\b" % "|".join(names))
	var sources: Dictionary = load("res://addons/workshop/shipped_files.gd").new().sources
	assert_has(sources, "res://app/main.gd")
	assert_eq(sources.keys().filter(func(path): return naming.search(sources[path]) != null), [])


func _win():
	var lairs := game.sandbox_lairs().filter(func(lair): return lair.world == "mossroot")
	sandbox.run.take("gear", "oath_blade", ItemView.Rarity.RARE, 200)
	sandbox.run.enter_lair(lairs[-1])
	game.sandbox_set_deathless(true)
	sandbox.pace.is_bot_playing = true
	sandbox.pace.speed = 4.0
	await until(func(): return not game.is_running(), "the win", 6000)
	await seconds(5.0)


func _digests(folder: String) -> Dictionary:
	var digests := {}
	for file in DirAccess.get_files_at(folder):
		digests[folder.path_join(file)] = FileAccess.get_md5(folder.path_join(file))
	for child in DirAccess.get_directories_at(folder):
		# The engine's own.
		if child not in ["logs", "shader_cache"]:
			digests.merge(_digests(folder.path_join(child)))
	return digests
