extends StageCase
## What monsters do besides striking, as the real rules play it.


func test_a_burrower_is_at_its_new_place_before_it_strikes():
	var knocker := _raise("knocker", 5)
	var surfaced := play_to(RunEvent.Type.SURFACED)
	assert_eq([knocker.position, knocker.clip()], [surfaced.at, &"strike"])
	# However short the way, it does not slide there.
	knocker._was = surfaced.at + Vector2(8, 0)
	stage.play([surfaced])
	knocker.advance(0.01, 0.0, 0.01, false)
	assert_near(knocker.position.x, surfaced.at.x, 0.1)
	assert_gt(stage.get_node("ImpactLayer")._impacts.size(), 1)


func test_wax_flies_to_a_thief_who_shows_it_and_back_when_it_falls():
	var thief := _raise("tallow_thief", 3)
	var theft := play_to(RunEvent.Type.WAX_STOLEN)
	assert_eq(_carried(), [[figures().hero().chest().round(), thief.crown().round()]])
	assert_eq(_tag_of(thief), [BadgeLayer.WAX.get_size(), str(theft.wax)])
	stage.get_node("JumpLayer").clear()
	stage.play(game.sandbox_clear_foes())
	assert_eq(_carried(), [[thief.chest().round(), figures().hero().chest().round()]])
	assert_eq(thief.clip(), &"death")


func test_a_thief_that_gets_away_leaves_by_its_hole_and_gives_nothing_back():
	var thief := _raise("tallow_thief", 3)
	play_to(RunEvent.Type.WAX_STOLEN)
	stage.get_node("JumpLayer").clear()
	play_to(RunEvent.Type.ESCAPED)
	assert_eq([thief.clip(), thief.is_dead, _carried()], [&"strike_thief_dig", true, []])
	var digs: float = definition(game, "attack", "thief_dig").windup / float(Core.TICKS_PER_SECOND)
	assert_gt(ClipTiming.new(Art.frames("tallow_thief"), &"windup_thief_dig").seconds, digs, "it never rests")


func test_a_wind_up_has_its_own_pose_though_the_stage_never_saw_it_begin():
	var uid := _raise("tallow_thief", 3).shown.uid
	play_to(RunEvent.Type.WAX_STOLEN)
	# The hero winds up too.
	for _blow in 50:
		if play_to(RunEvent.Type.WOUND_UP).attack == "thief_dig":
			break
	figures().clear()
	figures().show_figures(game.frame().figures, true)
	figures().advance(0.01, 1.0, 1.0, false)
	assert_eq(figures().find(uid).clip(), &"windup_thief_dig")


func test_growth_is_counted_over_the_head():
	var cantor := _raise("vine_cantor", 5)
	for verse in ["1", "2"]:
		play_to(RunEvent.Type.GREW)
		assert_eq(_tag_of(cantor), [BadgeLayer.GROWTH.get_size(), verse])


func test_a_veiled_foe_is_smoke_and_a_veiled_hero_is_not():
	var bat := _raise("cinder_bat", 3)
	for sprite: FigureSprite in [bat, figures().hero()]:
		assert_eq(sprite.ink.b, 0.0)
		var figure: StageView.Figure = game.frame().figures[int(sprite == bat)]
		figure.statuses = ["veil"]
		sprite.take(figure, false)
		assert_eq(sprite.ink.b, Outlines.SMOKE if sprite == bat else 0.0)


func test_a_blow_that_is_turned_rings_off_and_does_not_stagger():
	var ox := _raise("drowned_ox", 4)
	var uid := ox.shown.uid
	stage.play([RunEvent.Hurt.new(uid, ox.position, 2, EventView.HurtKind.GLANCING, "", false)])
	assert_eq(stage.get_node("FloatingText")._notes[-1].text, "(2)")
	assert_eq(stage.get_node("ImpactLayer")._impacts[-1].clip, figures().preloader.impacts["block"])
	assert_eq(ox.animation, &"idle")


func test_the_first_phase_flies_apart_over_the_second():
	var boss := _raise("the_kingpost", 4)
	figures().advance(0.01, 1.0, 1.0, false)
	var old_frame := boss.texture
	var figure := game.frame().figures[1]
	figure.is_enraged = true
	boss.take(figure, false)
	assert_eq(boss._shards._picture, old_frame)
	assert_eq(Vector2i(boss.body.size), Art.body_rect("the_kingpost", true).size)
	assert_true(Art.body_rect("the_kingpost", true) != Art.body_rect("the_kingpost"))
	await seconds(Shards.SECONDS + 0.1)
	assert_eq(boss._shards, null)


## In an empty room, so many cells above the hero.
func _raise(monster: String, cells: int) -> FigureSprite:
	begin_in("arena", "press_house")
	stage.play(game.sandbox_enter_room(2))
	play_to(RunEvent.Type.ROSE)
	game.sandbox_clear_foes()
	game.command(RunCommand.Step.new(0, 0))
	assert_eq(game.frame().figures.size(), 1)
	game.sandbox_set_wax(60)
	stage.show_run(game)
	var cell := Vector2i(game.frame().figures[0].at / Core.CELL) + Vector2i(0, -cells)
	stage.play(game.sandbox_raise(monster, "", cell))
	return figures().find(game.frame().figures[1].uid)


## From where, and to where.
func _carried() -> Array:
	var jumps: Array = stage.get_node("JumpLayer")._jumps.filter(func(jump): return jump.cargo != null)
	return jumps.map(func(jump): return [jump.dots[0] + Vector2.ONE, jump.dots[-1] + Vector2.ONE])


## The size of its last icon, and its count.
func _tag_of(sprite: FigureSprite) -> Array:
	var badges: BadgeLayer = stage.get_node("BadgeLayer")
	badges.advance(1.0)
	var tags := badges._tags.filter(func(tag): return tag.uid == sprite.shown.uid)
	return [] if tags.is_empty() else [tags[0].icons[-1].get_size(), tags[0].stacks]
