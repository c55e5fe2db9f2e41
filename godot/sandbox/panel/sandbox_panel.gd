class_name SandboxPanel
extends PanelContainer
## The sandbox's controls and their keys, what it has to tell, and the faults of the saved files.

signal step_asked

## Each presses the button of that name. None is a key of the game's.
const KEYS: Dictionary[Key, String] = {
	KEY_K: "Pause",
	KEY_L: "Step",
	KEY_J: "Flow",
	KEY_O: "Bot",
	KEY_H: "Heal",
	KEY_C: "Recharge",
	KEY_Y: "SetWax",
	KEY_V: "Reveal",
	KEY_U: "Clear",
	KEY_N: "Restart",
	KEY_G: "Deathless",
	KEY_T: "RaiseOne",
}
const SPEEDS: Array[float] = [0.25, 0.5, 1.0, 2.0, 4.0]
const FONT_SIZE := 14

var _run: SandboxRun
var _pace: SandboxPace

@onready var go_tab: GoTab = %Go
@onready var raise_tab: RaiseTab = %Raise
@onready var take_tab: TakeTab = %Take
@onready var _tabs: TabContainer = %Tabs
@onready var _controls: Control = %Controls


func _ready() -> void:
	# The game's Theme is drawn for a thumb at three times the size, and lacks lists and menus.
	theme = ThemeDB.get_default_theme().duplicate()
	theme.default_font_size = FONT_SIZE
	for key in KEYS:
		_button(KEYS[key]).text += " (%s)" % OS.get_keycode_string(key)
	for speed in SPEEDS:
		(%Speed as OptionButton).add_item("Speed %d%%" % (speed * 100.0))
	(%Speed as OptionButton).select(SPEEDS.find(1.0))
	# Only a field that is typed in may keep the keyboard from the game.
	_tabs.get_tab_bar().focus_mode = FOCUS_NONE
	for button: BaseButton in find_children("*", "BaseButton"):
		button.focus_mode = FOCUS_NONE
		button.button_down.connect(get_viewport().gui_release_focus)


func _input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_cancel") and get_viewport().gui_get_focus_owner() is LineEdit:
		get_viewport().gui_release_focus()
		get_viewport().set_input_as_handled()


func _unhandled_key_input(event: InputEvent) -> void:
	var key := event as InputEventKey
	if key == null or not key.pressed or key.is_command_or_control_pressed() or not _controls.visible:
		return
	if get_viewport().gui_get_focus_owner() is LineEdit:
		return
	# By its place, as the game's keys are, so that no layout makes the two collide.
	var code := key.physical_keycode
	if code in KEYS and (not key.echo or code == KEY_L):
		_press(_button(KEYS[code]))
	elif code >= KEY_1 and code < KEY_1 + _tabs.get_tab_count():
		_search_in(code - KEY_1)
	else:
		return
	get_viewport().set_input_as_handled()


func serve(run: SandboxRun, pace: SandboxPace) -> void:
	_run = run
	_pace = pace
	for tab: SandboxTab in _tabs.get_children():
		tab.run = run
		_tabs.set_tab_title(tab.get_index(), "%s (%d)" % [tab.name, tab.get_index() + 1])
	run.moved.connect(go_tab.refresh)
	run.moved.connect(take_tab.refresh)
	run.changed.connect(take_tab.refresh.unbind(1))
	_button("Heal").pressed.connect(run.heal)
	_button("Recharge").pressed.connect(run.recharge)
	_button("SetWax").pressed.connect(_set_wax)
	_button("SetCoin").pressed.connect(_set_coin)
	_button("Reveal").pressed.connect(run.reveal)
	_button("Clear").pressed.connect(run.clear_foes)
	_button("Restart").pressed.connect(run.restart)
	_button("Deathless").toggled.connect(run.game.sandbox_set_deathless)
	_button("Step").pressed.connect(_step)
	_button("Pause").toggled.connect(func(is_on: bool) -> void: pace.is_paused = is_on)
	_button("Flow").toggled.connect(func(is_on: bool) -> void: pace.flows = is_on)
	_button("Bot").toggled.connect(func(is_on: bool) -> void: pace.is_bot_playing = is_on)
	var bots: OptionButton = %Bots
	bots.item_selected.connect(func(index: int) -> void: pace.bot = bots.get_item_text(index))
	(%Speed as OptionButton).item_selected.connect(func(index: int) -> void: pace.speed = SPEEDS[index])


## Call it once there is a run, and after each reload.
func show_content() -> void:
	_controls.show()
	var bots: OptionButton = %Bots
	if bots.item_count == 0:
		var names := _run.game.bot_names()
		# A flag may have named one with a head.
		if _pace.bot not in names:
			names.append(_pace.bot)
		for bot in names:
			bots.add_item(bot)
		bots.select(names.find(_pace.bot))
		_button("Bot").button_pressed = _pace.is_bot_playing
	for tab: SandboxTab in _tabs.get_children():
		tab.refresh()


func show_status(status: HudView.Status) -> void:
	var state := "Health %d of %d" % [status.health, status.full_health]
	if status.has_ended:
		state = "The run is over. Heal goes on with it."
	(%Status as Label).text = "Tick %d  ·  %s" % [status.tick, state]


func tell(text: String) -> void:
	(%News as Label).text = "%s  %s" % [Time.get_time_string_from_system(), text]


func show_faults(faults: PackedStringArray) -> void:
	(%FaultBox as Control).visible = not faults.is_empty()
	(%FaultBox as Control).size_flags_vertical = SIZE_FILL if _controls.visible else SIZE_EXPAND_FILL
	(%Faults as RichTextLabel).text = "\n".join(faults)
	var meanwhile := (
		"The last good files stand." if _controls.visible else "The sandbox starts once it is mended."
	)
	(%FaultTitle as Label).text = "To mend: %d. %s" % [faults.size(), meanwhile]


func _button(button_name: String) -> Button:
	return get_node("%" + button_name)


func _press(button: Button) -> void:
	if button.toggle_mode:
		button.button_pressed = not button.button_pressed
	else:
		button.pressed.emit()


func _search_in(tab_index: int) -> void:
	_tabs.current_tab = tab_index
	var tab: SandboxTab = _tabs.get_current_tab_control()
	# The container shows it only at the frame's end, and a key that came sooner would take the focus away.
	tab.show()
	tab.picker.search.grab_focus()
	tab.picker.search.select_all()


func _set_wax() -> void:
	var wax: SpinBox = %Wax
	wax.apply()
	_run.set_wax(int(wax.value))


func _set_coin() -> void:
	var coin: SpinBox = %Coin
	coin.apply()
	_run.set_coin(int(coin.value))


func _step() -> void:
	_button("Pause").button_pressed = true
	step_asked.emit()
