extends TestCase

const VIEW := "res://drawing/floor/floor_renderer.tscn"
const SECRET: PackedStringArray = [
	"#########",
	"#....####",
	"#.<..?..#",
	"#....####",
	"#########",
]
const BEHIND_DOOR := Vector2i(6, 2)

var view: FloorRenderer


func before_each() -> void:
	view = add_scene(VIEW)


func test_walls_enclose_every_walkable_cell_and_cover_none() -> void:
	for world: String in FloorSample.WORLD_PROPS:
		_show_in_sight(world, FloorSample.ROWS)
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
		assert_eq(wrong, [], world)


func test_a_pillar_thins_only_for_one_who_stands_behind_it() -> void:
	var cell := Vector2i(3, 2)
	_show_in_sight("mossroot", _with(SECRET, cell, "O"))
	var pillar: AnimatedSprite2D = view.figures.get_child(0)
	view.thin_pillars([FloorGrid.centre_of(cell + Vector2i.UP)])
	assert_lt(pillar.self_modulate.a, 1.0)
	view.thin_pillars([FloorGrid.centre_of(cell + Vector2i.DOWN)])
	assert_eq(pillar.self_modulate.a, 1.0)


func test_random_floors_use_only_tiles_that_exist() -> void:
	var random := RandomNumberGenerator.new()
	random.seed = 1
	for world: String in FloorSample.WORLD_PROPS:
		_show_in_sight(world, _random_rows(random, "#####......~~^^%%O+=>"))
		for layer: TileMapLayer in view.find_children("*", "TileMapLayer"):
			var missing := []
			for cell: Vector2i in layer.get_used_cells():
				var source := layer.tile_set.get_source(layer.get_cell_source_id(cell))
				if not source.has_tile(layer.get_cell_atlas_coords(cell)):
					missing.append(layer.get_cell_atlas_coords(cell))
			assert_gt(layer.get_used_cells().size(), 0, "%s %s" % [world, layer.name])
			assert_eq(missing, [], "%s %s" % [world, layer.name])


func test_an_update_draws_the_same_walls_and_terrain_as_a_fresh_floor() -> void:
	var random := RandomNumberGenerator.new()
	random.seed = 2
	var rows := _random_rows(random, "###...~^%")
	_show_in_sight("mossroot", rows)
	for step: int in 60:
		rows = _with(rows, Vector2i(random.randi() % 30, random.randi() % 30), "#.~^%"[step % 5])
		view.update_rows(rows)
	var layers := ["Walls", "Trim", "Hangings", "Water", "Mire", "Embers"]
	var updated := layers.map(func(layer: String) -> Dictionary: return _tiles(layer))
	_show_in_sight("mossroot", rows)
	for index: int in layers.size():
		assert_true(updated[index] == _tiles(layers[index]), layers[index])


func test_decor_stays_put_as_terrain_comes_and_goes_but_follows_the_seed() -> void:
	_show_in_sight("mossroot", FloorSample.ROWS)
	var before := _tiles("Marks")
	var burning := FloorSample.ROWS.duplicate()
	for y: int in burning.size():
		burning[y] = burning[y].replace(".", "^")
	view.update_rows(burning)
	view.update_rows(FloorSample.ROWS)
	assert_true(_tiles("Marks") == before)
	view.show_floor("mossroot", FloorSample.ROWS, 8)
	assert_false(_tiles("Marks") == before)


func test_a_secret_passage_is_not_drawn_until_its_door_opens() -> void:
	view.show_floor("mossroot", SECRET, 7)
	assert_false(_tiles("Floor").has(BEHIND_DOOR))
	assert_eq(_tiles("Hangings").get(Vector2i(5, 2)), FloorDecor.TOP_CRACK)
	view.update_rows(_with(SECRET, Vector2i(5, 2), "."))
	assert_has(_tiles("Floor"), BEHIND_DOOR)
	assert_false(_tiles("Hangings").has(Vector2i(5, 2)))


