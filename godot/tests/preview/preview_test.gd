extends TestCase
## Laying a preview on and taking it off. `cargo xtask long previews` tries every screen in the real editor.

const Look := preload("look.gd")
const Preview := preload("res://addons/screen_preview/preview.gd")
const Snapshot := preload("res://addons/screen_preview/snapshot.gd")
const SMITH := "res://screens/haven/sheets/smith_sheet.tscn"

var scene: Node
var snapshot: Dictionary


func before_each():
	var played: HavenSheet = add_scene(SMITH)
	HavenPresenter.new(Game.sample(true)).serve(played)
	played.arrive("Said in play")
	played.open()
	await until(played.is_at_rest, "the sheet")
	snapshot = bytes_to_var(var_to_bytes(Snapshot.new(played).take()))
	# Out of the tree no script runs, as in the editor.
	scene = load(SMITH).instantiate()


func after_each():
	scene.free()
	Settings.close()
	await frames(1)


func test_it_shows_what_the_scripts_did_and_leaves_nothing_behind():
	var before := _stored(scene)
	Preview.lay_on(scene, snapshot)
	assert_eq(scene.get_node("%Line").text, "Said in play")
	var tabs := scene.get_node("%Tabs").get_children().filter(func(tab): return tab is Button)
	assert_eq(tabs.map(func(tab): return tab.text), ["Forge", "Improve", "Salvage"])
	assert_ne(_stored(scene), before)
	Preview.take_off(scene)
	assert_eq(_stored(scene), before)


func test_an_edit_made_over_it_is_kept():
	Preview.lay_on(scene, snapshot)
	scene.get_node("%Line").text = "The designer's"
	Preview.take_off(scene)
	assert_eq(scene.get_node("%Line").text, "The designer's")


func test_a_duplicate_loses_its_part_too():
	var line: Label = scene.get_node("%Line")
	var own := line.text
	Preview.lay_on(scene, snapshot)
	var copy := line.duplicate()
	line.add_sibling(copy)
	Preview.take_off(scene)
	assert_eq([copy.text, copy.get_meta_list()], [own, []])


func test_a_snapshot_of_nodes_that_have_since_gone_does_no_harm():
	scene.get_node("%Greeting").free()
	var before := _stored(scene)
	Preview.lay_on(scene, snapshot)
	Preview.take_off(scene)
	assert_eq(_stored(scene), before)


func test_a_look_tells_words_pictures_and_places_apart():
	var button := Button.new()
	add_child(button)
	for change in [["text", "Smith"], ["icon", Marks.NEW], ["position", Vector2.ONE], ["visible", false]]:
		var before := Look.of(button)
		assert_eq(Look.difference(Look.of(button), before), "")
		button.set(change[0], change[1])
		assert_ne(Look.difference(Look.of(button), before), "", change[0])


func _stored(node: Node) -> Array:
	var stored := [node.name]
	for property in node.get_property_list():
		if property.usage & PROPERTY_USAGE_STORAGE:
			stored.append([property.name, node.get(property.name)])
	return stored + node.get_children(true).map(_stored)
