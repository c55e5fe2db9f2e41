extends StagedCase
## The build on the HUD.


func test_repeats_are_ranks_and_a_tap_explains_the_charm_under_it():
	var staged := staged_game()
	var charms := common_charms(staged)
	await show_game(staged)
	assert_false(screen.hud.charms.visible)
	give(staged, [charms[0], charms[1], charms[1]])
	await show_game(staged)
	var row := screen.hud.charms
	assert_eq(row.ranks, {charms[0]: 1, charms[1]: 2})
	await thumb.tap(row.used_rect().end - Vector2(8, 12))
	assert_has(said(), Words.name_of("charm", charms[1]) + ", rank 2")
	assert_eq(tick(), 0)


func test_a_charm_pulses_when_it_goes_off_and_rests_between():
	var staged := staged_game()
	var charms := common_charms(staged).slice(0, 2)
	give(staged, charms)
	await show_game(staged)
	var notices := HudNotices.new(screen.hud)
	var seen := {}
	for _frame in 30:
		for charm in [charms[0], ""]:
			notices.tell(RunEvent.Triggered.new(charm, ""), game.status())
		seen[charms.map(screen.hud.charms.is_pulsing)] = true
		await frames()
	assert_eq(seen.keys(), [[true, false], [false, false]])


func test_lit_charms_counters_and_a_waiting_offer_are_shown_and_explained():
	var staged := staged_game()
	give(staged, common_charms(staged).slice(0, 1))
	await show_game(staged)
	var status := _rich_status(1)
	screen.hud.show_status(status)
	await frames(2)
	assert_eq(screen.hud.charms.lit, status.lit)
	assert_eq(screen.hud.counters.counts.values(), [3])
	var marks := screen.hud.marks()
	var says := {
		marks[Hud.Mark.CHARMS].position + Vector2(4, 4): "on your target now",
		marks[Hud.Mark.CHARMS].end - Vector2(4, 4): "A charm is waiting",
		marks[Hud.Mark.COUNTERS].get_center(): Words.rule_of("keyword", status.counters[0].id),
	}
	for point in says:
		screen._inspector.inspect_point(point, status)
		assert_has(said(), says[point])


func test_the_fullest_build_fits_the_smallest_screen_above_the_hero():
	get_window().size = Vector2i(240, 400)
	var staged := staged_game("emberwright")
	give(staged, common_charms(staged).slice(0, 14))
	await show_game(staged)
	screen.hud.show_status(_rich_status(4))
	await frames(3)
	var marks := screen.hud.marks()
	assert_eq(screen.hud.size, Vector2(240, 400))
	for mark in marks:
		assert_true(screen.hud.get_global_rect().encloses(marks[mark]), Hud.Mark.keys()[mark])
		assert_eq(marks.values().filter(marks[mark].intersects).size(), 1, Hud.Mark.keys()[mark])
		assert_lt(marks[mark].end.y, screen.stage.hero_screen_position().y - 16, Hud.Mark.keys()[mark])


func test_the_charms_fade_over_a_figure():
	var staged := staged_game()
	give(staged, common_charms(staged).slice(0, 3))
	await show_game(staged)
	assert_eq(screen.hud.charms.modulate.a, 1.0)
	screen.hud.charms.global_position = screen.stage.hero_screen_position() - Vector2(20, 20)
	screen.hud.give_way(screen.stage)
	assert_lt(screen.hud.charms.modulate.a, 0.5)


func test_the_button_and_the_hero_tell_of_a_paths_ability():
	var staged := staged_game()
	for id in staged.ids("charm"):
		var charm := definition(staged, "charm", id)
		if charm["class"] == "warden" and charm.get("ability") != null and not staged.status().ability:
			give(staged, [id])
	await show_game(staged)
	var ability := game.status().ability
	assert_ne(ability, "")
	assert_eq(pad.ability.icon, pad.atlas.of(load(Art.button_path(ability))))
	await thumb.tap(screen.stage.hero_screen_position() + Vector2(0, -10))
	assert_has(said(), Words.rule_of("ability", ability))


func _rich_status(counters: int) -> HudView.Status:
	var status := game.status()
	status.lit.assign(status.charms.slice(0, 1))
	status.is_offer_waiting = true
	for keyword in game.ids("keyword").slice(0, counters):
		status.counters.append(HudView.Counter.new())
		status.counters[-1].id = keyword
		status.counters[-1].count = 3
	return status
