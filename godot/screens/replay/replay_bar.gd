class_name ReplayBar
extends PanelContainer
## A replay's controls: a line of time, a button for each floor, pause, speed and export.

signal left
signal toggled
signal hastened
signal sought(tick: int)
signal export_asked

const FLOOR := preload("res://screens/replay/floor_button.tscn")
const PLAY := preload("res://ui/icons/play.png")
const HOLD := preload("res://ui/icons/hold.png")
const AGAIN := preload("res://ui/icons/again.png")
## A key or a gamepad moves along the line by this share of it.
const KEY_STEP := 0.02

var is_scrubbing := false

var _floors: Dictionary[int, Button] = {}

@onready var _line: HSlider = %Line
@onready var _play: Button = %Play


func _ready() -> void:
	(%Leave as Button).pressed.connect(left.emit)
	(%Speed as Button).pressed.connect(hastened.emit)
	(%Export as Button).pressed.connect(export_asked.emit)
	_play.pressed.connect(toggled.emit)
	_play.grab_focus(true)
	_line.drag_started.connect(func() -> void: is_scrubbing = true)
	_line.drag_ended.connect(_on_drag_ended.unbind(1))
	_line.value_changed.connect(_show_time)
	_line.gui_input.connect(_on_line_input)
	if Nodes.runs_alone(self):
		show_playing(false, false, 1.0)


func show_outline(outline: SaveView.ReplayOutline) -> void:
	_line.min_value = outline.floors[0].tick
	# One short of the end, so that the ending is played and not skipped.
	_line.max_value = maxi(outline.last_tick - 1, outline.floors[0].tick)
	(%Floors.get_parent() as Control).visible = outline.floors.size() > 1
	Nodes.clear(%Floors)
	for arrival in outline.floors:
		var button: Button = FLOOR.instantiate()
		button.text = str(arrival.depth)
		button.accessibility_name = tr("Floor {depth}").format({"depth": arrival.depth})
		button.pressed.connect(sought.emit.bind(arrival.tick))
		%Floors.add_child(button)
		_floors[arrival.depth] = button


## Names the calling and the rung, if there is either.
func show_terms(status: HudView.Status) -> void:
	var who := LadderWords.on_rung(LadderWords.hero(status.class_id, status.calling), status.rung)
	Nodes.write(%Who, who if status.rung > 0 or not status.calling.is_empty() else "")


func show_moment(tick: int, depth: int) -> void:
	if not is_scrubbing:
		_line.set_value_no_signal(tick)
		_show_time(tick)
	for each in _floors:
		_floors[each].set_pressed_no_signal(each == depth)


func show_playing(is_paused: bool, is_over: bool, speed: float) -> void:
	_play.icon = AGAIN if is_over else (PLAY if is_paused else HOLD)
	_play.accessibility_name = tr("Again") if is_over else (tr("Play") if is_paused else tr("Pause"))
	(%Speed as Button).text = "×%s" % Words.decimal(String.num(speed).trim_suffix(".0"))


func _show_time(tick: float) -> void:
	(%Time as Label).text = RecordWords.clock(floori(tick / Core.TICKS_PER_SECOND))


func _on_drag_ended() -> void:
	is_scrubbing = false
	sought.emit(int(_line.value))


func _on_line_input(event: InputEvent) -> void:
	var way := (
		int(event.is_action_pressed(&"ui_right", true)) - int(event.is_action_pressed(&"ui_left", true))
	)
	if way != 0:
		_line.accept_event()
		_line.ratio += way * KEY_STEP
		sought.emit(int(_line.value))
