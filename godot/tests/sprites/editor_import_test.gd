extends TestCase
## Runs the editor's own import, on a small project that has only the importer.

const Writer := preload("aseprite_writer.gd")
const LOOKS: Array[String] = ["art_source", "effect_art", "glow", "hero_art", "prop_art", "weapon_art"]
const SETTINGS := """config_version=5
[editor_plugins]
enabled=PackedStringArray("res://addons/sprite_import/plugin.cfg")
"""
const OPTIONS_ALONE := """[remap]
importer="hollowdeep.sprite"
[params]
flat=true
"""
const EXTENSION := "res://hollowdeep.gdextension"


func before_each():
	timeout_seconds = 240.0
	_write("project.godot", SETTINGS)
	var copied := LOOKS.map(func(look): return "drawing/looks/%s.gd" % look)
	for file in DirAccess.get_files_at("res://addons/sprite_import"):
		copied.append("addons/sprite_import/" + file)
	for file in copied:
		_write(file, FileAccess.get_file_as_string("res://" + file))


func test_a_failed_import_is_run_again_once_its_cause_is_gone():
	_write("props/urn/urn.sheet", "size 4x4\nidle 1-2 @ 100")
	_paint("props/urn/urn.png", 8)
	_write("effects/zones/tar.sheet", "size 4x4\nidle 1-2 @ 100")
	_write("effects/zones/fog.sheet", "size 4x4\nidle 1-9 @ 100")
	_paint("effects/zones/fog.png", 8)
	_write("effects/zones/ash.sheet", "size 4x4\nidle 1-3 @ 100")
	_paint("effects/zones/ash.png", 8)
	# The editor takes a source with a record like this one before any picture.
	_write("props/mat/mat.sheet", "size 4x4\nidle 1-2 @ 100")
	_write("props/mat/mat.sheet.import", OPTIONS_ALONE)
	_paint("props/mat/mat.png", 8)
	Writer.save(data_dir.path_join("effects/impacts/pop.aseprite"), [30, 90])
	var said := _import()
	assert_has(said, "res://effects/zones/tar.sheet cannot be used: there is no tar.png beside it.")
	assert_has(said, "fog.sheet cannot be used: line 2: there is no frame 9")
	assert_has(said, "pop.aseprite cannot be used: Aseprite files are read by the Rust library")
	assert_has(said, "ash.sheet cannot be used: line 2: there is no frame 3")
	assert_true(_is_imported("props/urn/urn.sheet"), said)
	assert_true(_is_imported("props/mat/mat.sheet"), said)
	assert_false("mat.sheet cannot be used" in said, said)

	# Only the first two of these touch a source.
	_write("effects/zones/ash.sheet", "size 4x4\nidle 1-4 @ 100")
	_paint("effects/zones/ash.png", 16)
	_write("effects/zones/fog.sheet", "size 4x4\nidle 1-2 @ 100")
	_paint("effects/zones/tar.png", 8)
	_paint("props/urn/urn.png", 10)
	_add_library()
	said = _import()
	assert_has(said, "urn.sheet cannot be used: line 1: the picture is 10x4")
	assert_false(_is_imported("props/urn/urn.sheet"))
	for source in ["zones/tar.sheet", "zones/ash.sheet", "zones/fog.sheet", "impacts/pop.aseprite"]:
		assert_true(_is_imported("effects/" + source), said)

	for file in [EXTENSION.get_file(), ".godot/extension_list.cfg"]:
		DirAccess.remove_absolute(data_dir.path_join(file))
	said = _import()
	assert_true(_is_imported("effects/impacts/pop.aseprite"), "it outlasts the library: " + said)


func _add_library() -> void:
	var text := FileAccess.get_file_as_string(EXTENSION)
	_write(EXTENSION.get_file(), text.replace("res://", ProjectSettings.globalize_path("res://")))
	_write(".godot/extension_list.cfg", EXTENSION + "\n")


## Returns what the editor printed.
func _import() -> String:
	var output := []
	OS.execute(OS.get_executable_path(), ["--headless", "--path", data_dir, "--import"], output, true)
	return output[0]


func _is_imported(source: String) -> bool:
	var record := ConfigFile.new()
	record.load(data_dir.path_join(source + ".import"))
	return record.has_section_key("remap", "path")


func _paint(file: String, width: int) -> void:
	Image.create_empty(width, 4, false, Image.FORMAT_RGBA8).save_png(data_dir.path_join(file))


func _write(file: String, text: String) -> void:
	DirAccess.make_dir_recursive_absolute(data_dir.path_join(file).get_base_dir())
	FileAccess.open(data_dir.path_join(file), FileAccess.WRITE).store_string(text)
