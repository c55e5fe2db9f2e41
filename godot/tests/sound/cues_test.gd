extends TestCase

const EVENT_SOURCE := "../rust/core/src/run/event.rs"
const DEAL_SOURCE := "../rust/core/src/haven/deals.rs"
const INTERFACE := ["pressed", "sheet_opened", "sheet_closed", "refused", "dealt"]

var game: Game
var cues := Cues.new()


func before_each():
	game = Game.new()
	assert_eq(game.open("", false, 1), PackedStringArray())
	Words.use(game)


func test_the_table_has_exactly_the_events_that_there_are():
	var types := _variants(EVENT_SOURCE, "Event") + INTERFACE
	assert_eq(_sorted(Cues.TABLE.data.keys()), _sorted(types))


func test_every_deal_is_heard():
	var deals := _variants(DEAL_SOURCE, "Deal")
	assert_has(deals, "raise_odds")
	for deal in deals:
		assert_false(cues.sounds_for({"type": "dealt", "deal": deal}).is_empty(), deal)


func test_every_telegraph_is_heard_as_it_starts_and_as_it_lands():
	for id in game.ids("attack"):
		var attack := game.definition("attack", id)
		if attack.get("shape") == null:
			var touch := {"type": "touched", "attack": id}
			assert_true(attack.on_hit.is_empty() or not cues.rule_for(touch).is_empty(), id)
			continue
		for side in ["monster", "wild"]:
			assert_false(cues.sounds_for({"type": "telegraphed", "attack": id, "side": side}).is_empty(), id)
		var landing := cues.sounds_for({"type": "landed", "attack": id})
		assert_eq(landing.is_empty(), Words.look_of("attack", id) == "none", id)


func test_every_shot_is_heard_and_its_end_is_decided():
	for id in game.ids("shot"):
		assert_false(cues.sounds_for({"type": "loosed", "shot": id}).is_empty(), id)
		assert_false(cues.rule_for({"type": "shot_ended", "shot": id}).is_empty(), id)


func test_the_table_names_only_content_that_exists():
	for rule in _rules():
		for kind in ["attack", "monster", "prop", "consumable", "class"]:
			for id in rule.get(kind, []):
				assert_has(Array(game.ids(kind)), id)


func test_facts_choose_between_rules():
	assert_eq(cues.sounds_for({"type": "hurt", "actor": 0, "kind": "critical"}), ["hero_hurt"])
	assert_eq(cues.sounds_for({"type": "hurt", "actor": 7, "kind": "critical"}), ["hit_critical"])
	assert_eq(cues.sounds_for({"type": "ended", "ending": {"died": {"trap": "rockfall"}}}), ["hero_falls"])
	var relic := {"item": {"thing": {"gear": {"rarity": "relic"}}}}
	assert_eq(cues.sounds_for({"type": "took", "loot": relic}), ["item_relic"])
	cues.hero_class = "bellkeeper"
	assert_eq(cues.sounds_for({"type": "ability_used"}), ["ability_call"])
	assert_eq(cues.rule_for({"type": "loosed", "shot": "no_such_shot"}), {})


func test_every_effect_is_played_and_is_in_one_group():
	var played := {}
	for rule in _rules():
		for sound in rule.play:
			played[sound] = true
	var grouped := []
	for group in Voices.GROUPS.data.values():
		grouped += group.sounds
	assert_eq(_sorted(played.keys()), _files("effects"))
	assert_eq(_sorted(grouped), _files("effects"))


func test_effects_are_packed_small():
	for sound in _files("effects"):
		assert_eq(load(Voices.FILE % sound).format, AudioStreamWAV.FORMAT_QOA, sound)


func test_every_piece_has_a_place():
	var places := ["title", "haven", "ending", "mid_boss", "boss", "victory", "defeat"]
	assert_eq(_files("music"), _sorted(places + Array(game.ids("world"))))


func _rules() -> Array:
	return Cues.TABLE.data.values().reduce(func(all, more): return all + more)


func _files(folder: String) -> Array:
	var files := Array(ResourceLoader.list_directory("res://sound/" + folder))
	return _sorted(files.map(func(file): return file.get_basename()))


func _sorted(names: Array) -> Array:
	var sorted := names.duplicate()
	sorted.sort()
	return sorted


## An enum's variants as serde names them, read from its source so that a new one cannot be missed.
func _variants(path: String, type: String) -> Array:
	var source := FileAccess.get_file_as_string(ProjectSettings.globalize_path("res://").path_join(path))
	var body := source.get_slice("pub enum %s {" % type, 1).get_slice("\n}", 0)
	var found := RegEx.create_from_string("(?m)^    ([A-Z]\\w+)").search_all(body)
	return found.map(func(variant): return variant.get_string(1).to_snake_case())
