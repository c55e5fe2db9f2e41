class_name SettingsApplier
extends Node
## Applies the settings that belong to no one screen: lettering, language and volumes.

@export var sound: Sound

var _engine_locale := TranslationServer.get_locale()
var _device_locale := DeviceLanguage.find()


func _exit_tree() -> void:
	Settings.close()
	_speak(_engine_locale)
	ThemeFonts.apply(false, false)


func open(data_dir: String) -> void:
	Settings.open(data_dir)
	Settings.current().changed.connect(_apply)
	_apply()


func _apply() -> void:
	var settings := Settings.current()
	# The fonts depend on the language.
	_speak(ThemeFonts.legible(settings.language if settings.language else _device_locale))
	ThemeFonts.apply(settings.large_text, settings.plain_font)
	sound.set_volumes(settings.music_volume / 100.0, settings.effects_volume / 100.0)


func _speak(locale: String) -> void:
	if locale != TranslationServer.get_locale():
		TranslationServer.set_locale(locale)
