extends TestCase
## The Workshop panel, on the real command or on a stand-in that says what it was asked.

const WorkshopPanel := preload("res://addons/workshop/workshop_panel.gd")
const Project := preload("res://addons/workshop/project.gd")
const Opener := preload("res://addons/workshop/opener.gd")
const ECHO := 'for word in "$@"; do echo "<$word>"; done'

var root: String
var panel: WorkshopPanel


func before_each():
	root = ProjectSettings.globalize_path(data_dir).path_join("my $kit")
	_write("content/my worlds/a.toml", "\ufeff[world.fen]\r\n# [world.old]\r\n[world.crag]\r\n")


func test_the_real_project_is_checked_by_the_command_and_then_by_the_engine():
	timeout_seconds = 90
	_open(Project.new())
	var rescans := record(panel.files_changed)
	var waits := []
	panel.is_importing = func():
		waits.append(true)
		return true
	_button("Check content and art").pressed.emit()
	await _until(func(): return not waits.is_empty())
	assert_eq(rescans.size(), 1)
	assert_false("Clips" in _said(), "the engine waits for the editor's import")
	panel.is_importing = func(): return false
	await _until(func(): return not panel.runner.is_busy)
	assert_has(_said(), "entries, no faults, in content")
	assert_has(_said(), "Clips, sizes and unused art: no faults.")
	assert_eq(panel.runner.status, "No faults.")


func test_a_fault_that_only_the_engine_can_find_fails_the_check():
	timeout_seconds = 90
	var real := Project.new().command()
	var built := OS.get_environment(Project.COMMAND_VARIABLE)
	_open_kit("'%s' content art --json | sed /monster.cellar_rat/s/windup/juggle/" % real)
	OS.set_environment(Project.COMMAND_VARIABLE, root.path_join("hollowdeep"))
	await _press("Check content and art")
	OS.set_environment(Project.COMMAND_VARIABLE, built)
	assert_true("godot/figures/cellar_rat/cellar_rat.tres: it has no clip `juggle`" in _said())
	assert_has(panel.runner.status, "There are faults")


func test_a_real_fault_is_a_link_to_its_file_and_line():
	_write("content/my worlds/a.toml", "[material.tin]\nprice = 3\nshine = 4\n")
	_open_kit('exec \'%s\' content check --content "$(dirname "$0")/content"' % Project.new().command())
	var opened := record(panel.open_asked)
	await _press("Renew the strings")
	assert_has(panel.runner.status, "failed")
	assert_has(_said(), "\nthe content has ")
	await _click_line("a.toml:3: material.tin")
	assert_eq(opened, [[root.path_join("content/my worlds/a.toml"), 3]])


func test_a_named_file_is_a_link_and_markup_stays_text():
	_write("godot/figures/imp/imp.png", "")
	_open_kit("echo 'godot/figures/imp/imp.png is [b]new[/b]'")
	var opened := record(panel.open_asked)
	await _press("Renew the strings")
	assert_has(_said(), "imp.png is [b]new[/b]")
	await _click_line("imp.png")
	assert_eq(opened, [[root.path_join("godot/figures/imp/imp.png"), 1]])


func test_each_button_runs_its_command_and_a_rescan_follows_a_write():
	_open_kit(ECHO)
	var rescans := record(panel.files_changed)
	await _press("Renew the strings")
	assert_eq(_said(), "<strings>\n")
	await _press("Make fonts and frames")
	assert_eq(_said(), "<make>\n<fonts>\n<make>\n<frames>\n")
	await _press("Keep as the baseline")
	assert_eq(_said(), "<balance>\n<--keep-baseline>\n")
	assert_eq(rescans.size(), 3)


func test_the_dialog_passes_on_what_was_typed_whole():
	_open_kit(ECHO)
	panel.actions["New monster..."].call()
	assert_true(panel.dialog.get_ok_button().disabled)
	panel.dialog.id.text = " -imp "
	panel.dialog.shown_name.text = 'Él "$HOME" 5%'
	panel.dialog.world.select(2)
	await _confirm()
	assert_eq(_said(), '<new>\n<--world=fen>\n<--name=Él "$HOME" 5%>\n<-->\n<monster>\n<-imp>\n')
	panel.actions["New class..."].call()
	panel.dialog.id.text = "monk"
	await _confirm()
	assert_eq(_said(), "<new>\n<-->\n<class>\n<monk>\n")


func test_what_was_typed_outlives_a_refusal():
	_open_kit("printf 'taken' >&2; exit 1")
	panel.actions["New prop..."].call()
	panel.dialog.id.text = "urn"
	await _confirm()
	assert_eq([_said(), panel.dialog.id.text], ["taken\n", "urn"])
	assert_has(panel.runner.status, "failed")


