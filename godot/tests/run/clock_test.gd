extends TestCase

var clock := RunClock.new()


func ticks_in(frame_count: int, delta: float, running := true) -> int:
	var count := 0
	for _frame in frame_count:
		clock.advance(delta, running)
		while running and clock.take_tick():
			count += 1
	return count


func test_thirty_ticks_a_second_at_any_frame_rate():
	ticks_in(1, 0.0)
	for rate in [20, 30, 60, 90, 144]:
		assert_near(ticks_in(rate * 10, 1.0 / rate), 300, 1, "%d frames a second" % rate)


func test_a_slow_frame_is_not_made_up():
	assert_lt(ticks_in(1, 5.0), 5)
	assert_lt(ticks_in(2, 1.0 / 60), 3)


func test_waiting_banks_one_tick_and_no_more():
	ticks_in(600, 1.0 / 60, false)
	assert_eq(clock.blend(), 1.0)
	assert_eq(ticks_in(1, 1.0 / 240), 1)


func test_stuttering_is_no_faster_than_holding():
	var count := 0
	for _touch in 120:
		count += ticks_in(1, 1.0 / 240) + ticks_in(1, 1.0 / 240, false)
	assert_lt(count, 32)


func test_speed_scales_the_pace():
	clock.speed = 0.5
	assert_near(ticks_in(600, 1.0 / 60), 150, 1)
