extends HavenCase
## What the Haven's people say, the rescued, and their works.


func test_the_greeter_speaks_and_is_heard_only_once_the_bubble_has_been_up():
	await _enter_with(func(): game.probe_win("mossroot", "warden", 0))
	var greeter := _person(game.household().greeter)
	var spoken := record(haven.spoke)
	assert_true(greeter.has_news and station(greeter.id).has_news)
	await seconds(Haven.GREETING_DELAY + Speech.HEARD_SECONDS / 2.0)
	assert_eq(text_of(haven.chapel.speech), Words.lore_of("line", greeter.line))
	assert_true(haven.chapel.speech.covered().has_area() and _person(greeter.id).has_news)
	await seconds(Speech.HEARD_SECONDS)
	assert_false(_person(greeter.id).has_news or station(greeter.id).has_news)
	assert_eq(spoken.size(), 1)
	await until(func(): return not haven.chapel.speech.covered().has_area(), "the bubble to go")


func test_a_greeting_that_a_sheet_cuts_short_is_kept_for_later():
	await _enter_with(func(): game.probe_win("mossroot", "warden", 0))
	var before := game.household()
	await visit("stash")
	await seconds(10.0)
	await leave()
	assert_false(haven.chapel.speech.covered().has_area())
	assert_eq(game.household(), before)


func test_the_longest_line_stays_up_to_be_read_and_on_the_smallest_screen():
	await _enter_settled(0)
	Phones.hold(get_window(), Phones.SMALLEST)
	var lines := game.ids("line").map(func(id): return Words.lore_of("line", id))
	var longest: String = lines.reduce(
		func(most, line): return line if line.length() > most.length() else most
	)
	for person in game.household().people:
		haven.chapel.speech.say(station(person.id), longest)
		# At 160 words a minute.
		await seconds(longest.split(" ").size() * 60.0 / 160.0)
		var bubble := haven.chapel.speech.covered()
		assert_true(bubble.has_area() and get_viewport().get_visible_rect().encloses(bubble), person.id)


func test_everyone_says_their_line_in_sight_at_the_head_of_their_sheet_on_a_short_phone():
	await _enter_settled(0)
	Phones.hold(get_window(), Phones.SMALLEST)
	haven.chapel.speech.hush()
	await frames(4)
	assert_eq(game.household().people.size(), game.ids("person").size())
	for person in game.household().people:
		assert_eq(station(person.id).has_news, person.has_news, person.id)
		var sheet := await visit(person.id)
		var line: Label = sheet.get_node("%Line")
		assert_eq(line.text, Words.lore_of("line", person.line))
		assert_true(sheet.content.get_parent().get_global_rect().encloses(line.get_global_rect()), person.id)
		await leave()
		assert_false(station(person.id).has_news or _person(person.id).has_news, person.id)


func test_the_rescued_are_in_the_chapel_and_on_the_map_only_once_they_are_home():
	await enter_new()
	var waiting := game.codex(HavenView.CodexKind.PERSON).filter(func(entry): return not entry.is_met)
	assert_eq(waiting.size(), 5)
	for entry in waiting:
		assert_false(station(entry.id).is_visible_in_tree(), entry.id)
		assert_eq(haven.get_node("%Places").button_of(entry.id), null)
	await _enter_settled(0)
	for entry in waiting:
		await thumb.tap_control(haven.get_node("%ShowPlaces"))
		await settle()
		await press(haven.get_node("%Places").button_of(entry.id))
		assert_eq(Sheet.top().title, Words.name_of("person", entry.id))
		await leave()


func test_a_work_is_paid_for_and_shown_and_then_its_builder_speaks():
	await _enter_settled(500)
	assert_eq(station("ratcatcher").mark, Station.Mark.AFFORDABLE)
	var sheet := await visit("ratcatcher")
	assert_has(text_of(row_of(sheet, "lamps")), Words.name_of("work", "swept_floor"))
	var left: int = purse().coin - row_of(sheet, "swept_floor").offer.quote.cost[0].need
	var work: CanvasItem = haven.chapel.get_node("%Works/swept_floor")
	var ruin: CanvasItem = haven.chapel.get_node("%Ruins/swept_floor")
	assert_true(ruin.visible and not work.visible)
	await take(sheet, row_of(sheet, "swept_floor"))
	assert_eq([purse().coin, Sheet.top()], [left, null])
	assert_has(text_of(haven.get_node("%Notice")), Words.lore_of("work", "swept_floor"))
	assert_true(ruin.visible and work.modulate.a < 1.0, "the change is still being made")
	await until(_is_speaking, "the builder's word")
	assert_eq(haven.chapel.speech.speaker, station("ratcatcher"))
	assert_true(work.visible and work.modulate.a == 1.0 and not ruin.visible)
	assert_false(haven.get_node("%Notice").visible)


func test_the_picture_slides_to_a_work_above_the_screen_and_a_tap_puts_it_back():
	await _enter_settled(9000)
	Phones.hold(get_window(), Phones.SMALLEST)
	await frames(4)
	var light: Node2D = haven.chapel.get_node("%Works/belfry/Light")
	var at_rest := haven.chapel.position
	var sheet := await visit("apprentice")
	assert_lt(light.global_position.y, 0.0)
	await take(sheet, row_of(sheet, "belfry"))
	await until(func(): return light.global_position.y >= 0.0, "the belfry to come into view")
	await thumb.tap(get_viewport().get_visible_rect().get_center())
	await frames(2)
	assert_true(Sheet.top() == null and station("gate").visible)
	assert_eq([haven.chapel.position, light.get_parent().modulate.a], [at_rest, 1.0])


func test_every_work_has_a_picture():
	await enter_new()
	var drawn := haven.chapel.get_node("%Works").get_children().map(func(work): return String(work.name))
	drawn.sort()
	assert_eq(drawn, Array(game.ids("work")))


func _is_speaking() -> bool:
	return haven.chapel.speech.covered().has_area()


func _person(id: String) -> HavenView.Person:
	return game.household().people.filter(func(person): return person.id == id)[0]


func _enter_settled(riches: int):
	await _enter_with(func(): StagedGames.settle(game, riches))


func _enter_with(staging: Callable):
	game = Game.sample()
	staging.call()
	await enter()
