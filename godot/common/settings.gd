class_name Settings
extends RefCounted
## The player's preferences. Each change is stored at once.

signal changed

const FILE := "settings.json"
const STORED: Array[String] = ["left_handed", "shake", "flashes", "vibration"]

static var _current: Settings

var left_handed := false:
	set(value):
		left_handed = value
		_on_set()
var shake := true:
	set(value):
		shake = value
		_on_set()
var flashes := true:
	set(value):
		flashes = value
		_on_set()
var vibration := true:
	set(value):
		vibration = value
		_on_set()

var _path := ""


## Until `open` is called these are the defaults, and are stored nowhere.
static func current() -> Settings:
	if _current == null:
		_current = Settings.new()
	return _current


## Makes the settings kept in this folder the current ones. What cannot be read keeps its default.
static func open(data_dir: String) -> void:
	_current = Settings.new()
	var path := data_dir.path_join(FILE)
	var json := JSON.new()
	if FileAccess.file_exists(path) and json.parse(FileAccess.get_file_as_string(path)) == OK:
		var stored: Dictionary = json.data if json.data is Dictionary else {}
		for key in STORED:
			if typeof(stored.get(key)) == typeof(_current.get(key)):
				_current.set(key, stored[key])
	_current._path = path


## Goes back to the defaults, and leaves the file as it is.
static func close() -> void:
	_current = null


func _on_set() -> void:
	if not _path.is_empty():
		var error := _store()
		if error != OK:
			push_warning("Cannot write %s: %s" % [_path, error_string(error)])
	changed.emit()


func _store() -> Error:
	var stored := {}
	for key in STORED:
		stored[key] = get(key)
	DirAccess.make_dir_recursive_absolute(_path.get_base_dir())
	var draft := _path + ".new"
	var file := FileAccess.open(draft, FileAccess.WRITE)
	if file == null:
		return FileAccess.get_open_error()
	var written := file.store_string(JSON.stringify(stored, "\t"))
	file.close()
	return DirAccess.rename_absolute(draft, _path) if written else ERR_FILE_CANT_WRITE
