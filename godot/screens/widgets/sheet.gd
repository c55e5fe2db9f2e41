class_name Sheet
extends Control
## A choice that rises from the bottom over a dimmed screen. Inherit `sheet.tscn` and fill its
## Content and Footer. It takes no input until it has risen, so a thumb already at work presses nothing.

## It has risen and takes input.
signal opened
## It has sunk out of sight.
signal closed
## The player backed out: the close button, the backdrop or `ui_cancel`. `closed` follows.
signal dismissed

enum State { HIDDEN, RISING, OPEN, SINKING }

const RISE_SECONDS := 0.2
const SINK_SECONDS := 0.12
const MAX_WIDTH := 300.0
## Backdrop left above the tallest sheet, so that there is always some to tap.
const HEADROOM := 24.0
const KEY_SCROLL := 24

static var _stack: Array[Sheet] = []
static var _keys_in_use := false

@export var title := "":
	set(value):
		title = value
		if is_node_ready():
			_show_header()
## Whether the player may back out without choosing.
@export var dismissible := true:
	set(value):
		dismissible = value
		if is_node_ready():
			_show_header()
## Takes the focus on opening; the first control that can, if unset.
@export var first_focus: Control

## The part of the footer that does what can't be undone. It comes to rest clear of the place that the
## thumb last touched, so tapping on at that place never presses it.
var lasting: Control

var _state := State.HIDDEN
var _slide: Tween
var _focus_before: Control
var _backdrop_touched := false
var _thumb := Vector2.INF
var _lift := 0.0
var _risen := 0.0:
	set(value):
		_risen = value
		_lay_out()

@onready var content: VBoxContainer = $Frame/Rows/Scroll/Content
@onready var footer: BoxContainer = $Frame/Rows/Footer
@onready var _frame: PanelContainer = $Frame
@onready var _scroll: ScrollContainer = $Frame/Rows/Scroll
@onready var _close_button: Button = $Frame/Rows/Header/Close


# A notification reaches every script in the chain, so an heir's `_ready` need not call `super`.
func _notification(what: int) -> void:
	if what == NOTIFICATION_READY:
		_set_up()
	elif what == NOTIFICATION_ENTER_TREE and is_open():
		# Its screen was set aside while it was open.
		_stack.append(self)
		_restack()
	elif what == NOTIFICATION_EXIT_TREE:
		_leave_stack()


func _input(event: InputEvent) -> void:
	LastTouch.note(event)
	if event.is_pressed():
		_keys_in_use = (
			event is InputEventKey or event is InputEventJoypadButton or event is InputEventJoypadMotion
		)
	if top() == self and event.is_action_pressed(&"ui_cancel"):
		get_viewport().set_input_as_handled()
		dismiss()


# An up or down that moved no focus scrolls instead, so keys can read past the last button.
func _unhandled_input(event: InputEvent) -> void:
	if top() != self:
		return
	if event.is_action_pressed(&"ui_down", true):
		_scroll.scroll_vertical += KEY_SCROLL
	elif event.is_action_pressed(&"ui_up", true):
		_scroll.scroll_vertical -= KEY_SCROLL


## The sheet in front, or null when none shows.
static func top() -> Sheet:
	return null if _stack.is_empty() else _stack.back()


func is_open() -> bool:
	return _state == State.RISING or _state == State.OPEN


func is_at_rest() -> bool:
	return _state == State.OPEN


## The panel, without the backdrop.
func frame_rect() -> Rect2:
	return _frame.get_global_rect()


func open() -> void:
	if is_open():
		return
	if _state == State.HIDDEN:
		_focus_before = get_viewport().gui_get_focus_owner()
	get_viewport().gui_release_focus()
	_stack.erase(self)
	_stack.append(self)
	_scroll.scroll_vertical = 0
	_thumb = LastTouch.point()
	_lift = 0.0
	show()
	_slide_to(State.RISING, 1.0, RISE_SECONDS, _on_risen)


func close() -> void:
	if is_open():
		_slide_to(State.SINKING, 0.0, SINK_SECONDS, _on_sunk)


## Backs out if the player may. Safe to repeat, as a phone's Back does.
func dismiss() -> void:
	if dismissible and _state == State.OPEN:
		close()
		dismissed.emit()


## The picture beside the title. A scene sets its own on the Emblem node.
func emblem() -> TextureRect:
	return $Frame/Rows/Header/Emblem


