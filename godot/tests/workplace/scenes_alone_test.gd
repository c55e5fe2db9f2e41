extends TestCase

const SceneList := preload("res://tests/runner/scene_list.gd")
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
		var scene := get_tree().current_scene
		var is_base := (
			path in ["res://screens/widgets/sheet.tscn", "res://screens/haven/sheets/haven_sheet.tscn"]
		)
		if not is_base and (scene is Sheet or path.ends_with("_screen.tscn")):
			screens += 1
			assert_gt(_things_shown(scene.content if scene is Sheet else scene), 0, path)
	assert_gt(screens, 25)


func _things_shown(under: Node) -> int:
	var is_shown := func(node):
		var is_blank: bool = node is Container or node is Label and node.text.is_empty()
		return node.is_visible_in_tree() and not is_blank
	return under.find_children("*", "Control", true, false).filter(is_shown).size()
