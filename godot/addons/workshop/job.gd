@tool
extends RefCounted
## One run of a program, with no shell between. It never blocks: call `poll` until it `is_over`.

## One line of what it printed.
signal printed(line: String, is_error: bool)

const NEWLINE: int = 10
const CHUNK: int = 4096
const NOT_STARTED: int = -1

var is_over := false
var was_stopped := false
var exit_code := NOT_STARTED

var _pid := 0
## Its output and its errors, each with the bytes of a line that has yet to end.
var _pipes: Array[FileAccess] = []
var _unended: Array[PackedByteArray] = [PackedByteArray(), PackedByteArray()]


func _init(program: String, arguments: PackedStringArray) -> void:
	var passed := PackedStringArray()
	for argument: String in arguments:
		# On Windows the engine joins them into one line, and escapes no quote.
		passed.append(argument.replace('"', '\\"') if OS.has_feature("windows") else argument)
	var process := OS.execute_with_pipe(program, passed, false)
	is_over = process.is_empty()
	if not is_over:
		_pid = process["pid"]
		_pipes.assign([process["stdio"], process["stderr"]])


func poll() -> void:
	if is_over:
		return
	# Asked before reading, or its last lines could come between the two and be lost.
	var has_ended := not OS.is_process_running(_pid)
	for index: int in _pipes.size():
		_read(index, has_ended)
	if has_ended:
		exit_code = OS.get_process_exit_code(_pid)
		is_over = true


func stop() -> void:
	poll()
	if not is_over:
		OS.kill(_pid)
		was_stopped = true
		is_over = true


## Blocks, so it is not for the editor.
func wait() -> void:
	while not is_over:
		OS.delay_msec(2)
		poll()


func _read(index: int, has_ended: bool) -> void:
	var bytes := _unended[index]
	var chunk := _pipes[index].get_buffer(CHUNK)
	while not chunk.is_empty():
		bytes.append_array(chunk)
		chunk = _pipes[index].get_buffer(CHUNK)
	# Only whole lines are decoded, since a chunk can end within a letter.
	var end := bytes.size() if has_ended else bytes.rfind(NEWLINE) + 1
	_unended[index] = bytes.slice(end)
	if end > 0:
		for line: String in bytes.slice(0, end).get_string_from_utf8().trim_suffix("\n").split("\n"):
			printed.emit(line.trim_suffix("\r"), index == 1)
