extends TestCase
## The editor runs no script of ours, so what it shows of a screen is what the scene file holds.

const SceneList := preload("res://tests/runner/scene_list.gd")
## These lie over a screen, and are filled as things happen.
const LEFT_OUT := "^res://screens/(run/(?!sheets/)|tutorial/|widgets/toast)"


func test_every_list_has_sample_rows_and_every_label_sample_text():
	var left_out := RegEx.create_from_string(LEFT_OUT)
	var scenes := Array(SceneList.all("res://app") + SceneList.all("res://screens"))
	scenes = scenes.filter(func(path): return left_out.search(path) == null)
	assert_gt(scenes.size(), 40)
	for path: String in scenes:
		# Such a scene only holds others.
		if load(path).get_state().get_node_type(0) == &"Node":
			continue
		var scene: Node = load(path).instantiate()
		assert_eq(_blanks(scene, scene), [], path)
		scene.free()


func test_a_blank_list_and_a_blank_label_are_found():
	var list := VBoxContainer.new()
	list.add_child(HFlowContainer.new())
	list.add_child(Label.new())
	for child in list.get_children():
		child.owner = list
		child.unique_name_in_owner = true
	assert_eq(_blanks(list, list).size(), 2)
	list.free()


# Scripts fill what has a unique name. A scene within the scene has its own turn.
func _blanks(node: Node, scene: Node) -> Array:
	if node.get(&"visible") == false or (node != scene and node.scene_file_path):
		return []
	var is_blank: bool = node.get_child_count() == 0 if node is Container else node is Label and not node.text
	var found := [scene.get_path_to(node)] if is_blank and node.unique_name_in_owner else []
	for child in node.get_children():
		found += _blanks(child, scene)
	return found
