extends TestCase

const ROWS: PackedStringArray = ["######", "#....#", "#.<..#", "######"]

var renderer: FloorRenderer


func before_each() -> void:
	renderer = add_scene("res://drawing/floor/floor_renderer.tscn")


func test_a_prop_that_breaks_falls_in_the_rules_time_and_then_lies_under_the_figures() -> void:
	renderer.show_floor("cinderhall", ROWS, 7)
	renderer.show_props([_keg(false)])
	var keg: AnimatedSprite2D = renderer.figures.get_child(0)
	var stood := keg.global_position
	renderer.hold_props(true)
	await seconds(0.1)
	assert_gt(keg.get_playing_speed(), 0.0, "a whole one glints while the world waits")
	renderer.show_props([_keg(true)])
	await seconds(0.5)
	assert_eq([keg.animation, keg.frame, keg.get_parent()], [&"spent", 0, renderer.figures])
	renderer.hold_props(false)
	await seconds(ClipTiming.new(keg.sprite_frames, &"spent").seconds + 0.1)
	assert_eq([keg.get_parent(), keg.global_position], [renderer.get_node("Tiles/Flat"), stood])


func test_a_prop_that_was_spent_before_the_floor_was_shown_is_at_rest() -> void:
	for is_broken: bool in [true, false]:
		renderer.show_floor("cinderhall", ROWS, 7)
		var prop := _keg(true)
		prop.is_broken = is_broken
		renderer.show_props([prop])
		var keg: AnimatedSprite2D = renderer.get_node("Tiles/Flat" if is_broken else "Figures").get_child(-1)
		assert_eq([keg.frame, keg.is_playing()], [keg.sprite_frames.get_frame_count(&"spent") - 1, false])


func test_a_disguise_falls_away_when_it_is_no_longer_a_prop() -> void:
	renderer.show_floor("cinderhall", ROWS, 7)
	renderer.show_props([FloorSample.prop_at("wage_box", Vector2i(3, 1))])
	renderer.show_props([])
	assert_eq((renderer.figures.get_child(0) as AnimatedSprite2D).animation, &"spent")
	await seconds(0.5)
	assert_eq(renderer.figures.get_child_count(), 0)


func test_a_big_prop_keeps_its_place_and_sorts_by_its_base() -> void:
	var cell := Vector2i(3, 1)
	var body := Rect2(-8, -22, 16, 22)
	renderer.show_floor("mossroot", ROWS, 7)
	renderer.show_props([FloorSample.prop_at("stall", cell)])
	var stall: AnimatedSprite2D = renderer.figures.get_child(0)
	var height := stall.sprite_frames.get_frame_texture(&"idle", 0).get_height()
	var base := Vector2(stall.position.x, (cell.y + 1) * Core.CELL)
	assert_eq(stall.position.y + stall.offset.y + height / 2.0, base.y)
	for step: Vector2 in [Vector2(0, -3), Vector2(24, -8), Vector2(0, -40)]:
		assert_true(renderer.is_behind_big_prop(base + step, body), str(step))
	for step: Vector2 in [Vector2.ZERO, Vector2(32, -8), Vector2(0, -46)]:
		assert_false(renderer.is_behind_big_prop(base + step, body), str(step))
	renderer.show_props([])
	assert_false(renderer.is_behind_big_prop(base + Vector2(0, -8), body))


func test_every_event_is_big_and_no_small_or_solid_prop_is() -> void:
	var game := Game.sample()
	var big := ["stall"]
	for world in game.ids("world"):
		big += definition(game, "world", world).events.map(func(event): return event.prop)
	for id: String in big + ["chest", "drain", "lantern_post"]:
		renderer.show_floor("mossroot", ["####", "#o.#" if id == "lantern_post" else "#..#", "####"], 7)
		renderer.show_props([FloorSample.prop_at(id, Vector2i.ONE)])
		var feet := FloorGrid.centre_of(Vector2i.ONE)
		assert_eq(renderer.is_behind_big_prop(feet, Rect2(-8, -22, 16, 22)), id in big, id)


func _keg(is_spent: bool) -> StageView.Prop:
	var prop := FloorSample.prop_at("powder_kegs", Vector2i(3, 1))
	prop.acts = true
	prop.is_spent = is_spent
	prop.is_broken = is_spent
	return prop
