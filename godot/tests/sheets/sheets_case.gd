class_name SheetsCase
extends RunCase
## A real run on the screen, and a thumb for its sheets.

const MOST_SEEDS := 12


func before_each():
	timeout_seconds = 120.0
	for lesson in RunTutorial.LESSONS:
		Lessons.note_taught(lesson)
	await super()


## The first trial that the bot brings to a state that `wanted` accepts. A trial's candle is never spared.
func trial_where(wanted: Callable, first_seed := 1) -> Game:
	var tried := Game.sample()
	for run_seed in range(first_seed, first_seed + MOST_SEEDS):
		tried.start_trial("mossroot", "warden", run_seed)
		tried.hire_bot("careful")
		while tried.is_running():
			if wanted.call(tried, tried.command(StagedGames.slot_filling_choice(tried))):
				return tried
	fail("no trial came to the wanted state")
	return null


## Scrolls it into view first.
func press(control: Control):
	var holder := control.get_parent()
	while holder != null and holder is not ScrollContainer and holder is not Sheet:
		holder = holder.get_parent()
	if holder is ScrollContainer:
		holder.ensure_control_visible(control)
		await frames(2)
	await thumb.tap_control(control)
	await frames(4)


func wax() -> int:
	return game.status().flame.wax
