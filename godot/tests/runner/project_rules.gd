extends RefCounted
## What the script check asks of the project, besides that it compiles.

const WARNINGS := "debug/gdscript/warnings/"
## With these as errors, renaming a field of a view in Rust fails every script that reads it.
const STRICT: Array[String] = ["untyped_declaration", "unsafe_property_access", "unsafe_method_access"]
const AS_ERROR := 2
const UNCHECKED_FOLDERS: Array[String] = ["res://addons", "res://tests"]
const ART_FOLDERS: Array[String] = [
	"effects", "epilogues", "figures", "haven", "icons", "props", "sound", "title", "ui", "weapons", "worlds"
]
const DOOR := "res://bridge/game.gd"


## `setting` answers as `ProjectSettings.get_setting` does.
static func faults_of_settings(setting: Callable) -> Array[String]:
	var faults: Array[String] = []
	if not setting.call(WARNINGS + "enable"):
		faults.append("project.godot must leave warnings on.")
	for warning in STRICT:
		if setting.call(WARNINGS + warning) != AS_ERROR:
			faults.append("project.godot must set %s to Error." % warning)
	var folders: Dictionary = setting.call(WARNINGS + "directory_rules")
	for folder: String in folders:
		if not folders[folder] and folder not in UNCHECKED_FOLDERS:
			faults.append("project.godot must not turn warnings off in %s." % folder)
	return faults


static func faults_of_file(path: String, text: String) -> Array[String]:
	var faults: Array[String] = []
	if path != DOOR and Game.NATIVE in text:
		faults.append("%s names %s. Only %s may." % [path, Game.NATIVE, DOOR])
	if UNCHECKED_FOLDERS.any(func(folder: String) -> bool: return path.begins_with(folder + "/")):
		return faults
	for found in RegEx.create_from_string(r"@warning_ignore\w*\s*\([^)]*\)").search_all(text):
		for warning in STRICT:
			if warning in found.get_string().to_lower():
				faults.append("%s silences %s." % [path, warning])
	var is_script := path.get_extension() == "gd" or 'type="GDScript"' in text
	if is_script and path.get_slice("/", 2) in ART_FOLDERS:
		faults.append("%s is a script in a folder of art." % path)
	return faults
