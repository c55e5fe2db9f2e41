class_name JumpLayer
extends Node2D
## Brief arcs, where a chain or a status has gone from one place to another.

const MOST: int = 6
const SECONDS: float = 0.3
## The share of that in which its head gets there. Its tail follows.
const OUTWARD: float = 0.3
const SPACING: float = 2.5
const MOST_DOTS: int = 24
## How high it bows, as a share of its length.
const BOW: float = 0.22


class Jump:
	var dots: PackedVector2Array
	var colour: Color
	var age: float = 0.0


@export var preloader: ArtPreloader

var _jumps: Array[Jump] = []


func _init() -> void:
	material = Outlines.on_grid()


func clear() -> void:
	_jumps.clear()
	queue_redraw()


func add(from: Vector2, to: Vector2, colour: Color) -> void:
	var jump := Jump.new()
	jump.colour = colour
	var length: float = from.distance_to(to)
	var count: int = clampi(roundi(length / SPACING), 2, MOST_DOTS)
	var bow: Vector2 = (to - from).orthogonal() * BOW * (1.0 if to.x > from.x else -1.0)
	for index: int in count + 1:
		var share: float = float(index) / count
		jump.dots.append((from.lerp(to, share) + bow * sin(share * PI)).round() - Vector2.ONE)
	if _jumps.size() >= MOST:
		_jumps.pop_front()
	_jumps.append(jump)


func advance(delta: float) -> void:
	if _jumps.is_empty():
		return
	for jump: Jump in _jumps:
		jump.age += delta
	while not _jumps.is_empty() and _jumps[0].age >= SECONDS:
		_jumps.pop_front()
	queue_redraw()


func _draw() -> void:
	var white: Texture2D = preloader.atlas.white
	for jump: Jump in _jumps:
		var share: float = jump.age / SECONDS
		var head: int = ceili(minf(share / OUTWARD, 1.0) * jump.dots.size())
		var tail: int = floori(pow(share, 3.0) * jump.dots.size())
		for index: int in range(tail, head):
			draw_texture_rect(white, Rect2(jump.dots[index], Vector2(2.0, 2.0)), false, jump.colour)
