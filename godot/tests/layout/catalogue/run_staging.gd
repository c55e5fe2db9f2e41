extends "staging.gd"
## Stages fights, the HUD and the sheets of a run. The sheets hold the content that is hardest to fit.

## The entries that are sheets, which can share one run behind them.
var sheets := []


func list() -> void:
	for world in _worlds:
		entries["fight_" + world] = _run.bind(world)
		for arena in _arenas_of(world):
			entries["boss_" + arena] = _run.bind(world, arena)
	entries.hud_full = _full_hud
	entries.hud_arrival = _arrival
	entries.hud_act = _arrival.bind(true)
	entries.hud_lesson = _lesson
	entries.hud_explanation = _explanation
	entries.level_up = _level_up
	var first_sheet := entries.size()
	entries.bag = _bag.bind(4)
	entries.bag_underfoot = _bag.bind(99)
	entries.bag_supply = _bag.bind(5)
	_list_builds()
	entries.way_selected = _way_selected
	entries.look_ahead = func():
		_sheets().look_ahead.show_ways(_longest_content().ways(), true, BuildSamples.wax_forecast())
	entries.look_ahead_act = func():
		_sheets().look_ahead.show_ways(Samples.act_ways(), true, BuildSamples.wax_forecast())
	var boss_ways: Array[RunView.Way] = [Samples.boss_way()]
	entries.look_ahead_boss = func(): _sheets().look_ahead.show_ways(boss_ways, true, _fight().wax_forecast())
	entries.map = func(): _sheets().map.show_map(_fight().floor_map(), _longest_content().status(_fight()))
	entries.map_fork = _map_of_a_fork
	entries.pause = func(): _sheets().pause.open()
	entries.abandon = _abandon
	entries.climb_out = _climb_out
	entries.inspect_monster = _inspect_monster
	entries.inspect_boss = func(): _sheets().inspect.show_entry("monster", Samples.boss_way().boss)
	entries.inspect_charm = func(): _sheets().inspect.show_charm(BuildSamples.offer().cards[0])
	entries.inspect_gear = _inspect_gear
	sheets = entries.keys().slice(first_sheet)


func _list_builds() -> void:
	entries.bag_build = func(): _bag_build(BuildSamples.build())
	entries.bag_build_full = func(): _bag_build(_longest_content().build())
	entries.opening = func(): _sheets().opening.show_build(_longest_content().build())
	entries.charms = func():
		_sheets().charms.show_offer(_longest_content().offer(), _longest_content().build())
	entries.charm_selected = func(): await _selected(BuildSamples.offer(), BuildSamples.build(), 0)
	entries.charm_path = func(): await _selected(BuildSamples.path_offer(), BuildSamples.build(), 2)
	entries.charm_redraw = _redraw_refused
	entries.charm_replace = _replace
	entries.bargain = _bargain.bind(BargainSamples.altar())
	entries.bargain_toll = _bargain.bind(BargainSamples.toll())
	entries.bargain_trial = _bargain.bind(BargainSamples.trial())
	entries.fork = _bargain.bind(BargainSamples.fork(), -1)
	entries.fork_selected = _bargain.bind(BargainSamples.fork(), 1)
	entries.fork_dear = _bargain.bind(BargainSamples.dear_fork())
	entries.event = _bargain.bind(BargainSamples.event())
	entries.event_longest = func(): _bargain(_longest_content().event())
	entries.event_outcome = _outcome
	entries.stall = _bargain.bind(BargainSamples.stall())


func _arenas_of(world: String) -> Array:
	var floors: Array = JSON.parse_string(_newcomer.probe_definition("world", world)).floors
	var arenas := []
	for each in floors:
		arenas += [each.layout.arena] if "arena" in each.layout else each.layout.get("arenas", [])
	if arenas.is_empty():
		push_error("The catalogue finds no arena in %s" % world)
	return arenas


func _fight() -> Game:
	return games.fight("cinderhall")


func _run(world := "cinderhall", arena := "") -> RunScreen:
	catalogue.fighting = games.fight(world, arena)
	catalogue.open("screens/run/run_screen").begin(catalogue.fighting)
	return catalogue.screen


func _sheets() -> RunSheets:
	return catalogue.screen.sheets if is_instance_valid(catalogue.screen) else _run().sheets


