extends PhoneCase


## Android's `AudioManager`.
class Manager:
	var calls := []
	var answer := 1

	# gdlint: disable=function-name
	func requestAudioFocus(listener, stream, gain):
		calls.append([listener, stream, gain])
		return answer

	func abandonAudioFocus(_listener):
		calls.append("abandon")


func test_the_players_music_is_paused_only_while_the_games_can_be_heard():
	const REQUEST := [null, 3, 2]
	var manager := Manager.new()
	await boot()
	main.get_node("%Sound").focus.manager = manager
	Settings.current().music_volume = 50
	send_twice(NOTIFICATION_APPLICATION_FOCUS_OUT)
	send_twice(NOTIFICATION_APPLICATION_FOCUS_IN)
	assert_eq(manager.calls, [REQUEST], "the shade changes nothing")
	await leave_and_return()
	assert_eq(manager.calls, [REQUEST, "abandon", REQUEST])
	manager.calls.clear()
	Settings.current().music_volume = 0
	await leave_and_return()
	assert_eq(manager.calls, ["abandon"])
	manager.calls.clear()
	manager.answer = 0
	Settings.current().music_volume = 100
	manager.answer = 1
	send_twice(NOTIFICATION_APPLICATION_FOCUS_IN)
	assert_eq(manager.calls, [REQUEST, REQUEST], "one that was refused is asked for again")
