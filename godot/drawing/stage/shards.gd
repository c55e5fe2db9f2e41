class_name Shards
extends RefCounted
## A drawing that bursts into pieces, and so uncovers the one that has taken its place.

const SECONDS: float = 0.7
## It hangs together for this long, so that it is seen to be what breaks.
const WHOLE_SECONDS: float = 0.08
const FADE_SECONDS: float = 0.25
const SIDE: int = 8
## Pixels a second, for each pixel from the middle.
const SPREAD: float = 2.6
const LIFT: float = 55.0
const GRAVITY: float = 260.0

var _picture: Texture2D
var _corner: Vector2
var _middle: Vector2
var _is_flipped: bool
var _age: float = 0.0


## The pieces fly from `middle`, in the sprite's own space.
func _init(sprite: InkedSprite, middle: Vector2) -> void:
	_picture = sprite.texture
	_corner = sprite.offset
	_is_flipped = sprite.flip_h
	_middle = middle


## False once they are gone.
func advance(delta: float) -> bool:
	_age += delta
	return _age < SECONDS


## On a figure, whose sheet and material they share.
func draw(canvas: CanvasItem) -> void:
	var whole := Rect2(Vector2.ZERO, _picture.get_size())
	var fade: float = minf((SECONDS - _age) / FADE_SECONDS, 1.0)
	var ink := Color(0.0, 0.0, 0.0, fade)  # Not a colour: the shader reads it as no rim.
	for y: int in range(0, int(whole.size.y), SIDE):
		for x: int in range(0, int(whole.size.x), SIDE):
			var part: Rect2 = Rect2(x, y, SIDE, SIDE).intersection(whole)
			var place := Rect2(_corner + part.position, part.size)
			if _is_flipped:
				place.position.x = _corner.x + whole.size.x - part.end.x
			place.position += _flown(place.get_center(), hash(Vector2i(x, y))).round()
			place.size.x *= -1.0 if _is_flipped else 1.0
			canvas.draw_texture_rect_region(_picture, place, part, ink, false, false)


func _flown(from: Vector2, luck: int) -> Vector2:
	var time: float = maxf(_age - WHOLE_SECONDS, 0.0)
	var velocity: Vector2 = (from - _middle) * SPREAD + Vector2.from_angle(luck % 360) * LIFT / 2.0
	return (velocity + Vector2(0.0, GRAVITY * time / 2.0 - LIFT)) * time
