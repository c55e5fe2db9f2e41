extends HavenCase
## Each screen in Spanish on the smallest view.

var _reader := Proofreader.new(preload("res://locale/es.po"))


func before_each():
	get_window().size = ScreenFit.SMALLEST_VIEW * 2
	TranslationServer.set_locale("es")
	await super()


func test_the_proofreader_finds_planted_faults():
	var planted := {
		"English": {"text": "Floor 2 of 6"},
		"unfilled": {"text": "Piso {depth}"},
		"off the screen": {"text": "Piso", "position": Vector2(230, 0)},
		"a broken word": {"text": "Un desguace", "autowrap_mode": TextServer.AUTOWRAP_WORD_SMART},
		"cut short": {"text": "Un desguace", "clip_text": true},
	}
	for fault in planted:
		var label := Label.new()
		for property in planted[fault]:
			label.set(property, planted[fault][property])
		add_child(label)
		label.size.x = 20
		assert_eq(_reader.faults(self), ["%s: %s" % [fault, label.text]])
		label.free()


func test_the_sheets_read_well():
	var fillings := {
		"title/title": func(_screen): pass,
		"settings/settings_sheet": func(screen): screen.open(),
		"saves/transfer_sheet": func(screen): screen.open(),
		"sheets/bag_sheet": _fill_bag,
		"sheets/charm_sheet": func(screen): screen.show_offer(Samples.charms()),
		"sheets/look_ahead_sheet": func(screen): screen.show_ways(Samples.ways(), true),
		"sheets/pause_sheet": func(screen): screen.open(),
		"sheets/inspect_sheet": func(screen): screen.show_entry("monster", "root_mother"),
		"ladder/daily_sheet": func(screen): screen.show_daily(LadderSamples.daily()),
		"ladder/deeds_sheet": func(screen): screen.show_book(LadderSamples.book()),
		"ladder/record_sheet": func(screen): screen.show_record(LadderSamples.record()),
		"ladder/seed_sheet": func(screen): screen.show_choices(LadderSamples.choices()),
		"ladder/vows_sheet": func(screen): screen.show_vows(LadderSamples.vows()),
		"app/class_choice": func(screen): screen.show_classes(Samples.classes()),
		"app/end_screen": func(screen): screen.show_ending(Samples.ending()),
	}
	for path in fillings:
		var screen: Control = add_scene("res://%s.tscn" % path)
		fillings[path].call(screen)
		await seconds(0.6)
		assert_eq(_reader.faults(screen), [], path)
		screen.free()


func test_the_haven_reads_well():
	timeout_seconds = 90.0
	await enter_rich()
	game.deal({"forge": "padded_coat"})
	for place in ["smith", "peddler", "teacher", "bones", "codex", "stash", "gate"]:
		var sheet := await visit(place)
		assert_eq(_reader.faults(haven), [], place)
		if not sheet.rows.is_empty():
			await press(sheet.rows[0])
			assert_eq(_reader.faults(sheet.detail), [], place)
			await leave()
		for tab in sheet.tabs.get_children():
			await press(tab)
			assert_eq(_reader.faults(sheet), [], place)
		await leave()


## As in a run, where gear cannot be the quick item.
func _fill_bag(sheet: BagSheet):
	sheet.refusal = func(command): return "wrong_item" if command.has("quick") else ""
	sheet.show_bag(Samples.bag(), 4)
