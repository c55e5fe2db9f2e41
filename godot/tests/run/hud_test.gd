extends RunCase

const UNKNOWN_INK := 0
const WALL_INK := 1


func _is_charged(tried: Game) -> bool:
	return tried.refusal(RunCommand.Ability.new()) == CommandView.Refusal.NONE


func _sees_a_foe(tried: Game) -> bool:
	var frame := tried.frame()
	return frame.has_target and tried.status().offer.is_empty()


## Sight reaches past the sides of a phone.
func _has_a_foe_on_screen(tried: Game) -> bool:
	var frame := tried.frame()
	var is_near := func(foe): return foe.uid == frame.target and foe.at.distance_to(frame.figures[0].at) < 90
	return _sees_a_foe(tried) and frame.figures.any(is_near)


func test_a_gate_of_three_cells_is_told_once():
	await show_game(new_game())
	var notices := HudNotices.new(screen.hud)
	for col in 3:
		notices.tell(RunEvent.GateOpened.new(Vector2i(col, 0)), game.status())
	assert_eq(text_of(pad.feed).count("A gate opens"), 1)


func test_a_shrine_that_does_nothing_says_why():
	await show_game(new_game())
	HudNotices.new(screen.hud).tell(RunEvent.PropRefused.new("shrine", Vector2i.ZERO, true), game.status())
	await seconds(0.5)
	assert_has(text_of(screen.hud.toast), "Your flask is full")


func test_an_action_pressed_while_waiting_runs_its_own_ticks():
	await show_game(game_where(_is_charged))
	var twin := game_where(_is_charged)
	twin.command(RunCommand.Ability.new())
	while twin.status().is_busy:
		twin.step(Vector2.ZERO)
	assert_gt(twin.status().tick, tick())
	await thumb.tap_control(pad.ability)
	await frames(120)
	assert_eq(game.probe_hash(), twin.probe_hash())


func test_a_second_finger_presses_while_the_first_steers():
	await show_game(game_where(_is_charged))
	var batches := record(screen.happened)
	await thumb.down(OPEN_GROUND)
	await thumb.move(OPEN_GROUND + Vector2(20, 0))
	await thumb.tap(middle_of(pad.ability), 1)
	assert_true(
		batches.any(func(batch): return batch[0].any(func(event): return event is RunEvent.AbilityUsed))
	)
	assert_true(screen.get_node("Overlay/Stick").is_engaged())


func test_a_bouncing_thumb_drinks_once():
	await show_game(game_where(_is_parched))
	var draughts: int = game.status().flask
	await thumb.tap_control(pad.flask)
	await thumb.tap_control(pad.flask)
	assert_eq(pad.get_node("%Refusal").text, Words.reason(CommandView.Refusal.BUSY))
	await frames(120)
	assert_eq(game.status().flask, draughts - 1)


func _is_parched(tried: Game) -> bool:
	var status := tried.status()
	return (
		status.flask > 1
		and not status.is_offer_waiting
		and not (status.has_stairs and status.stairs.distance_to(status.cell) < 3.0)
		and status.health < status.full_health * 0.55
		and tried.refusal(RunCommand.Flask.new()) == CommandView.Refusal.NONE
	)


func test_a_refusal_is_told_and_changes_nothing():
	await show_game(new_game())
	var before := game.probe_hash()
	await thumb.tap_control(pad.flask)
	await frames(10)
	assert_eq(pad.get_node("%Refusal").text, Words.reason(CommandView.Refusal.UNHURT))
	assert_eq(game.probe_hash(), before)


func test_the_ability_is_dead_with_its_charge_in_figures_until_it_is_ready():
	await show_game(game_where(_is_half_charged))
	var percent: Label = pad.ability.get_node("Percent")
	assert_true(pad.ability.disabled and percent.visible)
	assert_eq(percent.text, "%d%%" % floori(game.status().charge * 100))
	assert_lt(pad.ability.get_theme_color(&"icon_disabled_color").get_luminance(), 0.3)
	await thumb.tap_control(pad.ability)
	assert_eq(pad.get_node("%Refusal").text, Words.reason(CommandView.Refusal.NOT_CHARGED))
	pad.ability.show_charge(0.999)
	assert_eq(percent.text, "99%")
	pad.ability.show_charge(1.0)
	assert_false(pad.ability.disabled or percent.visible)


