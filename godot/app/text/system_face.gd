class_name SystemFace
extends RefCounted
## The system's font for a language that our faces do not draw.

## The system's choice for a text can be a file that the engine cannot read, as on recent Apple systems.
## These are tried after it.
const FAMILIES: Array[String] = ["PingFang SC", "Hiragino Sans GB", "Heiti SC", "Noto Sans CJK SC"]
## A collection has a face for each region, as some characters differ. This ends the name of the right one.
const REGIONS: Dictionary[String, String] = {"zh_CN": " SC"}
## Android files its fonts under these tags.
const SCRIPTS: Dictionary[String, String] = {"zh_CN": "Hans"}
const REGULAR := 400

## Stands in for the system's list of font files. It takes a locale and a text.
static var files_for := _system_files

var _data: PackedByteArray
var _index: int


## The first font that draws every letter of the sample, or null.
static func find(locale: String, sample: String) -> SystemFace:
	var paths: PackedStringArray = files_for.call(locale, sample)
	for path in paths:
		var face := SystemFace.new()
		face._data = FileAccess.get_file_as_bytes(path) if FileAccess.file_exists(path) else PackedByteArray()
		face._index = _best_index(face._data, REGIONS.get(locale, ""), sample) if face._data else -1
		if face._index >= 0:
			return face
	return null


## A font of its own, which shares the file's bytes.
func font() -> FontFile:
	return _open(_data, _index)


static func _system_files(locale: String, sample: String) -> PackedStringArray:
	var script: String = SCRIPTS.get(locale, "")
	var paths := OS.get_system_font_path_for_text("sans-serif", sample, locale, script)
	for family in FAMILIES:
		var path := OS.get_system_font_path(family)
		if not path.is_empty() and path not in paths:
			paths.append(path)
	return paths


static func _open(data: PackedByteArray, index: int) -> FontFile:
	var file := FontFile.new()
	file.data = data
	file.set_face_index(0, index)
	# A variable font may start at its thinnest.
	var weight := TextServerManager.get_primary_interface().name_to_tag("weight")
	if weight in file.get_supported_variation_list():
		file.set_variation_coordinates(0, {weight: REGULAR})
	return file


static func _best_index(data: PackedByteArray, region: String, sample: String) -> int:
	var best := -1
	var least_amiss := INF
	for index in _open(data, 0).get_face_count():
		var file := _open(data, index)
		var is_of_region := file.get_font_name().ends_with(region)
		var amiss := absi(file.get_font_weight() - REGULAR) + (0 if is_of_region else 1000)
		if amiss < least_amiss and _draws(file, sample):
			best = index
			least_amiss = amiss
	return best


# A font may list a letter whose outline is in a form that the engine cannot read.
static func _draws(file: FontFile, sample: String) -> bool:
	var server := TextServerManager.get_primary_interface()
	for code in sample.to_utf32_buffer().to_int32_array():
		if not file.has_char(code):
			return false
		var glyph := file.get_glyph_index(ThemeFonts.LARGE_SIZE, code, 0)
		if server.font_get_glyph_size(file.get_rids()[0], Vector2i(ThemeFonts.LARGE_SIZE, 0), glyph).x <= 0.0:
			return false
	return true
