extends TestCase

const BY_NAME := ["unlocked", "rung_cleared", "rescued", "work_built", "speak"]
const INTERFACE := ["pressed", "sheet_opened", "sheet_closed", "refused", "dealt"]
const CONTENT_FACTS := [
	"attack",
	"blessing",
	"charm",
	"choice",
	"class",
	"consumable",
	"monster",
	"page",
	"prop",
	"school",
	"shot",
	"status",
	"terrain",
	"trap"
]

var game: Game
var cues := Cues.new()
var steps := Cues.new(Footsteps.TABLE)


func before_each():
	game = Game.sample()
	Words.use(game)


func test_the_table_has_exactly_the_events_that_there_are():
	assert_eq(_sorted(cues.rules.keys()), _sorted(Array(RunEvent.TYPE_NAMES.slice(1)) + INTERFACE + BY_NAME))


func test_every_deal_is_heard():
	var deals := HavenDeal.TYPE_NAMES.slice(1)
	assert_has(deals, "raise_odds")
	for deal in deals:
		var rule := cues.rule_for("dealt", {"deal": deal})
		assert_true(rule != null and not rule.sounds.is_empty(), deal)


func test_every_telegraph_is_heard_as_it_starts_and_as_it_lands():
	for id in game.ids("attack"):
		var attack := definition(game, "attack", id)
		if attack.get("shape") == null:
			var touch := RunEvent.Touched.new(id, Vector2.ZERO, Vector2.RIGHT)
			assert_true(attack.on_hit.is_empty() or _rule(touch) != null, id)
			continue
		for side in [StageView.Faction.MONSTER, StageView.Faction.WILD]:
			assert_false(_sounds(RunEvent.Telegraphed.new(id, side)).is_empty(), id)
		var landing := _sounds(RunEvent.Landed.new(id, null, StageView.Faction.MONSTER))
		assert_eq(landing.is_empty(), Words.look_of("attack", id) == "none", id)


func test_every_shot_is_heard_and_its_end_is_decided():
	for id in game.ids("shot"):
		assert_false(_sounds(RunEvent.Loosed.new(id, Vector2.ZERO)).is_empty(), id)
		assert_ne(_rule(RunEvent.ShotEnded.new(id, Vector2.ZERO)), null, id)


func test_every_fact_of_the_table_is_known_of_its_event():
	var asked := 0
	for cue in cues.rules:
		var known := _facts_of(cue)
		for rule in cues.rules[cue]:
			for fact in rule.wanted:
				assert_has(known, fact, cue)
				asked += 1
	assert_gt(asked, 0)


func test_the_table_names_only_values_that_exist():
	var values := {
		"hero": [true, false],
		"boss": [true, false],
		"by_charm": [true, false],
		"by_dark": [true, false],
		"mastered": [true, false],
		"size": ["small", "usual", "big"],
		"toggles": [true, false],
		"side": StageView.FACTION_NAMES.slice(1),
		"kind": EventView.HURT_KIND_NAMES.slice(1),
		"loot": StageView.LOOT_KIND_NAMES.slice(1) + ItemView.RARITY_NAMES.slice(1),
		"ending": RunView.OUTCOME_NAMES.slice(1),
		"deal": HavenDeal.TYPE_NAMES.slice(1),
		"style": ThemeDB.get_project_theme().get_type_list(),
		"look": [ImpactLayer.NO_LOOK],
		"place": _places(),
	}
	for folder in ["impacts", "shots", "zones"]:
		for file in ResourceLoader.list_directory("res://effects/" + folder):
			values.look.append(file.get_basename())
	for kind in CONTENT_FACTS:
		values[kind] = game.ids(kind)
	for rule in _rules():
		for fact in rule.wanted:
			for value in rule.wanted[fact]:
				assert_has(values[fact], value, fact)


