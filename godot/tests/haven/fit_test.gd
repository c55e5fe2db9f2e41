extends HavenCase
## The Haven on the smallest view, with its text made 40% longer.

const PSEUDO := "internationalization/pseudolocalization/"
const LONGER := {"expansion_ratio": 0.4, "replace_with_accents": false, "prefix": "", "suffix": ""}

var _size_before: Vector2i
var _settings_before := {}


func before_each():
	_size_before = get_window().size
	get_window().size = ScreenFit.SMALLEST_VIEW * 2
	for key in LONGER:
		_settings_before[key] = ProjectSettings.get_setting(PSEUDO + key)
		ProjectSettings.set_setting(PSEUDO + key, LONGER[key])
	TranslationServer.reload_pseudolocalization()
	TranslationServer.pseudolocalization_enabled = true
	await super()


func _exit_tree():
	TranslationServer.pseudolocalization_enabled = false
	for key in LONGER:
		ProjectSettings.set_setting(PSEUDO + key, _settings_before[key])
	get_window().size = _size_before


func test_every_place_opens_and_nothing_is_pushed_off_the_screen():
	timeout_seconds = 90.0
	await enter_rich()
	game.deal({"forge": "padded_coat"})
	assert_eq(get_viewport().get_visible_rect().size, Vector2(ScreenFit.SMALLEST_VIEW))
	_assert_fits(haven.get_node("%Descend").get_parent())
	for place in ["smith", "peddler", "teacher", "bones", "codex", "stash", "gate"]:
		_assert_fits(station(place).get_node("%Plate"))
		var sheet := await visit(place)
		_assert_fits(sheet.get_node("Frame"))
		if not sheet.rows.is_empty():
			await press(sheet.rows[0])
			_assert_fits(sheet.detail.get_node("Frame"))
			await leave()
		for tab in sheet.tabs.get_children():
			await press(tab)
			_assert_fits(sheet.get_node("Frame"))
		await leave()


func _assert_fits(control: Control):
	var rect := control.get_global_rect()
	assert_true(get_viewport().get_visible_rect().encloses(rect), "%s: %s" % [control.get_path(), rect])
