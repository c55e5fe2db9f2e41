extends TestCase
## Drives the room painter's controls, on a copy of the content.

const Desk := preload("desk.gd")
const FaultList := preload("res://addons/room_painter/fault_list.gd")
const ROOMS := "worlds/mossroot/rooms.toml"
const WORLD := "worlds/mossroot/world.toml"
const SAVE := KEY_MASK_CTRL | KEY_S
const UNDO := KEY_MASK_CTRL | KEY_Z

var desk: Desk
var ui


func _sit(key: String) -> void:
	desk = Desk.new(data_dir)
	add_child(desk)
	ui = desk.ui
	await desk.open(key)


func _checked() -> void:
	await seconds(desk.painter.CHECK_SECONDS * 1.5)


func test_tallow_is_painted_and_shown_in_its_own_tiles():
	await _sit("set_piece.cask_store")
	await desk.choose("tallow")
	desk.drag([Vector2i(1, 1)])
	assert_eq(desk.rows()[1][1], "&")
	await frames(2)
	var layer: TileMapLayer = ui.canvas.find_child("Tallow", true, false)
	assert_eq(layer.get_used_cells().size(), 4)


func test_each_tool_paints_one_step_of_the_history():
	await _sit("set_piece.cask_store")
	var steps := [desk.rows().duplicate()]
	var note := func(wanted: Array):
		assert_eq(desk.rows(), wanted)
		steps.append(wanted)
	await desk.choose("water")
	desk.drag([Vector2i(0, 2), Vector2i(2, 0)])
	note.call(["KK~", "K~.", "~.K"])
	desk.press(KEY_B)
	await desk.choose("mire")
	desk.drag([Vector2i(0, 0)])
	note.call(["%%~", "%~.", "~.K"])
	await desk.click(ui.toolbar.tools.values()[4])
	desk.drag([Vector2i(2, 2)])
	desk.press(KEY_R)
	desk.drag([Vector2i(1, 0), Vector2i(0, 2), Vector2i(9, 1)])
	note.call(["%KK", "%KK", "~.K"])
	ui.palette.tree.grab_focus()
	desk.press(KEY_E, "e".unicode_at(0))
	desk.drag([Vector2i(0, 0)])
	note.call([".KK", "%KK", "~.K"])
	desk.press(KEY_D)
	desk.drag([Vector2i(2, 0), Vector2i(2, 2)], MOUSE_BUTTON_RIGHT)
	note.call([".K.", "%K.", "~.."])
	var handle = ui.canvas.global_position + ui.canvas.overlay.handle_rect(Vector2i.LEFT).get_center()
	desk.drag_points([handle, desk.point_of(Vector2i(-2, 1))])
	note.call(["..K.", ".%K.", ".~.."])
	ui.details.height.value = 2
	note.call(["..K.", ".%K."])

	for step in range(steps.size() - 2, -1, -1):
		desk.press(UNDO)
		assert_eq(desk.rows(), steps[step])
	assert_eq(desk.painter.warn_of_closing(), "")
	desk.press(UNDO | KEY_MASK_SHIFT)
	assert_eq(desk.rows(), steps[1])
	assert_has(desk.painter.warn_of_closing(), "set_piece.cask_store")


func test_the_picture_is_in_the_tiles_of_its_world_or_act():
	await _sit("set_piece.smelter")
	var walls = ui.canvas.find_child("Walls", true, false)
	assert_eq(walls.tile_set, load(WorldLook.path_of("cinderhall")).tile_set)
	assert_eq(walls.get_used_cells().size(), 0)
	desk.drag([Vector2i(-1, 2), Vector2i(1, 2)])
	assert_eq(walls.get_used_cells().size(), 2)
	await desk.open("arena.firebox")
	walls = ui.canvas.find_child("Walls", true, false)
	assert_eq(walls.tile_set, load(WorldLook.path_of("the_arteries")).tile_set)


func test_a_zoomed_stroke_is_saved_as_only_its_own_lines():
	await _sit("set_piece.cask_store")
	var before := desk.read(ROOMS)
	var zoom = ui.canvas.zoom()
	desk.drag([Vector2i(0, 0)], MOUSE_BUTTON_WHEEL_UP)
	assert_gt(ui.canvas.zoom(), zoom)
	await desk.choose("cache")
	ui.palette.gives.select(1)
	ui.palette.gives.item_selected.emit(1)
	desk.drag([Vector2i(1, 1)])
	assert_has(ui.list.get_selected().get_text(0), "(*)")
	desk.press(SAVE)
	var gift = ui.palette.gives.get_item_metadata(1)
	var old := '"K..",\n    "..K",\n]\nlegend.K = { prop = "cask" }\n'
	var new := (
		old.replace("K..", "KC.") + 'legend.C = { feature = { prop = "cache", gives = "%s" } }\n' % gift
	)
	assert_eq(desk.read(ROOMS), before.replace(old, new))
	assert_eq(ui.list.get_selected().get_text(0), "cask_store")


