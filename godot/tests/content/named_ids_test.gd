extends TestCase
## New content needs no script edit only as long as the scripts that draw and sound it name none.

const Needs := preload("res://addons/workshop/art_needs.gd")
const ShippedFiles := preload("res://addons/workshop/shipped_files.gd")
const FOLDERS := ["res://drawing/", "res://app/audio/"]

static var own_effects := []

var game := Game.sample()


func before_each():
	if own_effects.is_empty():
		for need in Needs.read().filter(func(need): return need["for"] == "stage"):
			own_effects.append(need.path.get_file().get_basename())


func test_no_script_that_draws_or_sounds_names_a_content_id_or_a_look():
	var forbidden := _forbidden()
	var scripts := _scripts()
	assert_gt(scripts.size(), 40)
	for path in scripts:
		assert_eq(_strings_in(scripts[path]).filter(forbidden.has), [], path)


func test_an_id_or_a_look_in_a_script_is_found():
	var forbidden := _forbidden()
	var names := [game.ids("omen")[0], game.ids("status")[0], game.ids("world")[0], game.ids("class")[0]]
	names.append(game.text_of("zone", game.ids("zone")[0]).look)
	for id in names:
		assert_eq(_strings_in('if kind == "plain" and id in [&"%s"]:' % id).filter(forbidden.has), [id])


func test_each_effect_that_is_excused_as_the_stages_own_is_named_by_it():
	var named := _strings_in("\n".join(_scripts().values()))
	assert_has(own_effects, "spark")
	for look in own_effects:
		assert_has(named, look)


func _forbidden() -> Array:
	var names := {}
	var kinds := []
	for text in game.all_texts():
		kinds.append(text.key.get_slice(".", 0))
		names[text.key.get_slice(".", 1)] = true
		names[text.look] = true
	# Scripts must name kinds, and some ids are spelt like one.
	for allowed in own_effects + kinds + ["", ImpactLayer.NO_LOOK]:
		names.erase(allowed)
	return names.keys()


func _scripts() -> Dictionary:
	var sources := ShippedFiles.new().sources
	var scripts := {}
	for path in sources:
		if path.ends_with(".gd") and FOLDERS.any(func(folder): return path.begins_with(folder)):
			scripts[path] = sources[path]
	return scripts


func _strings_in(source: String) -> Array:
	var strings := RegEx.create_from_string('"([^"\\n]*)"').search_all(source)
	return strings.map(func(found): return found.get_string(1))
