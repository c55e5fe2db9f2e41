extends TestCase
## Walks the catalogue on every phone and in both hands. HOLLOWDEEP_LAYOUT=all walks it in every wording.

## A language, and whether the text is large: the usual wording and the two that need the most room.
const WORDINGS := [["en", false], ["es", true], [LongLanguage.LOCALE, true]]
const OTHER_WORDINGS := [["en", true], ["es", false], [LongLanguage.LOCALE, false]]

var _long := LongLanguage.new()
var _is_full := OS.get_environment("HOLLOWDEEP_LAYOUT") == "all"
var _seen := {}


func _exit_tree():
	TranslationServer.remove_translation(_long)
	Lettering.apply(false, false)


func test_every_screen_fits_every_phone_hand_and_wording():
	timeout_seconds = 900.0
	await frames()
	TranslationServer.add_translation(_long)
	var catalogue := Catalogue.new(data_dir)
	add_child(catalogue)
	for wording in WORDINGS + (OTHER_WORDINGS if _is_full else []):
		TranslationServer.set_locale(wording[0])
		Lettering.apply(wording[1], false)
		for entry in catalogue.entries:
			await catalogue.put_up(entry)
			_note_scenes(catalogue.screen)
			var faults := await _survey(catalogue)
			for fault in faults:
				fail(
					(
						"%s, %s%s: %s at %s"
						% [entry, wording[0], " large" if wording[1] else "", fault, faults[fault]]
					)
				)
	var screens := _screen_scenes("res://")
	assert_has(screens, "res://haven/sheets/smith_sheet.tscn", "an heir of an heir of the sheet is a screen")
	assert_eq(screens.filter(func(path): return path not in _seen), [], "not in the catalogue")


## Each fault, and where it shows.
func _survey(catalogue: Catalogue) -> Dictionary:
	var found := {}
	for size in Phones.CUTOUTS:
		Phones.hold(get_window(), size)
		# Only a run has anything that changes sides, so elsewhere the hands take turns.
		var has_pad := catalogue.front() is RunScreen or catalogue.front() is ReplayScreen
		for is_left in [false, true] if has_pad or _is_full else [not Settings.current().left_handed]:
			Settings.current().left_handed = is_left
			await catalogue.settle()
			assert_eq(Vector2i(get_viewport().get_visible_rect().size), ScreenFit.view_for(size))
			for fault in Surveyor.faults_of(catalogue.front()):
				found[fault] = found.get(fault, "") + "%d%s " % [size.x, "L" if is_left else "R"]
	return found


func _note_scenes(screen: Node):
	for node in [screen] + screen.find_children("*", "", true, false):
		var path: String = node.scene_file_path
		while path and path not in _seen and (node is not CanvasItem or node.is_visible_in_tree()):
			_seen[path] = true
			var base: PackedScene = load(path).get_state().get_node_instance(0)
			path = "" if base == null else base.resource_path


## The shipped scenes that are a sheet, fill the view, or are named as a screen.
func _screen_scenes(folder: String) -> Array:
	var found := []
	for child in DirAccess.get_directories_at(folder):
		if child not in ["tests", "gallery"] and not child.begins_with("."):
			found += _screen_scenes(folder.path_join(child))
	for file in DirAccess.get_files_at(folder):
		var path := folder.path_join(file)
		if file.ends_with("_screen.tscn") or (file.ends_with(".tscn") and _fills_the_view(load(path))):
			found.append(path)
	return found


func _fills_the_view(scene: PackedScene) -> bool:
	var state := scene.get_state()
	var root := {}
	for index in state.get_node_property_count(0):
		root[state.get_node_property_name(0, index)] = state.get_node_property_value(0, index)
	if root.get(&"anchors_preset") == Control.PRESET_FULL_RECT:
		return true
	return state.get_node_instance(0) != null and _fills_the_view(state.get_node_instance(0))