func test_a_secret_passage_shows_once_it_is_known() -> void:
	_show_in_sight("mossroot", SECRET)
	assert_has(_tiles("Floor"), BEHIND_DOOR)


func test_unknown_cells_show_no_props_hangings_or_light() -> void:
	var lights: FloorLights = view.get_node("Lights")
	var shrine := FloorSample.SHARED_PROPS["shrine"]
	view.show_floor("mossroot", FloorSample.ROWS, 7)
	view.show_props(FloorSample.props_of("mossroot"))
	view.show_sight(FloorSample.sight_of(FloorSight.Level.UNKNOWN))
	await frames(2)
	assert_eq(_visible_figures(), 0)
	assert_eq(lights.strength_at(shrine), 0.0)
	assert_eq(_tiles("Hangings").values(), [FloorDecor.FACE_CRACK], "only the hidden door")
	view.show_sight(FloorSample.sight_of(FloorSight.Level.SEEN))
	await frames(2)
	assert_gt(lights.strength_at(shrine), 0.0)
	assert_lt(lights.strength_at(shrine), 1.0, "sight eases in")
	await seconds(0.5)
	assert_eq(lights.strength_at(shrine), 1.0)
	assert_eq(_visible_figures(), view.figures.get_child_count())


func test_a_seal_rises_and_then_sinks_away() -> void:
	_show_in_sight("cinderhall", SECRET)
	view.update_rows(_with(SECRET, Vector2i(3, 1), "="))
	await seconds(0.5)
	assert_gt((view.figures.get_child(0) as AnimatedSprite2D).frame, 0)
	view.update_rows(SECRET)
	assert_eq(view.figures.get_child_count(), 1)
	await seconds(0.5)
	assert_eq(view.figures.get_child_count(), 0)


func test_a_prop_is_spent_in_place_and_others_figures_are_left_alone() -> void:
	var hero := Node2D.new()
	view.figures.add_child(hero)
	_show_in_sight("mossroot", SECRET)
	view.show_props([{"id": "chest", "x": 3, "y": 1, "spent": false}])
	var chest: AnimatedSprite2D = view.figures.get_child(1)
	view.show_props([{"id": "chest", "x": 3, "y": 1, "spent": true}])
	assert_eq(chest.animation, &"spent")
	_show_in_sight("cinderhall", SECRET)
	assert_eq(view.figures.get_children(), [hero])


func test_every_prop_has_art_and_those_that_are_used_can_be_spent() -> void:
	for world: String in FloorSample.WORLD_PROPS:
		var solid := FloorSample.WORLD_PROPS[world].slice(0, FloorSample.SOLID_KINDS)
		for prop: Dictionary in FloorSample.props_of(world):
			var art: PropArt = load(PropArt.path_of(prop.id))
			assert_gt(art.get_frame_count(&"idle"), 0, prop.id)
			assert_eq(art.has_animation(&"spent"), not prop.id in solid, prop.id)


func test_bad_rows_are_named() -> void:
	assert_has(FloorGrid.fault_in([]), "no cells")
	assert_has(FloorGrid.fault_in(["###", "##"]), "row 1 is 2 cells wide")
	assert_has(FloorGrid.fault_in(["#x#"]), "'x'")
	assert_eq(FloorGrid.fault_in(FloorSample.ROWS), "")


func _show_in_sight(world: String, rows: PackedStringArray) -> void:
	var sight := PackedByteArray()
	sight.resize(rows.size() * rows[0].length())
	sight.fill(FloorSight.Level.SEEN)
	view.show_floor(world, rows, 7)
	view.show_sight(sight)


func _tiles(layer_name: String) -> Dictionary:
	var layer: TileMapLayer = view.get_node("Tiles/" + layer_name)
	var tiles := {}
	for cell: Vector2i in layer.get_used_cells():
		tiles[cell] = layer.get_cell_atlas_coords(cell)
	return tiles


func _visible_figures() -> int:
	return view.figures.get_children().filter(func(figure: Node2D) -> bool: return figure.visible).size()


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
