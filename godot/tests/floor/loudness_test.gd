extends TestCase
## The ground of a fight is quieter than its foes. This measures the pictures, before any light falls.

const Loudness := preload("res://tests/floor/loudness.gd")
## The most contrast that each sheet may have, as a share of the quietest monster's.
const SHEET_CONTRAST := {"floor": 0.15, "patches": 0.3, "terrain": 0.4, "walls": 0.5, "decor": 0.7}
const OBSTACLE_CONTRAST := 0.7
## A share of the dullest highlight of any monster.
const HIGHLIGHT := 0.9
const LEAST_HUE_DEGREES := 60.0
const LEAST_FLOOR_CHROMA := 0.08
## Light enough for a dark outline to show, and dark enough for `danger`.
const FLOOR_BRIGHTNESS := Vector2(0.25, 0.35)
const LEAST_DANGER_PIXELS := 40

## A floor is slow to measure, and three tests ask for it.
static var sheets := {}

var game := Game.sample()
var worlds := game.ids("world")


func test_every_sheet_of_tiles_is_quieter_than_any_monster_of_its_world() -> void:
	for world in worlds:
		var foes := _quietest_foes(world)
		for place in _places(world):
			for sheet in SHEET_CONTRAST:
				_assert_quieter(_sheet(place, sheet), foes, SHEET_CONTRAST[sheet], "%s %s" % [place, sheet])


func test_pillars_and_solid_props_are_quieter_than_any_monster_of_their_world() -> void:
	for world in worlds:
		var foes := _quietest_foes(world)
		for place in _places(world):
			var pillar := _measure(_look(place).fixtures, &"pillar")
			_assert_quieter(pillar, foes, OBSTACLE_CONTRAST, place + " pillar")
		for id in _look(world).sample_props:
			_assert_quieter(_measure(load(PropArt.path_of(id))), foes, OBSTACLE_CONTRAST, id)


func test_every_thing_to_touch_is_brighter_than_every_solid_prop() -> void:
	var sampled := []
	for world in worlds:
		sampled.append_array(_look(world).sample_props)
	var solid := []
	var touched := {}
	for id in game.ids("prop"):
		var highlight := _measure(load(PropArt.path_of(id))).highlight
		if definition(game, "prop", id).solid:
			assert_has(sampled, id, "or it is not measured against any monsters")
			solid.append(highlight)
		else:
			touched[id] = highlight
	for id in touched:
		assert_gt(touched[id], solid.max(), id)


func test_each_world_has_a_floor_of_its_own_hue_and_of_middling_brightness() -> void:
	var earlier := []
	for world in worlds:
		_assert_middling_floor(world)
		for other in earlier:
			_assert_hues_apart(world, other)
		earlier.append(world)


func test_each_act_has_a_middling_floor_of_another_hue_than_its_world() -> void:
	var measured := []
	for world in worlds:
		for act in _acts(world):
			_assert_middling_floor(act)
			_assert_hues_apart(act, world)
			measured.append(act)
	assert_false(measured.is_empty(), "some floor names an act")
	for act in game.ids("act"):
		assert_has(measured + Array(worlds), act, "or it is not measured against any monsters")


func test_a_trap_wears_danger_while_it_is_armed_and_never_when_spent() -> void:
	for id in game.ids("trap"):
		var art: PropArt = load(PropArt.path_of(id))
		assert_gt(_danger_by_frame(art, &"idle").min(), LEAST_DANGER_PIXELS, id)
		assert_eq(_danger_by_frame(art, &"spent").max(), 0, id)


func test_no_other_prop_or_fixture_wears_danger() -> void:
	var sets := Array(game.ids("prop")).map(func(id): return load(PropArt.path_of(id)))
	for world in worlds:
		sets += _places(world).map(func(place): return _look(place).fixtures)
	for art: SpriteFrames in sets:
		for animation in art.get_animation_names():
			assert_false(
				_danger_by_frame(art, animation).any(func(count): return count > 0), art.resource_path
			)


func _assert_quieter(loudness: Loudness, foes: Dictionary, contrast_share: float, note: String) -> void:
	assert_lt(loudness.contrast, foes.contrast * contrast_share, note + ": contrast")
	assert_lt(loudness.chroma, foes.chroma, note + ": chroma")
	assert_lt(loudness.highlight, foes.highlight * HIGHLIGHT, note + ": highlight")


func _assert_middling_floor(place: String) -> void:
	var ground := _sheet(place, "floor")
	assert_gt(ground.mean.s * ground.mean.v, LEAST_FLOOR_CHROMA, place)
	assert_gt(ground.brightness, FLOOR_BRIGHTNESS.x, place)
	assert_lt(ground.brightness, FLOOR_BRIGHTNESS.y, place)


func _assert_hues_apart(place: String, other: String) -> void:
	var turn := wrapf(_sheet(place, "floor").mean.h - _sheet(other, "floor").mean.h, -0.5, 0.5)
	assert_gt(absf(turn) * 360.0, LEAST_HUE_DEGREES, "%s and %s" % [place, other])


## A world and its acts: each has a folder of tiles.
func _places(world: String) -> Array:
	return [world] + _acts(world)


func _acts(world: String) -> Array:
	var acts := []
	for plan in definition(game, "world", world).floors:
		var act = plan.get("act")
		if act != null and act != world and act not in acts:
			acts.append(act)
	return acts


## The least of each measure among a world's monsters.
func _quietest_foes(world: String) -> Dictionary:
	var least := {"contrast": INF, "chroma": INF, "highlight": INF}
	for entry in definition(game, "world", world).monsters:
		var foe := _measure(load(Art.frames_path(entry.monster)))
		for measure in least:
			least[measure] = minf(least[measure], foe.get(measure))
	assert_lt(least.contrast, 1.0, world + " has monsters")
	return least


func _danger_by_frame(art: SpriteFrames, animation: StringName) -> Array:
	var counts := []
	for frame in art.get_frame_count(animation):
		var image := art.get_frame_texture(animation, frame).get_image()
		var count := 0
		for y in image.get_height():
			for x in image.get_width():
				count += int(image.get_pixel(x, y).to_rgba32() == Colours.of.danger.to_rgba32())
		counts.append(count)
	return counts


func _measure(art: SpriteFrames, animation := &"idle") -> Loudness:
	return Loudness.new(art.get_frame_texture(animation, 0).get_image())


func _look(place: String) -> WorldLook:
	return load(WorldLook.path_of(place))


func _sheet(place: String, sheet: String) -> Loudness:
	var path := "res://worlds/%s/%s.png" % [place, sheet]
	if not sheets.has(path):
		sheets[path] = Loudness.new(load(path).get_image())
	return sheets[path]
