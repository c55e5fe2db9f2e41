extends AppCase

const SET := {
	"developer": "DEVELOPER",
	"contact": "privacy@example.invalid",
	"privacy_address": "https://example.invalid/p"
}

var opened := []

var _before := [PrivacyPolicy.publisher, PrivacySheet.browse]


func before_each():
	PrivacySheet.browse = opened.append


func after_each():
	PrivacyPolicy.publisher = _before[0]
	PrivacySheet.browse = _before[1]


func test_the_sheet_shows_all_of_the_published_policy_and_nothing_else():
	var file := ProjectSettings.globalize_path("res://").path_join("../store/privacy.md")
	var blocks := Array(FileAccess.get_file_as_string(file).replace("\r", "").strip_edges().split("\n\n"))
	var published := blocks.slice(1).map(func(block): return block.replace("\n", " ").trim_prefix("## "))
	assert_eq(await _read(), published)
	assert_eq(PrivacyPolicy.publisher.keys(), PrivacyPolicy.SIGNATURE.keys())


func test_unset_values_leave_no_gap_and_set_ones_are_shown_and_opened():
	PrivacyPolicy.publisher = {"developer": "", "contact": "", "privacy_address": ""}
	assert_eq((await _read()).back(), PrivacyPolicy.QUESTIONS)
	assert_false(Sheet.top().get_node("%Browse").visible)
	main.free()
	PrivacyPolicy.publisher = SET
	var last_lines := (await _read()).slice(-3)
	for nth in 3:
		assert_has(last_lines[nth], SET.values()[nth])
	await thumb.tap_control(Sheet.top().get_node("%Browse"))
	assert_eq(opened, [SET.privacy_address])


func test_only_a_web_address_is_ever_opened():
	for address in ["file:///a", "example.invalid", "res://app/main.gd"]:
		PrivacyPolicy.publisher = {"privacy_address": address}
		assert_eq(PrivacyPolicy.address(), "", address)


func test_what_it_says_of_removal_is_what_the_presets_ask_for():
	var presets := ConfigFile.new()
	presets.load("res://export_presets.cfg")
	var android := Array(presets.get_sections()).filter(
		func(section): return presets.get_value(section, "platform", "") == "Android"
	)
	assert_gt(android.size(), 0)
	for section in android:
		var is_kept: bool = presets.get_value(section + ".options", "package/retain_data_on_uninstall", false)
		assert_eq("offer to keep" in PrivacyPolicy.REMOVAL, is_kept, section)


func _read() -> Array:
	boot()
	await tap_on(Title, "%Settings")
	await tap_row((await risen()).get_node("%ShowPrivacy"))
	var labels: Array = (await risen()).get_node("%Text").get_children()
	return labels.filter(func(label): return label.visible).map(func(label): return label.text)
