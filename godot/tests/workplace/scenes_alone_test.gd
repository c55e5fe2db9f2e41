extends TestCase

const SceneList := preload("res://tests/runner/scene_list.gd")
const Shown := preload("shown.gd")
## It would open the player's own saves. The flow tests start it on a scratch folder.
const MAIN := "res://app/main.tscn"


func after_each():
	get_tree().unload_current_scene()
	Settings.close()


func test_every_scene_runs_alone_and_every_screen_shows_something():
	timeout_seconds = 240
	var screens := 0
	for path in SceneList.all():
		if path == MAIN:
			continue
		get_tree().change_scene_to_file(path)
		await get_tree().scene_changed
		await frames(16)
		assert_false(Shown.is_blank(get_tree().current_scene), path)
		screens += int(get_tree().current_scene is Sheet)
	assert_gt(screens, 25)


func test_a_sheet_with_nothing_in_it_is_blank():
	var sheet: Sheet = add_scene("res://screens/run/sheets/opening_sheet.tscn")
	sheet.open()
	assert_false(Shown.is_blank(sheet))
	sheet.content.hide()
	assert_true(Shown.is_blank(sheet))
