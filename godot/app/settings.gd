class_name Settings
extends RefCounted
## The player's preferences. Each change is stored at once, as JSON, which can hold no code.

signal changed

const FILE := "settings.json"
## A longer file is not ours, and is not read.
const MOST_BYTES := 8192
const MOST_SEEN := 1e9
const SWITCHES: Array[String] = [
	"left_handed",
	"time_flows",
	"easier",
	"shake",
	"flashes",
	"vibration",
	"large_text",
	"plain_font",
	"stark_telegraphs"
]
## The least, the most and the step of each.
const PERCENTS: Dictionary[String, Vector3i] = {
	"stick_size": Vector3i(50, 200, 25),
	"dead_zone": Vector3i(50, 200, 25),
	"game_speed": Vector3i(50, 150, 10),
	"music_volume": Vector3i(0, 100, 10),
	"effects_volume": Vector3i(0, 100, 10),
}

static var _current: Settings

var left_handed := false:
	set(value):
		left_handed = value
		_on_set()
## The world goes on while the thumb is up.
var time_flows := false:
	set(value):
		time_flows = value
		_on_set()
## Read when a run starts.
var easier := false:
	set(value):
		easier = value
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
var large_text := false:
	set(value):
		large_text = value
		_on_set()
var plain_font := false:
	set(value):
		plain_font = value
		_on_set()
var stark_telegraphs := false:
	set(value):
		stark_telegraphs = value
		_on_set()
var stick_size := 100:
	set(value):
		stick_size = value
		_on_set()
var dead_zone := 100:
	set(value):
		dead_zone = value
		_on_set()
var game_speed := 100:
	set(value):
		game_speed = value
		_on_set()
var music_volume := 100:
	set(value):
		music_volume = value
		_on_set()
var effects_volume := 100:
	set(value):
		effects_volume = value
		_on_set()
## One of `languages`; "" follows the device.
var language := "":
	set(value):
		language = value
		_on_set()

var _taught: Array[String] = []
var _seen: Dictionary[String, int] = {}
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
	_current._take(_read(path))
	_current._path = path


## Goes back to the defaults, and leaves the file as it is.
static func close() -> void:
	_current = null


static func languages() -> Array[String]:
	var offered: Array[String] = ["", "en"]
	for locale in TranslationServer.get_loaded_locales():
		if locale not in offered:
			offered.append(locale)
	return offered


## Whether the prompt of this name has been shown.
func was_taught(lesson: String) -> bool:
	return lesson in _taught


func note_taught(lesson: String) -> void:
	if not was_taught(lesson):
		_taught.append(lesson)
		_on_set()


func has_been_taught() -> bool:
	return not _taught.is_empty()


func forget_lessons() -> void:
	_taught.clear()
	_on_set()


## The tally that a place of the Haven had when it was last visited.
func seen(place: String, otherwise := 0) -> int:
	return _seen.get(place, otherwise)


## Takes tallies by place.
func note_seen(tallies: Dictionary[String, int]) -> void:
	if _seen.merged(tallies, true) != _seen:
		_seen.merge(tallies, true)
		_on_set()


static func _read(path: String) -> Dictionary:
	var file := FileAccess.open(path, FileAccess.READ)
	if file == null or file.get_length() > MOST_BYTES:
		return {}
	var json := JSON.new()
	# Every value is ASCII, and reading it so cannot trip over bytes that are not UTF-8.
	var error := json.parse(file.get_buffer(file.get_length()).get_string_from_ascii())
	return json.data if error == OK and json.data is Dictionary else {}


func _take(stored: Dictionary) -> void:
	for key in SWITCHES:
		if stored.get(key) is bool:
			set(key, stored[key])
	for key in PERCENTS:
		if stored.get(key) is float:
			var span := PERCENTS[key]
			set(key, snappedi(clampf(stored[key], span.x, span.y), span.z))
	if stored.get("language") is String and stored.language in languages():
		language = stored.language
	if stored.get("taught") is Array:
		_taught.assign((stored.taught as Array).filter(_is_name))
	if stored.get("seen") is Dictionary:
		var tallies: Dictionary = stored.seen
		for place: String in tallies.keys().filter(_is_name):
			if tallies[place] is float:
				_seen[place] = int(clampf(tallies[place], 0.0, MOST_SEEN))


func _is_name(stored: Variant) -> bool:
	return stored is String and (stored as String).is_valid_ascii_identifier()


func _on_set() -> void:
	if not _path.is_empty():
		var error := _store()
		if error != OK:
			push_warning("Cannot write %s: %s" % [_path, error_string(error)])
	changed.emit()


func _store() -> Error:
	var stored := {"language": language, "taught": _taught, "seen": _seen}
	for key: String in SWITCHES + PERCENTS.keys():
		stored[key] = get(key)
	DirAccess.make_dir_recursive_absolute(_path.get_base_dir())
	var draft := _path + ".new"
	var file := FileAccess.open(draft, FileAccess.WRITE)
	if file == null:
		return FileAccess.get_open_error()
	var text := JSON.stringify(stored, "\t")
	file.store_string(text)
	file.close()
	# A full disk may show only as the file is closed, which reports nothing.
	if FileAccess.get_file_as_string(draft) != text:
		return ERR_FILE_CANT_WRITE
	return DirAccess.rename_absolute(draft, _path)
