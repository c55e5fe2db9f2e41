@tool
extends RefCounted
## Reads a plain sheet: the text file `ID.sheet`, which cuts up `ID.png`. It needs no library.

const CutSheet := preload("cut_sheet.gd")
const MOST_BYTES: int = 65536
const MOST_FRAME_SIDE: int = 512
const MOST_SHEET_SIDE: int = 4096
const MOST_FRAMES: int = 1024
const MOST_CLIPS: int = 256
const MOST_MILLISECONDS: float = 65535.0
const SIZE_EXAMPLE: String = "`size 32x24`"

var _cut := CutSheet.new()
## Each run of these becomes one space before the other patterns see a line.
var _blanks := RegEx.create_from_string(r"[\h:=]+")
var _size_line := RegEx.create_from_string(r"^size (\d{1,6}) ?[x× ] ?(\d{1,6})$")
var _clip_line := RegEx.create_from_string(r"^([a-z]\w*+(?:[ -][a-z]\w*+)*+) ([^@]++)@([^@]++)$")
var _range := RegEx.create_from_string(r"^(\d{1,6})(?:-(\d{1,6}))?$")
var _word := RegEx.create_from_string(r"[^ ,]+")
var _dash := RegEx.create_from_string(r" ?[-–] ?")
var _decimal_comma := RegEx.create_from_string(r"\d+,\d{1,2}(?!\d)")


static func read(path: String) -> CutSheet:
	return new()._read(path)


## The same, for a file's bytes and a picture that are already at hand.
static func cut_up(picture: Texture2D, bytes: PackedByteArray) -> CutSheet:
	return new()._cut_up(picture, bytes)


func _read(path: String) -> CutSheet:
	var file := FileAccess.open(path, FileAccess.READ)
	if file == null:
		_cut.fault = "it cannot be opened (%s)" % error_string(FileAccess.get_open_error())
		return _cut
	_cut.fault = _take_picture(path.get_basename() + ".png")
	if not _cut.fault.is_empty():
		return _cut
	# One byte past the limit is enough to be refused.
	return _cut_up(_cut.picture, file.get_buffer(mini(file.get_length(), MOST_BYTES + 1)))


func _cut_up(picture: Texture2D, bytes: PackedByteArray) -> CutSheet:
	_cut.picture = picture
	var size := Vector2i(picture.get_size())
	if maxi(size.x, size.y) > MOST_SHEET_SIDE:
		_cut.fault = (
			"the picture is %dx%d, and the most is %d pixels each way" % [size.x, size.y, MOST_SHEET_SIDE]
		)
	else:
		_cut.fault = _take_bytes(bytes)
	return _cut


## Windows editors save UTF-16 as "Unicode". Both decoders drop a byte-order mark.
func _take_bytes(bytes: PackedByteArray) -> String:
	if bytes.size() > MOST_BYTES:
		return "it has more than %d bytes" % MOST_BYTES
	if bytes.slice(0, 2).hex_encode() in ["fffe", "feff"]:
		return _take_lines(bytes.get_string_from_utf16())
	if bytes.has(0) or bytes.slice(0, 5) == r"{\rtf".to_ascii_buffer():
		return "it is not plain text. Save it as UTF-8"
	return _take_lines(bytes.get_string_from_utf8())


func _take_picture(path: String) -> String:
	if not FileAccess.file_exists(path):
		return "there is no %s beside it" % path.get_file()
	# The editor may still hold the picture as it was before this import.
	if ResourceLoader.exists(path, "Texture2D"):
		_cut.picture = ResourceLoader.load(path, "Texture2D", ResourceLoader.CACHE_MODE_REPLACE)
	return "%s could not be imported as a picture" % path.get_file() if _cut.picture == null else ""


