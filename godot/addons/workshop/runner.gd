@tool
extends Node
## Runs one task at a time, of one or more programs, and streams what they print to the output.

signal changed
signal ended

const Job := preload("job.gd")
const Output := preload("output.gd")
const Project := preload("project.gd")
## The engine carries on after one, and exits as if all were well.
const SCRIPT_ERROR: String = "SCRIPT ERROR"

var is_busy := false
var can_stop := false
var status := ""

var _project: Project
var _output: Output
var _job: Job
var _was_stopped := false


func _init(project: Project, output: Output) -> void:
	_project = project
	_output = output


func _notification(what: int) -> void:
	# Not on leaving the tree, which the panel does whenever it is moved.
	if what == NOTIFICATION_PREDELETE and can_stop and _job != null:
		_job.stop()


## False if the task cannot begin, and the output says why.
func begin(doing: String, is_stoppable: bool) -> bool:
	if is_busy:
		_output.add_fault("Another task is still running. Wait for it, or press Stop.")
		return false
	_output.clear()
	var fault := _project.command_fault()
	if not fault.is_empty():
		_output.add_fault(fault)
		return false
	is_busy = true
	can_stop = is_stoppable
	_was_stopped = false
	status = doing
	changed.emit()
	return true


func end(outcome: String) -> void:
	is_busy = false
	can_stop = false
	status = "Stopped." if _was_stopped else outcome
	changed.emit()
	ended.emit()


func stop() -> void:
	_was_stopped = true
	if _job != null:
		_job.stop()


## Whether it succeeded.
func run_command(arguments: PackedStringArray) -> bool:
	return await _run(_project.command(), arguments, true)


## The engine's complaints of files are left out, since the check puts them in its own words.
func run_engine(arguments: PackedStringArray) -> bool:
	return await _run(OS.get_executable_path(), arguments, false)


func _run(program: String, arguments: PackedStringArray, shows_errors: bool) -> bool:
	if _was_stopped:
		return false
	var shown: Array[String] = []
	var held: Array[String] = []
	var take := func(line: String, is_error: bool) -> void:
		if is_error and not shows_errors and not line.begins_with(SCRIPT_ERROR):
			held.append(line)
		else:
			shown.append(line)
			_output.add_line(line)
	_job = Job.new(program, arguments)
	_job.printed.connect(take)
	var tree := get_tree()
	while not _job.is_over:
		await tree.process_frame
		_job.poll()
	var code := _job.exit_code
	_job = null
	# Every program here says something when it works.
	if shown.is_empty() and not _was_stopped:
		held.map(_output.add_line)
		_output.add_fault(
			"%s gave no answer (exit code %d). The system may have blocked it." % [program, code]
		)
	return code == 0 and not shown.is_empty() and SCRIPT_ERROR not in "\n".join(shown)
