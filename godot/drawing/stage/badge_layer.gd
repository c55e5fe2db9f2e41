class_name BadgeLayer
extends Node2D
## What is drawn over the figures: health, statuses, marks of rank, and the marks of the target.
## A figure's bar and icons make one tag. In a crowd the tags that matter least are left out.

const KEY: Texture2D = preload("res://ui/icons/key.png")
const WAX: Texture2D = preload("res://ui/icons/wax.png")
const GROWTH: Texture2D = preload("res://ui/icons/up.png")
## The size of a status's or an elite's icon.
const ICON: int = 13
## With its outline.
const BAR_HEIGHT: float = 4.0
const SHIELD_HEIGHT: float = 2.0
## Besides the tags that are always shown.
const MOST_LESSER_TAGS: int = 4
## A room that wakes at once needs no mark on every head.
const MOST_ALARMS: int = 2
## The shares of health below which a friend and a lesser foe have a bar.
const LOW_FRIEND: float = 0.5
const WOUNDED_FOE: float = 0.85
## Tags are chosen no more often than this, or they would flicker in a moving crowd.
const CHOOSING_SECONDS: float = 0.15


class Tag:
	var uid: int
	## 0 for no bar.
	var bar_width: float
	var icons: Array[Texture2D] = []
	## The count beside the icons, or "".
	var stacks: String
	var stacks_width: float
	## From the figure's feet.
	var room: Rect2


@export var figures: FigureLayer
@export var preloader: ArtPreloader

var _time: float = 0.0
var _target: int = -1
var _chosen_at: float = -INF
var _tags: Array[Tag] = []

@onready var marks := TargetMarks.new(figures, preloader.atlas.white)
@onready var _white: Texture2D = preloader.atlas.white


func clear() -> void:
	_tags.clear()
	_chosen_at = -INF


func advance(delta: float) -> void:
	_time += delta
	marks.advance(delta)
	if _time - _chosen_at >= CHOOSING_SECONDS or figures.target != _target:
		_target = figures.target
		_chosen_at = _time
		_choose_tags()
	queue_redraw()


## Where the bodies and their tags are.
func taken() -> Array[Rect2]:
	var rects: Array[Rect2] = []
	for sprite: FigureSprite in figures.living():
		rects.append(Rect2(sprite.position + sprite.body.position, sprite.body.size))
	for tag: Tag in _tags:
		var sprite: FigureSprite = figures.find(tag.uid)
		if sprite != null and not sprite.is_dead:
			rects.append(Rect2(sprite.position + tag.room.position, tag.room.size))
	if marks.boost_room().has_area():
		rects.append(marks.boost_room())
	return rects


func _choose_tags() -> void:
	_tags.clear()
	marks.place_boost(figures.living())
	var rects: Array[Rect2] = taken()
	var lesser: Array[FigureSprite] = []
	for sprite: FigureSprite in figures.living():
		if _matters(sprite):
			_add_tag(sprite, rects)
		elif sprite.shown.veteran != "":
			# On a high rung every foe is one, so their rims must do for those that find no room.
			lesser.push_front(sprite)
		elif _has_bar(sprite) or not sprite.statuses.is_empty() or sprite.shown.growth > 0:
			lesser.append(sprite)
	var most: int = _tags.size() + MOST_LESSER_TAGS
	for sprite: FigureSprite in lesser:
		if _tags.size() < most:
			_add_tag(sprite, rects)


func _matters(sprite: FigureSprite) -> bool:
	var figure: StageView.Figure = sprite.shown
	return (
		sprite.is_hero
		or figure.uid == _target
		or figure.uid == figures.chosen
		or figure.elite != ""
		or figure.has_key
		or figure.stolen > 0
	)


