extends TestCase

const RENDERER := "res://drawing/floor/floor_renderer.tscn"
const SECRET: PackedStringArray = [
	"#########",
	"#....####",
	"#.<..?..#",
	"#....####",
	"#########",
]
const DOORWAYS: PackedStringArray = [
	"###########",
	"#....._...#",
	"#....._...#",
	"#....._...#",
	"#.....#...#",
	"#....._...#",
	"#___#_#####",
	"#.........#",
	"###########",
]
const BEHIND_DOOR := Vector2i(6, 2)

var renderer: FloorRenderer
var sample: FloorSample
var places := Game.sample().ids("world") + Game.sample().ids("act")


func before_each() -> void:
	renderer = add_scene(RENDERER)
	sample = add_scene("res://drawing/floor/floor_sample.tscn", {"enabled": false})


func test_walls_enclose_every_walkable_cell_and_cover_none() -> void:
	for place: String in places:
		_show_in_sight(place, FloorSample.ROWS)
		await frames(2)
		var drawn := _tiles("Walls")
		var wrong: Array[Vector2i] = []
		for y: int in FloorSample.ROWS.size():
			for x: int in FloorSample.ROWS[y].length():
				if FloorSample.ROWS[y][x] in "#?":
					continue
				for step: int in 9:
					var cell := Vector2i(x - 1 + step % 3, y - 1 + floori(step / 3.0))
					if drawn.has(cell) != (FloorSample.ROWS[cell.y][cell.x] in "#?"):
						wrong.append(cell)
		assert_eq(wrong, [], place)


func test_a_pillar_thins_only_for_one_who_stands_behind_it() -> void:
	var cell := Vector2i(3, 2)
	_show_in_sight(places[0], _with(SECRET, cell, "O"))
	var pillar: AnimatedSprite2D = renderer.figures.get_child(0)
	renderer.thin_pillars([FloorGrid.centre_of(cell + Vector2i.UP)])
	assert_lt(pillar.self_modulate.a, 1.0)
	renderer.thin_pillars([FloorGrid.centre_of(cell + Vector2i.DOWN)])
	assert_eq(pillar.self_modulate.a, 1.0)


func test_random_floors_use_only_tiles_that_exist() -> void:
	var random := RandomNumberGenerator.new()
	random.seed = 1
	for place: String in places:
		_show_in_sight(place, _random_rows(random, "#####......~~^^%%&&O+_=>"))
		for layer: TileMapLayer in renderer.find_children("*", "TileMapLayer"):
			var missing := []
			for cell: Vector2i in layer.get_used_cells():
				var source := layer.tile_set.get_source(layer.get_cell_source_id(cell))
				if not source.has_tile(layer.get_cell_atlas_coords(cell)):
					missing.append(layer.get_cell_atlas_coords(cell))
			assert_gt(layer.get_used_cells().size(), 0, "%s %s" % [place, layer.name])
			assert_eq(missing, [], "%s %s" % [place, layer.name])


func test_an_update_draws_the_same_walls_and_terrain_as_a_fresh_floor() -> void:
	var random := RandomNumberGenerator.new()
	random.seed = 2
	for place: String in places:
		var rows := _random_rows(random, "###...~^%&")
		_show_in_sight(place, rows)
		for step: int in 60:
			rows = _with(rows, Vector2i(random.randi() % 30, random.randi() % 30), "#.~^%&"[step % 6])
			renderer.update_rows(rows)
		var layers := ["Walls", "Trim", "Hangings", "Water", "Mire", "Embers", "Tallow"]
		var updated := layers.map(func(layer: String) -> Dictionary: return _tiles(layer))
		_show_in_sight(place, rows)
		for index: int in layers.size():
			assert_true(updated[index] == _tiles(layers[index]), "%s %s" % [place, layers[index]])


func test_spilt_tallow_is_drawn_at_its_four_corners_in_every_place_until_it_is_gone() -> void:
	var cell := Vector2i(2, 1)
	for place: String in places:
		_show_in_sight(place, SECRET)
		renderer.update_rows(_with(SECRET, cell, "&"))
		var drawn := _tiles("Tallow")
		assert_eq(drawn.size(), 4, place)
		var sheet: Image = load("res://worlds/%s/terrain.png" % place).get_image()
		for corner: Vector2i in FloorTiles.CORNERS:
			var tile: Vector2i = drawn[cell - corner]
			assert_eq(tile.x, 3 * FloorTiles.TERRAIN_FRAMES, place)
			var over_cell := tile * Core.CELL + (corner + Vector2i.ONE) * (Core.CELL - 1)
			assert_eq(sheet.get_pixelv(over_cell).a, 1.0, place)
		renderer.update_rows(SECRET)
		assert_eq(_tiles("Tallow"), {}, place)


func test_every_terrain_of_the_content_has_a_glyph_that_is_drawn_and_explained() -> void:
	var terrains := Game.sample().ids("terrain")
	assert_eq(FloorRenderer.TERRAIN_GLYPHS.length(), terrains.size())
	for terrain: String in terrains:
		var glyph: String = MarkWords.TERRAINS.find_key(terrain)
		assert_has(FloorRenderer.TERRAIN_GLYPHS, glyph)
		assert_has("".join(FloorSample.ROWS), glyph)
		assert_eq(MarkWords.new().ground(glyph)[0].heading, Words.name_of("terrain", terrain))


