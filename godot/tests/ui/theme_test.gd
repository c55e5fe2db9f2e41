extends TestCase

const THEME := preload("res://ui/theme.tres")
const LETTERS := "¡¿«»ªº°ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞßàáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿ‘’“”–—×·…←↑→↓▲▼"
const LEAST_CONTRAST := 4.5
const LEAST_TARGET := 32


func test_every_face_has_every_letter():
	var wanted := LETTERS + "Ёё№₽„"
	for code in range("А".unicode_at(0), "я".unicode_at(0) + 1):
		wanted += char(code)
	for code in range(32, 127):
		wanted += char(code)
	for file in ResourceLoader.list_directory("res://ui/fonts"):
		if file.ends_with(".fnt"):
			var font: FontFile = load("res://ui/fonts".path_join(file))
			# Its own, and not those of the fonts that back it.
			var drawn := TextServerManager.get_primary_interface().font_get_supported_chars(
				font.get_rids()[0]
			)
			for letter in wanted:
				assert_true(letter in drawn, "%s in %s" % [letter, file])


func test_labels_stand_out_on_every_panel():
	var shown := Label.new()
	add_child(shown)
	for label in _family("Label"):
		shown.theme_type_variation = label
		var ink := shown.get_theme_color("font_color")
		for panel in _family("PanelContainer"):
			var paper := THEME.get_stylebox("panel", panel)
			assert_gt(_contrast(ink, paper), LEAST_CONTRAST, "%s on %s" % [label, panel])


func test_buttons_are_legible_and_big_enough():
	var inks := {"normal": "font_color", "pressed": "font_pressed_color", "disabled": "font_disabled_color"}
	for variation in _family("Button"):
		var button := Button.new()
		button.theme_type_variation = variation
		button.icon = preload("res://ui/icons/key.png")
		add_child(button)
		var least := button.get_combined_minimum_size()
		assert_gt(minf(least.x, least.y), LEAST_TARGET - 1, variation)
		for state: String in inks:
			var paper := button.get_theme_stylebox(state)
			if paper is StyleBoxTexture:
				var ink := button.get_theme_color(inks[state])
				assert_gt(_contrast(ink, paper), LEAST_CONTRAST, "%s, %s" % [variation, state])


func _family(base: String) -> PackedStringArray:
	return PackedStringArray([base]) + THEME.get_type_variation_list(base)


func _contrast(ink: Color, paper: StyleBoxTexture) -> float:
	var image := paper.texture.get_image()
	var shades := [ink, image.get_pixelv(image.get_size() / 2)].map(
		func(colour: Color): return colour.srgb_to_linear().get_luminance() + 0.05
	)
	return shades.max() / shades.min()
