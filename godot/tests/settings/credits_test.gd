extends TestCase

var credits: CreditsSheet
var notice: LicenceSheet


func before_each():
	credits = add_scene("res://screens/settings/credits_sheet.tscn")
	notice = credits.get_node("%Licence")
	credits.open()
	await credits.opened


func _open(button: String):
	await thumb.tap_control(credits.get_node(button))
	await notice.opened


func _read(button: String) -> String:
	await _open(button)
	var first: String = notice.get_node("%Text").text
	var read := ""
	while read.is_empty() or notice.get_node("%Text").text != first:
		read += notice.get_node("%Text").text + "\n\n"
		assert_lt(notice.get_node("%Text").text.length(), 2 * LicenceSheet.PAGE_LETTERS)
		if notice.get_node("%Pager").visible:
			await thumb.tap_control(notice.get_node("%Later"))
	notice.dismiss()
	await notice.closed
	return read


func test_it_says_how_the_game_was_made():
	for word in ["model-made", "model-translated", "synthesised"]:
		assert_has(credits.get_node("%Makers").text, word)


func test_the_engine_and_each_of_its_parts_are_credited():
	timeout_seconds = 90
	assert_has(await _read("%Engine"), "Juan Linietsky")
	var read := await _read("%EngineParts")
	for component in Engine.get_copyright_info():
		assert_true(component.name in read and component.parts[0].copyright[0] in read, component.name)
	for licence in Engine.get_license_info():
		assert_true(Licences.paragraphs(Engine.get_license_info()[licence])[-1] in read, licence)


func test_each_crate_and_plugin_is_credited():
	var read := await _read("%Crates")
	for group in load(Licences.CRATES).data:
		for crate in group.crates:
			for line in crate.copyright + [crate.name, crate.source]:
				assert_true(line in read, line)
	for phrase in ["Bromeon", "godot-rust/gdext", "Mozilla Public License Version 2.0", "Apache License"]:
		assert_true(phrase in read, phrase)
	read = await _read("%Plugins")
	for phrase in [
		"Google Play Billing Library", "play-billing", "storekit2", "Permission is hereby granted"
	]:
		assert_has(read, phrase)


func test_a_page_scrolls_by_thumb_and_the_next_starts_at_its_top():
	await _open("%EngineParts")
	var scroll: ScrollContainer = notice.content.get_parent()
	await thumb.drag(scroll.get_global_rect().get_center(), Vector2(0, -120), 10)
	assert_gt(scroll.scroll_vertical, 60)
	await thumb.tap_control(notice.get_node("%Later"))
	assert_has(notice.get_node("%Page").text, "Page 2 of")
	await frames(10)
	assert_eq(scroll.scroll_vertical, 0)
