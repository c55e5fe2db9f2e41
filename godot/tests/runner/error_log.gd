extends Logger
## Collects the engine's errors and warnings, none of which changes its exit status.

var _entries := PackedStringArray()
var _mutex := Mutex.new()


## Returns what was logged since the last call.
func take() -> PackedStringArray:
	_mutex.lock()
	var taken := _entries
	_entries = PackedStringArray()
	_mutex.unlock()
	return taken


func _log_error(
	_function: String,
	file: String,
	line: int,
	code: String,
	rationale: String,
	_editor_notify: bool,
	_error_type: int,
	_script_backtraces: Array[ScriptBacktrace]
) -> void:
	_mutex.lock()
	_entries.append("%s:%d: %s" % [file, line, code if rationale.is_empty() else rationale])
	_mutex.unlock()