func _take_lines(text: String) -> String:
	var lines: PackedStringArray = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
	for index: int in lines.size():
		var line: String = _blanks.sub(lines[index].get_slice("#", 0), " ", true).strip_edges().to_lower()
		if line.is_empty():
			continue
		var fault: String = _take_size(line) if _cut.frame_size == Vector2i.ZERO else _take_clip(line)
		if not fault.is_empty():
			return "line %d: %s" % [index + 1, fault]
	if _cut.clips.is_empty():
		return "it names no clip. Write %s, then lines such as `idle 1-4 @ 100`" % SIZE_EXAMPLE
	return ""


func _take_size(line: String) -> String:
	var found: RegExMatch = _size_line.search(line)
	if found == null:
		return "the size of a frame comes first, such as " + SIZE_EXAMPLE
	var size := Vector2i(int(found.get_string(1)), int(found.get_string(2)))
	if mini(size.x, size.y) < 1 or maxi(size.x, size.y) > MOST_FRAME_SIDE:
		return "a frame is 1 to %d pixels each way, not %dx%d" % [MOST_FRAME_SIDE, size.x, size.y]
	var whole := Vector2i(_cut.picture.get_size())
	if whole % size != Vector2i.ZERO:
		return "the picture is %dx%d, which frames of %dx%d do not fit" % [whole.x, whole.y, size.x, size.y]
	_cut.frame_size = size
	return ""


func _take_clip(line: String) -> String:
	if _size_line.search(line) != null:
		return "the size is given twice"
	var found: RegExMatch = _clip_line.search(line)
	if found == null:
		return "a clip is a name, frames, `@` and milliseconds, such as `idle 1-4 @ 100`"
	var clip: String = found.get_string(1).replace(" ", "_").replace("-", "_")
	if _cut.clips.has(clip):
		return "`%s` is named twice" % clip
	if _cut.clips.size() == MOST_CLIPS:
		return "there are more than %d clips" % MOST_CLIPS
	var unclear: RegExMatch = _decimal_comma.search(found.get_string(3))
	if unclear != null:
		return "`%s` may be one time or two. Write a point, or a space" % unclear.get_string()
	var run := CutSheet.Run.new()
	_cut.clips[clip] = run
	var fault: String = _take_frames(run, _words_of(_dash.sub(found.get_string(2), "-", true)))
	if fault.is_empty():
		fault = _take_times(run, _words_of(found.get_string(3).replace("ms", " ")))
	return fault


func _take_frames(run: CutSheet.Run, words: PackedStringArray) -> String:
	var count: int = _cut.grid().x * _cut.grid().y
	for word: String in words:
		var found: RegExMatch = _range.search(word)
		if found == null:
			return "`%s` is neither a frame, such as `3`, nor a range, such as `1-4`" % word
		var first := int(found.get_string(1))
		var last: int = first if found.get_string(2).is_empty() else int(found.get_string(2))
		for frame: int in [first, last]:
			if frame < 1 or frame > count:
				return "there is no frame %d: the picture has frames 1 to %d" % [frame, count]
		if run.cells.size() + absi(last - first) >= MOST_FRAMES:
			return "the clip has more than %d frames" % MOST_FRAMES
		var step: int = -1 if last < first else 1
		run.cells.append_array(PackedInt32Array(range(first - 1, last - 1 + step, step)))
	return "the clip has no frames" if run.cells.is_empty() else ""


func _take_times(run: CutSheet.Run, words: PackedStringArray) -> String:
	for word: String in words:
		if not word.is_valid_float() or float(word) < 1.0 or float(word) > MOST_MILLISECONDS:
			return "`%s` is not a number of milliseconds from 1 to %d" % [word, MOST_MILLISECONDS]
		run.milliseconds.append(float(word))
	if words.size() == 1:
		run.milliseconds.resize(run.cells.size())
		run.milliseconds.fill(float(words[0]))
	elif words.size() != run.cells.size():
		return "%d frames have %d times. Give one for all, or one for each" % [run.cells.size(), words.size()]
	return ""


func _words_of(text: String) -> PackedStringArray:
	var words := PackedStringArray()
	for found: RegExMatch in _word.search_all(text):
		words.append(found.get_string())
	return words