func test_facts_choose_between_rules():
	var critical := EventView.HurtKind.CRITICAL
	assert_eq(_sounds(RunEvent.Hurt.new(Core.HERO, Vector2.ZERO, 1, critical, "", false)), ["hero_hurt"])
	assert_eq(_sounds(RunEvent.Hurt.new(7, Vector2.ZERO, 1, critical, "", false)), ["hit_critical"])
	assert_eq(_sounds(RunEvent.Ended.new(RunView.Outcome.DIED)), ["hero_falls"])
	var loot := EventView.Loot.new()
	loot.kind = StageView.LootKind.GEAR
	loot.rarity = ItemView.Rarity.RELIC
	assert_eq(_sounds(RunEvent.Took.new(1, loot)), ["item_relic"])
	loot.kind = StageView.LootKind.PLAN
	assert_eq(_sounds(RunEvent.Took.new(1, loot)), ["page"])
	assert_eq(_sounds(RunEvent.AbilityUsed.new(), "bellkeeper"), ["ability_call"])
	assert_eq(cues.rule_for("loosed", {"look": "no_such_look"}), null)


func test_each_school_has_a_voice_and_a_flourish_of_its_own():
	var heard := {}
	var schools := Array(game.ids("school")) + [""]
	for school in schools:
		heard[_sounds(RunEvent.Triggered.new("any", school))[0]] = true
		for rank in [1, 2, 3]:
			var facts := EventFacts.of(RunEvent.CharmTaken.new("any", rank), "", school)
			var rule := cues.rule_for("charm_taken", facts)
			heard[rule.sounds[0]] = true
			assert_eq(rule.layers.is_empty(), rank < 3, school)
	assert_eq(heard.size(), schools.size() * 2)
	assert_eq(_sounds(RunEvent.Triggered.new("", "")), ["trigger"], "what is no charm stays rare")


func test_the_candle_is_heard_by_the_size_of_its_news():
	assert_eq(_sounds(RunEvent.WaxGained.new(19)), ["wax_drop"])
	assert_eq(_sounds(RunEvent.WaxGained.new(20)), ["wax_gained"])
	var wear := EventView.HurtKind.WEAR
	assert_eq(_sounds(RunEvent.Hurt.new(Core.HERO, Vector2.ZERO, 1, wear, "", true)), ["heartbeat"])
	assert_eq(_sounds(RunEvent.Hurt.new(Core.HERO, Vector2.ZERO, 1, wear, "", false)), ["hero_wear"])


func test_every_effect_is_played_and_is_in_one_group():
	var played := {}
	for rule in _rules():
		for sound in rule.sounds + rule.layers:
			played[sound] = true
	var grouped := []
	for group in Voices.GROUPS.data.values():
		grouped += group.sounds
	assert_eq(_sorted(played.keys()), _files("effects"))
	assert_eq(_sorted(grouped), _files("effects"))


func test_effects_are_packed_small():
	for sound in _files("effects"):
		assert_eq(load(Voices.FILE % sound).format, AudioStreamWAV.FORMAT_QOA, sound)


func test_every_piece_and_every_bed_has_a_place():
	var havens := ["haven", "haven_dawn"]
	var places := havens + ["title", "ending", "epilogue", "mid_boss", "boss", "victory", "defeat"]
	var bosses := Array(game.ids("monster")).filter(
		func(id): return definition(game, "monster", id).get("boss") != null
	)
	assert_eq(_files("music"), _sorted(places + _places() + bosses.filter(Music.has_piece)))
	for haven in havens:
		assert_has(_files("ambience"), haven)
	for bed in _files("ambience"):
		assert_has(_places() + havens, bed)


func test_a_boss_with_a_piece_of_its_own_is_fought_to_it():
	var status := HudView.Status.new()
	status.boss = HudView.Boss.new()
	status.depths = 6
	for case in [["any", 3, "mid_boss"], ["any", 6, "boss"], ["the_chandler", 6, "the_chandler"]]:
		status.boss.id = case[0]
		status.depth = case[1]
		assert_eq(Music.piece_for(status), case[2])
	status.has_ended = true
	assert_eq(Music.piece_for(status), Music.AFTER_STING)


func test_each_cue_that_a_screen_plays_by_name_is_heard():
	for cue in BY_NAME:
		assert_false(cues.rule_for(cue, {}).sounds.is_empty(), cue)