func test_decor_stays_put_as_terrain_comes_and_goes_but_follows_the_seed() -> void:
	_show_in_sight(places[0], FloorSample.ROWS)
	var before := _tiles("Marks")
	var burning := FloorSample.ROWS.duplicate()
	for y: int in burning.size():
		burning[y] = burning[y].replace(".", "^")
	renderer.update_rows(burning)
	renderer.update_rows(FloorSample.ROWS)
	assert_true(_tiles("Marks") == before)
	renderer.show_floor(places[0], FloorSample.ROWS, 8)
	assert_false(_tiles("Marks") == before)


func test_a_secret_passage_is_not_drawn_until_its_door_opens() -> void:
	renderer.show_floor(places[0], SECRET, 7)
	assert_false(_tiles("Floor").has(BEHIND_DOOR))
	assert_eq(_tiles("Hangings").get(Vector2i(5, 2)), FloorDecor.TOP_CRACK)
	renderer.update_rows(_with(SECRET, Vector2i(5, 2), "."))
	assert_has(_tiles("Floor"), BEHIND_DOOR)
	assert_false(_tiles("Hangings").has(Vector2i(5, 2)))


func test_a_secret_passage_shows_once_it_is_known() -> void:
	_show_in_sight(places[0], SECRET)
	assert_has(_tiles("Floor"), BEHIND_DOOR)


func test_unknown_cells_show_no_props_hangings_or_light() -> void:
	var lights: FloorLights = renderer.get_node("Lights")
	var shrine := sample.shared_props["shrine"]
	renderer.show_floor(places[0], FloorSample.ROWS, 7)
	renderer.show_props(sample.props_of(places[0]))
	renderer.show_sight(FloorSample.sight_of(FloorSight.Level.UNKNOWN))
	await frames(2)
	assert_eq(_visible_figures(), 0)
	assert_eq(lights.strength_at(shrine), 0.0)
	assert_eq(_tiles("Hangings").values(), [FloorDecor.FACE_CRACK], "only the hidden door")
	renderer.show_sight(FloorSample.sight_of(FloorSight.Level.SEEN))
	await frames(2)
	assert_gt(lights.strength_at(shrine), 0.0)
	assert_lt(lights.strength_at(shrine), 1.0, "sight eases in")
	await seconds(0.5)
	assert_eq(lights.strength_at(shrine), 1.0)
	assert_eq(_visible_figures(), renderer.figures.get_child_count())


func test_a_seal_rises_and_then_sinks_away() -> void:
	_show_in_sight(places[-1], SECRET)
	renderer.update_rows(_with(SECRET, Vector2i(3, 1), "="))
	await seconds(0.5)
	assert_gt((renderer.figures.get_child(0) as AnimatedSprite2D).frame, 0)
	renderer.update_rows(SECRET)
	assert_eq(renderer.figures.get_child_count(), 1)
	await seconds(0.5)
	assert_eq(renderer.figures.get_child_count(), 0)


func test_a_threshold_is_floor_with_a_mark_that_lies_along_its_doorway() -> void:
	var wanted := {}
	for cell: Vector2i in [Vector2i(1, 6), Vector2i(2, 6), Vector2i(3, 6), Vector2i(5, 6)]:
		wanted[cell] = &"threshold"
	for cell: Vector2i in [Vector2i(6, 1), Vector2i(6, 2), Vector2i(6, 3), Vector2i(6, 5)]:
		wanted[cell] = &"threshold_side"
	for place: String in places:
		_show_in_sight(place, DOORWAYS)
		assert_eq(_animations(renderer.get_node("Tiles/Flat")), wanted, place)
		assert_true(_tiles("Floor").has_all(wanted.keys()), place)
		assert_eq(renderer.figures.get_child_count(), 0, "nothing stands in the way")


func test_a_threshold_appears_and_becomes_a_seal_and_then_bare_floor() -> void:
	var flat := renderer.get_node("Tiles/Flat")
	for place: String in places:
		_show_in_sight(place, _doorways_as("."))
		renderer.update_rows(DOORWAYS)
		var marks := _animations(flat)
		assert_eq(marks.size(), 8, place)
		renderer.update_rows(_doorways_as("="))
		assert_eq(_animations(flat), {}, place)
		var seals := _animations(renderer.figures)
		for cell: Vector2i in marks:
			assert_eq(String(seals[cell]), marks[cell].replace("threshold", "seal"), place)
		renderer.update_rows(_doorways_as("."))
		await seconds(0.5)
		assert_eq(flat.get_child_count() + renderer.figures.get_child_count(), 0, place)


