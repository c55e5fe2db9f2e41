extends SceneTree
## Has the engine compile every script and load every scene, resource and shader, in one process.
##
## The engine logs what it finds, and `cargo xtask lint` fails on that log.

const CHECKED: Array[String] = ["gd", "tscn", "tres", "gdshader"]
const ProjectRules := preload("res://tests/runner/project_rules.gd")


func _initialize() -> void:
	var paths := _files("res://")
	for fault in ProjectRules.faults_of_settings(ProjectSettings.get_setting):
		push_error(fault)
	for path in paths:
		for fault in ProjectRules.faults_of_file(path, FileAccess.get_file_as_string(path)):
			push_error(fault)
	# Held until the end, so that what many files share is loaded once.
	var loaded: Array[Resource] = []
	for path in paths:
		var resource := load(path)
		if resource is Shader:
			# A shader is compiled only when first asked for.
			(resource as Shader).get_shader_uniform_list()
		loaded.append(resource)
	print("%d files checked" % paths.size())
	quit(1 if loaded.has(null) else 0)


func _files(folder: String) -> PackedStringArray:
	var found := PackedStringArray()
	if FileAccess.file_exists(folder.path_join(".gdignore")):
		return found
	for file in DirAccess.get_files_at(folder):
		if file.get_extension() in CHECKED:
			found.append(folder.path_join(file))
	for child in DirAccess.get_directories_at(folder):
		if not child.begins_with("."):
			found.append_array(_files(folder.path_join(child)))
	return found
