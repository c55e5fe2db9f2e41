class_name RunCase
extends TestCase
## A run screen on a fresh game, and ways to read it.

const OPEN_GROUND := Vector2(100, 430)

var game: Game
var screen: RunScreen
var pad: ButtonPad


func before_each():
	add_child(ScreenFit.new())
	await frames()


func after_each():
	Settings.close()
	SafeArea.pretend_insets = Vector4i.ZERO


func new_game(run_seed := 1, class_id := "warden") -> Game:
	var fresh := Game.sample()
	assert_eq(fresh.start_run("mossroot", class_id, run_seed), CommandView.Refusal.NONE)
	return fresh


## The first run that the bot, with no screen, brings to a state that `wanted` accepts.
func game_where(wanted: Callable) -> Game:
	for run_seed in range(1, 60):
		var tried := new_game(run_seed)
		tried.hire_bot("band")
		while tried.is_running():
			tried.command(tried.bot_choice())
			if wanted.call(tried):
				return tried
	fail("no run came to the wanted state")
	return null


func show_game(shown: Game, autoplay := ""):
	if screen != null:
		screen.free()
	game = shown
	screen = add_scene("res://screens/run/run_screen.tscn")
	pad = screen.hud.pad
	screen.begin(game, autoplay)
	await frames(3)


## Every other lesson counts as taught.
func leave_only(lesson: String, and_another := ""):
	Lessons.forget_all()
	for other in RunTutorial.LESSONS:
		if other not in [lesson, and_another]:
			Lessons.note_taught(other)


func tick() -> int:
	return game.status().tick


func hero_at() -> Vector2:
	return game.status().at


func middle_of(control: Control) -> Vector2:
	return control.get_global_rect().get_center()


## All that its labels show.
func text_of(node: Node) -> String:
	var labels := node.find_children("*", "Label", true, false)
	return "\n".join(
		labels.filter(func(label): return label.is_visible_in_tree()).map(func(each): return each.text)
	)


func assert_waits(note := ""):
	var before := tick()
	await frames(30)
	assert_eq(tick(), before, note)


func until_risen(sheet: Sheet):
	await until(sheet.is_open, "%s to open" % sheet.name)
	await seconds(Sheet.RISE_SECONDS + 0.05)


func until_no_sheet():
	await until(func(): return Sheet.top() == null, "the sheets to sink")
	await frames()


func send_key(key: Key, pressed: bool):
	var event := InputEventKey.new()
	event.keycode = key
	event.physical_keycode = key
	event.pressed = pressed
	await send(event)


func send(event: InputEvent):
	Input.parse_input_event(event)
	Input.flush_buffered_events()
	await frames()
