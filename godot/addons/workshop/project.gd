@tool
extends RefCounted
## The kit or checkout round the Godot project, and its `hollowdeep` command.

## `cargo xtask` sets it, since cargo can be told to build elsewhere.
const COMMAND_VARIABLE: String = "HOLLOWDEEP_COMMAND"

var root: String


func _init(folder := ProjectSettings.globalize_path("res://").path_join("..").simplify_path()) -> void:
	root = folder


func content() -> String:
	return root.path_join("content")


func is_checkout() -> bool:
	return FileAccess.file_exists(root.path_join("Cargo.toml"))


## Where the command should be.
func command() -> String:
	var file := "hollowdeep.exe" if OS.has_feature("windows") else "hollowdeep"
	if not is_checkout():
		return root.path_join(file)
	var built := OS.get_environment(COMMAND_VARIABLE)
	return root.path_join("target/debug").path_join(file) if built.is_empty() else built


## Why the command cannot run and how to get it, or "".
func command_fault() -> String:
	var path := command()
	if not FileAccess.file_exists(path):
		var remedy := "Unpack the whole kit for this system again, and keep godot/ inside it."
		if is_checkout():
			remedy = "Build it with `cargo build -p hollowdeep`, or open the editor with `cargo xtask edit`."
		return "The hollowdeep command is not at %s. %s" % [path, remedy]
	if OS.has_feature("windows") or FileAccess.get_unix_permissions(path) & FileAccess.UNIX_EXECUTE_OWNER:
		return ""
	return "%s is not marked as a program. Allow it to run in its properties, or with `chmod +x`." % path


## Read from the text, so that they can be offered while the content has a fault.
func worlds() -> PackedStringArray:
	var ids := _worlds_in(content(), RegEx.create_from_string(r"(?m)^[ \t]*\[world\.(\w+)\]"))
	ids.sort()
	return ids


func _worlds_in(folder: String, heading: RegEx) -> PackedStringArray:
	var ids := PackedStringArray()
	if not DirAccess.dir_exists_absolute(folder):
		return ids
	for file: String in DirAccess.get_files_at(folder):
		if file.get_extension().to_lower() == "toml":
			for found: RegExMatch in heading.search_all(
				FileAccess.get_file_as_string(folder.path_join(file))
			):
				ids.append(found.get_string(1))
	for child: String in DirAccess.get_directories_at(folder):
		ids.append_array(_worlds_in(folder.path_join(child), heading))
	return ids
