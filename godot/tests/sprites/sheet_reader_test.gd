extends TestCase

const SheetReader := preload("res://addons/sprite_import/sheet_reader.gd")
const CLEAN := "size 8x4\nidle 1-3 @ 100\nmove_up 6-5 1 @ 50 62.5 200\n"
const CLIPS := {"idle": [[0, 1, 2], [100.0, 100.0, 100.0]], "move_up": [[5, 4, 0], [50.0, 62.5, 200.0]]}


func test_clips_are_cut_along_the_rows_with_their_times():
	var cut = _cut(CLEAN.to_utf8_buffer())
	assert_eq(_clips_of(cut), CLIPS)
	assert_eq(cut.region_of(2), Rect2i(16, 0, 8, 4))
	assert_eq(cut.region_of(4), Rect2i(8, 4, 8, 4))


func test_a_sheet_reads_alike_however_it_is_typed():
	for text in [
		CLEAN.replace("\n", "\r\n"),
		CLEAN.replace("\n", "\r"),
		CLEAN.replace(" ", "\t"),
		CLEAN.replace(" ", "\u00a0"),
		CLEAN.replace("_", "-"),
		CLEAN.to_upper().strip_edges(),
		"# Né\n\n  Size: 8 × 4  # px\nIdle: 1, 2, 3 @100ms\nMove Up = 6 – 5, 1@ 50 ms, 62.5 ms, 200 ms \n\n",
	]:
		assert_eq(_clips_of(_cut(text.to_utf8_buffer())), CLIPS, text)


func test_a_sheet_reads_alike_however_it_is_encoded():
	var big_endian := PackedByteArray([0xFE, 0xFF])
	for letter in CLEAN.to_ascii_buffer():
		big_endian.append_array([0, letter])
	for bytes in [
		PackedByteArray([0xEF, 0xBB, 0xBF]) + CLEAN.to_utf8_buffer(),
		PackedByteArray([0xFF, 0xFE]) + CLEAN.to_utf16_buffer(),
		big_endian,
	]:
		assert_eq(_clips_of(_cut(bytes)), CLIPS, bytes.slice(0, 2).hex_encode())
	assert_has(_cut(CLEAN.to_utf16_buffer()).fault, "not plain text")


func test_a_mistake_is_named_with_its_line():
	var causes := {
		"": "it names no clip",
		"{\\rtf1 size 8x4}": "not plain text",
		"idle 1 @ 100": "line 1: the size of a frame comes first",
		"size 0x4": "line 1: a frame is 1 to 512 pixels each way, not 0x4",
		"size 7x4": "line 1: the picture is 24x8, which frames of 7x4 do not fit",
		"size 8x4\r\n\r\nsize 8x4": "line 3: the size is given twice",
		"size 8x4\nidle 1-3": "line 2: a clip is a name, frames, `@` and milliseconds",
		"size 8x4\nidle 1 @ 9\nIDLE 2 @ 9": "line 3: `idle` is named twice",
		"size 8x4\nidle 0-2 @ 9": "there is no frame 0: the picture has frames 1 to 6",
		"size 8x4\nidle 5-7 @ 9": "there is no frame 7",
		"size 8x4\nidle 1..3 @ 9": "`1..3` is neither a frame",
		"size 8x4\nidle , @ 9": "the clip has no frames",
		"size 8x4\nidle 1 @ 0.1": "`0.1` is not a number of milliseconds",
		"size 8x4\nidle 1-2 @ 83,3": "`83,3` may be one time or two",
		"size 8x4\nidle 1 @ 12 fps": "`fps` is not a number of milliseconds",
		"size 8x4\nidle 1-3 @ 9 9": "3 frames have 2 times",
	}
	for text in causes:
		assert_has(_cut(text.to_utf8_buffer()).fault, causes[text])


func test_input_past_a_limit_is_refused_quickly():
	timeout_seconds = 5.0
	var clips := "".join(range(257).map(func(index): return "clip%d 1 @ 9\n" % index))
	var causes := {
		CLEAN + "#".repeat(SheetReader.MOST_BYTES): "more than 65536 bytes",
		"size 513x4": "1 to 512 pixels",
		"size 8x4\n" + clips: "line 258: there are more than 256 clips",
		"size 8x4\nidle " + "1 ".repeat(1025) + "@ 9": "more than 1024 frames",
		"size 8x4\nidle 1 @ 65536": "from 1 to 65535",
		"size 8x4\nidle" + " ".repeat(65000) + "1 @@": "a clip is a name",
	}
	for text in causes:
		assert_has(_cut(text.to_utf8_buffer()).fault, causes[text])
	assert_eq(_cut(("size 8x4\nidle " + "1 ".repeat(1024) + "@ 65535").to_utf8_buffer()).fault, "")
	assert_has(_cut(CLEAN.to_utf8_buffer(), Vector2(4104, 4)).fault, "the most is 4096 pixels")


func test_a_sheet_with_no_picture_names_the_file_that_it_wants():
	var path := data_dir.path_join("pew.sheet")
	assert_has(SheetReader.read(path).fault, "cannot be opened")
	FileAccess.open(path, FileAccess.WRITE).store_string(CLEAN)
	assert_eq(SheetReader.read(path).fault, "there is no pew.png beside it")


func _cut(bytes: PackedByteArray, size := Vector2(24, 8)):
	var picture := PlaceholderTexture2D.new()
	picture.size = size
	return SheetReader.cut_up(picture, bytes)


## Or its fault.
func _clips_of(cut):
	if not cut.fault.is_empty():
		return cut.fault
	var clips := {}
	for clip in cut.clips:
		clips[clip] = [Array(cut.clips[clip].cells), Array(cut.clips[clip].milliseconds)]
	return clips
