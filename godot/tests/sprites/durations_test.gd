extends TestCase
## Whatever draws a clip holds each frame for its own time.

## At 10 frames a second these end at 0.1, 0.5 and 0.7 seconds.
const UNEVEN := [1.0, 4.0, 2.0]
const MOMENTS := [0.05, 0.15, 0.45, 0.55, 0.69]
const SHOWN := [0, 1, 1, 2, 2]


## Notes each time that it is drawn.
class Spy:
	extends Texture2D
	var index: int
	var drawn: Array

	func _get_width() -> int:
		return 4

	func _get_height() -> int:
		return 4

	func _draw(_canvas: RID, _at: Vector2, _tint: Color, _is_transposed: bool) -> void:
		drawn.append(index)


var drawn := []


func test_timing_counts_frames_through_every_round():
	var timing := ClipTiming.new(_art(UNEVEN), &"default")
	assert_near(timing.seconds, 0.7, 0.0001)
	assert_eq((MOMENTS + [0.71, 0.85, 1.45]).map(timing.frames_by), SHOWN + [3, 4, 6])


func test_frames_that_are_all_held_alike_are_slower():
	var timing := ClipTiming.new(_art([2.0, 2.0]), &"default")
	assert_eq([0.15, 0.25, 0.45].map(timing.frames_by), [0, 1, 2])


func test_an_effect_draws_each_frame_for_its_time_and_loops():
	var clip := _clip()
	var canvas := Node2D.new()
	canvas.draw.connect(func(): (MOMENTS + [0.75]).map(func(time): clip.draw(canvas, Vector2.ZERO, time)))
	add_child(canvas)
	await frames(2)
	assert_eq(drawn, SHOWN + [0])
	assert_near(clip.seconds, 0.7, 0.0001)


func test_a_stroke_holds_each_frame_for_its_time():
	var stroke := StrokeLayer.Stroke.new()
	stroke.clip = _clip()
	for index in MOMENTS.size():
		stroke.age = MOMENTS[index]
		assert_eq(stroke.frame(), SHOWN[index])


func test_a_zone_draws_each_frame_for_its_time():
	var patch := ZoneLayer.Patch.new()
	patch.shown = StageView.Zone.new()
	patch.clip = _clip()
	patch.spots = [Vector2.ZERO]
	var stage := add_scene("res://drawing/stage/stage.tscn")
	var layer: ZoneLayer = stage.find_children("*", "ZoneLayer")[0]
	stage.process_mode = PROCESS_MODE_DISABLED
	layer._patches = {1: patch}
	for moment in MOMENTS:
		layer.advance(moment - layer._time, 0.0)
		await frames(2)
	assert_eq(drawn, SHOWN)


func test_a_figure_holds_each_frame_for_its_time_and_then_its_last():
	var figure := StageView.Figure.new()
	figure.id = Game.sample().ids("monster")[0]
	figure.full_health = 1
	var sprite := FigureSprite.new()
	add_child(sprite)
	sprite.begin(figure, false)
	var art := _art(UNEVEN)
	art.rename_animation(&"default", &"death")
	art.set_animation_loop(&"death", false)
	sprite._frames = art
	sprite.die(false)
	var seen := []
	var time := 0.0
	for moment in MOMENTS + [0.75]:
		assert_false(sprite.has_fallen())
		sprite.advance(moment - time, 1.0, 1.0, false)
		time = moment
		seen.append(sprite.texture.index)
	assert_eq(seen, SHOWN + [2])
	assert_true(sprite.has_fallen())


func test_a_hero_keeps_the_durations_with_a_weapon_in_hand():
	var id: String = Game.sample().ids("class")[0]
	var hero: HeroArt = Art.frames(id).duplicate()
	hero.set_path_cache(Art.frames_path(id))
	hero.set_frame(&"idle", 1, hero.get_frame_texture(&"idle", 1), 3.0)
	var armed := ArmedFrames.of(hero, hero.starting_weapon, [Facing.SIDE])
	hero.set_path_cache("")
	assert_eq([armed.get_frame_duration(&"idle", 0), armed.get_frame_duration(&"idle", 1)], [1.0, 3.0])


func _art(durations: Array) -> EffectArt:
	var art := EffectArt.new()
	art.set_animation_speed(&"default", 10.0)
	for index in durations.size():
		var spy := Spy.new()
		spy.index = index
		spy.drawn = drawn
		art.add_frame(&"default", spy, durations[index])
	return art


## On an atlas with no room, so that it keeps its own textures.
func _clip() -> Clip:
	var atlas := Atlas.new()
	atlas.size = Vector2i(2, 2)
	add_child(atlas)
	return Clip.new(_art(UNEVEN), &"default", atlas)
