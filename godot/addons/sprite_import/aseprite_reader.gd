@tool
extends RefCounted
## Reads an Aseprite file, through the development library.

const CutSheet := preload("cut_sheet.gd")
const Kinds := preload("kinds.gd")
## Named as text, so that this script loads with no library.
const NATIVE: StringName = &"NativeAseprite"
const NO_LIBRARY: String = (
	"Aseprite files are read by the Rust library, which is not loaded. "
	+ "Open the project with `cargo xtask edit`, or use a PNG and a .sheet file"
)


static func has_library() -> bool:
	return ClassDB.class_exists(NATIVE)


static func read(path: String) -> CutSheet:
	var cut := CutSheet.new()
	var fields: Dictionary = _fields_of(path)
	if fields.has("fault"):
		cut.fault = fields["fault"]
		return cut
	cut.frame_size = fields["frame_size"]
	cut.picture = _picture_of(fields["sheet_size"], fields["rgba"])
	for clip: Dictionary in fields["clips"]:
		var run := CutSheet.Run.new()
		run.cells = clip["frames"]
		# With no next round to bring it home, a ping-pong needs its first frame again.
		if clip["is_ping_pong"] and not Kinds.loops(clip["name"]):
			run.cells.append(run.cells[0])
		for cell: int in run.cells:
			run.milliseconds.append(fields["milliseconds"][cell])
		cut.clips[clip["name"]] = run
	return cut


static func _fields_of(path: String) -> Dictionary:
	if not has_library():
		return {"fault": NO_LIBRARY}
	var file := FileAccess.open(path, FileAccess.READ)
	if file == null:
		return {"fault": "it cannot be opened (%s)" % error_string(FileAccess.get_open_error())}
	# One byte past the limit is enough to be refused.
	var length: int = mini(file.get_length(), ClassDB.class_call_static(NATIVE, &"most_bytes") + 1)
	return ClassDB.class_call_static(NATIVE, &"read", file.get_buffer(length))


static func _picture_of(size: Vector2i, rgba: PackedByteArray) -> Texture2D:
	var picture := PortableCompressedTexture2D.new()
	# Or it would be saved empty.
	picture.keep_compressed_buffer = true
	var image := Image.create_from_data(size.x, size.y, false, Image.FORMAT_RGBA8, rgba)
	picture.create_from_image(image, PortableCompressedTexture2D.COMPRESSION_MODE_LOSSLESS)
	return picture
