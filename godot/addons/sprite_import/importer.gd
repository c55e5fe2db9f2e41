@tool
extends EditorImportPlugin
## The editor's side of an import: its options, its saved resource and its message.

const Builder := preload("builder.gd")
const Kinds := preload("kinds.gd")
const Options := preload("options.gd")
const Stamps := preload("stamps.gd")


func _get_importer_name() -> String:
	return "hollowdeep.sprite"


func _get_visible_name() -> String:
	return "Figure, prop or effect"


func _get_recognized_extensions() -> PackedStringArray:
	return PackedStringArray(ArtSource.IMPORTED)


func _get_resource_type() -> String:
	return "SpriteFrames"


func _get_save_extension() -> String:
	return "res"


## After textures, since a plain sheet loads its PNG.
func _get_import_order() -> int:
	return IMPORT_ORDER_DEFAULT + 1


func _can_import_threaded() -> bool:
	return false


func _get_preset_count() -> int:
	return 0


func _get_import_options(path: String, _preset: int) -> Array[Dictionary]:
	return Options.of(Kinds.of(path))


func _import(
	path: String, save_path: String, options: Dictionary, _variants: Array[String], _made: Array[String]
) -> Error:
	Stamps.note(path)
	_import_picture_of(path)
	var builder := Builder.new()
	var art: SpriteFrames = builder.build(path, Kinds.of(path), options)
	if art == null:
		push_error("%s cannot be used: %s." % [path, builder.fault])
		return ERR_INVALID_DATA
	return ResourceSaver.save(art, "%s.%s" % [save_path, _get_save_extension()], ResourceSaver.FLAG_COMPRESS)


## The editor heeds the import order only for a source whose last import worked, or that has had none.
## Any other goes first, and would find its picture missing or as it used to be.
func _import_picture_of(path: String) -> void:
	var picture: String = path.get_basename() + ".png"
	if path.get_extension() == "sheet" and FileAccess.file_exists(picture):
		append_import_external_resource(picture)
