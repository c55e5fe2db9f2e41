extends TestCase
## Each colour is named once, in colours.tres, and whatever shows it follows a change.

const Audit := preload("colour_audit.gd")
const NEW := Color(0.1, 0.9, 0.3)
const PLANTED := {
	"res://screens/a.gd":
	[
		'const INK := Color("0b0a12")',
		"modulate = Color(1.4, 1.4, 1.4)",
		"var a := Color(\n\t1, 1, 0.5, strength\n)",
		"var a := Color(11 / 255.0, 10 / 255.0, 0)",
		"var a := Color(0, 0, 0, 0.5)",
		"var a := Color.RED",
		"var a := Color.from_rgba8(1, 1, 1)",
		'var a := Color.html("f00")',
		'color = "#ff0000"',
		'text = "[color=red]"',
	],
	"res://drawing/a.gdshader": ["const vec3 A = vec3(11.0, 10.0, 18.0) / 255.0;", "COLOR.rgb = vec3(0.5);"],
	"res://screens/a.tscn":
	["color = Color(0, 0, 0, 1)", "colors = PackedColorArray(1, 1, 1, 0, 1, 0, 1, 1)"],
	"res://ui/theme.tres": ["Label/colors/font_color = Color(0.8, 0.7, 0.8, 1)"],
}
const HARMLESS := {
	"res://screens/a.gd":
	["Color.WHITE", "Color(1, 1, 1, fade)", "Color(0.0, 0.0, 0.0, 0.0)", "Color(Colours.of.text, 0.5)"],
	"res://drawing/a.gdshader": ["vec3(0.0)", "vec4(art.rgb, 0.5)", "vec3(0.3, 0.5, 0.1); // Not a colour."],
	"res://screens/a.tscn": ["modulate = Color(1, 1, 1, 0.5)"],
	"res://props/urn/urn.tres": ["colour = Color(1, 0.5, 0.3, 1)"],
}

var kept: ColourRoles


func before_each():
	kept = Colours.of.duplicate(true)


func after_each():
	Colours.of.take_values_of(kept)


func test_no_shipped_file_has_a_colour_of_its_own_and_every_role_is_used():
	var sources := Audit.sources()
	for path in ["res://ui/theme.tres", "res://drawing/floor/lit.gdshader", "res://app/main.tscn"]:
		assert_has(sources.keys(), path)
	for path: String in sources:
		assert_eq(Audit.literals_in(path, sources[path]), [])
	assert_eq(Audit.unused(Colours.of.names(), Colours.of.theme_items, sources.values()), [], "unused roles")


func test_the_audit_finds_each_way_of_writing_a_colour():
	for path: String in PLANTED:
		for text: String in PLANTED[path]:
			assert_eq(Audit.literals_in(path, text).size(), 1, text)
	for path: String in HARMLESS:
		for text: String in HARMLESS[path]:
			assert_eq(Audit.literals_in(path, text), [], text)


func test_the_audit_finds_a_role_that_is_only_mentioned():
	var texts := [
		"f(Colours.of.a, Colours.of.b_c)\n# Colours.of.e",
		'role = "c"',
		"global uniform vec4 role_f;\nCOLOR.rgb = role_d.rgb;"
	]
	var roles := PackedStringArray(["a", "b", "b_c", "c", "d", "e", "f", "g"])
	assert_eq(Audit.unused(roles, {"Label/font_color": "g"}, texts), ["b", "e", "f"])


func test_every_role_has_a_tooltip():
	var source: String = Colours.of.get_script().source_code
	for role in Colours.of.names():
		assert_true(
			RegEx.create_from_string(r"## .+\n@export\w* var %s:" % role).search(source) != null, role
		)


func test_every_theme_item_is_of_a_type_that_exists():
	for entry in Colours.of.theme_items:
		var type := entry.get_slice("/", 0)
		assert_true(ClassDB.class_exists(type) or type in ThemeDB.get_project_theme().get_type_list(), entry)


func test_an_edit_reaches_the_theme_and_a_scene_that_are_on_show():
	var button := Button.new()
	button.theme_type_variation = &"DangerButton"
	add_child(button)
	var fader: Fader = add_scene("res://screens/widgets/fader.tscn")
	assert_eq(button.get_theme_color(&"font_color"), kept.text_strong)
	assert_eq(fader.get_node("Veil").color, kept.backdrop)
	Colours.of.text_strong = NEW
	Colours.of.backdrop = NEW
	await until(func(): return button.get_theme_color(&"font_color") == NEW, "the Theme")
	assert_eq(fader.get_node("Veil").color, NEW)


func test_a_link_leaves_no_colour_in_a_scene_that_is_saved():
	var panel := Panel.new()
	var box := StyleBoxFlat.new()
	panel.add_theme_stylebox_override(&"panel", box)
	var links := ["self_modulate", "theme_override_styles/panel:bg_color", "theme_override_colors/font_color"]
	for property in links:
		var link := ColourLink.new()
		link.role = "danger"
		link.property = property
		panel.add_child(link)
	add_child(panel)
	panel.propagate_notification(NOTIFICATION_EDITOR_PRE_SAVE)
	assert_eq([panel.self_modulate, box.bg_color], [Color.WHITE, StyleBoxFlat.new().bg_color])
	assert_false(panel.has_theme_color_override(&"font_color"))
	panel.propagate_notification(NOTIFICATION_EDITOR_POST_SAVE)
	for colour in [panel.self_modulate, box.bg_color, panel.get_theme_color(&"font_color")]:
		assert_eq(colour, kept.danger)


func test_a_link_says_what_is_wrong_with_it():
	var link := ColourLink.new()
	add_child(link)
	assert_has(link._get_configuration_warnings()[0], 'no colour "color"')
	link.role = "mauve"
	assert_has(link._get_configuration_warnings()[0], 'no role "mauve"')
