extends PhoneCase


func test_a_locked_class_is_bought_at_the_stores_price_and_played():
	await boot()
	await _reach_for_a_locked_class()
	assert_has(_on_sheet("%Buy").text, PlayStandIn.PRICE)
	await thumb.tap_control(_on_sheet("%Buy"))
	assert_true(_on_sheet("%Buy").disabled)
	play.end_purchase(0)
	await frames(3)
	assert_eq(_on_sheet("%Note").text, UnlockSheet.NOTES[Unlock.Note.OWNED])
	await thumb.tap_control(_on_sheet("%Buy"))
	await shop.sheet.closed
	await tap_on(ClassChoice, "%Start")
	await reach(RunScreen)
	assert_eq(main.game.status().class_id, "bellkeeper")
	main.game.command(RunCommand.Abandon.new())
	await boot("offline")
	assert_eq(main.game.start_run("mossroot", "thornstalker", 1), CommandView.Refusal.NONE)


func test_restore_at_the_gate_opens_what_was_locked():
	await boot()
	main.game.start_run("mossroot", "warden", 1)
	main.game.command(RunCommand.Abandon.new())
	await boot()
	await tap_on(EndScreen, "%Home")
	await tap_on(Haven, "%Descend")
	var gate: GateSheet = shown().sheet_of("gate")
	await gate.opened
	assert_eq(shop.sheet, null, "a lost run brings no offer")
	gate.class_chosen.emit("thornstalker")
	await frames(2)
	await thumb.tap_control(gate.get_node("%Go"))
	await shop.sheet.opened
	account.append(PlayStandIn.purchase_in(1))
	await thumb.tap_control(_on_sheet("%Restore"))
	await frames(3)
	await thumb.tap_control(_on_sheet("%Buy"))
	await shop.sheet.closed
	await thumb.tap_control(gate.get_node("%Go"))
	await reach(RunScreen)
	assert_eq(main.game.status().class_id, "thornstalker")


func test_a_refund_spares_the_live_run_and_the_progress_and_locks_the_next():
	account.append(PlayStandIn.purchase_in(1))
	await boot_into_run("bellkeeper")
	var before := [main.game.probe_hash(), main.game.export_progress()]
	account.clear()
	await leave_and_return()
	assert_true(shop.is_demo())
	assert_eq([main.game.probe_hash(), main.game.export_progress()], before, "the file has no purchase in it")
	await boot()
	await reach(RunScreen)
	await thumb.drag(Vector2(100, 400), Vector2(30, 0), 10)
	assert_ne(main.game.probe_hash(), before[0], "it plays on")
	main.game.command(RunCommand.Abandon.new())
	assert_eq(main.game.start_run("mossroot", "bellkeeper", 1), CommandView.Refusal.NEEDS_UNLOCK)


func test_a_payment_that_clears_mid_run_leaves_the_run_alone():
	await boot_into_run()
	var before := main.game.probe_hash()
	var notices := record(shop.noticed)
	play.end_purchase(0)
	await frames(3)
	assert_eq([main.game.probe_hash(), notices.size(), Sheet.top()], [before, 1, null])
	main.game.command(RunCommand.Abandon.new())
	assert_eq(main.game.start_run("mossroot", "bellkeeper", 1), CommandView.Refusal.NONE)


func test_the_first_win_of_the_demo_offers_once_ever():
	await boot()
	assert_true(_win(), "the bot wins one of these seeds")
	await boot()
	await reach(EndScreen)
	assert_eq(Sheet.top(), null, "the victory is seen first")
	await until(func(): return Sheet.top() is UnlockSheet, "the offer")
	await shop.sheet.opened
	await thumb.tap_control(_on_sheet("%Later"))
	await until(func(): return Sheet.top() == null, "the offer to go")
	await boot()
	await reach(EndScreen)
	await seconds(Shop.VICTORY_SECONDS + 0.5)
	assert_eq(shop.sheet, null)


func test_the_offer_does_not_follow_a_winner_who_has_moved_on():
	await boot()
	var screen: EndScreen = add_scene(Router.ENDING)
	var won := Samples.ending()
	won.outcome = RunView.Outcome.WON
	shop.follow_ending(screen, won)
	screen.repeated.emit()
	await seconds(Shop.VICTORY_SECONDS + 0.1)
	assert_eq([shop.sheet, shop.unlock.was_offered], [null, false])


func test_a_phone_with_no_store_stays_a_demo_and_says_why():
	await boot("no_store")
	await _reach_for_a_locked_class()
	assert_eq(_on_sheet("%Note").text, UnlockSheet.NOTES[Unlock.Note.NO_STORE])
	assert_false(_on_sheet("%Buy").visible or _on_sheet("%Restore").visible)
	assert_false(main.game.is_running())


func test_a_desktop_is_the_full_game_unless_it_tries_the_demo():
	account.append(PlayStandIn.purchase_in(1))
	await boot()
	await boot("desktop", ["--demo"])
	await _reach_for_a_locked_class()
	assert_eq(
		_on_sheet("%Note").text,
		UnlockSheet.NOTES[Unlock.Note.TRYING_DEMO],
		"whatever the folder says is owned"
	)
	DirAccess.remove_absolute(data_dir.path_join(Unlock.FILE))
	await boot("desktop")
	assert_eq(main.game.start_run("mossroot", "bellkeeper", 1), CommandView.Refusal.NONE)


