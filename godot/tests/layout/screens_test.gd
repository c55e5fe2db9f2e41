extends TestCase
## Walks the catalogue in every language, each entry on a few of the screens in one lettering.
## HOLLOWDEEP_LAYOUT=all walks the whole cross, and HOLLOWDEEP_LAYOUT=ru the whole of one language.

## Whether the text is large, and whether the font is plain.
const USUAL := [false, false]
const LARGE := [true, false]
const PLAIN := [false, true]
const LARGE_PLAIN := [true, true]
## A language's lettering in the sample, where it is not LARGE.
const SAMPLED := {"en": USUAL, "es": LARGE_PLAIN}

var _languages := Array(Settings.languages()).filter(func(code): return code != "")
var _long := PseudoLanguage.new()
var _wanted := OS.get_environment("HOLLOWDEEP_LAYOUT")
var _seen := {}


func _exit_tree():
	TranslationServer.remove_translation(_long)
	TranslationServer.set_locale("en")
	ThemeFonts.apply(false, false)


func test_every_screen_fits_every_device_hand_and_language():
	timeout_seconds = 5400.0 if _wanted else 900.0
	await frames()
	TranslationServer.add_translation(_long)
	var catalogue := ScreenCatalogue.new(data_dir)
	add_child(catalogue)
	if _wanted.is_empty():
		for language in _languages:
			await _walk(catalogue, language, SAMPLED.get(language, LARGE))
	for language in _languages + [PseudoLanguage.LOCALE]:
		if _wanted in ["all", language]:
			for lettering in [USUAL, LARGE, PLAIN, LARGE_PLAIN]:
				await _walk(catalogue, language, lettering)
	var screens := ScreenScenes.all()
	assert_has(
		screens, "res://screens/haven/sheets/smith_sheet.tscn", "an heir of an heir of the sheet is a screen"
	)
	assert_eq(screens.filter(func(path): return path not in _seen), [], "not in the catalogue")


func _walk(catalogue: ScreenCatalogue, language: String, lettering: Array):
	TranslationServer.set_locale(language)
	ThemeFonts.apply(lettering[0], lettering[1])
	var is_first := _seen.is_empty()
	var is_translated := (
		language in TranslationServer.get_loaded_locales() and language != PseudoLanguage.LOCALE
	)
	var reader := TranslationChecker.new(load("res://locale/%s.po" % language)) if is_translated else null
	var called := language + (" large" if lettering[0] else "") + (" plain" if lettering[1] else "")
	for entry in catalogue.entries:
		var sizes := _sizes_for(entry, language, lettering)
		await catalogue.put_up(entry)
		if is_first:
			ScreenScenes.note_shown(catalogue.screen, _seen)
		if is_translated:
			assert_eq(reader.faults(catalogue.front()), [], "%s, %s" % [entry, called])
		var faults := await _measure(catalogue, sizes)
		for fault in faults:
			fail("%s, %s: %s at %s" % [entry, called, fault, faults[fault]])


# The plain font is measured on the smallest view alone, which is both the narrowest and the shortest.
func _sizes_for(entry: String, language: String, lettering: Array) -> Array:
	if lettering[1]:
		return [Phones.SMALLEST]
	var phones := Phones.CUTOUTS.keys()
	var others := Phones.OTHER_SCREENS.keys()
	if _wanted:
		return phones + others
	# By its name, so that a new entry moves no other's sample.
	var turn := entry.hash() + _languages.find(language)
	return [phones[turn % phones.size()], phones[(turn + 2) % phones.size()], others[turn % others.size()]]


## Each fault, and where it shows.
func _measure(catalogue: ScreenCatalogue, sizes: Array) -> Dictionary:
	var found := {}
	for size: Vector2i in sizes:
		Phones.hold(get_window(), size)
		# Only a run has anything that changes sides, so elsewhere the hands take turns.
		var has_pad := catalogue.front() is RunScreen or catalogue.front() is ReplayScreen
		var has_both := has_pad or (not _wanted.is_empty() and size not in Phones.OTHER_SCREENS)
		for is_left in [false, true] if has_both else [not Settings.current().left_handed]:
			Settings.current().left_handed = is_left
			await catalogue.settle()
			assert_eq(Vector2i(get_viewport().get_visible_rect().size), ScreenFit.view_for(size))
			for fault in LayoutChecker.faults_of(catalogue.front()):
				found[fault] = found.get(fault, "") + "%d%s " % [size.x, "L" if is_left else "R"]
	return found