func _is_half_charged(tried: Game) -> bool:
	var refusal := tried.refusal(RunCommand.Ability.new())
	return refusal == CommandView.Refusal.NOT_CHARGED and tried.status().charge > 0.5


func test_refusals_take_turns_in_one_place_and_fade():
	await show_game(new_game())
	var note: Label = pad.get_node("%Refusal")
	await thumb.tap_control(pad.flask)
	await send_key(KEY_R, true)
	await send_key(KEY_R, false)
	assert_eq(note.text, "You have no quick item.")
	assert_gt(note.global_position.y, get_viewport().get_visible_rect().size.y * 0.75)
	await until(func(): return note.modulate.a == 0.0, "the note to fade")


func test_a_tap_on_a_monster_inspects_it_and_starts_no_time():
	await show_game(game_where(_has_a_foe_on_screen))
	var before := tick()
	var frame := game.frame()
	var foe: StageView.Figure = frame.figures.filter(func(figure): return figure.uid == frame.target)[0]
	await frames(60)
	await thumb.tap(screen.stage.screen_position_of(foe.at + Vector2(0, -4)))
	await until_risen(screen.sheets.inspect)
	assert_eq(screen.sheets.inspect.title, Words.name_of("monster", foe.id))
	assert_eq(tick(), before)


func test_hit_stop_holds_the_clock():
	await show_game(game_where(_sees_a_foe), "band")
	await until(func(): return screen.stage.stillness() > 3.0 / 60, "a blow to land", 6000)
	var before := tick()
	await frames(3)
	assert_eq(tick(), before)
	await until(func(): return tick() > before, "time to go on")


func test_a_run_resumed_on_an_offer_shows_it_and_back_leaves_it():
	await show_game(game_where(func(tried): return not tried.status().offer.is_empty()))
	await until_risen(screen.sheets.charms)
	screen.go_back()
	screen.notification(NOTIFICATION_APPLICATION_PAUSED)
	assert_eq(Sheet.top(), screen.sheets.charms)


func test_a_sheet_does_not_rise_under_a_tapping_thumb():
	await show_game(game_where(func(tried): return not tried.status().offer.is_empty()))
	for _tap in 4:
		await thumb.hold(OPEN_GROUND, 8)
	assert_eq(Sheet.top(), null)
	await until_risen(screen.sheets.charms)


func test_a_run_resumed_at_the_stairs_offers_the_look_ahead():
	await show_game(game_where(func(tried): return tried.status().can_descend))
	await assert_waits()
	await thumb.tap_control(pad.prompt)
	await until_risen(screen.sheets.look_ahead)
	screen.sheets.look_ahead.dismiss()
	await until_no_sheet()
	await thumb.hold(OPEN_GROUND, 40)
	assert_eq(Sheet.top(), null, "a closed sheet stays closed")
	assert_true(pad.prompt.visible)


func test_a_run_resumed_at_a_boss_shows_its_bar_and_waits():
	await show_game(game_where(func(tried): return tried.status().boss != null))
	await assert_waits()
	await frames(60)
	assert_true(screen.hud.get_node("%Boss").visible)
	assert_eq(screen.hud.get_node("%Boss/Bar").value, game.status().boss.health)


func test_the_map_tells_only_what_is_known_and_shows_hidden_doors_as_wall():
	var seen := game_where(func(tried): return _hidden_doors_known(tried) > 0)
	var cells: PackedByteArray = seen.floor_map().cells
	var sight := seen.probe_sight()
	var glyphs := "".join(seen.floor_rows())
	for index in cells.size():
		assert_eq(cells[index] == UNKNOWN_INK, sight[index] == 0)
		if glyphs[index] == "?" and sight[index] > 0:
			assert_eq(cells[index], WALL_INK)


