class_name ShadowLayer
extends Node2D
## What lies under the figures: their shadows, and rings for the hero and allies.

@export var figures: FigureLayer
@export var atlas: Atlas

var _ovals: Dictionary[Vector2i, Texture2D] = {}


func _draw() -> void:
	var friends: Array[FigureSprite] = []
	for sprite: FigureSprite in figures.sprites.values():
		if not sprite.is_dead:
			_draw_oval(
				sprite.position,
				int(sprite.shown.radius) + 2,
				false,
				Color(Colours.of.shadow, 0.5 * sprite.ink.a)
			)
			if sprite.is_friend() and not sprite.is_leaving:
				friends.append(sprite)
	for sprite: FigureSprite in friends:
		_draw_oval(
			sprite.position,
			9 if sprite.is_hero else 7,
			true,
			Colours.of.hero if sprite.is_hero else Colours.of.friend
		)


func _draw_oval(at: Vector2, radius: int, hollow: bool, colour: Color) -> void:
	var key := Vector2i(radius, int(hollow))
	if not _ovals.has(key):
		_ovals[key] = atlas.of(_make_oval(Vector2(radius, ceilf(radius * 0.45)), hollow))
	draw_texture(_ovals[key], at - _ovals[key].get_size() / 2.0, colour)


func _make_oval(half: Vector2, hollow: bool) -> Texture2D:
	var image := Image.create_empty(int(half.x) * 2, int(half.y) * 2, false, Image.FORMAT_RGBA8)
	for y: int in image.get_height():
		for x: int in image.get_width():
			var from_middle: Vector2 = Vector2(x + 0.5, y + 0.5) - half
			var in_hole: bool = hollow and (from_middle / (half - Vector2(1.3, 1.0))).length() <= 1.0
			if (from_middle / half).length() <= 1.0 and not in_hole:
				image.set_pixel(x, y, Color.WHITE)
	return ImageTexture.create_from_image(image)