func test_each_terrain_and_each_place_with_a_bed_has_steps_of_its_own():
	var grounds := []
	for terrain in game.ids("terrain"):
		grounds.append({"place": _places().back(), "terrain": terrain})
	for place in _places().filter(_files("ambience").has):
		grounds.append({"place": place, "terrain": ""})
	var heard := {}
	for ground in grounds:
		var facts: Dictionary[String, Variant] = {}
		facts.assign(ground)
		var takes := steps.rule_for(Footsteps.CUE, facts).sounds
		assert_gt(takes.size(), 2, str(ground))
		heard[takes[0]] = true
	assert_gt(grounds.size(), 8)
	assert_eq(heard.size(), grounds.size())


func test_no_entrance_is_shared_but_that_of_a_boss_with_none():
	var roar := _sounds(RunEvent.Rose.new(7, "any", true))
	var entrances := []
	for id in game.ids("monster"):
		var sounds := _sounds(RunEvent.Rose.new(7, id, true))
		if definition(game, "monster", id).get("boss") != null and sounds != roar:
			assert_false(sounds in entrances, id)
			entrances.append(sounds)
	assert_gt(entrances.size(), 11)


func test_each_prop_that_acts_has_a_sound_of_its_own():
	var heard := [_sounds(RunEvent.PropStruck.new("any", Vector2i.ZERO))]
	for id in game.ids("prop"):
		if definition(game, "prop", id).get("struck") != null:
			var sounds := _sounds(RunEvent.PropStruck.new(id, Vector2i.ZERO))
			assert_false(sounds in heard, id)
			heard.append(sounds)
	assert_gt(heard.size(), 10)


func test_a_door_and_a_purchase_are_told_from_other_choices():
	var heard := {}
	for id in game.ids("prop"):
		var prop := definition(game, "prop", id)
		for choice in prop.get("choices", []):
			var wanted := "stall_purchase" if prop.get("sells", false) else "chose"
			if definition(game, "choice", choice).get("door") != null:
				wanted = "door_chosen"
			assert_eq(_sounds(RunEvent.Chose.new(choice)), [wanted], choice)
			heard[wanted] = true
	assert_eq(heard.size(), 3)


func _places() -> Array:
	return Array(game.ids("world") + game.ids("act"))


func _rules() -> Array:
	return (cues.rules.values() + steps.rules.values()).reduce(func(all, more): return all + more)


func _files(folder: String) -> Array:
	var files := Array(ResourceLoader.list_directory("res://sound/" + folder))
	return _sorted(files.map(func(file): return file.get_basename()))


func _sorted(names: Array) -> Array:
	var sorted := names.duplicate()
	sorted.sort()
	return sorted


func _rule(event: RunEvent, hero_class := "") -> Cues.Rule:
	return cues.rule_for(RunEvent.TYPE_NAMES[event.type], EventFacts.of(event, hero_class))


func _sounds(event: RunEvent, hero_class := "") -> Array:
	var rule := _rule(event, hero_class)
	return [] if rule == null else rule.sounds


func _facts_of(cue: String) -> Array:
	if cue == "pressed":
		var button := Button.new()
		add_child(button)
		return ControlListener.facts_of(button).keys()
	if cue == "dealt":
		return EventFacts.of_deal(HavenDeal.Forge.new("any")).keys()
	return [] if cue in INTERFACE + BY_NAME else EventFacts.of(_any_event(cue), "").keys()


## Built from the generated class itself, so that a new type of event needs no line here.
func _any_event(cue: String) -> RunEvent:
	var type: GDScript = (RunEvent as GDScript).get_script_constant_map()[cue.to_pascal_case()]
	var makers := type.get_script_method_list().filter(func(method): return method.name == "_init")
	var special := {
		"its_attack": game.ids("attack")[0],
		"its_zone": game.ids("zone")[0],
		"its_shot": game.ids("shot")[0],
		"its_loot": EventView.Loot.new()
	}
	var arguments := []
	for argument in makers[0].args:
		var blank: Variant = "" if argument.type == TYPE_STRING else type_convert(null, argument.type)
		arguments.append(special.get(argument.name, blank))
	return type.callv("new", arguments)
