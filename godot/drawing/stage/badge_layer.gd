class_name BadgeLayer
extends Node2D
## What is drawn over the figures: health, statuses, marks of rank, and the target's brackets.

const KEY: Texture2D = preload("res://ui/icons/key.png")
const ICON: float = 9.0
const MOST_STATUSES: int = 3
const CORNERS: Array[Vector2] = [Vector2(-1, -1), Vector2(1, -1), Vector2(-1, 1), Vector2(1, 1)]
const LOW_ALLY: float = 0.5
const LOCK_SECONDS: float = 0.12

@export var figures: FigureLayer
@export var preloader: ArtPreloader

var _time: float = 0.0
var _target: int = -1
var _locked_at: float = 0.0

@onready var _white: Texture2D = preloader.atlas.white


func advance(delta: float) -> void:
	_time += delta
	if figures.target != _target:
		_target = figures.target
		_locked_at = _time
	queue_redraw()


func _draw() -> void:
	var sprites: Array[FigureSprite] = figures.living()
	for sprite: FigureSprite in sprites:
		if _has_bar(sprite):
			_draw_bar(sprite)
		if sprite.has_stars:
			_draw_stars(sprite)
	for sprite: FigureSprite in sprites:
		_draw_icons(sprite)
	var target: FigureSprite = figures.find(_target)
	if target in sprites:
		_draw_brackets(target)
	for sprite: FigureSprite in sprites:
		if sprite.shown.doing == StageView.Doing.ASLEEP and not sprite.shown.is_boss:
			var rise: float = floorf(fmod(_time * 0.6 + sprite.shown.uid * 0.37, 1.0) * 5.0)
			_draw_sign(sprite.crown() + Vector2(3.0, 1.0 - rise), "z", Palette.ASH)
		elif sprite.alarm > 0.0:
			_draw_sign(sprite.crown() + Vector2(-2.0, -2.0 - floorf(sprite.alarm * 4.0)), "!", Palette.BRIGHT)


## The boss's health is on the HUD. An ally's is shown only once it is low, or bars would bury the fight.
func _has_bar(sprite: FigureSprite) -> bool:
	if sprite.is_friend() and not sprite.is_hero:
		return sprite.health_share() < LOW_ALLY
	return (
		not sprite.shown.is_boss
		and (sprite.shown.health < sprite.shown.full_health or sprite.shown.shield > 0)
	)


func _draw_bar(sprite: FigureSprite) -> void:
	var width: float = clampf(snappedf(sprite.body.size.x * 0.75, 2.0), 10.0, 22.0)
	var corner: Vector2 = sprite.crown() + Vector2(-width / 2.0, -6.0)
	var colour: Color = Palette.BLOOD
	if sprite.is_friend():
		colour = Palette.LEAF if sprite.is_hero else Palette.FRIEND
	_fill(Rect2(corner, Vector2(width, 2.0)).grow(1.0), Palette.INK)
	_fill(Rect2(corner, Vector2(width, 2.0)), Palette.SLATE)
	_fill(Rect2(corner, Vector2(ceilf(width * sprite.trailing_health), 2.0)), Palette.BONE)
	var filled: float = ceilf(width * sprite.health_share())
	_fill(Rect2(corner, Vector2(filled, 2.0)), colour)
	_fill(Rect2(corner, Vector2(filled, 1.0)), Palette.FLAME if colour == Palette.BLOOD else Palette.SAP)
	if sprite.shown.shield > 0:
		var share: float = minf(float(sprite.shown.shield) / sprite.shown.full_health, 1.0)
		var shield := Rect2(corner + Vector2(0.0, -2.0), Vector2(maxf(ceilf(width * share), 2.0), 1.0))
		_fill(shield.grow(1.0), Palette.INK)
		_fill(shield, Palette.FROST)


func _draw_brackets(sprite: FigureSprite) -> void:
	var slack: float = roundf(maxf(1.0 - (_time - _locked_at) / LOCK_SECONDS, 0.0) * 5.0)
	var half: Vector2 = (sprite.body.size / 2.0).ceil() + Vector2.ONE * (3.0 + slack)
	var middle: Vector2 = sprite.position + Vector2(0.0, roundf(sprite.body.get_center().y))
	var arm_size := Vector2(8.0 if sprite.shown.is_boss else 5.0, 2.0)
	for outline: float in [1.0, 0.0]:
		for corner: Vector2 in CORNERS:
			for arm: Vector2 in [arm_size, Vector2(arm_size.y, arm_size.x)]:
				var stroke: Rect2 = Rect2(middle + half * corner, -arm * corner).abs()
				_fill(stroke.grow(outline), Palette.INK if outline > 0.0 else Palette.BRIGHT)


func _draw_stars(sprite: FigureSprite) -> void:
	for index: int in 3:
		var orbit: Vector2 = (Vector2.from_angle(_time * 5.0 + index * TAU / 3.0) * Vector2(7.0, 2.0)).round()
		_fill(Rect2(sprite.crown() + orbit + Vector2(-1.0, 0.0), Vector2(3.0, 1.0)), Palette.BRIGHT)
		_fill(Rect2(sprite.crown() + orbit + Vector2(0.0, -1.0), Vector2(1.0, 3.0)), Palette.BRIGHT)


func _draw_icons(sprite: FigureSprite) -> void:
	if sprite.shown.elite == "" and sprite.shown.statuses.is_empty() and not sprite.shown.has_key:
		return
	var icons: Array[Texture2D] = []
	if sprite.shown.elite != "":
		icons.append(preloader.icon("elite", sprite.shown.elite))
	for status: String in sprite.shown.statuses.slice(0, MOST_STATUSES):
		icons.append(preloader.icon("status", status))
	var top: Vector2 = sprite.crown() + Vector2(0.0, -8.0 if _has_bar(sprite) else -3.0)
	if not icons.is_empty():
		top.y -= ICON
	for index: int in icons.size():
		draw_texture(icons[index], top + Vector2(floorf((index - icons.size() / 2.0) * ICON), 0.0))
	if sprite.shown.has_key and not sprite.shown.is_boss:
		draw_texture(preloader.atlas.of(KEY), top + Vector2(-8.0, roundf(sin(_time * 3.0)) - 16.0))


func _draw_sign(at: Vector2, sign_text: String, colour: Color) -> void:
	draw_string(
		FloatingText.FONT, at, sign_text, HORIZONTAL_ALIGNMENT_LEFT, -1.0, FloatingText.FONT_SIZE, colour
	)


func _fill(rect: Rect2, colour: Color) -> void:
	draw_texture_rect(_white, rect, false, colour)
