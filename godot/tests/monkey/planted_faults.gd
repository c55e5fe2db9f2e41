class_name PlantedFaults
extends RefCounted
## Faults planted in the running game, to show that the monkey finds each kind.


static func dead_end(sandbox: GameSandbox) -> void:
	var sheet: Sheet = load("res://screens/widgets/sheet.tscn").instantiate()
	sheet.dismissible = false
	sandbox.main.add_child(sheet)
	sheet.open()


static func script_error(sandbox: GameSandbox) -> void:
	var nothing: Variant = null
	sandbox.get_window().window_input.connect(func(_event): nothing.press(), CONNECT_ONE_SHOT)


## The game goes on saving, but to another folder.
static func lost_save(sandbox: GameSandbox) -> void:
	sandbox.main.game.open_saves(sandbox.data_dir + "-elsewhere")
