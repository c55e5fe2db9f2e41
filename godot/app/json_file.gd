class_name JsonFile
extends RefCounted
## A small JSON file that the library reads, mends and writes as carefully as a save. See docs/backups.md.

var file_name: String

var _values: Dictionary
var _trouble: JsonView.Trouble
## Null while the values are stored nowhere.
var _library: Game


## `defaults` has every key that this version knows, and says what kind of value each holds.
func _init(named: String, defaults: Dictionary) -> void:
	file_name = named
	_values = defaults


## With no library the defaults stay.
func open(data_dir: String) -> void:
	var library := Game.new()
	if not library.library_fault.is_empty():
		return
	var opened := library.open_json(data_dir, file_name, JSON.stringify(_values))
	if opened != null:
		_values = JSON.parse_string(opened.values)
		_trouble = opened.trouble
		_library = library


## Waits for a last write, and stores nothing more.
func close() -> void:
	_library = null


## Of the same kind as its default. A number may be a float.
func value(key: String) -> Variant:
	return _values[key]


## Only this key changes in the file. It does not wait for the disk.
func put(key: String, stored: Variant) -> void:
	_values[key] = stored
	if _library != null:
		_library.change_json(JSON.stringify({key: stored}))


## Waits until every change is on the disk, or has failed.
func flush() -> void:
	if _library != null:
		_library.flush_json()


## The last write failed. It is being tried again.
func is_failing() -> bool:
	return _library != null and _library.is_json_failing()


## What was wrong with the file as it was opened, once; or null.
func take_trouble() -> JsonView.Trouble:
	var trouble := _trouble
	_trouble = null
	return trouble
