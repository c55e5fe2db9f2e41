extends SceneTree
## Pictures every screen on this driver, alike in each run (ci/src/gles.rs). After `--`: `FOLDER FILTER`.
## A shader counts as shown once a picture changes without it.

const Screenshotter := preload("res://tests/shots/screenshotter.gd")
## Three screen pixels to one of art: a third is a fraction that no float holds exactly.
const SIZE := Vector2i(720, 1600)
## A shader's `TIME` starts again after an hour, so it is never coarser than this.
const LATE_SECONDS := 3590.0
const BLANK_CODE := "shader_type canvas_item; void fragment() { discard; }"

var _screenshotter: Screenshotter
var _blank := Shader.new()
var _shown := {}
var _moment := RegEx.create_from_string(r"\d{4}-\d\d-\d\d \d\d:\d\d")
var _folder: String


func _initialize() -> void:
	await process_frame
	var driver := RenderingServer.get_current_rendering_driver_name()
	print("driver %s: %s" % [driver, RenderingServer.get_video_adapter_api_version()])
	var words := OS.get_cmdline_user_args()
	_folder = words[0]
	DirAccess.make_dir_recursive_absolute(_folder)
	_blank.code = BLANK_CODE
	seed(1)
	var scratch := DirAccess.create_temp("hollowdeep-shots")
	_screenshotter = Screenshotter.new(scratch.get_current_dir())
	root.add_child(_screenshotter)
	TranslationServer.set_locale("en")
	await _screenshotter.hold(SIZE)
	RenderingServer.force_draw(false, LATE_SECONDS)

	await _pose("title")
	var spoilt := _materials().keys()[0] as ShaderMaterial
	_save(_snap_without([spoilt] if driver == "opengl3_es" else []), "planted")
	var filter := "".join(words.slice(1))
	var entries := _screenshotter.catalogue.entries.keys().filter(
		func(entry): return entry.matchn("*%s*" % filter)
	)
	if entries.is_empty():
		push_error("No screen has `%s` in its name: %s" % [filter, _screenshotter.catalogue.entries.keys()])
	for entry: String in entries:
		await _pose(entry)
		_picture(entry)
	_screenshotter.free()
	await process_frame
	quit()


func _pose(entry: String) -> void:
	seed(entry.hash())
	await _screenshotter.pose(entry)
	for label: Label in root.find_children("*", "Label", true, false):
		if _moment.search(label.text):
			label.text = _moment.sub(label.text, "2000-01-01 00:00")
	for layer: TileMapLayer in root.find_children("*", "TileMapLayer", true, false):
		if layer.tile_set != null:
			_start_together(layer.tile_set)
	await _screenshotter.catalogue.settle()


# The engine staggers a tile's animation by its layer's instance id, which differs from run to run.
func _start_together(tiles: TileSet) -> void:
	for index in tiles.get_source_count():
		var source := tiles.get_source(tiles.get_source_id(index)) as TileSetAtlasSource
		for place in source.get_tiles_count() if source != null else 0:
			var tile := source.get_tile_id(place)
			if source.get_tile_animation_mode(tile) != source.TILE_ANIMATION_MODE_DEFAULT:
				source.set_tile_animation_mode(tile, source.TILE_ANIMATION_MODE_DEFAULT)


func _picture(entry: String) -> void:
	var picture := _screenshotter.snap()
	_save(picture, entry)
	var users := {}
	for material: ShaderMaterial in _materials():
		users.get_or_add(material.shader.resource_path, []).append(material)
	for path: String in users:
		if path not in _shown and _snap_without(users[path]).get_data() != picture.get_data():
			_shown[path] = true
			print("shader %s shows in %s" % [path, entry])


## Each material on show, with a viewport that it is drawn in.
func _materials() -> Dictionary:
	var materials := {}
	for item: CanvasItem in root.find_children("*", "CanvasItem", true, false):
		if item.material is ShaderMaterial and item.is_visible_in_tree():
			materials[item.material] = item.get_viewport()
	return materials


func _snap_without(materials: Array) -> Image:
	var viewports := _materials()
	var shaders := materials.map(func(material): return material.shader)
	for material: ShaderMaterial in materials:
		material.shader = _blank
		_repaint(viewports[material])
	var picture := _screenshotter.snap()
	for place in materials.size():
		materials[place].shader = shaders[place]
		_repaint(viewports[materials[place]])
	return picture


# An atlas is painted only when it gains a sheet.
func _repaint(viewport: Viewport) -> void:
	if viewport is Atlas:
		viewport.render_target_clear_mode = SubViewport.CLEAR_MODE_ONCE
		viewport.render_target_update_mode = SubViewport.UPDATE_ONCE


func _save(picture: Image, entry: String) -> void:
	var error := picture.save_png(_folder.path_join(entry + ".png"))
	if error != OK:
		push_error("Cannot write %s: %s" % [entry, error_string(error)])
	print("drew ", entry)