func test_a_comparison_takes_the_chosen_world_and_offers_its_report():
	_open_kit(ECHO + '; touch "${3#--report=}"')
	var opened := record(panel.open_asked)
	await _press("What did my change do?")
	assert_has(_said(), 'Press "Keep as the baseline"')
	_write("baseline/a.toml", "")
	assert_true(_button("Open the report").disabled)
	panel.world.get_popup().about_to_popup.emit()
	assert_eq(panel.world.item_count, 3)
	panel.world.select(1)
	await _press("What did my change do?")
	assert_eq(_said(), "<balance>\n<--against>\n<--report=what_changed.html>\n<--world=crag>\n")
	await _press("Open the report")
	assert_eq(opened, [[root.path_join("what_changed.html"), 1]])
	panel.length.select(1)
	await _press("What did my change do?")
	assert_has(_said(), "<--seeds=60>")


func test_output_comes_while_it_runs_and_stop_ends_it():
	_write("baseline/a.toml", "")
	_open_kit("echo $$; exec sleep 60")
	_button("What did my change do?").pressed.emit()
	await _until(func(): return _said().to_int() > 0)
	var pid := _said().to_int()
	assert_true(_button("Renew the strings").disabled)
	panel.actions["Renew the strings"].call()
	assert_has(_said(), "still running")
	await _press("Stop")
	assert_eq(panel.runner.status, "Stopped.")
	assert_ne(OS.execute("sh", ["-c", "kill -0 %d 2>/dev/null" % pid]), 0)


func test_long_output_arrives_whole():
	_open_kit("yes 'ñññññññññññññññ' | head -3000")
	await _press("Renew the strings")
	assert_true(_said() == "ñññññññññññññññ\n".repeat(3000))


func test_a_command_that_cannot_run_says_how_to_get_it():
	_open(Project.new(root))
	await _press("Check content and art")
	assert_has(_said(), "Unpack the whole kit")
	_write("hollowdeep", "#!/bin/sh\nexit 9")
	await _press("Renew the strings")
	assert_has(_said(), "chmod +x")
	FileAccess.set_unix_permissions(root.path_join("hollowdeep"), 0x1c0)
	await _press("Renew the strings")
	assert_has(_said(), "gave no answer (exit code 9)")
	_write("Cargo.toml", "")
	var built := OS.get_environment(Project.COMMAND_VARIABLE)
	OS.set_environment(Project.COMMAND_VARIABLE, "")
	await _press("Renew the strings")
	OS.set_environment(Project.COMMAND_VARIABLE, built)
	assert_has(_said(), "cargo build -p hollowdeep")


func test_the_sandbox_and_the_content_folder_need_no_command():
	_open(Project.new(root))
	var asked := [record(panel.sandbox_asked), record(panel.open_asked)]
	await _press("Open the sandbox")
	await _press("Open the content folder")
	assert_eq(asked, [[[]], [[root.path_join("content"), 1]]])


func test_an_external_editor_is_given_the_line_and_a_path_with_spaces():
	assert_eq(Array(Opener.arguments('--goto "{file}:{line}"', "/a b.toml", 7)), ["--goto", "/a b.toml:7"])
	assert_eq(Array(Opener.arguments("", "/a b.toml", 7)), ["/a b.toml"])


func _write(file: String, text: String):
	DirAccess.make_dir_recursive_absolute(root.path_join(file).get_base_dir())
	FileAccess.open(root.path_join(file), FileAccess.WRITE).store_string(text)


func _open_kit(script: String):
	_write("hollowdeep", "#!/bin/sh\n" + script)
	FileAccess.set_unix_permissions(root.path_join("hollowdeep"), 0x1c0)
	_open(Project.new(root))


func _open(project: Project):
	panel = WorkshopPanel.new(project)
	add_child(panel)
	panel.size = Vector2(270, 600)


func _button(label: String) -> Button:
	return panel.find_children("*", "Button", true, false).filter(func(found): return found.text == label)[0]


func _press(label: String):
	assert_false(_button(label).disabled, label)
	_button(label).pressed.emit()
	await _until(func(): return not panel.runner.is_busy)


func _confirm():
	panel.dialog.hide()
	panel.dialog.confirmed.emit()
	await _until(func(): return not panel.runner.is_busy)


# Other programs take real time, however fast the frames pass.
func _until(is_so: Callable):
	while not is_so.call():
		OS.delay_msec(5)
		await frames(1)


func _click_line(words: String):
	panel.output.scroll_following = false
	await frames(2)
	var paragraph := _said().get_slice(words, 0).count("\n")
	panel.output.scroll_to_paragraph(paragraph)
	await frames(2)
	var down := panel.output.get_paragraph_offset(paragraph) - panel.output.get_v_scroll_bar().value
	await thumb.tap(panel.output.global_position + Vector2(8, down + 6))


func _said() -> String:
	return panel.output.get_parsed_text()
