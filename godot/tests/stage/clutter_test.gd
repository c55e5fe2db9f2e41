extends StageCase
## However much happens at once, effects, tags and numbers do not heap up.

var impacts: ImpactLayer
var blows: BlowEffects
var badges: BadgeLayer
var text: FloatingText


func before_each() -> void:
	begin()
	impacts = stage.get_node("ImpactLayer")
	blows = stage.get_node("BlowEffects")
	badges = stage.get_node("BadgeLayer")
	text = stage.get_node("FloatingText")


func _area(shape: StageView.Shape, reach: float, direction := Vector2.UP) -> StageView.Area:
	var area := StageView.Area.new()
	area.shape = shape
	area.origin = figures().hero().position
	area.direction = direction
	if shape == StageView.Shape.LINE:
		area.length = reach
		area.width = 12.0
	else:
		area.outer = reach
		area.degrees = 360 if shape == StageView.Shape.RING else 90
	return area


## One for each look.
func _attacks() -> Array:
	var attacks := {}
	for attack in game.ids("attack"):
		attacks[Words.look_of("attack", attack)] = attack
	attacks.erase(ImpactLayer.NO_LOOK)
	return attacks.values()


## How many strokes and sprites are on show once these have landed.
func _land(attack: String, areas: Array) -> Vector2i:
	blows.clear()
	impacts.clear()
	for area in areas:
		stage.play([RunEvent.Landed.new(attack, area, StageView.Faction.HERO)])
	return Vector2i(blows.ground._strokes.size() + blows.air._strokes.size(), impacts._impacts.size())


## Puts half-dead foes at these places from the hero, with uids from 900.
func _crowd(places: Array, statuses: Array[String] = []) -> void:
	var shown: Array[StageView.Figure] = [game.frame().figures[0]]
	for place in places:
		var foe := game.frame().figures[0]
		foe.uid = 899 + shown.size()
		foe.id = "cellar_rat"
		foe.side = StageView.Faction.MONSTER
		foe.at += place
		foe.health = foe.full_health / 2
		foe.statuses = statuses
		shown.append(foe)
	figures().show_figures(shown, false)
	badges.advance(1.0)


func _overlaps(rects: Array, others: Array) -> int:
	var found := 0
	for index in rects.size():
		found += (rects.slice(index + 1) + others).filter(rects[index].intersects).size()
	return found


func _bodies() -> Array:
	return figures().living().map(func(one): return Rect2(one.position + one.body.position, one.body.size))


func _rooms() -> Array:
	return text._notes.map(func(note): return note.room)


func test_a_blow_grows_in_size_and_not_in_number():
	assert_gt(_attacks().size(), 10)
	for attack in _attacks():
		for shape in StageView.Shape.values():
			var small := _land(attack, [_area(shape, 28.0)])
			assert_eq(small.x, 1, attack)
			assert_lt(small.y, 2, attack)
			assert_eq(_land(attack, [_area(shape, 140.0)]), small, attack)


func test_blows_on_one_spot_show_as_one_but_a_star_keeps_its_lines():
	var disc := _area(StageView.Shape.RING, 40.0)
	var star := range(8).map(
		func(n): return _area(StageView.Shape.LINE, 90.0, Vector2.from_angle(n * TAU / 8))
	)
	for attack in _attacks():
		assert_eq(_land(attack, [disc, disc, disc, disc]), _land(attack, [disc]), attack)
		assert_eq(_land(attack, star).x, 8, attack)


func test_every_blow_is_gone_in_half_a_second():
	for attack in _attacks():
		_land(attack, [_area(StageView.Shape.RING, 40.0), _area(StageView.Shape.LINE, 90.0)])
		blows.advance(0.5)
		impacts.advance(0.5)
		assert_eq([blows.ground._strokes, blows.air._strokes, impacts._impacts], [[], [], []], attack)


func test_many_hits_on_one_foe_make_one_burst_and_one_number():
	_crowd([Vector2(40, 0)])
	var hit := RunEvent.Hurt.new(900, Vector2.ZERO, 3, EventView.HurtKind.BLOW, "", false)
	var effects: EventEffects = stage.get_node("EventEffects")
	effects.play([hit])
	var burst := impacts._sparks.size()
	effects.play([hit, hit, hit])
	assert_gt(burst, 0)
	assert_eq(impacts._sparks.size(), burst)
	assert_eq(text._notes.map(func(note): return note.text), ["12"])


func test_a_shot_that_is_turned_back_changes_its_drawing():
	var shots: ShotLayer = stage.get_node("ShotLayer")
	var preloader: ArtPreloader = stage.get_node("ArtPreloader")
	for side in [StageView.Faction.MONSTER, StageView.Faction.HERO, StageView.Faction.WILD]:
		var shot := StageView.Shot.new()
		shot.id = game.ids("shot")[0]
		shot.side = side
		shots.show_shots([shot], true)
		var clips := preloader.shots if side == StageView.Faction.HERO else preloader.hostile_shots
		assert_eq(shots._flights[shot.uid].clip, clips[Words.look_of("shot", shot.id)])


func test_a_zone_is_drawn_by_whether_it_hurts():
	var zones: ZoneLayer = stage.get_node("Floor/Ground/ZoneLayer")
	var preloader: ArtPreloader = stage.get_node("ArtPreloader")
	for bearing in [StageView.Bearing.THREAT, StageView.Bearing.OWN]:
		var zone := StageView.Zone.new()
		zone.id = game.ids("zone")[0]
		zone.bearing = bearing
		zone.radius = 20.0
		zones.show_zones([zone])
		var clips := preloader.zones if bearing == StageView.Bearing.OWN else preloader.hostile_zones
		assert_eq(zones._patches[zone.uid].clip, clips[Words.look_of("zone", zone.id)])