## Over the head if that is free. One that matters may go under the feet, or else shrinks to its bar and rank.
func _add_tag(sprite: FigureSprite, rects: Array[Rect2], tells_status: bool = true) -> void:
	var tag := Tag.new()
	tag.uid = sprite.shown.uid
	tag.icons = _icons_of(sprite, tells_status)
	var size := Vector2.ZERO
	for icon: Texture2D in tag.icons:
		size = Vector2(size.x + icon.get_width(), maxf(size.y, icon.get_height()))
	var count: int = _count_of(sprite, tells_status)
	if count > 0:
		tag.stacks = str(count)
		tag.stacks_width = (
			FloatingText
			. FONT
			. get_string_size(tag.stacks, HORIZONTAL_ALIGNMENT_LEFT, -1.0, FloatingText.FONT_SIZE)
			. x
		)
		size.x += tag.stacks_width
	if _has_bar(sprite):
		tag.bar_width = clampf(snappedf(sprite.body.size.x * 0.75, 2.0), 10.0, 22.0)
		size.x = maxf(size.x, tag.bar_width + 2.0)
		size.y += BAR_HEIGHT + (SHIELD_HEIGHT if sprite.shown.shield > 0 else 0.0)
	if size == Vector2.ZERO:
		return
	tag.room = Rect2(Vector2(-floorf(size.x / 2.0), sprite.body.position.y - 2.0 - size.y), size)
	if not _is_free(sprite, tag.room, rects):
		if not _matters(sprite):
			return
		var under := Rect2(Vector2(tag.room.position.x, sprite.body.end.y + 2.0), size)
		if _is_free(sprite, under, rects):
			tag.room = under
		elif tells_status:
			_add_tag(sprite, rects, false)
			return
	_tags.append(tag)
	rects.append(Rect2(sprite.position + tag.room.position, size))


func _is_free(sprite: FigureSprite, room: Rect2, rects: Array[Rect2]) -> bool:
	# A body's box has empty corners, so touching one hides nothing.
	var inner: Rect2 = Rect2(sprite.position + room.position, room.size).grow(-1.0)
	return not rects.any(inner.intersects)


## The boss's health is on the HUD, and so is the hero's, which is repeated here only when it is low.
func _has_bar(sprite: FigureSprite) -> bool:
	if sprite.shown.is_boss:
		return false
	if sprite.shown.shield > 0:
		return true
	if sprite.is_friend():
		return sprite.health_share() < LOW_FRIEND
	return sprite.health_share() < (1.0 if _matters(sprite) else WOUNDED_FOE)


## What is written after the icons: the seconds of wax that it holds, or else its growth, or else its stacks.
func _count_of(sprite: FigureSprite, tells_status: bool) -> int:
	if sprite.shown.stolen > 0:
		return sprite.shown.stolen
	if not tells_status or sprite.is_friend():
		return 0
	return sprite.shown.growth if sprite.shown.growth > 0 else sprite.shown.stacks


## What is counted, if anything is. So the statuses that stack, if they have; or else one at the most.
## Motes and stars tell of one already, so only the target repeats those. The hero's are on the HUD.
func _icons_of(sprite: FigureSprite, tells_status: bool) -> Array[Texture2D]:
	var icons: Array[Texture2D] = []
	if sprite.is_friend():
		return icons
	if sprite.shown.has_key and not sprite.shown.is_boss:
		icons.append(preloader.atlas.of(KEY))
	if sprite.shown.elite != "":
		icons.append(preloader.icon("elite", sprite.shown.elite))
	if sprite.shown.veteran != "":
		icons.append(preloader.icon("elite", "veteran"))
	if sprite.shown.stolen > 0 or (tells_status and sprite.shown.growth > 0):
		icons.append(preloader.atlas.of(WAX if sprite.shown.stolen > 0 else GROWTH))
		return icons
	if tells_status and sprite.shown.stacks > 0:
		for status: String in sprite.shown.statuses:
			if preloader.statuses[status].is_counted:
				icons.append(preloader.icon("status", status))
		return icons
	var told: String = ""
	for status: String in sprite.shown.statuses:
		var look: StatusLook = preloader.statuses[status]
		if not look.has_stars and look.motes.a == 0.0:
			told = status
			break
		if told.is_empty() and sprite.shown.uid == _target:
			told = status
	if tells_status and not told.is_empty():
		icons.append(preloader.icon("status", told))
	return icons


