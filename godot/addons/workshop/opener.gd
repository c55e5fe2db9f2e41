@tool
extends RefCounted
## Opens a file or a folder where a person would work on it.

const ART: Array[String] = ["png", "tres", "aseprite", "ase", "wav", "ogg"]
const TEXT: Array[String] = ["toml", "po", "pot", "json", "sheet"]
const EXTERNAL: String = "text_editor/external/"


static func open(path: String, line: int) -> Error:
	var in_project := ProjectSettings.localize_path(path)
	var extension := path.get_extension().to_lower()
	if extension in ART and in_project.begins_with("res://"):
		EditorInterface.select_file(in_project)
		if ResourceLoader.exists(in_project):
			EditorInterface.edit_resource(load(in_project))
		return OK
	var settings := EditorInterface.get_editor_settings()
	var program: String = settings.get_setting(EXTERNAL + "exec_path")
	if extension in TEXT and not program.is_empty():
		var flags: String = settings.get_setting(EXTERNAL + "exec_flags")
		return OK if OS.create_process(program, arguments(flags, path, line)) > 0 else FAILED
	return OS.shell_open(path)


## The editor's *Exec Flags*, filled in. They are split first, so a path keeps its spaces.
static func arguments(flags: String, path: String, line: int) -> PackedStringArray:
	var parts := {"project": ProjectSettings.globalize_path("res://"), "line": line, "col": 1, "file": path}
	var filled := PackedStringArray()
	for word: RegExMatch in RegEx.create_from_string(r'(?:"[^"]*"|[^\s"])+').search_all(flags):
		filled.append(word.get_string().replace('"', "").format(parts))
	if "{file}" not in flags:
		filled.append(path)
	return filled
