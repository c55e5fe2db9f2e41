extends TestCase

var game := Game.new()


func before_each():
	assert_eq(Array(game.open("", false, 1)), [])


func _winding_up(id: String, attack: String, enraged: bool) -> StringName:
	var view := FigureSprite.new()
	var figure := {"id": id, "at": Vector2.ZERO, "facing": Vector2.RIGHT, "stride": Vector2.ZERO}
	figure.merge({"health": 1, "full_health": 1, "side": "foe", "elite": null, "statuses": []})
	figure.merge({"doing": "windup", "enraged": enraged, "shoved": false})
	view.begin(figure, false)
	view.wind_up(attack)
	view.advance(0.01, 1.0, 1.0, false)
	var clip := view.clip()
	assert_eq(view.texture, Art.frames(id).get_frame_texture(clip, 0))
	view.free()
	return clip


func test_the_attack_and_the_rage_choose_the_frames():
	assert_eq(_winding_up("the_cellarer", "cellarer_mallet", false), &"windup")
	assert_eq(_winding_up("the_cellarer", "cellarer_hurl", false), &"windup_b")
	assert_eq(_winding_up("the_cellarer", "cellarer_mallet", true), &"windup_enraged")
	assert_eq(_winding_up("the_cellarer", "cellarer_hurl", true), &"windup_b_enraged")
	assert_eq(_winding_up("cellar_rat", "cellarer_hurl", true), &"windup")


func test_second_poses_are_for_attacks_that_the_figure_has():
	var named := 0
	for id in game.ids("monster"):
		for attack in Art.frames(id).get_meta(&"b_attacks", []):
			assert_has(game.definition("monster", id).attacks, attack)
			named += 1
	assert_gt(named, 0)


func test_an_enraged_boss_dies_in_its_own_frames_and_for_as_long_as_they_last():
	var frames := Art.frames("the_cellarer")
	var view := FigureSprite.new()
	var figure := {"id": "the_cellarer", "at": Vector2.ZERO, "facing": Vector2.RIGHT, "stride": Vector2.ZERO}
	figure.merge({"health": 1, "full_health": 1, "side": "foe", "elite": null, "statuses": []})
	view.begin(figure.merged({"doing": "ready", "enraged": true, "shoved": false}), false)
	view.die(false)
	view.advance(0.01, 1.0, 1.0, false)
	assert_eq(view.texture, frames.get_frame_texture(&"death_enraged", 0))
	var seconds := frames.get_frame_count(&"death_enraged") / frames.get_animation_speed(&"death_enraged")
	assert_eq(view.seconds_of(&"death"), seconds)
	view.free()
