class_name StrokeLayer
extends Node2D
## Blows too large for a sprite. Each is one strip of art, which the shader fits to its area at any size.

const SHADER: Shader = preload("res://drawing/stage/stroke.gdshader")
## Enough for a star of lines and the hero's answer.
const MOST: int = 12
## Two strokes whose origins and tips are closer than this would read as one smear.
const APART: float = 10.0
## The share of its way that a stroke has gone in its first frame.
const FIRST_REACH: float = 0.6
const CONE_FRONTS: int = 3
const BLANK := Color.BLACK  # Not a colour: the shader reads it as nothing to draw.


class Stroke:
	var clip: Clip
	var area: StageView.Area
	var origin: Vector2
	## Where its far edge is, straight ahead.
	var tip: Vector2
	var is_backhand: bool
	var age: float = 0.0

	func frame() -> int:
		return int(age * clip.speed) if clip.speed > 0.0 else clip.timing.frames_by(age)


var _strokes: Array[Stroke] = []
var _bending := ShaderMaterial.new()
## For this many frames more it draws a blank, so that the shader is compiled before the first blow.
var _warming: int = 2


func _init() -> void:
	_bending.shader = SHADER
	material = _bending


func clear() -> void:
	_strokes.clear()
	queue_redraw()


func add(clip: Clip, area: StageView.Area, lift: Vector2, is_backhand: bool = false) -> void:
	var added := Stroke.new()
	added.clip = clip
	added.area = area
	added.is_backhand = is_backhand
	added.origin = (area.origin + lift).round()
	added.tip = added.origin + area.direction * (area.length + area.outer)
	if area.shape == StageView.Shape.RING:
		added.tip = added.origin + Vector2.RIGHT * area.outer
	for index: int in range(_strokes.size() - 1, -1, -1):
		if _coincide(_strokes[index], added):
			_strokes.remove_at(index)
	if _strokes.size() >= MOST:
		_strokes.pop_front()
	_strokes.append(added)
	_bending.set_shader_parameter(
		&"tint", Color.WHITE if Settings.current().flashes else Colours.of.tint_no_flashes
	)
	queue_redraw()


func advance(delta: float) -> void:
	if _warming > 0:
		_warming -= 1
		queue_redraw()
	for index: int in range(_strokes.size() - 1, -1, -1):
		var stroke: Stroke = _strokes[index]
		var shown: int = stroke.frame()
		stroke.age += delta
		if stroke.frame() != shown:
			queue_redraw()
		if stroke.frame() >= stroke.clip.textures.size():
			_strokes.remove_at(index)


func _coincide(one: Stroke, other: Stroke) -> bool:
	return one.origin.distance_to(other.origin) < APART and one.tip.distance_to(other.tip) < APART


func _draw() -> void:
	if _warming > 0:
		draw_rect(get_global_transform_with_canvas().affine_inverse() * get_viewport_rect(), BLANK)
	for stroke: Stroke in _strokes:
		var picture: Texture2D = stroke.clip.textures[stroke.frame()]
		var share: float = stroke.frame() / maxf(stroke.clip.textures.size() - 1.0, 1.0)
		var reach: float = lerpf(1.0, FIRST_REACH, pow(1.0 - share, 4.0))
		var area: StageView.Area = stroke.area
		if area.shape == StageView.Shape.LINE:
			_draw_line(stroke, picture, area.length * reach)
		elif stroke.clip.art.is_swung:
			_draw_swing(stroke, picture, share)
		else:
			_draw_wave(stroke, lerpf(area.inner, area.outer, reach))


## Mirrored when it points left, so that its lit side stays up and a swing comes down.
func _face(stroke: Stroke, turn: float) -> void:
	var way: Vector2 = stroke.area.direction
	var mirror: float = -1.0 if (way.x < 0.0) != stroke.is_backhand else 1.0
	draw_set_transform(stroke.origin, way.angle() + turn * mirror, Vector2(1.0, mirror))


func _draw_line(stroke: Stroke, picture: Texture2D, length: float) -> void:
	var height: float = stroke.clip.size.y
	_face(stroke, 0.0)
	draw_texture_rect(
		picture, Rect2(0.0, -height / 2.0, length, height).grow(1.0), false, Color(length, 0.0, 0.0)
	)


## The blade crosses the area at its full reach, and its trail follows.
func _draw_swing(stroke: Stroke, picture: Texture2D, share: float) -> void:
	var head: float = minf(0.75 + share, 1.0)
	var tail: float = 0.6 * share * share
	var arc: float = deg_to_rad(stroke.area.degrees)
	_face(stroke, arc * ((head + tail) / 2.0 - 0.5))
	_draw_arc(picture, stroke.area.outer, arc * (head - tail) / 2.0, true)


## A cone's front alone would seem to come from nowhere, so older fronts lead back to its origin.
func _draw_wave(stroke: Stroke, radius: float) -> void:
	var pictures: Array[Texture2D] = stroke.clip.textures
	var fronts: int = CONE_FRONTS if stroke.area.shape == StageView.Shape.CONE else 1
	var half_angle: float = deg_to_rad(stroke.area.degrees) / 2.0
	_face(stroke, 0.0)
	for front: int in fronts:
		var frame: int = stroke.frame() + mini(front, 1)
		if frame < pictures.size():
			_draw_arc(pictures[frame], roundf(radius * (1.0 - front / (fronts + 0.5))), half_angle, false)


func _draw_arc(picture: Texture2D, radius: float, half_angle: float, is_swung: bool) -> void:
	var back: float = minf(cos(half_angle), 0.0) * radius
	var side: float = sin(minf(half_angle, PI / 2.0)) * radius
	var bounds := Rect2(back, -side, radius - back, side * 2.0)
	draw_texture_rect(picture, bounds.grow(1.0), false, Color(radius, half_angle, float(is_swung)))
