extends TestCase
## Walks the catalogue on every phone and in both hands. HOLLOWDEEP_LAYOUT=all walks it in every wording.

## A language, whether the text is large, and whether the font is plain.
const WORDINGS := [["en", false, false], ["es", true, false], [PseudoLanguage.LOCALE, true, false]]
const OTHER_WORDINGS := [["en", true, false], ["es", false, false], [PseudoLanguage.LOCALE, false, false]]
## These are measured on the smallest view alone, which is both the narrowest and the shortest.
const SMALLEST_WORDINGS := [["es", true, true]]
const OTHER_SMALLEST_WORDINGS := [
	["en", false, true], ["es", false, false], [PseudoLanguage.LOCALE, true, true]
]

var _long := PseudoLanguage.new()
var _spanish := TranslationChecker.new(PseudoLanguage.COMPLETE)
var _is_full := OS.get_environment("HOLLOWDEEP_LAYOUT") == "all"
var _seen := {}


func _exit_tree():
	TranslationServer.remove_translation(_long)
	ThemeFonts.apply(false, false)


func test_every_screen_fits_every_phone_hand_and_wording():
	timeout_seconds = 900.0
	await frames()
	TranslationServer.add_translation(_long)
	var catalogue := ScreenCatalogue.new(data_dir)
	add_child(catalogue)
	for wording in WORDINGS + (OTHER_WORDINGS if _is_full else []):
		await _walk(catalogue, wording, Phones.CUTOUTS.keys())
	for wording in SMALLEST_WORDINGS + (OTHER_SMALLEST_WORDINGS if _is_full else []):
		await _walk(catalogue, wording, [Phones.SMALLEST])
	var screens := ScreenScenes.all()
	assert_has(
		screens, "res://screens/haven/sheets/smith_sheet.tscn", "an heir of an heir of the sheet is a screen"
	)
	assert_eq(screens.filter(func(path): return path not in _seen), [], "not in the catalogue")


func _walk(catalogue: ScreenCatalogue, wording: Array, sizes: Array):
	TranslationServer.set_locale(wording[0])
	ThemeFonts.apply(wording[1], wording[2])
	var called: String = wording[0] + (" large" if wording[1] else "") + (" plain" if wording[2] else "")
	for entry in catalogue.entries:
		await catalogue.put_up(entry)
		if wording == WORDINGS[0]:
			ScreenScenes.note_shown(catalogue.screen, _seen)
		if wording[0] == "es":
			assert_eq(_spanish.faults(catalogue.front()), [], entry)
		var faults := await _measure(catalogue, sizes)
		for fault in faults:
			fail("%s, %s: %s at %s" % [entry, called, fault, faults[fault]])
		# The next entry is put up on the last phone, and so needs no turn back to the first.
		sizes.reverse()


## Each fault, and where it shows.
func _measure(catalogue: ScreenCatalogue, sizes: Array) -> Dictionary:
	var found := {}
	for size: Vector2i in sizes:
		Phones.hold(get_window(), size)
		# Only a run has anything that changes sides, so elsewhere the hands take turns.
		var has_pad := catalogue.front() is RunScreen or catalogue.front() is ReplayScreen
		for is_left in [false, true] if has_pad or _is_full else [not Settings.current().left_handed]:
			Settings.current().left_handed = is_left
			await catalogue.settle()
			assert_eq(Vector2i(get_viewport().get_visible_rect().size), ScreenFit.view_for(size))
			for fault in LayoutChecker.faults_of(catalogue.front()):
				found[fault] = found.get(fault, "") + "%d%s " % [size.x, "L" if is_left else "R"]
	return found
