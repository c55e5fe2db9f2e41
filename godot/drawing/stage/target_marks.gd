class_name TargetMarks
extends RefCounted
## The brackets round the hero's target, the multiplier beside them, and the arrows at a foe that was chosen.

const CORNERS: Array[Vector2] = [Vector2(-1, -1), Vector2(1, -1), Vector2(-1, 1), Vector2(1, 1)]
const LOCK_SECONDS: float = 0.12
const MARGIN: float = 2.0
## From its tip to its base.
const ARROW: int = 4
const BOOST_HEIGHT: float = 9.0
const MULTIPLIER: String = "×{number}"  # gettext

## Such as "×2.4", or "" if there is nothing to tell.
var boost_text: String = ""

var _figures: FigureLayer
var _white: Texture2D
var _target: int = -1
var _since_lock: float = 0.0
var _boost: int = 0
var _boost_width: float = 0.0
## 1 for the target's right, and -1 for its left.
var _boost_side: float = 1.0
## The strokes of the brackets, from their middle, and the sizes that they were worked out for.
var _arms: Array[Rect2] = []
var _bracketed := Vector3.ZERO


func _init(figures: FigureLayer, white: Texture2D) -> void:
	_figures = figures
	_white = white


## For a percent that is added. It is "" for one that rounds to no change.
static func multiplier(boost: int) -> String:
	var times: float = 1.0 + boost / 100.0
	var number: String = "%.1f" % times if times < 9.95 else "%d" % roundi(times)
	return "" if number == "1.0" else Words.say(MULTIPLIER).format({"number": Words.decimal(number)})


## As `Status.boost`.
func show_boost(boost: int) -> void:
	if boost != _boost:
		_boost = boost
		boost_text = multiplier(boost)
		_boost_width = (
			FloatingText
			. FONT
			. get_string_size(boost_text, HORIZONTAL_ALIGNMENT_LEFT, -1.0, FloatingText.FONT_SIZE)
			. x
		)


func advance(delta: float) -> void:
	_since_lock = _since_lock + delta if _figures.target == _target else 0.0
	_target = _figures.target


## It changes sides only if that covers less, and the hero counts for most.
func place_boost(sprites: Array[FigureSprite]) -> void:
	if not boost_room().has_area():
		return
	var covered: int = _covered(sprites)
	if covered > 0:
		_boost_side = -_boost_side
		if _covered(sprites) >= covered:
			_boost_side = -_boost_side


## Empty if no multiplier is on show.
func boost_room() -> Rect2:
	var target: FigureSprite = null if boost_text.is_empty() else _living(_target)
	if target == null:
		return Rect2()
	var gap: float = _half(target).x + (ARROW + 3.0 if _target == _figures.chosen else 2.0)
	var left: float = gap if _boost_side > 0.0 else -gap - _boost_width
	return Rect2(
		_middle(target) + Vector2(left, -floorf(BOOST_HEIGHT / 2.0)), Vector2(_boost_width, BOOST_HEIGHT)
	)


func draw_shapes(canvas: CanvasItem) -> void:
	var target: FigureSprite = _living(_target)
	if target != null:
		_draw_outlined(canvas, _middle(target), _brackets(target), Colours.of.target)
	var chosen: FigureSprite = _living(_figures.chosen)
	if chosen != null:
		_draw_outlined(canvas, _middle(chosen), _arrows(chosen), Colours.of.highlight)


func draw_boost(canvas: CanvasItem) -> void:
	var room: Rect2 = boost_room()
	if room.has_area():
		var colour: Color = Colours.of.ready if _boost > 0 else Colours.of.muted
		var foot := Vector2(room.position.x, room.end.y - 1.0)
		canvas.draw_string(
			FloatingText.FONT,
			foot,
			boost_text,
			HORIZONTAL_ALIGNMENT_LEFT,
			-1.0,
			FloatingText.FONT_SIZE,
			colour
		)


func _living(uid: int) -> FigureSprite:
	var sprite: FigureSprite = _figures.find(uid)
	return null if sprite == null or sprite.is_dead or sprite.is_leaving else sprite


func _covered(sprites: Array[FigureSprite]) -> int:
	var room: Rect2 = boost_room()
	var covered: int = 0
	for sprite: FigureSprite in sprites:
		if room.intersects(Rect2(sprite.position + sprite.body.position, sprite.body.size)):
			covered += sprites.size() if sprite.is_hero else 1
	return covered


func _middle(sprite: FigureSprite) -> Vector2:
	return sprite.position + Vector2(0.0, roundf(sprite.body.get_center().y))


func _half(sprite: FigureSprite) -> Vector2:
	return (sprite.body.size / 2.0).ceil() + Vector2.ONE * MARGIN


func _brackets(sprite: FigureSprite) -> Array[Rect2]:
	var half: Vector2 = (
		_half(sprite) + Vector2.ONE * roundf(maxf(1.0 - _since_lock / LOCK_SECONDS, 0.0) * 5.0)
	)
	var arm := Vector2(7.0 if sprite.shown.is_boss else 4.0, 1.0)
	var sizes := Vector3(half.x, half.y, arm.x)
	if sizes != _bracketed:
		_bracketed = sizes
		_arms.clear()
		for corner: Vector2 in CORNERS:
			_arms.append(Rect2(half * corner, -arm * corner).abs())
			_arms.append(Rect2(half * corner, -Vector2(arm.y, arm.x) * corner).abs())
	return _arms


## A solid one on each side, pointing in.
func _arrows(sprite: FigureSprite) -> Array[Rect2]:
	var columns: Array[Rect2] = []
	var tip: float = _half(sprite).x
	for step: int in ARROW:
		for left: float in [tip + step, -tip - step - 1.0]:
			columns.append(Rect2(left, -step, 1.0, step * 2.0 + 1.0))
	return columns


func _draw_outlined(canvas: CanvasItem, middle: Vector2, rects: Array[Rect2], colour: Color) -> void:
	for rect: Rect2 in rects:
		canvas.draw_texture_rect(
			_white, Rect2(middle + rect.position, rect.size).grow(1.0), false, Colours.of.outline
		)
	for rect: Rect2 in rects:
		canvas.draw_texture_rect(_white, Rect2(middle + rect.position, rect.size), false, colour)
