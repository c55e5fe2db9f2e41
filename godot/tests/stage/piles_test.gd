extends TestCase
## A fight must not become a heap.

const PileMeter := preload("res://tests/stage/pile_meter.gd")
const MOST_PILED := 0.05
## Odd, so that it falls on every part of the bots' and the monsters' beats.
const TICKS_BETWEEN_LOOKS := 7
## Longer than a run. A bot that has lost its way would never end one.
const MOST_COMMANDS := 20_000


func test_figures_seldom_hide_one_another_in_any_world():
	_check_piles("band", _band_run)


func test_nor_do_they_round_the_strongest_builds():
	_check_piles("the strongest builds", StagedGames.grown)


func test_a_heap_is_seen_and_a_row_is_not():
	var game := Game.sample()
	var foe := game.ids("monster")[0]
	for case in [[4.0, 1], [40.0, 0]]:
		var figures: Array[StageView.Figure] = [_figure(Core.HERO, game.ids("class")[0], Vector2(0, 200))]
		for place in 2:
			figures.append(_figure(place + 1, foe, Vector2(place * case[0], place)))
		var meter := PileMeter.new()
		meter.take_in(figures)
		assert_eq([meter.fight_ticks, meter.piled_ticks], [1, case[1]])


func test_each_monster_keeps_about_its_drawn_size_clear():
	var game := Game.sample()
	for id in game.ids("monster"):
		var def := definition(game, "monster", id)
		var space: float = def.space if def.get("space") != null else def.radius * 2.0
		var drawn := Art.body_rect(id).size
		assert_near(space / ((drawn.x + drawn.y) / 4.0), 1.0, 0.2, id)


func _check_piles(who: String, begin: Callable):
	timeout_seconds = 300
	var game := Game.sample()
	for world in game.ids("world"):
		var meter := PileMeter.new()
		for class_id in game.ids("class"):
			_play(begin.call(world, class_id), meter)
		print(
			(
				"%s, %s: %.1f%% of %d fight ticks are piled"
				% [who, world, meter.share() * 100.0, meter.fight_ticks]
			)
		)
		assert_gt(meter.fight_ticks, 1000)
		assert_lt(meter.share(), MOST_PILED, world)


func _band_run(world: String, class_id: String) -> Game:
	var game := Game.sample()
	game.start_trial(world, class_id, 1)
	game.hire_bot("band")
	return game


func _play(game: Game, meter: PileMeter):
	var commands := 0
	while game.is_running() and commands < MOST_COMMANDS:
		game.command(game.bot_choice())
		commands += 1
		if commands % TICKS_BETWEEN_LOOKS == 0:
			meter.take_in(game.frame().figures)


func _figure(uid: int, id: String, at: Vector2) -> StageView.Figure:
	var figure := StageView.Figure.new()
	figure.uid = uid
	figure.id = id
	figure.at = at
	figure.side = StageView.Faction.HERO if uid == Core.HERO else StageView.Faction.MONSTER
	figure.doing = StageView.Doing.READY
	return figure
