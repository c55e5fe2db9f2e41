class_name ArtReader
extends RefCounted
## Reads one file of art as it is on the disk now, with no import.

const Builder := preload("res://addons/sprite_import/builder.gd")
const Kinds := preload("res://addons/sprite_import/kinds.gd")
const SavedArtLoader := preload("res://sandbox/reload/saved_art_loader.gd")
const PNG_START := "89504e470d0a1a0a"
const PNG_END := "49454e44ae426082"

## Why `read` gave null.
var fault := ""


## `path` is where the game looks for the art, and `file` is where it lies.
func read(path: String, file: String) -> Resource:
	fault = "it cannot be read"
	match path.get_extension():
		"png":
			return _picture_in(file)
		"tres":
			return ResourceLoader.load(file, "", ResourceLoader.CACHE_MODE_IGNORE)
		"sheet":
			return _build_sheet(path, file)
	return _build(path, file)


func _picture_in(file: String) -> Texture2D:
	var bytes := FileAccess.get_file_as_bytes(file) if FileAccess.file_exists(file) else PackedByteArray()
	# One that is still being written is no error for the log.
	var is_whole := bytes.slice(0, 8).hex_encode() == PNG_START and PNG_END in bytes.hex_encode()
	var image := Image.new()
	if not is_whole or image.load_png_from_buffer(bytes) != OK:
		fault = "%s is not a whole PNG" % file.get_file()
		return null
	# As the importer does.
	image.fix_alpha_edges()
	return ImageTexture.create_from_image(image)


# The sheet's reader asks the engine for the PNG, which would answer with the last import.
func _build_sheet(path: String, file: String) -> SpriteFrames:
	var png := file.get_basename() + ".png"
	if not FileAccess.file_exists(png):
		return _build(path, file)
	var picture := _picture_in(png)
	if picture == null:
		return null
	var loader := SavedArtLoader.new()
	loader.art[png] = picture
	picture.take_over_path(png)
	ResourceLoader.add_resource_format_loader(loader, true)
	var frames := _build(path, file)
	ResourceLoader.remove_resource_format_loader(loader)
	return frames


func _build(path: String, file: String) -> SpriteFrames:
	var builder := Builder.new()
	var frames := builder.build(file, Kinds.of(path), _options_of(path))
	fault = builder.fault
	return frames


# Those of the Import dock. A source that was never imported has the defaults.
func _options_of(path: String) -> Dictionary:
	var options := {}
	var stored := ConfigFile.new()
	if stored.load(path + ".import") == OK and stored.has_section("params"):
		for key in stored.get_section_keys("params"):
			options[key] = stored.get_value("params", key)
	return options
