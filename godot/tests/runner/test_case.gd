# gdlint: disable=max-public-methods
class_name TestCase
extends Node
## Base of the in-engine tests. Each `test_*` method runs on a fresh instance, and may await.
##
## A test fails on a false assertion, an engine error or warning, a timeout, a node left outside the
## tree, or if it asserts nothing. Assertions return whether they held, and do not stop the test.

signal timeout_changed

const Values := preload("res://tests/runner/values.gd")

## Wall-clock limit. A long test raises it in its first line.
var timeout_seconds := 30.0:
	set(limit):
		timeout_seconds = limit
		timeout_changed.emit()
## An empty folder of this test's own, removed afterwards.
var data_dir := ""
var thumb := TestThumb.new()
var failures := PackedStringArray()
var checks := 0
var finished := false

var _is_tidying := false
var _expected_errors: Array[Dictionary] = []


func _init() -> void:
	add_child(thumb)


func before_each() -> void:
	pass


func after_each() -> void:
	pass


## The runner's entry point.
func execute(method: String) -> void:
	for step: String in ["before_each", method]:
		await call(step)
		if _is_tidying:
			return
	tidy()


## Runs `after_each` once, whether the test reached its end or the runner gave up on it.
func tidy() -> void:
	if not _is_tidying:
		_is_tidying = true
		await call("after_each")
		finished = true


## Instantiates a scene, sets `properties` before its `_ready`, and frees it with the test.
func add_scene(path: String, properties: Dictionary = {}) -> Node:
	var node := (load(path) as PackedScene).instantiate()
	for property: String in properties:
		if property in node:
			node.set(property, properties[property])
		else:
			fail("%s has no property %s" % [path, property])
	add_child(node)
	return node


## Returns a list that gains the arguments, as an array, of each emission from now on.
func record(source: Signal) -> Array[Array]:
	var emissions: Array[Array] = []
	source.connect(func(...arguments: Array) -> void: emissions.append(arguments))
	return emissions


## An entry's fields as the content has them, defaults filled in. Every number is a float.
func definition(game: Game, kind: String, id: String) -> Dictionary:
	return JSON.parse_string(game.probe_definition(kind, id))


## Lets one logged error that contains `text` pass, and fails the test if none comes.
func expect_error(text: String) -> void:
	checks += 1
	_expected_errors.append({"text": text, "site": _call_site()})


## For the runner: whether `error` was expected, which uses that expectation up.
func excuse(error: String) -> bool:
	for index in _expected_errors.size():
		if _expected_errors[index].text in error:
			_expected_errors.remove_at(index)
			return true
	return false


## For the runner: a failure for each expected error that has not come.
func missing_errors() -> PackedStringArray:
	var missing := PackedStringArray()
	for expected in _expected_errors:
		missing.append('%s: no error containing "%s" was logged' % [expected.site, expected.text])
	return missing


func frames(count: int = 1) -> void:
	for _frame in count:
		await get_tree().process_frame


## Waits in game time, which a headless run passes as fast as it can.
func seconds(duration: float) -> void:
	await get_tree().create_timer(duration).timeout


## Asserts that `condition` comes true within `max_frames`.
func until(condition: Callable, what: String = "the condition", max_frames: int = 600) -> bool:
	var site := _call_site()
	checks += 1
	for _frame in max_frames:
		if condition.call():
			return true
		await get_tree().process_frame
	if condition.call():
		return true
	failures.append("%s: waited %d frames for %s" % [site, max_frames, what])
	return false


func fail(message: String) -> void:
	_check(false, message, "")


func assert_true(value: bool, note: String = "") -> bool:
	return _check(value, "expected true", note)


func assert_false(value: bool, note: String = "") -> bool:
	return _check(not value, "expected false", note)


## Generated views are compared by their fields, in arrays and dictionaries too.
func assert_eq(actual: Variant, expected: Variant, note: String = "") -> bool:
	if Values.same(actual, expected):
		return _check(true, "", note)
	return _check(false, "expected %s, got %s" % [Values.show(expected), Values.show(actual)], note)


func assert_ne(actual: Variant, other: Variant, note: String = "") -> bool:
	return _check(not Values.same(actual, other), "expected anything but %s" % Values.show(other), note)


func assert_gt(actual: Variant, bound: Variant, note: String = "") -> bool:
	return _check(actual > bound, "expected more than %s, got %s" % [bound, actual], note)


func assert_lt(actual: Variant, bound: Variant, note: String = "") -> bool:
	return _check(actual < bound, "expected less than %s, got %s" % [bound, actual], note)


## For numbers and vectors.
func assert_near(actual: Variant, expected: Variant, tolerance: float, note: String = "") -> bool:
	var gap: Variant = actual - expected
	var distance: float = absf(gap) if gap is float or gap is int else gap.length()
	return _check(distance <= tolerance, "expected %s ± %s, got %s" % [expected, tolerance, actual], note)


## For strings, arrays and dictionary keys.
func assert_has(container: Variant, item: Variant, note: String = "") -> bool:
	return _check(item in container, "expected %s in %s" % [Values.show(item), Values.show(container)], note)


func _check(held: bool, message: String, note: String) -> bool:
	checks += 1
	if not held:
		failures.append("%s: %s%s" % [_call_site(), message, "" if note.is_empty() else " (%s)" % note])
	return held


func _call_site() -> String:
	for trace in Engine.capture_script_backtraces():
		for frame in trace.get_frame_count():
			var file := trace.get_frame_file(frame)
			if not file.ends_with("/test_case.gd"):
				return "%s:%d" % [file, trace.get_frame_line(frame)]
	return "?"
