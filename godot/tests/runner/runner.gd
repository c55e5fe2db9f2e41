extends SceneTree
## Runs each `test_*` method of each res://tests/**/*_test.gd whose `file::method` holds the filter.
## HOLLOWDEEP_TEST_SHARD=K/N keeps to the Kth of N shares of the files.

const ErrorLog := preload("res://tests/runner/error_log.gd")
const Keeper := preload("res://tests/runner/resource_keeper.gd")
const Shards := preload("res://tests/runner/shards.gd")
const Watchdog := preload("res://tests/runner/watchdog.gd")
const TESTS := Shards.TESTS
const PHONE := Vector2i(540, 1200)
## How long past its timeout a test may block the main thread before the process is ended.
const HANG_GRACE_SECONDS := 10.0
const LOAD_SECONDS := 60.0
const TIDY_FRAMES := 120

var _errors := ErrorLog.new()
var _keeper := Keeper.new()
var _watchdog := Watchdog.new()
var _passed := 0
var _failed := 0


func _initialize() -> void:
	var shard := OS.get_environment("HOLLOWDEEP_TEST_SHARD")
	if not Shards.is_valid(shard):
		print('HOLLOWDEEP_TEST_SHARD is "%s". It must be K/N, with K from 1 to N.' % shard)
		quit(1)
		return
	OS.add_logger(_errors)
	_watchdog.start()
	await process_frame
	var filter := _filter()
	var paths := Array(Shards.test_files()).filter(_may_match.bind(filter))
	var share := Shards.share(paths, shard)
	for path in share:
		await _run_file(path, filter)
	# A narrow filter may leave nothing over for this shard.
	var is_idle := share.is_empty() and not paths.is_empty()
	if _passed + _failed == 0 and not is_idle:
		print('No test matches "%s".' % filter)
	_keeper = null
	_watchdog.stop()
	OS.remove_logger(_errors)
	print("%d passed, %d failed" % [_passed, _failed])
	quit(0 if (_passed > 0 or is_idle) and _failed == 0 else 1)


## The filter travels in the environment, since the game under test reads the command line.
func _filter() -> String:
	return OS.get_environment("HOLLOWDEEP_TEST_FILTER")


func _run_file(path: String, filter: String) -> void:
	var file := path.trim_prefix(TESTS)
	_watchdog.expect(file, LOAD_SECONDS)
	var script := load(path) as GDScript
	var problems := _errors.take()
	if problems.is_empty():
		problems = _flaws(script)
	if not problems.is_empty():
		_report(file, problems, 0)
		return
	for method in _test_methods(script):
		var title := "%s::%s" % [file, method]
		if filter.is_empty() or filter in title:
			var began := Time.get_ticks_msec()
			problems = await _run_test(script, method, title)
			_report(title, problems, Time.get_ticks_msec() - began)


## Decided from the text, so that a filtered run neither loads nor trips over other files.
func _may_match(path: String, filter: String) -> bool:
	var file := path.trim_prefix(TESTS)
	if filter.is_empty() or filter in file:
		return true
	var declarations := RegEx.create_from_string("func (test_\\w+)")
	for found in declarations.search_all(FileAccess.get_file_as_string(path)):
		if filter in "%s::%s" % [file, found.get_string(1)]:
			return true
	return false


func _flaws(script: GDScript) -> PackedStringArray:
	if script == null or not script.can_instantiate():
		return ["the script does not compile"]
	var base: Script = script
	while base != null and base != TestCase:
		base = base.get_base_script()
	if base == null:
		return ["the script does not extend TestCase"]
	if _test_methods(script).is_empty():
		return ["the script has no test_* method"]
	return []


func _test_methods(script: GDScript) -> PackedStringArray:
	var methods := PackedStringArray()
	for method in script.get_script_method_list():
		var method_name: String = method.name
		if method_name.begins_with("test_") and method_name not in methods:
			methods.append(method_name)
	return methods


func _run_test(script: GDScript, method: String, title: String) -> PackedStringArray:
	_reset_engine()
	# The engine names a folder by the time alone, which shards could share.
	var scratch := DirAccess.create_temp("hollowdeep-test-%d" % OS.get_process_id())
	var orphans := Node.get_orphan_node_ids()
	var test: TestCase = script.new()
	test.data_dir = scratch.get_current_dir()
	root.add_child(test)
	var began := Time.get_ticks_msec()
	# A test may work for long before its first `await`.
	test.timeout_changed.connect(
		func() -> void: _watchdog.expect(title, test.timeout_seconds + HANG_GRACE_SECONDS)
	)
	test.timeout_changed.emit()
	test.execute(method)
	var problems := PackedStringArray()
	while not test.finished and problems.is_empty():
		await process_frame
		problems = _unexpected_errors(test)
		var left := test.timeout_seconds - (Time.get_ticks_msec() - began) / 1000.0
		_watchdog.expect(title, left + HANG_GRACE_SECONDS)
		if left < 0.0 and not test.finished:
			problems.append("timed out after %s s" % test.timeout_seconds)
	await _tidy(test, title)
	problems = test.failures + problems + _unexpected_errors(test) + test.missing_errors()
	var checks := test.checks
	test.thumb.lift_all()
	_keeper.keep_what_is_loaded()
	test.queue_free()
	# Two frames, so that nodes freed by nodes being freed are gone too.
	await process_frame
	await process_frame
	problems.append_array(_errors.take())
	if problems.is_empty() and checks == 0:
		problems.append("the test asserted nothing")
	for id in Node.get_orphan_node_ids():
		if id not in orphans:
			problems.append("left a node outside the tree: %s" % instance_from_id(id))
	return problems


## An expected error is in the engine's log all the same, so a line of the log excuses it to its reader.
func _unexpected_errors(test: TestCase) -> PackedStringArray:
	var unexpected := PackedStringArray()
	for error in _errors.take():
		if test.excuse(error):
			print("expected  %s" % error.split(": ", true, 1)[1].get_slice("\n", 0))
		else:
			unexpected.append(error)
	return unexpected


## What an aborted test left open would fail the tests after it.
func _tidy(test: TestCase, title: String) -> void:
	test.tidy()
	for _frame in TIDY_FRAMES:
		if test.finished:
			return
		_watchdog.expect(title, HANG_GRACE_SECONDS)
		await process_frame


func _reset_engine() -> void:
	paused = false
	Engine.time_scale = 1.0
	TranslationServer.set_locale("en")
	root.size = PHONE


func _report(title: String, problems: PackedStringArray, msec: int) -> void:
	if problems.is_empty():
		_passed += 1
		print("ok    %s (%d ms)" % [title, msec])
		return
	_failed += 1
	print("FAIL  %s" % title)
	for problem in problems:
		print("        %s" % problem)
