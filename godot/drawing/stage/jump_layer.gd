class_name JumpLayer
extends Node2D
## Brief arcs, where a chain or a status has gone from one place to another, or a thing is carried.

const MOST: int = 6
const SECONDS: float = 0.3
const CARRYING_SECONDS: float = 0.8
## The share of that in which its head gets there. Its tail follows.
const OUTWARD: float = 0.3
const CARRYING_OUTWARD: float = 0.7
## Clear of the heads of two who stand side by side.
const CARRYING_LOB: float = 24.0
const SPACING: float = 2.5
const MOST_DOTS: int = 24
## How high it bows, as a share of its length.
const BOW: float = 0.22


class Jump:
	var dots: PackedVector2Array
	var colour: Color
	var age: float = 0.0
	var seconds: float = SECONDS
	## Drawn at its head, if it is not null.
	var cargo: Texture2D


@export var preloader: ArtPreloader

var _jumps: Array[Jump] = []


func _init() -> void:
	material = Outlines.on_grid()


func clear() -> void:
	_jumps.clear()
	queue_redraw()


## `lob` is how many pixels its middle is lifted, besides its bow.
func add(from: Vector2, to: Vector2, colour: Color, lob: float = 0.0) -> void:
	var jump := Jump.new()
	jump.colour = colour
	var length: float = from.distance_to(to) + lob
	var count: int = clampi(roundi(length / SPACING), 2, MOST_DOTS)
	var bow: Vector2 = (to - from).orthogonal() * BOW * (1.0 if to.x > from.x else -1.0)
	bow.y -= lob
	for index: int in count + 1:
		var share: float = float(index) / count
		jump.dots.append((from.lerp(to, share) + bow * sin(share * PI)).round() - Vector2.ONE)
	if _jumps.size() >= MOST:
		# Chains are many, and must not cut short what is carried.
		_jumps.remove_at(maxi(_jumps.find_custom(func(old: Jump) -> bool: return old.cargo == null), 0))
	_jumps.append(jump)


## A slower one, that the eye can follow.
func carry(picture: Texture2D, from: Vector2, to: Vector2, colour: Color) -> void:
	add(from, to, colour, CARRYING_LOB)
	_jumps[-1].seconds = CARRYING_SECONDS
	_jumps[-1].cargo = preloader.atlas.of(picture)


func advance(delta: float) -> void:
	if _jumps.is_empty():
		return
	for index: int in range(_jumps.size() - 1, -1, -1):
		_jumps[index].age += delta
		if _jumps[index].age >= _jumps[index].seconds:
			_jumps.remove_at(index)
	queue_redraw()


func _draw() -> void:
	var white: Texture2D = preloader.atlas.white
	for jump: Jump in _jumps:
		var share: float = jump.age / jump.seconds
		var outward: float = OUTWARD if jump.cargo == null else CARRYING_OUTWARD
		var head: int = ceili(minf(share / outward, 1.0) * jump.dots.size())
		var tail: int = floori(pow(share, 3.0) * jump.dots.size())
		for index: int in range(tail, head):
			draw_texture_rect(white, Rect2(jump.dots[index], Vector2(2.0, 2.0)), false, jump.colour)
		if jump.cargo != null and share < outward:
			draw_texture(jump.cargo, (jump.dots[maxi(head - 1, 0)] - jump.cargo.get_size() / 2.0).round())
