class_name SandboxCase
extends TestCase
## The sandbox in a desktop window, on a copy of the content and an empty folder for saved art.

const DESKTOP := Vector2i(1040, 960)
const MONSTER := "cellar_rat"
## Content of the tests' own, which has no art.
const OGRE := """[monster.test_ogre]
name = "Ogre"
rule = "Hits hard."
lore = "Made for a test."
health = 5000
speed = 60
radius = 6
attacks = ["test_club"]
experience = 1

[attack.test_club]
look = "bite"
range = 20
windup = 10
recover = 10
on_hit = [{ damage = 1 }]
"""

var sandbox: Sandbox
var panel: SandboxPanel
var game: Game


func before_each():
	timeout_seconds = 120.0
	get_window().size = DESKTOP
	_copy(Flags.new([], true).content_dir(), data_dir.path_join("content"))
	DirAccess.make_dir_absolute(data_dir.path_join("art"))


func open(flags := []):
	var arguments := PackedStringArray(["--content", data_dir.path_join("content")] + flags)
	sandbox = add_scene(Main.SANDBOX, {"arguments": arguments, "art_dir": data_dir.path_join("art")})
	panel = sandbox.panel
	game = sandbox.run.game
	await frames(3)


func press(key: Key):
	await hold(key, 1)


func hold(key: Key, frame_count: int):
	for is_down in [true, false]:
		var event := InputEventKey.new()
		event.keycode = key
		event.physical_keycode = key
		event.unicode = String.chr(key).to_lower().unicode_at(0) if key < KEY_SPECIAL else 0
		event.pressed = is_down
		Input.parse_input_event(event)
		Input.flush_buffered_events()
		await frames(frame_count if is_down else 1)


## Opens a tab by its key, types into its search, and presses Enter.
func pick(tab_key: Key, words: String):
	await hold(tab_key, 0)
	for letter in words.to_upper():
		await press(letter.unicode_at(0) as Key)
	await press(KEY_ENTER)


func choose(menu_name: String, text: String):
	var menu: OptionButton = panel.get_node("%" + menu_name)
	menu.button_down.emit()
	for index in menu.item_count:
		if menu.get_item_text(index) == text:
			menu.select(index)
			menu.item_selected.emit(index)
			await frames()
			return
	fail("%s does not offer %s" % [menu_name, text])


## The sprites on the stage of one monster.
func sprites_of(id: String) -> Array:
	return sandbox.screen.figures.living().filter(func(sprite): return sprite.shown.id == id)


func faults() -> String:
	var label: RichTextLabel = panel.get_node("%Faults")
	return label.text if label.is_visible_in_tree() else ""


## A path under the test's folder, with its own folder made.
func place_for(file: String) -> String:
	var path := data_dir.path_join(file)
	DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	return path


func write(file: String, text: String) -> void:
	FileAccess.open(place_for(file), FileAccess.WRITE).store_string(text)


func _copy(from: String, to: String) -> void:
	DirAccess.make_dir_recursive_absolute(to)
	for file in DirAccess.get_files_at(from):
		DirAccess.copy_absolute(from.path_join(file), to.path_join(file))
	for folder in DirAccess.get_directories_at(from):
		_copy(from.path_join(folder), to.path_join(folder))
