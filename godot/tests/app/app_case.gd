class_name AppCase
extends TestCase
## The whole game on a scratch folder, and ways to get about in it by touch.

var main: Main


func boot(flags := []):
	var arguments := PackedStringArray(["--data-dir", data_dir] + flags)
	main = add_scene("res://app/main.tscn", {"arguments": arguments, "exit": func(_code, why): fail(why)})


func shown() -> Node:
	return main.screens.current.screen


func reach(type: Script):
	await until(
		func(): return is_instance_of(shown(), type) and not main.screens.is_changing, type.get_global_name()
	)
	await frames(2)


## A run that is not the first opens on its schools.
func set_out():
	await reach(RunScreen)
	var opening: OpeningSheet = shown().sheets.opening
	await until(opening.is_at_rest, "the run's schools")
	await thumb.tap_control(opening.get_node("%Schools"))
	await until(func(): return Sheet.top() == null, "one tap to put them away")


func tap_on(type: Script, button: String):
	await reach(type)
	await thumb.tap_control(shown().get_node(button))


func risen() -> Sheet:
	await seconds(Sheet.RISE_SECONDS + 0.05)
	return Sheet.top()


## Scrolls the sheet in front to a control, and taps it.
func tap_row(control: Control):
	await seconds(0.12)
	(Sheet.top().content.get_parent() as ScrollContainer).ensure_control_visible(control)
	await frames(2)
	await thumb.tap_control(control)


## From an open settings sheet.
func choose_language(language: String):
	await tap_row(Sheet.top().row_of("language"))
	var languages: LanguageSheet = await risen()
	await tap_row(languages.button_of(language))
	await risen()
