extends TestCase
## Each rule of the script check finds a planted fault.

const ProjectRules := preload("res://tests/runner/project_rules.gd")


func test_a_warning_that_is_no_longer_an_error_is_found():
	assert_eq(_faults_with({}), [])
	for warning in ["untyped_declaration", "unsafe_property_access", "unsafe_method_access"]:
		assert_eq(_faults_with({warning: 1}), ["project.godot must set %s to Error." % warning])
	assert_eq(_faults_with({"enable": false}).size(), 1)
	assert_eq(_faults_with({"directory_rules": {"res://tests": 0, "res://screens": 0}}).size(), 1)


func test_a_game_script_that_silences_one_is_found():
	for line in [
		'@warning_ignore("unsafe_method_access")',
		'@warning_ignore_start(\n\t"integer_division", "unsafe_property_access"\n)',
	]:
		assert_eq(ProjectRules.faults_of_file("res://screens/a.gd", line).size(), 1, line)
		assert_eq(ProjectRules.faults_of_file("res://tests/a.gd", line), [])
	assert_eq(ProjectRules.faults_of_file("res://screens/a.gd", '@warning_ignore("integer_division")'), [])


func test_the_native_class_is_named_by_one_script_alone():
	var line := 'ClassDB.instantiate(&"%s")' % Game.NATIVE
	assert_eq(ProjectRules.faults_of_file("res://bridge/game.gd", line), [])
	for path in ["res://app/main.gd", "res://app/main.tscn", "res://tests/a.gd"]:
		assert_eq(ProjectRules.faults_of_file(path, line).size(), 1, path)


func test_a_script_among_the_art_is_found():
	for folder in ProjectRules.ART_FOLDERS:
		assert_true(DirAccess.dir_exists_absolute("res://" + folder), folder)
		assert_eq(ProjectRules.faults_of_file("res://%s/deep/a.gd" % folder, "").size(), 1, folder)
	assert_eq(ProjectRules.faults_of_file("res://ui/a.tscn", '[sub_resource type="GDScript"]').size(), 1)
	assert_eq(ProjectRules.faults_of_file("res://ui/a.tres", '[ext_resource type="Script"]'), [])
	assert_eq(ProjectRules.faults_of_file("res://screens/haven/a.gd", ""), [])


func _faults_with(changes: Dictionary) -> Array:
	return ProjectRules.faults_of_settings(
		func(setting): return changes.get(setting.get_file(), ProjectSettings.get_setting(setting))
	)
