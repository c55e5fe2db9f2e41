extends TestCase
## Holds the pictures in `templates/` to what the game asks of them. `cargo xtask long templates` plays them.

const Kinds := preload("res://addons/sprite_import/kinds.gd")
const SheetReader := preload("res://addons/sprite_import/sheet_reader.gd")
const FIGURES := ["monster", "boss", "class"]
const HERO_ACTIONS := ["idle", "move", "windup", "strike", "hurt", "ability"]
const TILE := Vector2i.ONE * int(Core.CELL)

var folder := ProjectSettings.globalize_path("res://").path_join("../templates")


func test_each_sprite_has_its_clips_with_a_drawing_in_every_frame():
	var figure: Array = Kinds.REQUIRED[Kinds.FIGURE]
	var required := {
		"monster": figure,
		"boss": figure + ["enter"],
		"class": figure.duplicate(),
		"prop": Kinds.REQUIRED[Kinds.PROP] + ["spent"],
	}
	for facing in Facing.ALL:
		required["class"] += HERO_ACTIONS.map(func(action): return action + facing)
	for kind in required:
		var clips := _clips_of(kind)
		for clip in required[kind]:
			assert_has(clips.keys(), clip, kind)
		for clip in clips:
			for frame: Image in clips[clip]:
				var drawn := frame.get_used_rect()
				var inside := Rect2i(Vector2i.ZERO, frame.get_size()).grow(-1)
				assert_true(drawn.has_area() and inside.encloses(drawn), "%s %s" % [kind, clip])
		var size := _picture(kind + "/sprite.png").get_size()
		assert_eq(_picture(kind + "/sprite_layer.png").get_size(), size, kind)


func test_each_figure_stands_in_the_middle_with_its_feet_on_the_ground():
	for kind in FIGURES:
		var frame: Image = _clips_of(kind).idle[0]
		var body := frame.get_used_rect()
		assert_eq(frame.get_height() - body.end.y, int(FigureSprite.FOOT_ROOM), kind)
		assert_near(Rect2(body).get_center().x, frame.get_width() / 2.0, 1.0, kind)


func test_the_hero_has_a_fist_at_every_hand():
	var options := ConfigFile.new()
	assert_eq(options.load(folder.path_join("class/sprite.sheet.import")), OK)
	var hands: Dictionary = options.get_value("params", "hero/hands")
	var clips := _clips_of("class")
	for clip in clips:
		if not assert_eq(hands.get(clip, []).size(), clips[clip].size(), clip):
			continue
		for index in clips[clip].size():
			var hand := Vector3i(hands[clip][index])
			assert_eq(clips[clip][index].get_pixel(hand.x, hand.y).a, 1.0, "%s %d" % [clip, index])


func test_the_walls_have_a_tile_wherever_the_floor_looks_for_one():
	var walls := _picture("world/walls.png")
	var solid_rows := FloorTiles.FACE_ROWS.values()
	solid_rows += range(FloorTiles.TOP_ROW, FloorTiles.TOP_ROW + FloorTiles.TOP_ROWS)
	for row in solid_rows:
		var strip := Rect2i(Vector2i(0, row) * TILE, Vector2i(FloorTiles.PATTERN, 1) * TILE)
		assert_eq(walls.get_region(strip).detect_alpha(), Image.ALPHA_NONE, "row %d" % row)
	var masks := {
		FloorTiles.RIM_ROW: range(1, 32),
		FloorTiles.RIM_ROW + 4: range(1, 32),
		FloorTiles.FACE_END_ROW: [1, 2, 3, 5, 6, 7],
		FloorTiles.SHADE_ROW: range(1, 8),
		FloorTiles.VERGE_ROW: range(1, 16),
		FloorTiles.VERGE_ROW + 2: range(1, 16),
	}
	for row in masks:
		for mask in masks[row]:
			var cell := Vector2i(mask % FloorTiles.PATTERN, row + floori(mask / float(FloorTiles.PATTERN)))
			assert_false(walls.get_region(Rect2i(cell * TILE, TILE)).is_invisible(), str(cell))


func test_each_terrain_tile_covers_the_corners_that_its_row_stands_for():
	var terrain := _picture("world/terrain.png")
	var block := FloorTiles.ALL_CORNERS + 1
	var columns := FloorRenderer.TERRAIN_GLYPHS.length() * FloorTiles.TERRAIN_FRAMES
	assert_eq(terrain.get_size(), Vector2i(columns, 4 * block) * TILE)
	for row in 4 * block:
		for column in columns:
			var mask := 0
			for bit in FloorTiles.CORNERS.size():
				var corner := (FloorTiles.CORNERS[bit] + Vector2i.ONE) * (TILE - Vector2i.ONE)
				mask |= int(terrain.get_pixelv(Vector2i(column, row) * TILE + corner).a > 0.0) << bit
			assert_eq(mask, row % block if row % block > 0 else FloorTiles.ALL_CORNERS, "row %d" % row)


func test_the_other_pictures_are_as_large_as_the_games_own():
	var models := {
		"class/portrait.png": Art.portrait("warden"),
		"class/face.png": Art.icon("class", "warden"),
		"class/ability_button.png": Art.icon("ability", "warden"),
		"class/ability_button_large.png": load(Art.button_path("warden")),
	}
	for icon in ["ability_icon", "weapon_icon", "path_whirl", "path_lunge", "path_vigil"]:
		models["class/%s.png" % icon] = Art.icon("gear", "watch_sword")
	for picture in ["floor", "patches", "fixtures", "banner", "ending"]:
		models["world/%s.png" % picture] = load("res://worlds/mossroot/%s.png" % picture)
	for path in models:
		assert_eq(Vector2(_picture(path).get_size()), models[path].get_size(), path)


## The frames of each clip, as the importer cuts them.
func _clips_of(kind: String) -> Dictionary:
	var picture := _picture(kind + "/sprite.png")
	var lines := FileAccess.get_file_as_bytes(folder.path_join(kind + "/sprite.sheet"))
	var cut := SheetReader.cut_up(ImageTexture.create_from_image(picture), lines)
	assert_eq(cut.fault, "", kind)
	var clips := {}
	for clip in cut.clips:
		clips[clip] = Array(cut.clips[clip].cells).map(
			func(cell): return picture.get_region(cut.region_of(cell))
		)
	return clips


func _picture(path: String) -> Image:
	return Image.load_from_file(folder.path_join(path).simplify_path())
