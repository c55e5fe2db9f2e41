extends RefCounted
## Writes small Aseprite files: one layer, with each frame filled by its own colour.

const SIZE := Vector2i(3, 2)
const FORWARD := 0
const PING_PONG := 2


static func colour_of(frame: int) -> Color:
	return Color8(10 + frame * 20, 200, 30)


## Each tag is its name, its first and last frame from 0, and its direction.
static func save(path: String, milliseconds: Array, tags: Array = []) -> void:
	var bytes := _words([0xA5E0, milliseconds.size(), SIZE.x, SIZE.y, 32, 1])
	bytes.resize(124)
	for frame in milliseconds.size():
		var chunks := [_cel(frame)]
		if frame == 0:
			chunks = [_words([0x2004, 1, 0, 0, 0, 0, 0, 255, 0]) + _text("ink"), _tags(tags)] + chunks
		var body := _words([0xF1FA, chunks.size(), milliseconds[frame], 0, 0, 0])
		for chunk in chunks:
			body += _block(chunk)
		bytes += _block(body)
	DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	FileAccess.open(path, FileAccess.WRITE).store_buffer(_block(bytes))


static func _cel(frame: int) -> PackedByteArray:
	var image := Image.create_empty(SIZE.x, SIZE.y, false, Image.FORMAT_RGBA8)
	image.fill(colour_of(frame))
	return _words([0x2005, 0, 0, 0, 255, 0, 0, 0, 0, SIZE.x, SIZE.y]) + image.get_data()


static func _tags(tags: Array) -> PackedByteArray:
	var bytes := _words([0x2018, tags.size(), 0, 0, 0, 0])
	for tag in tags:
		bytes += (
			_words([tag[1], tag[2]]) + PackedByteArray([tag[3]]) + _words([0, 0, 0, 0, 0, 0]) + _text(tag[0])
		)
	return bytes


static func _block(body: PackedByteArray) -> PackedByteArray:
	return PackedInt32Array([body.size() + 4]).to_byte_array() + body


static func _text(text: String) -> PackedByteArray:
	return _words([text.length()]) + text.to_ascii_buffer()


static func _words(words: Array) -> PackedByteArray:
	var buffer := StreamPeerBuffer.new()
	for word in words:
		buffer.put_u16(word)
	return buffer.data_array
