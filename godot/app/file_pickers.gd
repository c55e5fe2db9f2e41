class_name FilePickers
extends RefCounted
## The system's file pickers. A test puts its own in their place.

## Takes a FileDialog.
static var raise := func(picker: FileDialog) -> void: picker.popup_centered()
