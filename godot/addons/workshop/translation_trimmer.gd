@tool
extends EditorExportPlugin
## Leaves the translators' comments out of an export. They are nearly a third of each file.


func _get_name() -> String:
	return "TranslationTrimmer"


func _export_file(path: String, _type: String, _features: PackedStringArray) -> void:
	if path.get_extension() == "po":
		skip()
		add_file(path, trimmed(FileAccess.get_file_as_string(path)).to_utf8_buffer(), false)


## Flags stay, or a fuzzy translation would be shown.
static func trimmed(text: String) -> String:
	return RegEx.create_from_string(r"(?m)^#(?!,).*\n").sub(text, "", true)
