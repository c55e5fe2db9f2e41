class_name Haptics
## The phone's vibration, unless the player has turned it off.


static func vibrate(milliseconds: int) -> void:
	if Settings.current().vibration:
		Input.vibrate_handheld(milliseconds)