func _draw() -> void:
	var sprites: Array[FigureSprite] = figures.living()
	marks.draw_shapes(self)
	for sprite: FigureSprite in sprites:
		if sprite.has_stars:
			_draw_stars(sprite)
	for tag: Tag in _tags:
		var sprite: FigureSprite = figures.find(tag.uid)
		if sprite != null and not sprite.is_dead:
			_draw_tag(sprite, tag)
	# All text comes after all pictures, so that each is one draw call.
	marks.draw_boost(self)
	for tag: Tag in _tags:
		var sprite: FigureSprite = figures.find(tag.uid)
		if sprite != null and not sprite.is_dead and not tag.stacks.is_empty():
			_draw_stacks(sprite, tag)
	var alarms: int = 0
	for sprite: FigureSprite in sprites:
		if sprite.shown.doing == StageView.Doing.ASLEEP and not sprite.shown.is_boss:
			var rise: float = floorf(fmod(_time * 0.6 + sprite.shown.uid * 0.37, 1.0) * 5.0)
			_draw_sign(sprite.crown() + Vector2(3.0, 1.0 - rise), "z", Colours.of.muted)
		elif sprite.alarm > 0.0 and alarms < MOST_ALARMS:
			alarms += 1
			_draw_sign(
				sprite.crown() + Vector2(-2.0, -2.0 - floorf(sprite.alarm * 4.0)), "!", Colours.of.alert
			)


## The bar is next to the body, and the icons beyond it.
func _draw_tag(sprite: FigureSprite, tag: Tag) -> void:
	var is_under: bool = tag.room.position.y > 0.0
	if tag.bar_width > 0.0:
		var shield: float = SHIELD_HEIGHT if sprite.shown.shield > 0 else 0.0
		var top: float = tag.room.position.y + shield if is_under else tag.room.end.y - BAR_HEIGHT
		_draw_bar(sprite, sprite.position + Vector2(-tag.bar_width / 2.0, top + 1.0), tag.bar_width)
	var left: float = -_row_width(tag) / 2.0
	for icon: Texture2D in tag.icons:
		var top: float = tag.room.end.y - icon.get_height() if is_under else tag.room.position.y
		draw_texture(icon, sprite.position + Vector2(ceilf(left), top))
		left += icon.get_width()


func _row_width(tag: Tag) -> float:
	var width: float = tag.stacks_width
	for icon: Texture2D in tag.icons:
		width += icon.get_width()
	return width


func _draw_stacks(sprite: FigureSprite, tag: Tag) -> void:
	var foot: float = tag.room.end.y if tag.room.position.y > 0.0 else tag.room.position.y + ICON
	var left: float = ceilf(_row_width(tag) / 2.0 - tag.stacks_width)
	_draw_sign(sprite.position + Vector2(left, foot - 2.0), tag.stacks, Colours.of.text_strong)


func _draw_bar(sprite: FigureSprite, corner: Vector2, width: float) -> void:
	var colour: Color = Colours.of.health_foe
	if sprite.is_friend():
		colour = Colours.of.health_hero if sprite.is_hero else Colours.of.friend
	_fill(Rect2(corner, Vector2(width, 2.0)).grow(1.0), Colours.of.outline)
	_fill(Rect2(corner, Vector2(width, 2.0)), Colours.of.trough)
	_fill(Rect2(corner, Vector2(ceilf(width * sprite.trailing_health), 2.0)), Colours.of.health_lost)
	var filled: float = ceilf(width * sprite.health_share())
	_fill(Rect2(corner, Vector2(filled, 2.0)), colour)
	var shine: Color = Colours.of.health_friend_shine if sprite.is_friend() else Colours.of.health_foe_shine
	_fill(Rect2(corner, Vector2(filled, 1.0)), shine)
	if sprite.shown.shield > 0:
		var share: float = minf(float(sprite.shown.shield) / sprite.shown.full_health, 1.0)
		var shield := Rect2(
			corner - Vector2(0.0, SHIELD_HEIGHT), Vector2(maxf(ceilf(width * share), 2.0), 1.0)
		)
		_fill(shield.grow(1.0), Colours.of.outline)
		_fill(shield, Colours.of.guard)


func _draw_stars(sprite: FigureSprite) -> void:
	for index: int in 3:
		var orbit: Vector2 = (Vector2.from_angle(_time * 5.0 + index * TAU / 3.0) * Vector2(7.0, 2.0)).round()
		_fill(Rect2(sprite.crown() + orbit + Vector2(-1.0, 0.0), Vector2(3.0, 1.0)), Colours.of.alert)
		_fill(Rect2(sprite.crown() + orbit + Vector2(0.0, -1.0), Vector2(1.0, 3.0)), Colours.of.alert)


func _draw_sign(at: Vector2, sign_text: String, colour: Color) -> void:
	draw_string(
		FloatingText.FONT, at, sign_text, HORIZONTAL_ALIGNMENT_LEFT, -1.0, FloatingText.FONT_SIZE, colour
	)


func _fill(rect: Rect2, colour: Color) -> void:
	draw_texture_rect(_white, rect, false, colour)
