extends RunCase
## A bot at the controls.

const BOT := "steady+scholar"


func before_each():
	timeout_seconds = 180.0
	await super()


func test_a_bot_takes_its_own_charms_and_opens_no_sheet():
	await show_game(_trial_before(func(command): return command is RunCommand.Charm), BOT)
	await until(func(): return not game.status().charms.is_empty(), "a charm")
	await frames(3)
	assert_eq(screen.hud.charms.ranks.keys(), game.status().charms)
	assert_eq(Sheet.top(), null)


func test_with_only_the_footwork_each_choice_waits_for_the_person():
	for kind in [RunCommand.Charm, RunCommand.Choose, RunCommand.Descend]:
		var before := _trial_before(func(command): return is_instance_of(command, kind))
		await show_game(before)
		var state := game.probe_hash()
		screen.begin(game, BOT, true)
		await seconds(2.0)
		assert_eq(game.probe_hash(), state)


func test_the_footwork_goes_on_once_the_person_has_chosen():
	await show_game(_trial_before(func(command): return command is RunCommand.Descend))
	screen.begin(game, BOT, true)
	await seconds(0.5)
	screen.sheets.close_all()
	screen.sheets.commanded.emit(RunCommand.Descend.new(0))
	await until(func(): return game.status().depth == 2, "the next floor")
	var before := tick()
	for _frame in 120:
		if not game.status().offer.is_empty() or not screen._pilot.is_steering():
			screen.sheets.commanded.emit(game.bot_choice())
		screen.sheets.close_all()
		await frames()
	assert_gt(tick(), before + 10)


func test_the_flag_needs_a_bot_and_a_development_build():
	assert_eq(Flags.new(["--autoplay", BOT, "--footwork"], true).fault, "")
	assert_has(Flags.new(["--footwork"], true).fault, "--autoplay")
	assert_has(Flags.new(["--footwork"], false).fault, "development")
	assert_eq(CommandLineRun.start(Game.sample(), Flags.new(["--autoplay", BOT], true)), "")
	expect_error("steady+nobody")
	assert_has(
		CommandLineRun.start(Game.sample(), Flags.new(["--autoplay", "steady+nobody"], true)), "nobody"
	)


func _trial_before(wanted: Callable) -> Game:
	for run_seed in range(1, 20):
		var tried := Game.sample()
		tried.start_trial("mossroot", "warden", run_seed)
		tried.hire_bot(BOT)
		while tried.is_running():
			var command := tried.bot_choice()
			if wanted.call(command):
				return tried
			tried.command(command)
	fail("the bot never wanted that")
	return null
