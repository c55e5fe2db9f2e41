class_name Lessons
extends RefCounted
## Which prompts have been shown on this device. They are kept in the settings' file.

const KEY := "taught"


static func was_taught(lesson: String) -> bool:
	return lesson in _taught()


static func note_taught(lesson: String) -> void:
	if not was_taught(lesson):
		Settings.current().file.put(KEY, _taught() + [lesson])


static func any_taught() -> bool:
	return not _taught().is_empty()


static func forget_all() -> void:
	Settings.current().file.put(KEY, [])


static func _taught() -> Array:
	return Settings.current().file.value(KEY)
