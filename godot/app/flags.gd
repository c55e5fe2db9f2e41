class_name Flags
extends RefCounted
## The game's own command line: what follows `--`.

const EVERYWHERE: Array[String] = ["--data-dir"]
const IN_DEVELOPMENT: Array[String] = [
	"--seed",
	"--world",
	"--class",
	"--rung",
	"--calling",
	"--autoplay",
	"--footwork",
	"--content",
	"--demo",
	"--sandbox",
	"--encounter",
	"--arena",
	"--set-piece"
]
const SWITCHES: Array[String] = ["--footwork", "--demo", "--sandbox"]
const FOLDERS: Array[String] = ["--data-dir", "--content"]
const IN_THE_SANDBOX: Array[String] = ["--encounter", "--arena", "--set-piece"]
const STARTING_A_RUN: Array[String] = ["--seed", "--world", "--class", "--rung", "--calling", "--autoplay"]

## What is wrong with the line, or "".
var fault := ""

var _values: Dictionary[String, String] = {}


## Takes `--flag VALUE` and `--flag=VALUE`.
func _init(words: PackedStringArray, development: bool) -> void:
	var known := EVERYWHERE + IN_DEVELOPMENT if development else EVERYWHERE
	var left: Array[String] = []
	left.assign(words)
	while not left.is_empty() and fault.is_empty():
		var parts := (left.pop_front() as String).split("=", true, 1)
		var flag := parts[0]
		if (
			parts.size() == 1
			and flag not in SWITCHES
			and not left.is_empty()
			and not left[0].begins_with("--")
		):
			parts.append(left.pop_front())
		_values[flag] = parts[1] if parts.size() > 1 else ""
		fault = _fault_of(flag, known)
	if fault.is_empty() and has("--footwork") and not has("--autoplay"):
		fault = "--footwork needs --autoplay, to say which bot"
	for flag in IN_THE_SANDBOX:
		if fault.is_empty() and has(flag) and not has("--sandbox"):
			fault = "%s needs --sandbox" % flag


static func is_seed(text: String) -> bool:
	return not text.is_empty() and text.length() <= 18 and text.lstrip("0123456789").is_empty()


func has(flag: String) -> bool:
	return _values.has(flag)


func value(flag: String, otherwise := "") -> String:
	return _values.get(flag, otherwise)


func starts_a_run() -> bool:
	return STARTING_A_RUN.any(has)


## A folder as an absolute path. The engine moves to the project's folder, so the shell's is asked for.
func folder(flag: String, otherwise: String) -> String:
	if not has(flag):
		return otherwise
	var path := value(flag)
	return (OS.get_environment("PWD").path_join(path) if path.is_relative_path() else path).simplify_path()


## "" for the library's own. An engine that can edit is running from the checkout, whoever built its library.
func content_dir() -> String:
	var checkout := ProjectSettings.globalize_path("res://").path_join("../content").simplify_path()
	return folder("--content", checkout if OS.has_feature("editor") else "")


func _fault_of(flag: String, known: Array[String]) -> String:
	var text := value(flag)
	if flag in IN_DEVELOPMENT and flag not in known:
		return "%s works only in a development build" % flag
	if flag not in known:
		return "there is no flag `%s`; there are: %s" % [flag, ", ".join(known)]
	if text.is_empty() != (flag in SWITCHES):
		return ("%s needs a value" if text.is_empty() else "%s takes no value") % flag
	return _fault_of_value(flag, text)


func _fault_of_value(flag: String, text: String) -> String:
	if flag == "--seed" and not is_seed(text):
		return "--seed needs a whole number of at most 18 digits, not `%s`" % text
	if flag == "--rung" and not is_seed(text):
		return "--rung needs a whole number, not `%s`" % text
	# Windows' own shells do not set it, and the engine has left their folder.
	if flag in FOLDERS and text.is_relative_path() and not OS.get_environment("PWD").is_absolute_path():
		return "%s needs an absolute path here, not `%s`, since this shell does not set PWD" % [flag, text]
	return ""
