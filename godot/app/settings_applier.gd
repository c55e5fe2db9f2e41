class_name SettingsApplier
extends Node
## Applies the settings that belong to no one screen: lettering, language and volumes.

@export var sound: Sound

var _device_locale := TranslationServer.get_locale()


func _exit_tree() -> void:
	Settings.close()
	ThemeFonts.apply(false, false)
	_speak(_device_locale)


func open(data_dir: String) -> void:
	Settings.open(data_dir)
	Settings.current().changed.connect(_apply)
	_apply()


func _apply() -> void:
	var settings := Settings.current()
	ThemeFonts.apply(settings.large_text, settings.plain_font)
	_speak(settings.language if settings.language else _device_locale)
	sound.set_volumes(settings.music_volume / 100.0, settings.effects_volume / 100.0)


func _speak(locale: String) -> void:
	if locale != TranslationServer.get_locale():
		TranslationServer.set_locale(locale)
