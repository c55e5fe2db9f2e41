extends RefCounted
## How loud a picture is, over its opaque pixels. Every measure runs from 0 to 1.

const LUMA := Vector3(0.3, 0.55, 0.15)
const HIGHLIGHT_SHARE := 0.05

## The mean step in brightness between neighbouring pixels.
var contrast := 0.0
## The mean gap between a pixel's strongest and weakest channel. Unlike saturation, it is low in the dark.
var chroma := 0.0
## The brightness that the brightest pixels reach.
var highlight := 0.0
var brightness := 0.0
var mean := Color(0, 0, 0, 0)


func _init(image: Image) -> void:
	var levels: Array[float] = []
	var pairs := 0
	for y in image.get_height():
		for x in image.get_width():
			var colour := image.get_pixel(x, y)
			if colour.a < 1.0:
				continue
			levels.append(_luma(colour))
			mean += colour
			chroma += colour.s * colour.v
			for next: Vector2i in [Vector2i(x - 1, y), Vector2i(x, y - 1)]:
				if next.x >= 0 and next.y >= 0 and image.get_pixelv(next).a == 1.0:
					contrast += absf(_luma(colour) - _luma(image.get_pixelv(next)))
					pairs += 1
	levels.sort()
	contrast /= pairs
	chroma /= levels.size()
	mean /= levels.size()
	brightness = _luma(mean)
	highlight = levels[int(levels.size() * (1.0 - HIGHLIGHT_SHARE))]


static func _luma(colour: Color) -> float:
	return LUMA.dot(Vector3(colour.r, colour.g, colour.b))
