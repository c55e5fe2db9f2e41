@tool
extends Node
## Runs a saved scene in an engine with no window, where its scripts can do the editor no harm.

## Its snapshot is renewed, or is gone if the scene did not run.
signal finished(path: String)

const FOLDER := "res://.godot/screen_preview"
const SCRIPT := "res://addons/screen_preview/run_alone.gd"
const MOST_SECONDS := 60.0

## As `OS.execute_with_pipe` gives it. What the engine prints stays out of the editor's terminal.
var _engine := {}
var _running := ""
var _next := ""
var _seconds := 0.0


static func file_of(path: String) -> String:
	return FOLDER.path_join(path.md5_text())


## That of the scene's last run, or an empty one.
static func snapshot_of(path: String) -> Dictionary:
	var file := FileAccess.open(file_of(path), FileAccess.READ)
	return {} if file == null else file.get_var()


## For the engine, to have a script that is or extends `run_alone.gd` run these scenes.
static func arguments_for(script: String, paths: PackedStringArray) -> PackedStringArray:
	DirAccess.make_dir_recursive_absolute(FOLDER)
	var project := ProjectSettings.globalize_path("res://")
	var log_file := ProjectSettings.globalize_path(FOLDER.path_join("last.log"))
	var arguments := PackedStringArray(["--headless", "--quiet", "--path", project, "--log-file", log_file])
	return arguments + PackedStringArray(["--fixed-fps", "10", "--script", script, "--"]) + paths


func _process(delta: float) -> void:
	if _running.is_empty():
		_start_next()
		return
	_seconds += delta
	if OS.is_process_running(_engine.pid):
		# It would wait on a pipe that was full.
		for pipe: FileAccess in [_engine.stdio, _engine.stderr]:
			pipe.get_buffer(pipe.get_length())
		if _seconds < MOST_SECONDS:
			return
		OS.kill(_engine.pid)
	var path := _running
	_running = ""
	DirAccess.remove_absolute(file_of(path))
	if FileAccess.file_exists(file_of(path) + ".new"):
		DirAccess.rename_absolute(file_of(path) + ".new", file_of(path))
	finished.emit(path)


func _exit_tree() -> void:
	if not _running.is_empty() and OS.is_process_running(_engine.pid):
		OS.kill(_engine.pid)


## One runs at a time, and only the last to be asked for waits its turn.
func start(path: String) -> void:
	_next = path


func _start_next() -> void:
	if _next.is_empty():
		return
	DirAccess.remove_absolute(file_of(_next) + ".new")
	_engine = OS.execute_with_pipe(OS.get_executable_path(), arguments_for(SCRIPT, [_next]), false)
	_running = "" if _engine.is_empty() else _next
	_next = ""
	_seconds = 0.0
