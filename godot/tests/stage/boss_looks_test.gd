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
	assert_eq(_winding_up("the_cellarer", "cellarer_hurl", false), &"windup_cellarer_hurl")
	assert_eq(_winding_up("the_cellarer", "cellarer_mallet", true), &"windup_enraged")
	assert_eq(_winding_up("the_cellarer", "cellarer_hurl", true), &"windup_cellarer_hurl_enraged")
	assert_eq(_winding_up("cellar_rat", "cellarer_hurl", true), &"windup")


func test_no_pose_brings_the_drawing_of_the_other_phase():
	assert_eq(_winding_up("the_cellarer", "cellarer_swig", true), &"windup_enraged")
	assert_eq(_winding_up("the_cellarer", "cellarer_reel", false), &"windup")
	assert_eq(_winding_up("knocker", "knocker_rake", true), &"windup_knocker_rake", "it has no other")


func test_several_attacks_can_share_a_second_pose():
	var frames := SpriteFrames.new()
	for clip in ["windup", "windup_b", "windup_b_enraged", "windup_own"]:
		frames.add_animation(clip)
	frames.set_meta(&"b_attacks", PackedStringArray(["rain", "own"]))
	assert_eq(Poses.clip_of(frames, "windup", "rain", false), "windup_b")
	assert_eq(Poses.clip_of(frames, "windup", "rain", true), "windup_b_enraged")
	assert_eq(Poses.clip_of(frames, "windup", "own", false), "windup_own")
	assert_eq(Poses.clip_of(frames, "windup", "slam", false), "windup")


func test_every_attack_of_every_boss_has_a_pose_of_its_own_in_each_phase_that_uses_it():
	var bosses := Array(game.ids("monster")).filter(
		func(id): return definition(game, "monster", id).get("boss") != null
	)
	assert_gt(bosses.size(), 0)
	for id in bosses:
		var frames := Art.frames(id)
		for is_enraged in [false, true]:
			var taken := {}
			for attack in definition(game, "monster", id).attacks:
				var barred = {"not": "enraged"} if is_enraged else "enraged"
				if barred in definition(game, "attack", attack).get("if", []):
					continue
				for action in ["windup", "strike"]:
					var clip := Poses.clip_of(frames, action, attack, is_enraged)
					assert_eq(clip.ends_with(Poses.ENRAGED), is_enraged, "%s: %s" % [attack, clip])
					var cells := range(frames.get_frame_count(clip)).map(
						func(index): return frames.get_frame_texture(clip, index).region
					)
					assert_false(taken.has(cells), "%s is drawn as %s" % [attack, taken.get(cells)])
					taken[cells] = clip


func test_every_pose_is_for_an_attack_that_the_figure_has():
	var named := 0
	var pose := RegEx.create_from_string("^(?:windup|strike)_(?!b$|b_|enraged$|up$|down$)(.+?)(_enraged)?$")
	for id in game.ids("monster"):
		var attacks := Array(Art.frames(id).get_meta(&"b_attacks", []))
		for clip in Art.frames(id).get_animation_names():
			attacks += pose.search_all(clip).map(func(found): return found.get_string(1))
		for attack in attacks:
			assert_has(definition(game, "monster", id).attacks, attack, id)
			named += 1
	assert_gt(named, 0)


func test_an_enraged_boss_dies_in_its_own_frames_and_for_as_long_as_they_last():
	var frames := Art.frames("the_cellarer")
	var sprite := FigureSprite.new()
	sprite.begin(_figure("the_cellarer", StageView.Doing.READY, true), false)
	sprite.die(false)
	sprite.advance(0.01, 1.0, 1.0, false)
	assert_eq(sprite.texture, frames.get_frame_texture(&"death_enraged", 0))
	assert_eq(sprite.seconds_of(&"death"), ClipTiming.new(frames, &"death_enraged").seconds)
	sprite.free()
