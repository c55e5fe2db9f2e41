extends TestCase
## New content needs no script edit only as long as the scripts that draw and sound it name none.

const Audit := preload("res://tests/content/art_audit.gd")
const FOLDERS := ["res://drawing/", "res://app/audio/"]

var game := Game.sample()
var own_effects: Array = Audit.STAGE_EFFECTS.values().reduce(func(all, more): return all + more)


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
	var sources := Audit.new(game).sources
	var scripts := {}
	for path in sources:
		if path.ends_with(".gd") and FOLDERS.any(func(folder): return path.begins_with(folder)):
			scripts[path] = sources[path]
	return scripts


func _strings_in(source: String) -> Array:
	var strings := RegEx.create_from_string('"([^"\\n]*)"').search_all(source)
	return strings.map(func(found): return found.get_string(1))
