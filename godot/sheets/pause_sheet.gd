class_name PauseSheet
extends Sheet
## Settings, and the way to give a run up.

signal commanded(command: Variant)

@onready var _confirm: ConfirmSheet = %Confirm
@onready var _switches: Dictionary[String, CheckButton] = {
	"left_handed": %LeftHanded, "shake": %Shake, "flashes": %Flashes, "vibration": %Vibration
}


func _ready() -> void:
	first_focus = %Resume
	(%Resume as Button).pressed.connect(dismiss)
	(%Abandon as Button).pressed.connect(_ask_to_abandon)
	_confirm.confirmed.connect(_abandon)
	visibility_changed.connect(_show_settings)
	for setting in _switches:
		_switches[setting].toggled.connect(func(on: bool) -> void: Settings.current().set(setting, on))


func _show_settings() -> void:
	for setting in _switches:
		_switches[setting].set_pressed_no_signal(Settings.current().get(setting))


func _ask_to_abandon() -> void:
	_confirm.ask(
		tr("Abandon the run?"),
		tr("It counts as a death. You lose what you found, and part of your coin and materials."),
		tr("Abandon")
	)


func _abandon() -> void:
	close()
	commanded.emit("abandon")
