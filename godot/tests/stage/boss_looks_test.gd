extends TestCase

var game := Game.sample()


func _figure(id: String, doing: StageView.Doing, is_enraged: bool) -> StageView.Figure:
	var figure := StageView.Figure.new()
	figure.id = id
	figure.side = StageView.Faction.MONSTER
	figure.facing = Vector2.RIGHT
	figure.health = 1
	figure.full_health = 1
	figure.doing = doing
	figure.is_enraged = is_enraged
	return figure


func _winding_up(id: String, attack: String, enraged: bool) -> StringName:
	var sprite := FigureSprite.new()
	sprite.begin(_figure(id, StageView.Doing.WINDUP, enraged), false)
	sprite.wind_up(attack)
	sprite.advance(0.01, 1.0, 1.0, false)
	var clip := sprite.clip()
	assert_eq(sprite.texture, Art.frames(id).get_frame_texture(clip, 0))
	sprite.free()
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
			assert_has(definition(game, "monster", id).attacks, attack)
			named += 1
	assert_gt(named, 0)


func test_an_enraged_boss_dies_in_its_own_frames_and_for_as_long_as_they_last():
	var frames := Art.frames("the_cellarer")
	var sprite := FigureSprite.new()
	sprite.begin(_figure("the_cellarer", StageView.Doing.READY, true), false)
	sprite.die(false)
	sprite.advance(0.01, 1.0, 1.0, false)
	assert_eq(sprite.texture, frames.get_frame_texture(&"death_enraged", 0))
	var seconds := frames.get_frame_count(&"death_enraged") / frames.get_animation_speed(&"death_enraged")
	assert_eq(sprite.seconds_of(&"death"), seconds)
	sprite.free()
