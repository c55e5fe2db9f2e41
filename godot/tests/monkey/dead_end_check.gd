class_name DeadEndCheck
extends RefCounted
## Proves that touches, and Back if it may be used, lead from here to a title or a Haven that answers.

const MOST_MOVES := 40
## Longer than a sheet's slide or a fade.
const MOVE_SECONDS := 0.3
## Buttons that lead outward, the surest first. A run is left by giving it up.
const SIGNS: Array[StringName] = [
	&"Confirm", &"Take", &"Abandon", &"Close", &"Pause", &"Leave", &"Home", &"Start"
]

var _sandbox: GameSandbox
var _sender: InputSender
var _next_frame: Callable


func _init(sandbox: GameSandbox, sender: InputSender, next_frame: Callable) -> void:
	_sandbox = sandbox
	_sender = sender
	_next_frame = next_frame


## Returns where it was stuck, or "".
func search(uses_back: bool) -> String:
	var trail := PackedStringArray()
	_sandbox.mend()
	for _move in MOST_MOVES:
		await _wait()
		if _sandbox.has_quit:
			_sandbox.launch()
			continue
		var front := _sandbox.front()
		trail.append(ScreenCoverage.name_of(front))
		if front is Title or front is Haven:
			_tap(front.get_node("%Settings"))
			await _wait()
			if Sheet.top() is SettingsSheet:
				return ""
		elif uses_back and _is_left_by_back(front):
			_sender.back(1)
		else:
			_tap(_sign_of(front))
	var how := "with Back" if uses_back else "by touch alone"
	return "no way out %s; it ended on %s" % [how, ", ".join(trail.slice(-4))]


func _is_left_by_back(front: Node) -> bool:
	if front is Sheet:
		return front.dismissible and front is not PauseSheet and front.owner is not PauseSheet
	return front is not FaultScreen


func _sign_of(front: Node) -> Control:
	var controls := ControlPicker.controls_of(front)
	var in_reach := controls.filter(func(control): return ControlPicker.reach_of(control).has_area())
	# A card may lead on to the question of which charm makes way, and a skip never does.
	if front is CharmSheet and not front.get_node("%Skip").button_pressed:
		return front.get_node("%Skip")
	for wanted in SIGNS:
		for control: Control in controls:
			if control.name == wanted and (wanted != &"Confirm" or front.owner is PauseSheet):
				return control
	return null if in_reach.is_empty() else _sandbox.pick(in_reach)


func _tap(control: Control) -> void:
	if control == null:
		return
	var reach := ControlPicker.reach_of(control)
	if reach.has_area():
		_sender.land(0, reach.get_center(), 0)
		return
	var from := ControlPicker.window_of(control).get_center()
	_sender.land(0, from, 1)
	_sender.drag(0, Vector2(0, from.y - ControlPicker.rect_of(control).get_center().y))
	_sender.lift_all(false)


func _wait() -> void:
	var waited := 0.0
	while waited < MOVE_SECONDS:
		await _next_frame.call()
		waited += _sandbox.get_process_delta_time()
