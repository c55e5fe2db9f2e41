class_name FileExport
extends RefCounted
## Writes a file where the player chose, and never at the cost of one that is there.

const FULL := "There is no room there. Nothing was changed."  # gettext
const UNWRITABLE := "The file can't be written there. Try another place."  # gettext
const NOT_REPLACED := "That file can't be replaced safely, and was left as it is. Use a new name."  # gettext
const UNCHECKED := "The file can't be read back, and may be empty. Try another place."  # gettext


## Returns why it was not exported, translated, or "".
static func write(game: Game, path: String, bytes: PackedByteArray) -> String:
	if path.begins_with("content://"):
		return write_document(path, bytes)
	match game.export_file(ProjectSettings.globalize_path(path), bytes):
		ExportView.Fault.NONE:
			return ""
		ExportView.Fault.FULL:
			return Words.say(FULL)
	return Words.say(UNWRITABLE)


## For an address from Android's picker, which only FileAccess can open. It can have no draft beside it and
## cannot be renamed, so only an empty one is written to. The picker makes one for a new name.
static func write_document(address: String, bytes: PackedByteArray) -> String:
	var earlier := _read(address, bytes.size())
	if earlier == bytes:
		return ""
	# A provider may know the size of a document that it cannot fetch just now.
	if not earlier.is_empty() or FileAccess.file_exists(address) and FileAccess.get_size(address) > 0:
		return Words.say(NOT_REPLACED)
	var file := FileAccess.open(address, FileAccess.WRITE)
	if file == null:
		return Words.say(UNWRITABLE)
	var is_stored := file.store_buffer(bytes)
	# On Android this syncs. Neither it nor closing reports a failure.
	file.flush()
	file.close()
	var found := _read(address, bytes.size())
	if found == bytes:
		return ""
	if is_stored and found.is_empty():
		return Words.say(UNCHECKED)
	# Emptied, so that no part passes for an export and the name can be tried again.
	FileAccess.open(address, FileAccess.WRITE)
	return Words.say(UNWRITABLE)


# A provider may serve a pipe, which has no length to ask for.
static func _read(address: String, expected_size: int) -> PackedByteArray:
	var file := FileAccess.open(address, FileAccess.READ)
	return PackedByteArray() if file == null else file.get_buffer(expected_size + 1)
