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
