extends TestCase
## Every assertion can fail, since an assertion that cannot would pass the whole suite.

var subject: TestCase


func before_each():
	subject = TestCase.new()
	add_child(subject)


func test_each_assertion_records_a_falsehood():
	subject.assert_true(false)
	subject.assert_false(true)
	subject.assert_eq([1], [2])
	subject.assert_eq(1, "1")
	subject.assert_ne(1, 1.0)
	subject.assert_gt(1, 1)
	subject.assert_lt(1, 1)
	subject.assert_near(Vector2.ZERO, Vector2(3, 4), 4.9)
	subject.assert_near(1, 3, 1.5)
	subject.assert_has({"a": 1}, "b")
	subject.fail("planted")
	await subject.until(func(): return false, "nothing", 2)
	# Raised through the engine as well, in case failing is what is broken.
	if not assert_eq(subject.failures.size(), 12) or subject.failures.is_empty():
		push_error("An assertion let a falsehood pass.")


func test_a_failure_names_its_file_and_both_values():
	subject.assert_eq("got", "wanted", "a note")
	assert_has(subject.failures[0], "assertions_test.gd:")
	assert_has(subject.failures[0], 'expected "wanted", got "got" (a note)')


func test_views_are_compared_by_their_fields_however_deep():
	subject.assert_eq(_salvaged(1), _salvaged(1))
	subject.assert_eq({"events": [_salvaged(1)]}, {"events": [_salvaged(1)]})
	subject.assert_ne(_salvaged(1), _salvaged(2))
	assert_eq(subject.failures.size(), 0)
	subject.assert_eq(_salvaged(1), _salvaged(2))
	subject.assert_eq({"events": [_salvaged(1)]}, {"events": [_salvaged(2)]})
	subject.assert_eq(_salvaged(1), null)
	subject.assert_eq(RunCommand.Use.new(1), RunCommand.Drop.new(1))
	subject.assert_ne([_salvaged(1)], [_salvaged(1)])
	assert_eq(subject.failures.size(), 5)


func test_any_other_object_is_only_itself():
	assert_eq(subject, subject)
	assert_ne(Game.new(), Game.new())


func test_a_view_is_shown_with_its_class_and_fields():
	subject.assert_eq([_salvaged(2).into], [])
	assert_has(subject.failures[0], 'got [ItemView.Stack(material: "iron", count: 2)]')


func test_an_expectation_excuses_one_error_and_is_missed_until_then():
	subject.expect_error("planted")
	assert_false(subject.excuse("another error"))
	assert_has(subject.missing_errors()[0], 'no error containing "planted"')
	assert_true(subject.excuse("a planted error"))
	assert_false(subject.excuse("a planted error"))
	assert_eq(subject.missing_errors().size(), 0)


func test_the_runner_lets_an_expected_error_pass():
	expect_error("planted")
	push_error("A planted error.")
	await frames(2)
	assert_eq(missing_errors().size(), 0)


func test_a_definition_has_the_fields_of_the_content():
	var game = Game.sample()
	var hero = game.haven("").classes[0]
	assert_eq(definition(game, "class", hero.id).health, hero.health)


func _salvaged(count):
	return RunEvent.Salvaged.new(ItemView.Stack.read(["iron", count]))