func _hidden_doors_known(tried: Game) -> int:
	if tried.status().tick % 30 != 0:
		return 0
	var door := "".join(tried.floor_rows()).find("?")
	return 0 if door < 0 else tried.probe_sight()[door]


func test_the_map_and_the_omen_open_from_their_places():
	await show_game(game_where(func(tried): return tried.status().omen != ""))
	for way_in in [
		[pad.get_node("%Map"), screen.sheets.map],
		[screen.hud.minimap, screen.sheets.map],
		[screen.hud.get_node("%OmenName"), screen.sheets.inspect],
	]:
		await thumb.tap_control(way_in[0])
		await until_risen(way_in[1])
		way_in[1].dismiss()
		await until_no_sheet()


func test_the_buttons_fit_the_lower_half_for_either_hand():
	var window_size := get_window().size
	await show_game(new_game())
	pad.quick.show()
	pad.show_prompt("Mirar adelante", pad.bag.icon)
	for view: Vector2i in [Vector2i(240, 400), Vector2i(270, 600), Vector2i(360, 590)]:
		get_window().size = view
		for left_handed in [false, true]:
			Settings.current().left_handed = left_handed
			await frames(4)
			var lower := Rect2(0, view.y / 2.0, view.x, view.y / 2.0)
			for button in pad.find_children("*", "Button", true, false):
				assert_true(lower.encloses(button.get_global_rect()), "%s in %s" % [button.name, view])
				assert_gt(minf(button.size.x, button.size.y), 31)
			assert_eq(middle_of(pad.ability).x < view.x / 2.0, left_handed)
			assert_true(Rect2(Vector2.ZERO, view).encloses(screen.hud.minimap.get_global_rect()))
	get_window().size = window_size


func test_a_cutout_is_counted_once():
	SafeArea.pretend_insets = Vector4i(0, 30, 0, 20)
	await show_game(new_game())
	assert_eq(screen.hud.get_node("%Vitals").global_position.y, 34)
	assert_eq(pad.bag.get_global_rect().end.y, get_viewport().get_visible_rect().size.y - 24)


func test_an_item_underfoot_with_a_full_bag_offers_a_swap():
	await show_game(_game_of_a_hoarder())
	var lying := game.status().swap.tag
	var given_up: int = game.bag().carried[0].tag
	var bag := screen.sheets.bag
	assert_eq(pad.prompt.text, "Swap")
	await thumb.tap_control(pad.prompt)
	await until_risen(bag)
	await thumb.tap_control(bag.slot_of(given_up))
	await frames(2)
	await thumb.tap_control(bag.get_node("%Swap"))
	assert_has(game.bag().carried.map(func(card): return card.tag), lying)
	assert_eq(game.bag().underfoot.tag, given_up)


## A hero who has been handed gear until one had nowhere to go.
func _game_of_a_hoarder() -> Game:
	var hoarder := Game.new()
	hoarder.sandbox_open(StagedGames.checkout_content())
	hoarder.sandbox_start("mossroot", "warden", 1)
	for _nth in hoarder.bag().places + 2:
		hoarder.sandbox_take("gear", "coal_staff", ItemView.Rarity.COMMON, 0)
		for _tick in 30:
			hoarder.step(Vector2.ZERO)
		if _can_swap(hoarder.status()):
			return hoarder
	fail("no bag filled")
	return null


func _can_swap(status: HudView.Status) -> bool:
	return status.swap != null and status.offer.is_empty() and not status.can_descend


func test_what_a_tick_brought_is_told_once_and_in_the_next_frame():
	await show_game(new_game(), "band")
	var told := record(screen.happened)
	var late := 0
	for _frame in 600:
		var before := [tick(), told.size()]
		var had_news := not screen._untold.is_empty()
		await frames()
		assert_eq(told.size() - before[1], int(had_news))
		late += int(had_news and tick() == before[0])
	assert_gt(late, 5)
