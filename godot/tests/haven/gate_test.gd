extends HavenCase


func test_the_last_choice_is_two_taps_away():
	await enter_new()
	game.start_run("mossroot", "thornstalker", 1)
	game.command(RunCommand.Abandon.new())
	await enter()
	var choices := record(haven.embarked)
	await thumb.tap_control(haven.get_node("%Descend"))
	await settle()
	await press(Sheet.top().get_node("%Go"))
	assert_eq(choices, [["mossroot", "thornstalker"]])


func test_a_shut_world_says_what_opens_it():
	await enter_new()
	var choices := record(haven.embarked)
	var gate := await visit("gate")
	await press(gate.tabs.button_of("cinderhall"))
	assert_has(gate.get_node("%Obstacle").text, Words.name_of("world", "mossroot"))
	await press(gate.get_node("%Go"))
	assert_eq(choices, [])


func test_the_demo_asks_for_the_unlock_in_place_of_a_locked_world_or_class():
	await enter_new(true)
	var choices := record(haven.embarked)
	var wishes := record(haven.unlock_wanted)
	var gate := await visit("gate")
	var is_locked := func(id, kind): return not definition(game, kind, id).demo
	var pairs := Array(game.ids("world")).filter(is_locked.bind("world")).map(func(id): return [id, "warden"])
	pairs += Array(game.ids("class")).filter(is_locked.bind("class")).map(func(id): return ["mossroot", id])
	assert_has(pairs, ["cinderhall", "warden"])
	assert_has(pairs, ["mossroot", "bellkeeper"])
	for pair in pairs:
		await press(gate.tabs.button_of(pair[0]))
		await press(gate.classes.button_of(pair[1]))
		assert_has(gate.get_node("%Obstacle").text, "full game")
		await press(gate.get_node("%Go"))
	assert_eq([wishes.size(), choices], [pairs.size(), []])
	await leave()
	await visit("gate")
	assert_eq(gate.view.class_id, "warden", "a locked class does not stay chosen")
	await press(gate.classes.button_of("emberwright"))
	await press(gate.get_node("%Go"))
	assert_eq(choices, [["mossroot", "emberwright"]])


func test_a_slot_at_the_gate_opens_the_stash_and_shows_the_change():
	await enter_rich()
	game.deal(HavenDeal.Forge.new("rat_tooth"))
	var stash := await visit("stash")
	await leave()
	var gate := await visit("gate")
	await press(gate.get_node("%Slots").button_of("trinket"))
	await take(stash, row_of(stash, "rat_tooth"))
	await leave()
	assert_eq(Sheet.top(), gate)
	assert_eq(game.loadout("").trinket.id, "rat_tooth")
	var picture: TextureRect = gate.get_node("%Slots").button_of("trinket").get_node("Picture")
	assert_eq(picture.texture, Art.icon("gear", "rat_tooth"))


func test_the_gate_needs_no_scrolling_on_any_phone():
	await enter_new()
	var gate := await visit("gate")
	var scroll: ScrollContainer = gate.content.get_parent()
	for size in Phones.CUTOUTS.keys() + [Phones.SMALLEST]:
		Phones.hold(get_window(), size)
		for language in ["en", "es"]:
			TranslationServer.set_locale(language)
			for class_id in game.ids("class"):
				for world in game.ids("world"):
					gate.tab = world
					gate.class_chosen.emit(class_id)
					await frames(4)
					assert_lt(gate.content.size.y, scroll.size.y + 1, str([size, language, class_id, world]))
	SafeArea.pretend_insets = Vector4i.ZERO


func test_keys_alone_reach_the_gate_and_the_stations():
	await enter_new()
	var choices := record(haven.embarked)
	for action in ["ui_up", "ui_accept"]:
		await _send(action)
	assert_true(Sheet.top() is HavenSheet)
	for action in ["ui_cancel", "ui_down", "ui_accept", "ui_accept"]:
		await _send(action)
	assert_eq(choices, [["mossroot", "warden"]])


func _send(action: String):
	for pressed in [true, false]:
		var event := InputEventAction.new()
		event.action = action
		event.pressed = pressed
		Input.parse_input_event(event)
		await frames(2)
	await settle()


func test_one_who_has_found_the_gate_is_not_sent_to_it():
	await enter_new()
	var tutorial := HavenTutorial.add_to(haven)
	await visit("gate")
	await leave()
	assert_ne(tutorial.lesson, "gate")
	assert_true(Lessons.was_taught("gate"))
