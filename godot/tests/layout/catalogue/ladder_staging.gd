extends "staging.gd"
## Stages the ladder and the callings: at the gate, in the records, in a run and at its end.

const TOP := 12

var _climbers := {}
var _runs := {}


func list() -> void:
	entries.gate_newcomer = func(): _gate(_newcomer)
	entries.gate_keepsake = func(): _gate(_after_a_run())
	entries.gate_climbed = func(): _gate(_climber(7))
	entries.gate_hollow = func(): _gate(_climber(2)).tabs.get_child(-1).pressed.emit()
	entries.ladder = func(): _gate(_climber(TOP - 1)).ladder.open()
	entries.ladder_next = _ladder.bind(2, false, 3)
	entries.ladder_ground = _ladder.bind(2, false, 0)
	entries.ladder_shut = _ladder.bind(2, false, TOP)
	entries.ladder_demo = _ladder.bind(3, true, 4)
	entries.callings = func(): _gate(_climber(7)).callings.open()
	entries.callings_shut = func(): _gate(_climber(0)).callings.open()
	entries.vows_on_rung = func(): _gate(_climber(7)).records_row.chosen.emit("vows")
	entries.seed_on_rung = func(): _gate(_climber(7)).records_row.chosen.emit("seed")
	entries.bests_on_rung = func(): _deeds("bests")
	entries.record_on_rung = func(): _deeds("runs").record_chosen.emit(_climber(7).book().history[0])
	entries.gains = func(): _end(LadderSamples.victory())
	entries.gains_first_run = func(): _end(_after_a_run().ending())
	entries.goals = _goals
	entries.death_by_poison = _death_by_poison
	entries.opening_on_rung = func(): _run(_hollow()).sheets.introduce()
	entries.pause_on_rung = func(): _run(_hollow()).sheets.pause.open()
	entries.hud_hollow = func(): _run(_hollow())
	entries.look_ahead_on_rung = _look_ahead.bind(false)
	entries.look_ahead_third_phase = _look_ahead.bind(true)
	entries.third_phase = func(): _run(_third_phase())
	entries.inspect_third_phase = func():
		_run(_third_phase()).sheets.inspect.show_boss(_third_phase().status().boss)
	entries.inspect_veteran = _inspect_veteran


func _climber(rung: int, demo := false) -> Game:
	if [rung, demo] not in _climbers:
		var game := StagedGames.climber(rung, demo)
		for calling in game.gate("warden", "").callings:
			game.deal(HavenDeal.ChooseCalling.new("warden", calling.id))
		_climbers[[rung, demo]] = game
	return _climbers[[rung, demo]]


# Given up at the first kill, with the keepsake that this pays for.
func _after_a_run() -> Game:
	if "first" not in _runs:
		var game := StagedGames.new_game(true)
		game.start_run("mossroot", "warden", 1)
		game.hire_bot("band")
		while game.is_running() and game.status().experience == 0.0:
			game.command(game.bot_choice())
		game.command(RunCommand.Abandon.new())
		game.deal(HavenDeal.Buy.new(0))
		_runs.first = game
	return _runs.first


func _hollow() -> Game:
	if "hollow" not in _runs:
		_runs.hollow = StagedGames.on_rung(_worlds[-1], TOP, "wall")
		_runs.hollow.sandbox_enter_floor(4, 0)
	return _runs.hollow


func _third_phase() -> Game:
	if "third" not in _runs:
		_runs.third = StagedGames.on_rung(_worlds[0], TOP)
		StagedGames.fight_to_third_phase(_runs.third)
	return _runs.third


func _haven(game: Game) -> Haven:
	catalogue.open("screens/haven/haven").enter(game)
	return catalogue.screen


func _gate(game: Game) -> GateSheet:
	_haven(game).gate_button.pressed.emit()
	return catalogue.screen.sheet_of("gate")


func _ladder(won: int, demo: bool, shown: int) -> void:
	var ladder := _gate(_climber(won, demo)).ladder
	ladder.open()
	ladder.turn_to(shown)


func _deeds(page: String) -> DeedsSheet:
	_haven(_climber(7)).records.visit("deeds")
	Sheet.top().get_node("%Tabs").chosen.emit(page)
	return Sheet.top()


func _end(ending: RunView.Ending) -> EndScreen:
	catalogue.open("screens/ending/end_screen").show_ending(ending)
	return catalogue.screen


func _goals() -> void:
	var screen := _end(Samples.ending())
	await catalogue.settle()
	var scroll: ScrollContainer = screen.get_node("%Scroll")
	scroll.scroll_vertical = int(screen.get_node("%Tally").position.y)


func _death_by_poison() -> void:
	var ending := Samples.ending()
	ending.cause = Samples.entry("status", "poison")
	_end(ending)


func _run(game: Game) -> RunScreen:
	catalogue.open("screens/run/run_screen").begin(game)
	return catalogue.screen


func _look_ahead(has_boss: bool) -> void:
	var ways: Array[RunView.Way] = [Samples.boss_way() if has_boss else Samples.ways()[0]]
	ways[0].veterans.assign([ways[0].boss] if has_boss else ways[0].monsters.slice(0, 3))
	ways[0].world_omen = _hollow().status().world_omen
	var forecast := BuildSamples.wax_forecast()
	forecast.left = 104
	forecast.carried = 60
	_run(_hollow()).sheets.look_ahead.show_ways(ways, false, forecast)


func _inspect_veteran() -> void:
	var foe := Samples.foe()
	foe.veteran = foe.id
	_run(_hollow()).sheets.inspect.show_figure(foe)
