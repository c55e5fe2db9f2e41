extends TestCase
## The exporter ignores a key that it does not know, so a slip would ship the default in silence.

const CLASSES := {"Linux": "linuxbsd/LinuxBSD", "Android": "android/Android", "iOS": "ios/IOS"}
const ICON_SIDES := {"192x192": 192, "432x432": 432, "1024x1024": 1024}
const SECRETS := "keystore|password|provisioning_profile|team_id|encryption_key"

var presets := {}


func before_each():
	var file := ConfigFile.new()
	assert_eq(file.load("res://export_presets.cfg"), OK)
	for section in file.get_sections():
		if not section.ends_with(".options"):
			var preset := _section(file, section)
			preset.options = _section(file, section + ".options")
			presets[preset.name] = preset
	assert_eq(presets.keys(), ["Linux", "Android", "Android bundle", "iOS"])


func test_each_key_is_one_of_the_engines_options_and_has_its_type():
	timeout_seconds = 120.0
	var arguments := ["--headless", "--path", data_dir, "--doctool", data_dir]
	assert_eq(OS.execute(OS.get_executable_path(), arguments, [], true), 0)
	for preset in presets.values():
		assert_eq(_strangers(preset.options, preset.platform), [], preset.name)
	var slips := {"permissions/vibration": true, "gradle_build/target_sdk": 36, "package/signed": true}
	assert_eq(_strangers(slips, "Android"), ["permissions/vibration", "gradle_build/target_sdk"])


func test_the_bundle_is_the_apk_in_another_format():
	var apk: Dictionary = presets["Android"].options
	assert_eq(apk["gradle_build/export_format"], 0)
	assert_eq(presets["Android bundle"].options, apk.merged({"gradle_build/export_format": 1}, true))


func test_android_is_arm64_and_asks_only_to_vibrate_and_to_bill():
	var options: Dictionary = presets["Android"].options
	assert_eq(_switched_on(options, "architectures/"), ["architectures/arm64-v8a"])
	assert_eq(_switched_on(options, "permissions/"), ["permissions/vibrate"])
	assert_eq(Array(options["permissions/custom_permissions"]), ["com.android.vending.BILLING"])


func test_phones_stay_upright():
	var orientation = ProjectSettings.get_setting("display/window/handheld/orientation")
	assert_eq(orientation, DisplayServer.SCREEN_PORTRAIT)


func test_no_preset_holds_a_secret_or_packs_more_than_another():
	var secret := RegEx.create_from_string(SECRETS)
	for preset in presets.values():
		assert_eq(preset.exclude_filter, presets["Linux"].exclude_filter, preset.name)
		for key in preset.options:
			if secret.search(key):
				assert_eq(preset.options[key], "", key)


func test_each_picture_is_there_at_its_size():
	var pictures := 0
	for preset in presets.values():
		for key in preset.options:
			if str(preset.options[key]).ends_with(".png"):
				pictures += 1
				var image := Image.new()
				assert_eq(image.load_png_from_buffer(FileAccess.get_file_as_bytes(preset.options[key])), OK)
				for size in ICON_SIDES:
					if size in key:
						assert_eq(image.get_size(), Vector2i.ONE * ICON_SIDES[size], key)
	assert_gt(pictures, 0)


func _section(file: ConfigFile, section: String) -> Dictionary:
	var values := {}
	for key in file.get_section_keys(section):
		values[key] = file.get_value(section, key)
	return values


func _switched_on(options: Dictionary, prefix: String) -> Array:
	return options.keys().filter(func(key): return key.begins_with(prefix) and is_same(options[key], true))


## The keys that the engine's dump of its classes does not list with that type.
func _strangers(options: Dictionary, platform: String) -> Array:
	var path := "platform/%s/doc_classes/EditorExportPlatform%s.xml" % Array(CLASSES[platform].split("/"))
	var reference := FileAccess.get_file_as_string(data_dir.path_join(path))
	var member := '<member name="%s" type="%s"'
	return options.keys().filter(
		func(key): return member % [key, type_string(typeof(options[key]))] not in reference
	)
