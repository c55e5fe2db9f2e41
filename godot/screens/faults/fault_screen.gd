class_name FaultScreen
extends Control
## Says why the game cannot open, in plain text, such as each fault of a content folder.

signal retried


func _ready() -> void:
	var retry: Button = %Retry
	retry.pressed.connect(retried.emit)
	retry.grab_focus(true)
	if Nodes.runs_alone(self):
		add_child(ScreenFit.new())
		show_faults(["classes/warden.toml:7: class.warden.helth: unknown field"])


func show_faults(faults: PackedStringArray) -> void:
	(%Faults as Label).text = "\n\n".join(faults)
