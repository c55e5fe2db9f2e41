extends TestCase


class Stuck:
	extends TestCase

	signal freed_up

	var steps := []

	func after_each():
		steps.append("after_each")

	func stall():
		await freed_up


func test_a_test_that_is_given_up_on_is_tidied_once():
	var stuck := Stuck.new()
	add_child(stuck)
	stuck.execute("stall")
	assert_eq(stuck.steps, [])
	stuck.tidy()
	assert_true(stuck.finished)
	stuck.freed_up.emit()
	stuck.tidy()
	assert_eq(stuck.steps, ["after_each"])