func test_tags_in_a_crowd_are_few_and_cover_nothing():
	_crowd(range(18).map(func(n): return Vector2(30 + n % 6 * 15, n / 6 * 12)), game.ids("status"))
	var tags := badges.taken().slice(_bodies().size()).map(func(room): return room.grow(-1.0))
	assert_gt(tags.size(), 1)
	assert_lt(tags.size(), BadgeLayer.MOST_LESSER_TAGS + 1)
	assert_eq(_overlaps(tags, _bodies()), 0)
	assert_true(badges._tags.all(func(tag): return tag.icons.size() == 1))


func test_a_target_just_below_the_hero_has_its_tag_under_its_feet():
	figures().target = 900
	_crowd([Vector2(0, 14)])
	assert_eq(badges._tags.map(func(tag): return [tag.uid, tag.room.position.y > 0.0]), [[900, true]])


func test_a_target_that_is_hemmed_in_keeps_only_its_bar():
	figures().target = 900
	_crowd([Vector2(60, 0), Vector2(60, -14), Vector2(60, 14)], game.ids("status"))
	var tag := badges._tags[0]
	assert_eq([tag.uid, tag.icons, tag.room.size.y], [900, [], BadgeLayer.BAR_HEIGHT])


func test_a_number_steps_aside_for_a_figure_that_walks_under_it():
	_crowd([Vector2(60, 0)])
	text.count(900, figures().find(900).crown(), "%d", 7, Colours.of.damage_dealt)
	text.advance(0.01)
	var first: Rect2 = _rooms()[0]
	_crowd([Vector2(60, 0), first.get_center() - figures().hero().position + Vector2(0, 4)])
	assert_eq(_overlaps([first], _bodies()), 1)
	text.advance(0.01)
	assert_eq([_rooms().size(), _overlaps(_rooms(), _bodies())], [1, 0])


func test_the_heros_wound_is_shown_in_any_crowd():
	_crowd(range(49).map(func(n): return Vector2(n % 7 - 3, n / 7 - 3) * 14.0))
	text.count(Core.HERO, figures().hero().crown(), "-%d", 9, Colours.of.damage_taken)
	for uid in range(900, 949):
		text.count(uid, figures().find(uid).crown(), "%d", uid, Colours.of.damage_dealt)
	text.advance(0.01)
	assert_eq(text._notes[0].text, "-9")
	assert_eq(_overlaps(_rooms(), _bodies()), 0)


func test_numbers_cover_no_body_and_no_other_in_real_fights():
	timeout_seconds = 30 * pairings().size()
	for pair in pairings():
		begin(pair[0], pair[1])
		skip_to(func(_event): return game.frame().figures.size() > 4)
		var most := 0
		var overlaps := 0
		for tick in 600:
			if game.is_running():
				step()
			stage._process(1.0 / Core.TICKS_PER_SECOND)
			most = maxi(most, text._notes.size())
			overlaps += _overlaps(_rooms(), _bodies())
		assert_gt(most, 1, str(pair))
		assert_eq(overlaps, 0, str(pair))


func test_a_flood_of_events_is_thinned_but_loses_no_damage_and_no_threat():
	_crowd([Vector2(40, 0)])
	var disc := _area(StageView.Shape.RING, 40.0)
	var attack: String = _attacks()[0]
	var hit := RunEvent.Hurt.new(900, Vector2.ZERO, 3, EventView.HurtKind.BLOW, "", false)
	var wound := RunEvent.Hurt.new(Core.HERO, Vector2.ZERO, 1, EventView.HurtKind.BLOW, "", false)
	var own := RunEvent.Landed.new(attack, disc, StageView.Faction.HERO)
	var hostile := RunEvent.Landed.new(attack, disc, StageView.Faction.MONSTER)
	var flood: Array[RunEvent] = []
	for _nth in 100:
		flood.append_array([hit, own, wound, hostile])
	var kept := EventThinner.thin(flood)
	assert_eq(
		[kept.count(own), kept.count(wound), kept.count(hostile)], [EventThinner.MOST_OF_A_TYPE, 100, 100]
	)
	assert_eq(kept.size(), EventThinner.MOST_OF_A_TYPE + 201)
	stage.get_node("EventEffects").play(flood)
	assert_eq(text._notes.map(func(note): return note.text), ["-100", "300"])
	assert_eq(hit.amount, 3, "the events themselves are left alone")


func test_a_number_set_by_the_character_is_as_wide_as_one_shaped_whole():
	var lettering := Lettering.new()
	for fonts in [[false, false], [true, false], [false, true], [true, true]]:
		ThemeFonts.apply(fonts[0], fonts[1])
		for number in ["-1047", "(23)", "+56", "891!"]:
			var pieces := lettering.of_number(number)
			var width: float = pieces.reduce(func(sum, piece): return sum + piece.get_line_width(), 0.0)
			# Each character of the plain font begins on a whole pixel.
			var slack := float(number.length()) if fonts[1] else 0.01
			assert_near(width, ThemeFonts.width_of(number, &"DamageLabel"), slack, number + str(fonts))
	ThemeFonts.apply(false, false)
