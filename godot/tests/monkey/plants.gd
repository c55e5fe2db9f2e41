class_name Plants
extends RefCounted
## Faults planted in the running game, to show that the monkey finds each kind.


static func dead_end(cage: Cage) -> void:
	var sheet: Sheet = load("res://screens/widgets/sheet.tscn").instantiate()
	sheet.dismissible = false
	cage.main.add_child(sheet)
	sheet.open()


static func script_error(cage: Cage) -> void:
	var nothing: Variant = null
	cage.get_window().window_input.connect(func(_event): nothing.press(), CONNECT_ONE_SHOT)


## The game goes on saving, but to another folder.
static func lost_save(cage: Cage) -> void:
	cage.main.game.open_saves(cage.data_dir + "-elsewhere")
