extends RunCase

const GOALS := ["died", "charm_taken", "equipped", "floor_entered"]
const MOST_RUNS := 8

var seen := {}
var is_steering := false


func after_each():
	super()
	Engine.time_scale = 1.0


func test_a_bot_wins_through_the_scenes_and_the_core_agrees():
	timeout_seconds = 400.0
	var pure: Game
	var run_seed := 0
	while run_seed < 60 and (pure == null or pure.ending().outcome != RunView.Outcome.WON):
		run_seed += 1
		pure = new_game(run_seed)
		pure.hire_bot(StagedGames.WINNER)
		while pure.is_running():
			pure.command(pure.bot_choice())
	await show_game(new_game(run_seed), StagedGames.WINNER)
	var endings := record(screen.ended)
	screen.clock.speed = 12.0
	Engine.time_scale = 12.0
	await until(func(): return not endings.is_empty(), "the run to end", 30000)
	await frames(30)
	assert_eq(endings.size(), 1)
	assert_eq(game.ending().outcome, RunView.Outcome.WON)
	assert_eq(game.probe_replayed_hash(), game.probe_hash())
	assert_eq(game.probe_hash(), pure.probe_hash(), "the screen adds nothing to the bot's commands")


## A run that ends early is followed by the next seed's.
func test_touches_alone_steer_fight_choose_equip_and_descend():
	timeout_seconds = 400.0
	for run_seed in range(1, MOST_RUNS + 1):
		seen.clear()
		await show_game(new_game(run_seed))
		screen.happened.connect(note_events)
		game.hire_bot("band")
		while game.is_running() and not seen.has_all(GOALS) and failures.is_empty():
			var began := Engine.get_process_frames()
			await take_turn()
			assert_gt(Engine.get_process_frames(), began, "a turn that does nothing would be taken for ever")
		await lift()
		if seen.has_all(GOALS) or not failures.is_empty():
			break
	for goal in GOALS:
		assert_has(seen, goal)
	assert_gt(game.status().depth, 1)
	assert_eq(game.probe_replayed_hash(), game.probe_hash())


func note_events(events: Array):
	for event in events:
		seen[RunEvent.TYPE_NAMES[event.type]] = true


func take_turn():
	var sheets := screen.sheets
	if sheets.is_coming() or Sheet.top() != null:
		await lift()
		await answer_sheet()
	elif pad.prompt.visible and pad.prompt.text == "Compare":
		await lift()
		await thumb.tap_control(pad.prompt)
		await until_risen(sheets.bag)
		await thumb.tap_control(sheets.bag.get_node("%Main"))
		await close(sheets.bag)
	else:
		await follow(game.bot_choice())


func answer_sheet():
	var sheets := screen.sheets
	await until(func(): return Sheet.top() != null, "a sheet")
	if sheets.charms.is_open():
		await until(sheets.charms.is_armed, "the charms to be dealt")
		await thumb.tap_control(sheets.charms.get_node("%Cards").get_child(0).button)
		await thumb.tap_control(sheets.charms.get_node("%Take"))
		await until_no_sheet()
	elif Sheet.top() is BargainSheet:
		await answer_bargain(game.bot_choice())
	else:
		await until_risen(sheets.look_ahead)
		var depth: int = game.status().depth
		await thumb.tap_control(sheets.look_ahead.get_node("%Choices").get_child(0))
		await thumb.tap_control(sheets.look_ahead.get_node("%Descend"))
		await until(func(): return game.status().depth > depth, "the next floor")
		await seconds(0.4)


func answer_bargain(wish: RunCommand):
	var bargain: BargainSheet = Sheet.top()
	await until_risen(bargain)
	if wish is not RunCommand.Choose:
		await thumb.tap_control(bargain.get_node("%Leave"))
		await until_no_sheet()
		return
	(bargain.content.get_parent() as ScrollContainer).ensure_control_visible(bargain.card_at(wish.place))
	await frames(2)
	await thumb.tap_control(bargain.card_at(wish.place).button)
	await thumb.tap_control(bargain.get_node("%Confirm"))
	if bargain is EventSheet:
		await seconds(EventSheet.READING_SECONDS + 0.05)
		await thumb.tap_control(bargain.get_node("%GoOn"))
	# The stall stays up for the next wish.
	if not bargain.is_open():
		await until(func(): return Sheet.top() != bargain, "the sheet to sink")
		await frames()


## A tap may find a foe's neighbour, so time passes before the bot can ask again.
func pick_out(uid: int):
	await seconds(ThumbStick.STUTTER_SECONDS)
	var frame := game.frame()
	for figure in frame.figures:
		if figure.uid == (frame.chosen if uid == Core.HERO else uid):
			await thumb.tap(screen.stage.screen_position_of(figure.at + Vector2(0, -4)))
	if Sheet.top() != null:
		await until_risen(Sheet.top())
		await close(Sheet.top())
	await lean(Vector2.ZERO)


func follow(wish: RunCommand):
	if wish is RunCommand.Ability or wish is RunCommand.Flask:
		await thumb.tap(middle_of(pad.ability if wish is RunCommand.Ability else pad.flask), 1)
		await frames(2)
	elif wish is RunCommand.Step:
		await lean(Vector2(wish.x, wish.y))
	elif wish is RunCommand.Target:
		await lift()
		await pick_out(wish.uid)
	elif wish is RunCommand.Descend or wish is RunCommand.Choose:
		await lift()
		await thumb.tap_control(pad.prompt)
	else:
		await lift()
		await act_in_bag(RunCommand.TYPE_NAMES[wish.type], wish.tag)


func act_in_bag(verb: String, tag: int):
	var bag := screen.sheets.bag
	await thumb.tap_control(pad.bag)
	await until_risen(bag)
	if not bag.slot_of(tag).button_pressed:
		await thumb.tap_control(bag.slot_of(tag))
	await frames(2)
	await thumb.tap_control(bag.get_node("%Main" if verb in BagSheet.VERBS else "%" + verb.capitalize()))
	if verb == "salvage":
		await until_risen(Sheet.top())
		await thumb.tap_control(Sheet.top().footer.get_child(-1))
		await seconds(0.3)
	await close(bag)


func close(sheet: Sheet):
	if sheet.is_open():
		await thumb.tap_control(sheet.get_node("Frame/Rows/Header/Close"))
	await until_no_sheet()


func lean(way: Vector2):
	if not is_steering:
		is_steering = true
		await thumb.down(OPEN_GROUND)
	var before := tick()
	await thumb.move(OPEN_GROUND + way.normalized() * 20)
	await until(
		func(): return tick() > before or screen.sheets.is_coming() or not game.is_running(), "a tick"
	)


func lift():
	if is_steering:
		is_steering = false
		await thumb.up()