func test_a_new_encounter_is_checked_listed_and_tried():
	await _sit("set_piece.cask_store")
	var tries := record(desk.painter.try_asked)
	await desk.make(ui.new_button, "Test Kitchen")
	assert_has(desk.faults(), "has 0 monsters")
	await desk.choose("puffcap")
	await desk.click(ui.palette.waves[1])
	await desk.click(ui.palette.elite)
	desk.drag([Vector2i(3, 2)])
	await _checked()
	assert_has(desk.faults(), "there is no wave 1")
	assert_eq(ui.canvas.overlay.faulty, [Vector2i(3, 2)] as Array[Vector2i])
	await desk.click(ui.toolbar.try)
	desk.painter.save_with_editor()
	assert_false("test_kitchen" in desk.read(WORLD), "running the game does not save a faulty drawing")

	await desk.click(ui.palette.waves[0])
	desk.drag([Vector2i(5, 5)])
	await _checked()
	assert_eq(desk.faults(), FaultList.SOUND)
	await desk.click(ui.toolbar.try)
	var flags := PackedStringArray(["--sandbox", "--encounter", "test_kitchen", "--world", "mossroot"])
	assert_eq(tries, [[flags]] as Array[Array])
	assert_eq(Flags.new(flags, true).fault, "")
	assert_has(desk.read(WORLD), '{ encounter = "test_kitchen" }')
	var saved := desk.read(desk.painter.drawings.entries["encounter.test_kitchen"].file)
	assert_has(saved, 'legend.p = { foe = { monster = "puffcap", wave = 2, elite = true } }')


func test_an_arena_keeps_one_entry_its_wall_and_its_rooms():
	await _sit("set_piece.cask_store")
	await desk.make(ui.new_button, "test_crypt", 2)
	assert_eq(desk.faults(), FaultList.SOUND)
	assert_has(ui.heading.text, "not met in play")
	await desk.choose("entry")
	desk.drag([Vector2i(1, 1), Vector2i(2, 1)])
	assert_eq(["".join(desk.rows()).count("<"), desk.rows()[1][2]], [1, "<"])
	await desk.choose("arena_ring")
	desk.drag([Vector2i(1, 3), Vector2i(5, 5)])
	desk.drag([Vector2i(2, 4), Vector2i(13, 9)])
	ui.details.width.value = 10
	assert_eq(desk.painter.sketch.drawing.rooms, [{"room": "arena_ring", "at": [2, 4], "size": [7, 6]}])
	await desk.choose("wall")
	desk.drag([Vector2i(1, 11), Vector2i(8, 11)])
	await _checked()
	assert_has(desk.faults(), "cannot be reached")
	assert_eq(ui.canvas.overlay.faulty, [Vector2i(1, 12)] as Array[Vector2i])


func test_a_copy_needs_an_id_of_its_own():
	await _sit("set_piece.fairy_ring")
	var original := desk.rows().duplicate()
	for refused in [["cask_store", "there is already"], ["café", "is not an id"]]:
		await desk.make(ui.duplicate_button, refused[0])
		assert_has(ui.new_dialog.note.text, refused[1])
		ui.new_dialog.hide()
	await desk.make(ui.duplicate_button, "test_ring")
	assert_eq(desk.rows(), original)
	desk.drag([Vector2i(1, 0)])
	desk.press(SAVE)
	assert_has(desk.read(ROOMS), '[set_piece.test_ring]\nrows = [\n    "G#%.G",')
	assert_has(desk.read(WORLD), '"test_ring"')
	await desk.open("set_piece.fairy_ring")
	assert_eq(desk.rows(), original)


func test_a_change_on_disk_is_shown_and_never_lost_in_silence():
	await _sit("set_piece.cask_store")
	var theirs := desk.read(ROOMS).replace('"KK.",', '"KK~",')
	desk.write(ROOMS, theirs)
	await until(func(): return desk.rows()[0] == "KK~", "a drawing with no changes to follow the disk")

	desk.drag([Vector2i(1, 1)])
	theirs = theirs.replace('"KK~",', '"KK%",')
	desk.write(ROOMS, theirs)
	desk.press(SAVE)
	assert_has(ui.refusal_dialog.dialog_text, "changed on disk")
	assert_eq(desk.read(ROOMS), theirs)
	ui.refusal_dialog.hide()
	await desk.click(ui.take_theirs)
	assert_eq([desk.rows(), ui.conflict.visible], [["KK%", "K..", "..K"], false])
	desk.press(UNDO)
	assert_eq(desk.rows(), ["KK~", "K#.", "..K"])

	desk.write(ROOMS, theirs.replace('"KK%",', '"KK^",') + "# Theirs.\n")
	desk.painter.warn_of_closing()
	desk.painter.save_with_editor()
	var rescued := Array(DirAccess.get_files_at(data_dir)).filter(
		func(file): return file.ends_with(".unsaved")
	)
	assert_has(desk.read(rescued[0]), '"K#.",')
	await desk.click(ui.keep_mine)
	assert_has(desk.read(ROOMS), '"KK~",\n    "K#.",')
	assert_has(desk.read(ROOMS), "# Theirs.")


func test_a_faulty_file_opens_as_far_as_it_can():
	await _sit("set_piece.cask_store")
	desk.write("odd.toml", '[set_piece.odd]\nrows = ["é.x", ""]\nlegend.x = { prop = "no_art" }\n')
	desk.write(ROOMS, desk.read(ROOMS) + "[half typed")
	await until(func(): return ui.list.rows.has("set_piece.odd"), "the new file to be listed")
	assert_eq(desk.rows()[0], "KK.")
	assert_has(desk.faults(), ROOMS)
	await desk.open("set_piece.odd")
	desk.drag([Vector2i(2, 1)])
	desk.press(SAVE)
	assert_has(desk.read("odd.toml"), '["é.x", "..#"]')


func test_with_no_library_it_only_says_so():
	desk = Desk.new(data_dir, false)
	add_child(desk)
	desk.press(SAVE)
	desk.painter.save_with_editor()
	assert_eq(desk.painter.warn_of_closing(), "")
	assert_has(desk.painter.get_child(0).text, "needs the game's library")