func _full_hud() -> void:
	var hud := _run("cinderhall", "firebox").hud
	catalogue.screen.set_process(false)
	hud.show_status(_longest_content().status(games.fight("cinderhall", "firebox")))
	hud.pad.show_prompt(tr("Look ahead"), ActionPrompt.STAIRS_ICON)
	hud.pad.show_refusal(Words.reason(CommandView.Refusal.BAG_FULL))


func _arrival(begins_act := false) -> void:
	var hud := _run().hud
	var status := _fight().status()
	status.omen = _longest_content().names("omen", 1)[0]
	if begins_act:
		status.act = _longest_content().names("act", 1)[0]
		status.act_omen = _longest_content().names("omen", 2)[1]
		status.begins_act = true
	catalogue.screen.set_process(false)
	hud.show_status(status)
	hud.announce_floor(status)


func _lesson() -> void:
	var hud := _run().hud
	catalogue.screen.set_process(false)
	hud.pad.show_prompt(tr("Look ahead"), ActionPrompt.STAIRS_ICON)
	hud.pad.show_tip(_longest(RunTutorial.LESSONS.values() + [RunTutorial.RESTLESS_STRIKE]), null, false)


func _explanation() -> void:
	var hud := _run().hud
	var status := _longest_content().status(_fight())
	catalogue.screen.set_process(false)
	hud.show_status(status)
	await catalogue.settle()
	hud.explanation.explain(MarkWords.new().vitals(status), hud.foot_of(Hud.Mark.VITALS))
	catalogue.notice = hud.explanation


func _selected(offer: BuildView.Offer, build: BuildView.Build, place: int) -> CharmSheet:
	var sheet := _sheets().charms
	sheet.show_offer(offer, build)
	while not sheet.is_armed():
		await catalogue.get_tree().process_frame
	sheet.get_node("%Cards").get_child(place).chosen.emit()
	return sheet


func _redraw_refused() -> void:
	var offer := BuildSamples.offer()
	offer.wax = 4
	offer.can_pay_redraw = false
	var sheet := await _selected(offer, BuildSamples.build(), 0)
	sheet.get_node("%Redraw").pressed.emit()


func _replace() -> void:
	var sheet := await _selected(_longest_content().offer(), _longest_content().build(), 1)
	sheet.get_node("%Take").pressed.emit()
	sheet.get_node("%Replace").get_node("%Slots").get_child(0).button.pressed.emit()


func _bargain(bargain: CandleView.Bargain, selected := 0) -> void:
	var sheet := _sheets().sheet_for(bargain.kind)
	sheet.show_bargain(bargain, BuildSamples.flame())
	if selected >= 0:
		sheet.card_at(selected).button.pressed.emit()


func _outcome() -> void:
	var bargain := BargainSamples.event()
	_bargain(bargain)
	var choice := bargain.choices[0]
	_sheets().event.show_outcome(choice.id, [RunEvent.Blessed.new(choice.blessings[0])])


func _map_of_a_fork() -> void:
	var mapped := games.mapped("cinderhall")
	_sheets().map.show_map(mapped.floor_map(), mapped.status())


func _bag_build(build: BuildView.Build) -> void:
	_sheets().bag.build = func(): return build
	_bag(4).get_node("%BuildTab").pressed.emit()


func _way_selected() -> void:
	var sheet := _sheets().look_ahead
	sheet.show_ways(Samples.ways(), true)
	await catalogue.settle()
	sheet.get_node("%Choices").get_child(1).pressed.emit()


func _level_up() -> void:
	catalogue.open("screens/run/run_screen").begin(games.level_up("drowned_hamlet"))
	await catalogue.get_tree().create_timer(RunSheets.LONGEST_WAIT).timeout


func _bag(selected: int) -> BagSheet:
	var sheet := _sheets().bag
	var bag := _longest_content().bag()
	sheet.refusal = func(command): return LongestContent.refusal(command, bag)
	sheet.show_bag(bag, selected)
	return sheet


func _abandon() -> void:
	var pause := _sheets().pause
	pause.open()
	pause.get_node("%Abandon").pressed.emit()


func _climb_out() -> void:
	var look_ahead := _sheets().look_ahead
	look_ahead.show_ways(Samples.ways(), true)
	look_ahead.get_node("%ClimbOut").pressed.emit()


func _inspect_monster() -> void:
	_sheets().inspect.show_figure(_longest_content().foe(), null, true)


func _inspect_gear() -> void:
	var bag := _longest_content().bag()
	_sheets().inspect.show_card(bag.carried[0])
