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
var _size_line := RegEx.create_from_string(r"^size[\s:]+(\d{1,6})\s*[x×\s]\s*(\d{1,6})$")
var _clip_line := RegEx.create_from_string(r"^([a-z][a-z0-9_]*)[\s:]+([^@]+)@([^@]+)$")
var _range := RegEx.create_from_string(r"^(\d{1,6})(?:-(\d{1,6}))?$")
var _word := RegEx.create_from_string(r"[^\s,]+")
var _dash := RegEx.create_from_string(r"\s*+[-–]\s*")


static func read(path: String) -> CutSheet:
	return new()._read(path)


func _read(path: String) -> CutSheet:
	if FileAccess.get_size(path) > MOST_BYTES:
		_cut.fault = "it has more than %d bytes" % MOST_BYTES
		return _cut
	_cut.fault = _take_picture(path.get_basename() + ".png")
	if _cut.fault.is_empty():
		_cut.fault = _take_lines(_text_of(FileAccess.get_file_as_bytes(path)))
	return _cut


## Windows editors save UTF-16 as "Unicode". Both decoders drop a byte-order mark.
func _text_of(bytes: PackedByteArray) -> String:
	var is_utf16: bool = bytes.slice(0, 2).hex_encode() in ["fffe", "feff"]
	return bytes.get_string_from_utf16() if is_utf16 else bytes.get_string_from_utf8()


func _take_picture(path: String) -> String:
	if not FileAccess.file_exists(path):
		return "there is no %s beside it" % path.get_file()
	# The editor may still hold the picture as it was before this import.
	if ResourceLoader.exists(path, "Texture2D"):
		_cut.picture = ResourceLoader.load(path, "Texture2D", ResourceLoader.CACHE_MODE_REPLACE)
	if _cut.picture == null:
		return "%s has not been imported as a texture" % path.get_file()
	var size := Vector2i(_cut.picture.get_size())
	if maxi(size.x, size.y) > MOST_SHEET_SIDE:
		return "the picture is %dx%d, and the most is %d pixels each way" % [size.x, size.y, MOST_SHEET_SIDE]
	return ""


func _take_lines(text: String) -> String:
	var lines: PackedStringArray = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
	for index: int in lines.size():
		var line: String = lines[index].get_slice("#", 0).strip_edges().to_lower()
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
	var clip: String = found.get_string(1)
	if _cut.clips.has(clip):
		return "`%s` is named twice" % clip
	if _cut.clips.size() == MOST_CLIPS:
		return "there are more than %d clips" % MOST_CLIPS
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