func test_what_the_unlock_adds_is_what_the_content_keeps_from_the_demo():
	var game := Game.sample(true)
	var adds := game.unlock_adds()
	var monsters := {}
	for world in adds.worlds:
		assert_eq(game.start_trial(world.id, "warden", 1), CommandView.Refusal.NEEDS_UNLOCK)
		assert_ne(definition(game, "monster", world.boss).boss, null)
		for pack in definition(game, "world", world.id).monsters:
			monsters[pack.monster] = true
	for pack in definition(game, "world", "mossroot").monsters:
		monsters.erase(pack.monster)
	var worlds := Array(adds.worlds).map(func(world): return world.id)
	worlds.sort()
	assert_eq(worlds, _kept_from_the_demo(game, "world"))
	assert_eq(worlds.size(), game.probe_counts().worlds - 1, "one world is free")
	var classes := _kept_from_the_demo(game, "class")
	var order_of := func(id): return definition(game, "class", id).order
	classes.sort_custom(func(one, other): return order_of.call(one) < order_of.call(other))
	assert_eq(adds.classes, classes)
	assert_has(classes, "bellkeeper")
	assert_eq(adds.monsters, monsters.size())
	var is_theirs := func(entry): return entry.is_boss and entry.world in worlds
	assert_eq(adds.bosses, game.codex(HavenView.CodexKind.MONSTER).filter(is_theirs).size())
	var is_for_them := func(entry): return entry != null and str(entry.get("class")) in adds.classes
	var weapons := Array(game.ids("gear")).map(func(id): return definition(game, "gear", id).get("weapon"))
	var charms := Array(game.ids("charm")).map(func(id): return definition(game, "charm", id))
	assert_eq(adds.weapons, weapons.filter(is_for_them).size())
	assert_eq(adds.charms, charms.filter(is_for_them).size())
	var callings := Array(game.ids("calling")).map(func(id): return definition(game, "calling", id))
	assert_eq(adds.callings, callings.filter(is_for_them).size())
	assert_eq(adds.rungs, game.probe_counts().rungs)
	assert_eq(adds.rungs - adds.free_rungs, _kept_from_the_demo(game, "rung").size())
	var ends := Array(adds.worlds).filter(func(world): return world.has_ending)
	assert_eq(ends.map(func(world): return world.id), [definition(game, "epilogue", "lights_out").world])


func test_every_note_fits_the_smallest_screen():
	var size_before := get_window().size
	get_window().size = ScreenFit.SMALLEST_VIEW * 2
	add_child(ScreenFit.new())
	var sheet: UnlockSheet = add_scene(Shop.SHEET)
	sheet.show_wares(Game.sample(true).unlock_adds())
	sheet.open()
	await sheet.opened
	for note in Unlock.Note.values():
		sheet.show_state(_on_sale("Rp 1.079.000,00", note))
		await frames(3)
		for part in ["Frame", "%Note", "%Buy", "%Restore", "%Later"]:
			var rect: Rect2 = sheet.get_node(part).get_global_rect()
			assert_true(Rect2(Vector2.ZERO, ScreenFit.SMALLEST_VIEW).encloses(rect), "%s %s" % [part, rect])
	get_window().size = size_before
	await frames(2)


func test_a_price_that_the_pixel_font_cannot_spell_takes_the_plain_one():
	var sheet: UnlockSheet = add_scene(Shop.SHEET)
	var prices := {"٤٫٩٩ د.إ": true, "4.99 USD": false}
	for price in prices:
		sheet.show_state(_on_sale(price))
		var font: Font = sheet.get_node("%Buy").get_theme_font("font")
		assert_eq(font == ThemeDB.fallback_font and font.allow_system_fallback, prices[price], price)


func _kept_from_the_demo(game: Game, kind: String) -> Array:
	return Array(game.ids(kind)).filter(func(id): return not definition(game, kind, id).demo)


func _on_sale(price: String, note := Unlock.Note.NONE) -> Unlock.State:
	var state := Unlock.State.new()
	state.has_store = true
	state.price = price
	state.note = note
	return state


func _on_sheet(path: String) -> Control:
	return shop.sheet.get_node(path)


func _reach_for_a_locked_class():
	await tap_on(Title, "%Start")
	await reach(ClassChoice)
	await thumb.tap_control(shown().get_node("%Classes").get_child(3))
	assert_eq(Sheet.top(), null, "looking at a class is not asking for it")
	await tap_on(ClassChoice, "%Start")
	await shop.sheet.opened
	await frames(2)


func _win() -> bool:
	timeout_seconds = 90.0
	for run_seed in 20:
		main.game.start_run("mossroot", "warden", run_seed)
		main.game.hire_bot(StagedGames.WINNER)
		while main.game.is_running():
			main.game.command(main.game.bot_choice())
		if main.game.ending().outcome == RunView.Outcome.WON:
			return true
	return false