func test_a_corridor_three_cells_wide_is_paved_as_a_passage_with_one_track_down_its_middle() -> void:
	var rows := PackedStringArray(["#######"])
	for y: int in 8:
		rows.append("#.....#" if y < 4 else "#...###")
	for place: String in places:
		_show_in_sight(place, rows)
		assert_gt(_tiles("Floor")[Vector2i(2, 6)].x, FloorTiles.FLOOR_PATTERN, place)
		assert_lt(_tiles("Floor")[Vector2i(2, 2)].x, FloorTiles.FLOOR_PATTERN, place)
		var marks := _tiles("Marks")
		var track := FloorDecor.RAIL_TILES[Vector2i.DOWN]
		var lanes := [1, 2, 3].filter(func(x: int) -> bool: return marks.get(Vector2i(x, 6)) == track)
		assert_eq(lanes, [2] if load(WorldLook.path_of(place)).has_rails else [], place)


func test_only_houses_have_roofs_and_none_is_one_cell_wide() -> void:
	for place: String in places:
		_show_in_sight(place, SECRET)
		var has_houses: bool = load(WorldLook.path_of(place)).has_houses
		for height: int in FloorTiles.ROOF_ROWS:
			var row: int = _tiles("Walls")[Vector2i(2, 1 - height)].y
			assert_eq(row == FloorTiles.ROOF_ROWS[height], has_houses, place)
		var narrow: Vector2i = FloorTiles.NARROW_FACES[FloorGrid.Shape.LOWER_FACE]
		_show_in_sight(place, _with(SECRET, Vector2i(3, 1), "#"))
		assert_eq(_tiles("Walls")[Vector2i(3, 1)] == narrow, has_houses, place)


func test_a_prop_is_spent_in_place_and_others_figures_are_left_alone() -> void:
	var hero := Node2D.new()
	renderer.figures.add_child(hero)
	_show_in_sight(places[0], SECRET)
	var prop := FloorSample.prop_at("chest", Vector2i(3, 1))
	renderer.show_props([prop])
	var chest: AnimatedSprite2D = renderer.figures.get_child(1)
	prop.is_spent = true
	renderer.show_props([prop])
	assert_eq(chest.animation, &"spent")
	_show_in_sight(places[-1], SECRET)
	assert_eq(renderer.figures.get_children(), [hero])


func test_every_prop_has_art_and_those_that_are_used_can_be_spent() -> void:
	for place: String in places:
		var solid: PackedStringArray = load(WorldLook.path_of(place)).sample_props
		for prop in sample.props_of(place):
			var art: PropArt = load(PropArt.path_of(prop.id))
			assert_gt(art.get_frame_count(&"idle"), 0, prop.id)
			assert_eq(art.has_animation(&"spent"), not prop.id in solid, prop.id)


func test_the_sample_shows_every_world_and_act_with_props_and_traps_of_the_content() -> void:
	var game := Game.sample()
	var sorted := Array(places)
	sorted.sort()
	assert_eq(Array(FloorSample.places()), sorted)
	for place: String in places:
		var look: WorldLook = load(WorldLook.path_of(place))
		assert_false(look.sample_props.is_empty() or look.sample_traps.is_empty(), place)
		for prop in sample.props_of(place):
			assert_has(game.ids("trap" if prop.id in look.sample_traps else "prop"), prop.id)


func test_bad_rows_are_named() -> void:
	assert_has(FloorGrid.fault_in([]), "no cells")
	assert_has(FloorGrid.fault_in(["###", "##"]), "row 1 is 2 cells wide")
	assert_has(FloorGrid.fault_in(["#x#"]), "'x'")
	assert_eq(FloorGrid.fault_in(FloorSample.ROWS), "")


func _show_in_sight(place: String, rows: PackedStringArray) -> void:
	var sight := PackedByteArray()
	sight.resize(rows.size() * rows[0].length())
	sight.fill(FloorSight.Level.SEEN)
	renderer.show_floor(place, rows, 7)
	renderer.show_sight(sight)


func _tiles(layer_name: String) -> Dictionary:
	var layer: TileMapLayer = renderer.get_node("Tiles/" + layer_name)
	var tiles := {}
	for cell: Vector2i in layer.get_used_cells():
		tiles[cell] = layer.get_cell_atlas_coords(cell)
	return tiles


func _animations(parent: Node) -> Dictionary:
	var found := {}
	for sprite: AnimatedSprite2D in parent.get_children():
		found[Vector2i(sprite.position / Core.CELL)] = sprite.animation
	return found


func _doorways_as(glyph: String) -> PackedStringArray:
	return "\n".join(DOORWAYS).replace("_", glyph).split("\n")


func _visible_figures() -> int:
	return renderer.figures.get_children().filter(func(figure: Node2D) -> bool: return figure.visible).size()


func _with(rows: PackedStringArray, cell: Vector2i, glyph: String) -> PackedStringArray:
	var changed := rows.duplicate()
	changed[cell.y] = rows[cell.y].left(cell.x) + glyph + rows[cell.y].substr(cell.x + 1)
	return changed


func _random_rows(random: RandomNumberGenerator, glyphs: String) -> PackedStringArray:
	var rows := PackedStringArray()
	for y: int in 30:
		var row := ""
		for x: int in 30:
			row += glyphs[random.randi() % glyphs.length()]
		rows.append(row)
	return rows
