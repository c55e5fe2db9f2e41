class_name LanguageSheet
extends Sheet
## Every language at a glance, each a tap away.

## One of `Settings.languages`.
signal chosen(language: String)

const CHECK := preload("res://ui/icons/check.png")
## For a device that has no font for them. In English, which the game then speaks.
const ILLEGIBLE_NAMES: Dictionary[String, String] = {"zh_CN": "Chinese (no font on this device)"}

var _buttons: Dictionary[String, Button] = {}


static func name_of(language: String) -> String:
	if language.is_empty():
		return TranslationServer.translate("Device")
	if ThemeFonts.legible(language) != language:
		return ILLEGIBLE_NAMES.get(language, language)
	return SettingsSheet.LANGUAGE_NAMES.get(language, language)


func open() -> void:
	Nodes.clear(%List)
	for language in Settings.languages():
		var button := Button.new()
		button.theme_type_variation = &"RowButton"
		button.custom_minimum_size.y = 32
		button.alignment = HORIZONTAL_ALIGNMENT_LEFT
		button.icon_alignment = HORIZONTAL_ALIGNMENT_RIGHT
		button.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
		button.text = name_of(language)
		button.pressed.connect(_choose.bind(language))
		%List.add_child(button)
		ThemeFonts.lend(button, language)
		_buttons[language] = button
	first_focus = _buttons.get(Settings.current().language)
	if first_focus != null:
		(first_focus as Button).icon = CHECK
	super()


func button_of(language: String) -> Button:
	return _buttons[language]


func _choose(language: String) -> void:
	close()
	chosen.emit(language)
