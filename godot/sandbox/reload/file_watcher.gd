class_name FileWatcher
extends RefCounted
## Tells which files under a folder have been saved, added or deleted since it last looked.

## A file's time is in whole seconds, so one this young may be saved again and keep it.
const YOUNG_SECONDS := 3


class Stamp:
	var time: int
	var size: int
	## Only of a young file.
	var digest := ""


var _folder: String
var _endings: Array[String]
var _skipped: Array[String]
var _stamps: Dictionary[String, Stamp] = {}


## `skipped` names folders directly under `folder`.
func _init(folder: String, endings: Array[String], skipped: Array[String]) -> void:
	_folder = folder
	_endings = endings
	_skipped = skipped
	look()


## Every file that was there at the last look. Paths are from the folder, here and below.
func files() -> Array[String]:
	return _stamps.keys()


func look() -> PackedStringArray:
	var before := _stamps
	var changed := PackedStringArray()
	_stamps = {}
	for file in _list(""):
		_stamps[file] = _stamp_of(file)
		if not before.has(file) or _differs(file, before[file]):
			changed.append(file)
	for file in before:
		if not _stamps.has(file):
			changed.append(file)
	return changed


func _list(under: String) -> PackedStringArray:
	var found := PackedStringArray()
	var folder := DirAccess.open(_folder.path_join(under))
	if folder == null:
		return found
	for file in folder.get_files():
		for ending in _endings:
			if file.ends_with(ending):
				found.append(under.path_join(file))
	for child in folder.get_directories():
		if not child.begins_with(".") and under.path_join(child) not in _skipped:
			found.append_array(_list(under.path_join(child)))
	return found


func _stamp_of(file: String) -> Stamp:
	var path := _folder.path_join(file)
	var stamp := Stamp.new()
	stamp.time = FileAccess.get_modified_time(path)
	stamp.size = FileAccess.get_size(path)
	if absf(Time.get_unix_time_from_system() - stamp.time) < YOUNG_SECONDS:
		stamp.digest = FileAccess.get_md5(path)
	return stamp


func _differs(file: String, before: Stamp) -> bool:
	var now := _stamps[file]
	if now.time != before.time or now.size != before.size:
		return true
	if before.digest.is_empty():
		return false
	var digest := FileAccess.get_md5(_folder.path_join(file)) if now.digest.is_empty() else now.digest
	return digest != before.digest
