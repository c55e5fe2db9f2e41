extends TestCase
## Each screen on the smallest view, with its text made 40% longer.

const PSEUDO := "internationalization/pseudolocalization/"
const LONGER := {"expansion_ratio": 0.4, "replace_with_accents": false, "prefix": "", "suffix": ""}

var _size_before: Vector2i
var _settings_before := {}


func before_each():
	_size_before = get_window().size
	get_window().size = ScreenFit.SMALLEST_VIEW * 2
	add_child(ScreenFit.new())
	for key in LONGER:
		_settings_before[key] = ProjectSettings.get_setting(PSEUDO + key)
		ProjectSettings.set_setting(PSEUDO + key, LONGER[key])
	TranslationServer.reload_pseudolocalization()
	TranslationServer.pseudolocalization_enabled = true
	await frames(2)


func after_each():
	TranslationServer.pseudolocalization_enabled = false
	for key in LONGER:
		ProjectSettings.set_setting(PSEUDO + key, _settings_before[key])
	get_window().size = _size_before
	await frames(2)


func test_nothing_is_pushed_off_the_screen():
	var fillings := {
		"sheets/bag_sheet": func(screen): _fill_bag(screen),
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
	var view := get_viewport().get_visible_rect()
	assert_eq(view.size, Vector2(ScreenFit.SMALLEST_VIEW))
	for path in fillings:
		var screen: Control = add_scene("res://%s.tscn" % path)
		fillings[path].call(screen)
		await seconds(0.6)
		for control: Control in screen.find_children("*", "Control", true, false):
			if control.is_visible_in_tree() and (control is Label or control is Button):
				var rect := control.get_global_rect()
				var what := "%s in %s at %s" % [control.name, path, rect]
				assert_true(rect.position.x >= 0 and rect.end.x <= view.end.x, what)
				assert_true(
					control is Label or minf(rect.size.x, rect.size.y) >= 32, "a small target: " + what
				)
		screen.free()


func _fill_bag(sheet: BagSheet):
	sheet.refusal = func(command): return "wrong_item" if command.has("quick") else ""
	sheet.show_bag(Samples.bag(), 4)
