class_name Settings
extends RefCounted
## The player's preferences. Each change is stored at once, as JSON, which can hold no code.

signal changed

## Screen pixels that the stage adds to each art pixel, beyond the interface's scale.
enum Zoom { FAR = -1, NORMAL = 0, NEAR = 1 }

const FILE := "settings.json"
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
		_on_set("left_handed", value)
## The world goes on while the thumb is up.
var time_flows := false:
	set(value):
		time_flows = value
		_on_set("time_flows", value)
## Read when a run starts.
var easier := false:
	set(value):
		easier = value
		_on_set("easier", value)
var shake := true:
	set(value):
		shake = value
		_on_set("shake", value)
var flashes := true:
	set(value):
		flashes = value
		_on_set("flashes", value)
var vibration := true:
	set(value):
		vibration = value
		_on_set("vibration", value)
var large_text := false:
	set(value):
		large_text = value
		_on_set("large_text", value)
var plain_font := false:
	set(value):
		plain_font = value
		_on_set("plain_font", value)
var stark_telegraphs := false:
	set(value):
		stark_telegraphs = value
		_on_set("stark_telegraphs", value)
var stick_size := 100:
	set(value):
		stick_size = value
		_on_set("stick_size", value)
var dead_zone := 100:
	set(value):
		dead_zone = value
		_on_set("dead_zone", value)
var game_speed := 100:
	set(value):
		game_speed = value
		_on_set("game_speed", value)
var music_volume := 100:
	set(value):
		music_volume = value
		_on_set("music_volume", value)
var effects_volume := 100:
	set(value):
		effects_volume = value
		_on_set("effects_volume", value)
var zoom := Zoom.NORMAL:
	set(value):
		zoom = value
		_on_set("zoom", value)
## One of `languages`; "" follows the device.
var language := "":
	set(value):
		language = value
		_on_set("language", value)

## It also holds the `Lessons` and the `SeenNews`.
var file := JsonFile.new(FILE, _defaults())

var _is_reading := false


## Until `open` is called these are the defaults, and are stored nowhere.
static func current() -> Settings:
	if _current == null:
		_current = Settings.new()
	return _current


## Makes the settings kept in this folder the current ones.
static func open(data_dir: String) -> void:
	close()
	current()._read(data_dir)


## Goes back to the defaults, and leaves the file as it is.
static func close() -> void:
	if _current != null:
		_current.file.close()
	_current = null


static func languages() -> Array[String]:
	var offered: Array[String] = ["", "en"]
	for locale in TranslationServer.get_loaded_locales():
		if locale not in offered:
			offered.append(locale)
	return offered


func _defaults() -> Dictionary:
	var defaults := {"language": language, "zoom": zoom, Lessons.KEY: [], SeenNews.KEY: {}}
	for key: String in SWITCHES + PERCENTS.keys():
		defaults[key] = get(key)
	return defaults


# A range or a language that this version lacks may be a newer one's, so what is fitted is not written back.
func _read(data_dir: String) -> void:
	file.open(data_dir)
	_is_reading = true
	for key in SWITCHES:
		set(key, file.value(key))
	for key in PERCENTS:
		var span := PERCENTS[key]
		var percent: float = file.value(key)
		set(key, snappedi(clampf(percent, span.x, span.y), span.z))
	var step: float = file.value("zoom")
	zoom = roundi(clampf(step, Zoom.FAR, Zoom.NEAR)) as Zoom
	var wanted := str(file.value("language")).strip_edges()
	for offered in languages():
		if offered.nocasecmp_to(wanted) == 0:
			language = offered
	_is_reading = false


func _on_set(key: String, value: Variant) -> void:
	if not _is_reading:
		file.put(key, value)
		changed.emit()
