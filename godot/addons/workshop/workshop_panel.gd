@tool
extends VBoxContainer
## The Workshop's buttons, and what each runs. It knows nothing of the editor, so tests can press them.

## There may be files that the editor has yet to import.
signal files_changed
signal sandbox_asked
signal open_asked(path: String, line: int)

const NewDialog := preload("new_dialog.gd")
const Output := preload("output.gd")
const Project := preload("project.gd")
const Runner := preload("runner.gd")
const WorldPicker := preload("world_picker.gd")
const ART_CHECK: String = "res://addons/workshop/check_art.gd"
const BASELINE: String = "baseline"
const REPORT: String = "what_changed.html"
## How many seeds each class plays in a comparison. With 0, the command's usual number.
const LENGTHS: Dictionary[String, int] = {"Usual length": 0, "Quick look": 60, "Thorough": 1600}

## By label, for the menu too.
var actions: Dictionary[String, Callable] = {}
var is_importing: Callable = func() -> bool: return false
var output := Output.new()
var dialog := NewDialog.new()
var world := WorldPicker.new("Every world")
var length := OptionButton.new()
var runner: Runner

var _project: Project
## Those that start a command, of which one runs at a time.
var _starters: Array[Button] = []
var _stop := Button.new()
var _report: Button
var _status := Label.new()


func _init(project := Project.new()) -> void:
	_project = project
	runner = Runner.new(project, output)
	runner.changed.connect(_show_state)
	output.root = project.root
	output.file_clicked.connect(open_asked.emit)
	dialog.asked.connect(_start_new)
	var row := HFlowContainer.new()
	_add_tools(row)
	_add_balance(row)
	for child: Node in [row, output, dialog, runner]:
		add_child(child)
	_show_state()


func _ready() -> void:
	world.offer(_project.worlds())
	output.add_line("What each button does is in docs/checking.md. Click a file or a fault here to open it.")


func _add_tools(row: Container) -> void:
	_starters.append(_add_button(row, "Check content and art", _check))
	_add_button(row, "Open the sandbox", sandbox_asked.emit)
	_add_button(row, "Open the content folder", open_asked.emit.bind(_project.content(), 1))
	var kinds := MenuButton.new()
	kinds.text = "New..."
	kinds.flat = false
	kinds.theme_type_variation = &"Button"
	for kind: String in NewDialog.KINDS:
		kinds.get_popup().add_item(kind.capitalize())
		actions["New %s..." % kind] = _ask_new.bind(kind)
	kinds.get_popup().index_pressed.connect(func(index: int) -> void: _ask_new(NewDialog.KINDS.keys()[index]))
	row.add_child(kinds)
	_starters.append(kinds)
	_starters.append(_add_button(row, "Renew the strings", _renew_strings))
	_starters.append(_add_button(row, "Make fonts and frames", _make))
	_starters.append(_add_button(row, "List my changes", _list_changes))


func _add_balance(row: Container) -> void:
	_starters.append(_add_button(row, "What did my change do?", _compare))
	world.get_popup().about_to_popup.connect(func() -> void: world.offer(_project.worlds()))
	row.add_child(world)
	for label: String in LENGTHS:
		length.add_item(label)
	length.tooltip_text = "A quick look shows only large changes. Thorough takes four times the usual."
	row.add_child(length)
	_report = _add_button(row, "Open the report", _open_report)
	var keep := _add_button(row, "Keep as the baseline", _keep_baseline)
	keep.tooltip_text = "Later changes are compared with the content as it is now."
	_starters.append(keep)
	_stop.text = "Stop"
	_stop.pressed.connect(runner.stop)
	row.add_child(_stop)
	row.add_child(_status)


func _add_button(row: Container, label: String, action: Callable) -> Button:
	var button := Button.new()
	button.text = label
	button.pressed.connect(action)
	row.add_child(button)
	actions[label] = action
	return button


func _show_state() -> void:
	for button: Button in _starters:
		button.disabled = runner.is_busy
	_stop.disabled = not runner.can_stop
	_report.disabled = runner.is_busy or not FileAccess.file_exists(_project.root.path_join(REPORT))
	_status.text = runner.status


func _check() -> void:
	if not runner.begin("Checking...", true):
		return
	files_changed.emit()
	var is_sound := await runner.run_command(["content", "check"])
	while is_importing.call():
		await get_tree().process_frame
	# In an engine of its own, which reads each file afresh and runs the game's scripts.
	var godot := ProjectSettings.globalize_path("res://")
	var arguments: PackedStringArray = [
		"--headless", "--no-header", "--quit", "--path", godot, "--script", ART_CHECK
	]
	var is_drawn := await runner.run_engine(arguments)
	runner.end("No faults." if is_sound and is_drawn else "There are faults. Click one to open its file.")


func _ask_new(kind: String) -> void:
	dialog.ask(kind, _project.worlds())


func _start_new(arguments: PackedStringArray) -> void:
	if await _write("Creating...", [arguments]):
		dialog.forget()


func _renew_strings() -> void:
	_write("Renewing the strings...", [["strings"]])


func _make() -> void:
	_write("Making fonts and frames...", [["make", "fonts"], ["make", "frames"]])


func _list_changes() -> void:
	if runner.begin("Looking...", true):
		var is_done := await runner.run_command(["changes"])
		runner.end("Done." if is_done else "It failed. The reason is below.")


func _keep_baseline() -> void:
	_write("Keeping the baseline...", [["balance", "--keep-baseline"]])


## Commands that write cannot be stopped, which would leave their work half done.
func _write(status: String, commands: Array[PackedStringArray]) -> bool:
	if not runner.begin(status, false):
		return false
	var is_done := true
	for arguments: PackedStringArray in commands:
		is_done = await runner.run_command(arguments) and is_done
	files_changed.emit()
	runner.end("Done." if is_done else "It failed. The reason is below.")
	return is_done


func _compare() -> void:
	if not DirAccess.dir_exists_absolute(_project.root.path_join(BASELINE)):
		output.add_fault('There is nothing to compare with. Press "Keep as the baseline" before you edit.')
		return
	if not runner.begin("Bots are playing both versions...", true):
		return
	var arguments := PackedStringArray(
		["balance", "--against", "--report=" + _project.root.path_join(REPORT)]
	)
	var seeds := LENGTHS[length.get_item_text(length.selected)]
	if seeds > 0:
		arguments.append("--seeds=%d" % seeds)
	var is_done := await runner.run_command(arguments + world.arguments())
	runner.end("Done." if is_done else "It failed. The reason is below.")


func _open_report() -> void:
	var path := _project.root.path_join(REPORT)
	if FileAccess.file_exists(path):
		open_asked.emit(path, 1)
	else:
		output.add_fault('There is no report yet. "What did my change do?" writes one.')
