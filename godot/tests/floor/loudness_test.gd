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
## The palette's `ember 4`.
const AMBER := Color("ffb938")

## A floor is slow to measure, and three tests ask for it.
static var sheets := {}
static var scenery := []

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
			for id in _look(place).sample_props:
				_assert_quieter(_prop(id), foes, OBSTACLE_CONTRAST, id)


func test_every_other_prop_is_brighter_than_all_scenery() -> void:
	var sampled := []
	for world in worlds:
		sampled.append_array(_look(world).sample_props)
	for id in _scenery():
		assert_has(sampled, id, "or it is not measured against any monsters")
	var brightest: float = _loudest_scenery("highlight")
	for id in game.ids("prop"):
		if id not in _scenery():
			assert_gt(_prop(id).highlight, brightest, id)


func test_a_prop_that_acts_lies_between_scenery_and_foes_and_wears_amber_until_it_is_spent() -> void:
	var acting := Array(game.ids("prop")).filter(_acts_when_struck)
	assert_gt(acting.size(), 0)
	var usual_foe: float = Array(worlds).map(_usual_contrast).min()
	var brightest := _loudest_scenery("highlight")
	var most_coloured := _loudest_scenery("chroma")
	for id in acting:
		assert_gt(_prop(id).chroma, most_coloured, id + ": chroma")
		assert_lt(_prop(id).contrast, usual_foe, id + ": contrast")
		var art: PropArt = load(PropArt.path_of(id))
		var at_rest := art.get_frame_texture(&"spent", art.get_frame_count(&"spent") - 1).get_image()
		assert_lt(Loudness.new(at_rest).highlight, brightest, id + ": spent, it is scenery")
		assert_gt(_count_by_frame(art, &"idle", AMBER).min(), 0, id)
		assert_eq(_count_by_frame(art, &"spent", AMBER)[-1], 0, id)


func test_a_sign_is_no_busier_than_the_quietest_monster() -> void:
	assert_gt(_signs().size(), 0)
	var quietest: float = Array(worlds).map(func(world): return _quietest_foes(world).contrast).min()
	for id in _signs():
		assert_lt(_prop(id).contrast, quietest, id)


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


func test_the_sunken_close_has_another_hue_than_either_act_of_mossroot() -> void:
	for place in _places("mossroot"):
		_assert_hues_apart("sunken_close", place)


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


## The median among a world's monsters.
func _usual_contrast(world: String) -> float:
	var contrasts := []
	for entry in definition(game, "world", world).monsters:
		contrasts.append(_measure(load(Art.frames_path(entry.monster))).contrast)
	contrasts.sort()
	return contrasts[contrasts.size() / 2]


## The solid props that neither act nor are there to be read.
func _scenery() -> Array:
	if scenery.is_empty():
		var signs := _signs()
		for id in game.ids("prop"):
			if definition(game, "prop", id).solid and not _acts_when_struck(id) and id not in signs:
				scenery.append(id)
	return scenery


func _signs() -> Array:
	var doors := Array(game.ids("choice")).map(func(id): return definition(game, "choice", id).get("door"))
	return doors.filter(func(door): return door != null).map(func(door): return door.sign)


func _acts_when_struck(id: String) -> bool:
	return definition(game, "prop", id).get("struck") != null


func _loudest_scenery(measure: String) -> float:
	return _scenery().map(func(id): return _prop(id).get(measure)).max()


func _prop(id: String) -> Loudness:
	return _measure(load(PropArt.path_of(id)))


func _danger_by_frame(art: SpriteFrames, animation: StringName) -> Array:
	return _count_by_frame(art, animation, Colours.of.danger)


func _count_by_frame(art: SpriteFrames, animation: StringName, colour: Color) -> Array:
	var counts := []
	for frame in art.get_frame_count(animation):
		var image := art.get_frame_texture(animation, frame).get_image()
		var count := 0
		for y in image.get_height():
			for x in image.get_width():
				count += int(image.get_pixel(x, y).to_rgba32() == colour.to_rgba32())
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
