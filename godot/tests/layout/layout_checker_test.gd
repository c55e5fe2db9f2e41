extends TestCase
## Each rule of layout finds a fault planted on an empty screen of 270x600.

const WRAP := TextServer.AUTOWRAP_WORD_SMART

var _screen := Control.new()


func before_each():
	add_child(ScreenFit.new())
	add_child(_screen)
	Phones.hold(get_window(), Vector2i(1080, 2400))
	await frames(2)


func _exit_tree():
	SafeArea.pretend_insets = Vector4i.ZERO
	Settings.close()


func test_a_sound_screen_has_no_fault():
	_plant(Label.new(), Rect2(10, 100, 40, 40), {"text": "Two short words", "autowrap_mode": WRAP})
	_plant(Button.new(), Rect2(10, 400, 90, 32), {"text": "Go", "theme_type_variation": &"PrimaryButton"})
	await _assert_finds([])


func test_text_cut_short():
	_plant(Label.new(), Rect2(10, 100, 20, 12), {"text": "Bellkeeper", "clip_text": true})
	var lines := {"text": "Two short words", "autowrap_mode": WRAP, "max_lines_visible": 1}
	_plant(Label.new(), Rect2(10, 200, 40, 12), lines)
	await _assert_finds(["clipped", "clipped"])


func test_text_that_runs_out_of_its_button():
	var card := _plant(Button.new(), Rect2(10, 100, 40, 40))
	_plant(Label.new(), Rect2(4, 4, 0, 0), {"text": "The Drowned Hamlet"}, card)
	await _assert_finds(["clipped"])


func test_a_word_broken_in_the_middle():
	_plant(Label.new(), Rect2(10, 100, 30, 60), {"text": "Bellkeeper", "autowrap_mode": WRAP})
	_plant(Button.new(), Rect2(10, 200, 40, 90), {"text": "Bellkeeper", "autowrap_mode": WRAP})
	await _assert_finds(["broken word", "broken word"])


func test_a_closing_mark_that_starts_a_line():
	_plant(Label.new(), Rect2(10, 100, 60, 40), {"text": "«Stay»\nhere", "autowrap_mode": WRAP})
	_plant(Label.new(), Rect2(10, 200, 60, 40), {"text": "«Stay\n» here", "autowrap_mode": WRAP})
	await _assert_finds(["stranded mark"])


func test_text_over_text_and_over_a_button():
	_plant(Label.new(), Rect2(10, 100, 0, 0), {"text": "Warden"})
	_plant(Label.new(), Rect2(20, 104, 0, 0), {"text": "Smith", "name": "Smith"})
	_plant(Label.new(), Rect2(10, 200, 0, 0), {"text": "Warden"})
	_plant(Button.new(), Rect2(20, 190, 40, 40), {"name": "Bag"})
	await _assert_finds(["overlaps Smith", "overlaps Bag"])


func test_the_cutout_the_gesture_bar_and_the_edge():
	_plant(Label.new(), Rect2(10, 10, 0, 0), {"text": "Warden"})
	_plant(Button.new(), Rect2(10, 560, 40, 40))
	_plant(Label.new(), Rect2(260, 100, 0, 0), {"text": "Warden"})
	await _assert_finds(["outside the safe area", "outside the safe area", "outside the safe area"])


func test_a_small_target():
	_plant(TextureButton.new(), Rect2(10, 400, 40, 31))
	await _assert_finds(["small target"])


func test_a_needed_button_in_the_upper_half():
	_plant(Button.new(), Rect2(10, 200, 90, 32), {"theme_type_variation": &"PrimaryButton"})
	await _assert_finds(["out of reach"])


func test_a_fighting_button_on_the_far_side_of_the_hand():
	_plant(Button.new(), Rect2(220, 500, 40, 40), {"theme_type_variation": &"ActionButton"})
	await _assert_finds([])
	Settings.current().left_handed = true
	await _assert_finds(["out of reach"])


func test_the_long_language_grows_words_and_keeps_placeholders():
	var long := PseudoLanguage.new()
	assert_eq(long.stretch("Bellkeeper"), "Bellkeeperbell")
	assert_eq(long.get_message("Floor {depth} of {depths}"), "Floorflo {depth} ofo {depths}")
	assert_eq(long.get_message(long.get_message("Descend")), "", "nothing grows twice")


func test_the_proofreader_finds_english_and_an_unfilled_placeholder():
	for text in ["Floor 2 of 6", "Descend", "Piso {depth}", "Piso 2 de 6"]:
		_plant(Label.new(), Rect2(), {"text": text, "auto_translate_mode": Node.AUTO_TRANSLATE_MODE_DISABLED})
	var found := TranslationChecker.new(PseudoLanguage.COMPLETE).faults(_screen)
	assert_eq(found, ["English: Floor 2 of 6", "English: Descend", "unfilled: Piso {depth}"])


func _plant(control: Control, rect: Rect2, properties := {}, parent: Control = _screen) -> Control:
	for property in properties:
		control.set(property, properties[property])
	parent.add_child(control)
	control.position = rect.position
	# Twice, since wrapped text knows its least height only once it has a width.
	control.size = rect.size
	control.set_deferred(&"size", rect.size)
	return control


func _assert_finds(rules: Array):
	await frames(2)
	assert_eq(LayoutChecker.faults_of(_screen).map(func(fault): return fault.get_slice(":", 0)), rules)
