extends Control
## Every part of the Theme and the kit on one screen, to judge a change by eye.

const KEY := preload("res://ui/icons/key.png")


func _on_toast_pressed() -> void:
	($Toast as Toast).post("A gate grinds open", KEY, "Somewhere to the north.")


func _on_danger_pressed() -> void:
	($Confirm as ConfirmSheet).ask(
		"Abandon the run?", "It counts as a death. Half your coin is lost.", "Abandon"
	)
