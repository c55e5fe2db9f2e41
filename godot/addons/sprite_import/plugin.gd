@tool
extends EditorPlugin
## Adds the importer, and runs it again when something that a source depends on has changed.

const Importer := preload("importer.gd")
const Stamps := preload("stamps.gd")

var _importer := Importer.new()


func _enter_tree() -> void:
	add_import_plugin(_importer)
	EditorInterface.get_resource_filesystem().sources_changed.connect(_on_scanned)


func _exit_tree() -> void:
	EditorInterface.get_resource_filesystem().sources_changed.disconnect(_on_scanned)
	remove_import_plugin(_importer)


func _on_scanned(_any_changed: bool) -> void:
	var files: EditorFileSystem = EditorInterface.get_resource_filesystem()
	var stale: PackedStringArray = _stale_in(files.get_filesystem())
	if not stale.is_empty():
		files.reimport_files(stale)


func _stale_in(folder: EditorFileSystemDirectory) -> PackedStringArray:
	var stale := PackedStringArray()
	for index: int in folder.get_file_count():
		var path: String = folder.get_file_path(index)
		if path.get_extension().to_lower() in ArtSource.IMPORTED and Stamps.is_stale(path):
			stale.append(path)
	for index: int in folder.get_subdir_count():
		stale.append_array(_stale_in(folder.get_subdir(index)))
	return stale
