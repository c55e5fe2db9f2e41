extends AppCase

## As the first release wrote it, with nothing at its default.
const RELEASED := "res://tests/settings/released_settings.txt"

var path: String


func before_each():
	path = data_dir.path_join(Settings.FILE)


func after_each():
	Settings.close()


func test_a_file_with_a_byte_order_mark_is_read():
	_write(path, char(0xFEFF) + '{"flashes":false}')
	Settings.open(data_dir)
	assert_false(Settings.current().flashes)


func test_a_file_cut_short_gives_way_to_its_last_good_copy_and_the_player_is_told():
	Settings.open(data_dir)
	Settings.current().flashes = false
	Settings.close()
	var cut := FileAccess.get_file_as_string(path).left(30)
	_write(path, cut)
	boot()
	assert_false(Settings.current().flashes)
	if assert_true(await risen() != null, "a notice"):
		assert_eq(Sheet.top().title, "Your settings")
		assert_has(_message(), "last good copy")
		assert_has(_message(), "settings.json is cut short")
	main.free()
	assert_eq(FileAccess.get_file_as_string(data_dir.path_join("unreadable-1-settings.json")), cut)


func test_with_no_copy_the_player_is_told_that_settings_were_lost():
	_write(path, '{\n"flashes": nope}')
	boot()
	await risen()
	assert_has(_message(), "were lost")
	assert_has(_message(), "line 2")


func test_a_failed_write_is_shown_and_tried_again():
	DirAccess.make_dir_absolute(path + ".new")
	boot()
	var autosave: Autosave = main.get_node("%Autosave")
	Settings.current().flashes = false
	autosave.notification(NOTIFICATION_APPLICATION_PAUSED)
	await frames(2)
	assert_true(autosave.get_node("%Failing").visible)
	DirAccess.remove_absolute(path + ".new")
	autosave.notification(NOTIFICATION_APPLICATION_PAUSED)
	await frames(2)
	assert_false(autosave.get_node("%Failing").visible)
	Settings.open(data_dir)
	assert_false(Settings.current().flashes)


func test_what_a_newer_version_stored_outlives_a_change():
	var newer := {"language": "fr", "game_speed": 400.0, "colours": {"blind": true}}
	_write(path, JSON.stringify(newer))
	Settings.open(data_dir)
	assert_eq([Settings.current().language, Settings.current().game_speed], ["", 150])
	Settings.current().shake = false
	Settings.close()
	var stored: Dictionary = JSON.parse_string(FileAccess.get_file_as_string(path))
	for key in newer:
		assert_eq(stored.get(key), newer[key])


func test_values_as_people_type_them_are_understood():
	_write(path, '{"language": " ES ", "game_speed": 70.0, "shake": "False", "seen": {"codex": "3"},}')
	Settings.open(data_dir)
	var settings := Settings.current()
	assert_eq([settings.language, settings.game_speed, settings.shake], ["es", 70, false])
	assert_eq([SeenNews.tally("codex"), SeenNews.tally("smith", 9)], [3, 9])


func test_the_first_releases_file_opens_whole_and_keeps_its_keys():
	var text := FileAccess.get_file_as_string(RELEASED)
	var released: Dictionary = JSON.parse_string(text)
	_write(path, text)
	Settings.open(data_dir)
	assert_eq(Settings.current().file.take_trouble(), null)
	for key in released.keys().filter(func(each): return each not in ["taught", "seen"]):
		assert_true(Settings.current().get(key) == released[key], key)
		assert_true(Settings.new().get(key) != released[key], key)
	assert_eq([Lessons.was_taught("bag"), SeenNews.tally("codex")], [true, 12])
	Lessons.note_taught("flask")
	SeenNews.note({"smith": 2})
	Settings.close()
	released.taught.append("flask")
	released.seen.smith = 2.0
	released.zoom = float(Settings.Zoom.NORMAL)
	assert_eq(JSON.parse_string(FileAccess.get_file_as_string(path)), released)


func test_a_buyer_whose_note_is_damaged_still_owns_the_game_offline_and_is_told():
	var note := data_dir.path_join(Unlock.FILE)
	_write(note, char(0xFEFF) + '{"offered":true,"owned":true}')
	var unlock := Unlock.new(data_dir, null)
	assert_eq([unlock.is_owned, unlock.was_offered], [true, true])
	unlock.free()
	_write(note, '{"offered":true,"ow')
	boot(["--demo"])
	assert_true(main.get_node("%Shop").unlock.is_owned)
	await risen()
	assert_has(_message(), "unlock.json is cut short")


func _message() -> String:
	return main.get_node("%Autosave").get_node("%Message").text


func _write(file: String, text: String):
	FileAccess.open(file, FileAccess.WRITE).store_string(text)