## Gives the focus to the first choice; call it after rebuilding the content of an open sheet.
func take_focus() -> void:
	var choices: Array[Node] = []
	if is_instance_valid(first_focus):
		choices.append(first_focus)
	choices += content.find_children("*", "Control", true, false)
	choices += footer.find_children("*", "Control", true, false)
	choices.append(_close_button)
	for choice: Control in choices:
		if choice.is_visible_in_tree() and choice.get_focus_mode_with_override() == Control.FOCUS_ALL:
			# Under a thumb the ring stays hidden until a key moves it.
			choice.grab_focus(not _keys_in_use)
			return


## Called on every node that has it when the display's insets change.
func follow_insets() -> void:
	_lay_out()


static func _restack() -> void:
	for depth in _stack.size():
		var sheet := _stack[depth]
		var in_front := sheet == top()
		var live := in_front and sheet._state == State.OPEN
		sheet.z_index = depth + 1
		sheet.mouse_behavior_recursive = MOUSE_BEHAVIOR_ENABLED if in_front else MOUSE_BEHAVIOR_DISABLED
		sheet._frame.mouse_behavior_recursive = MOUSE_BEHAVIOR_ENABLED if live else MOUSE_BEHAVIOR_DISABLED
		sheet._frame.focus_behavior_recursive = FOCUS_BEHAVIOR_ENABLED if live else FOCUS_BEHAVIOR_DISABLED


func _set_up() -> void:
	visible = is_open()
	_show_header()
	_close_button.pressed.connect(dismiss)
	gui_input.connect(_on_backdrop_input)
	for changed: Signal in [resized, content.minimum_size_changed, _frame.minimum_size_changed]:
		changed.connect(_lay_out)
	if get_tree().current_scene == self:
		add_child(ScreenFit.new())
		open.call_deferred()


func _show_header() -> void:
	($Frame/Rows/Header/Title as Label).text = title
	_close_button.visible = dismissible
	emblem().visible = dismissible


func _slide_to(state: State, risen: float, seconds: float, then: Callable) -> void:
	_state = state
	_backdrop_touched = false
	_restack()
	if _slide != null:
		_slide.kill()
	_lay_out()
	_slide = create_tween().set_ignore_time_scale().set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_OUT)
	_slide.tween_property(self, ^"_risen", risen, seconds)
	_slide.tween_callback(then)


func _lay_out() -> void:
	if not is_inside_tree():
		return
	var cut := SafeArea.insets(get_window())
	if _state == State.RISING and _risen > 0.0 and lasting != null:
		_lift = LastTouch.lift_above(_thumb, _resting_rect(lasting, cut.w))
	($Frame/Rows/Inset as Control).custom_minimum_size.y = cut.w + _lift
	footer.visible = footer.get_child_count() > 0
	var chrome := _frame.get_combined_minimum_size().y - _scroll.get_combined_minimum_size().y
	var wanted := chrome + content.get_combined_minimum_size().y
	var height := minf(minf(wanted, _most_height()), size.y - cut.y - HEADROOM)
	var room := size.x - cut.x - cut.z
	var width := minf(room, MAX_WIDTH)
	_frame.size = Vector2(width, height)
	_frame.position = Vector2(cut.x + (room - width) / 2.0, size.y - height * _risen).floor()
	($Backdrop as Control).modulate.a = _risen


# Where a part of the footer will be once the sheet has risen, if it is not lifted.
func _resting_rect(part: Control, bottom_inset: float) -> Rect2:
	var margin := _frame.get_theme_stylebox(&"panel").get_margin(SIDE_BOTTOM)
	var rect := part.get_global_rect()
	rect.position.y += size.y - margin - bottom_inset - ($Frame/Rows/Inset as Control).global_position.y
	return rect


## For an heir that must stay lower than the screen allows.
func _most_height() -> float:
	return INF


func _leave_stack() -> void:
	_stack.erase(self)
	_restack()


func _on_risen() -> void:
	_state = State.OPEN
	_restack()
	if top() == self:
		take_focus()
	opened.emit()


func _on_sunk() -> void:
	var was_in_front := top() == self
	_state = State.HIDDEN
	hide()
	_leave_stack()
	if was_in_front:
		_hand_focus_back()
	closed.emit()


func _hand_focus_back() -> void:
	if (
		is_instance_valid(_focus_before)
		and _focus_before.is_visible_in_tree()
		and _focus_before.get_focus_mode_with_override() == Control.FOCUS_ALL
	):
		_focus_before.grab_focus(not _keys_in_use)
	elif top() != null:
		top().take_focus()


func _on_backdrop_input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if click == null or click.button_index != MOUSE_BUTTON_LEFT:
		return
	var outside := not _frame.get_rect().has_point(click.position)
	if click.pressed:
		_backdrop_touched = outside and _state == State.OPEN
	elif _backdrop_touched and outside and not click.canceled:
		dismiss()
