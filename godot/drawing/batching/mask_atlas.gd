class_name MaskAtlas
extends RefCounted
## The shapes that the rules trace (see `Game.strike_mask`), kept on one page so that they share draw calls.

## Every mask may have a new place on the page.
signal repacked

const FIRST_PAGE := Vector2i(512, 512)


class PlacedMask:
	extends AtlasTexture
	var image: Image
	## The pixel of the floor at its top left, or for a ring the way there from its middle.
	var corner: Vector2


## Set it before a mask is asked for.
var game: Game

var _page := Image.create_empty(FIRST_PAGE.x, FIRST_PAGE.y, false, Image.FORMAT_RG8)
var _texture := ImageTexture.create_from_image(_page)
var _packer := RectPacker.new(FIRST_PAGE)
var _placed: Array[WeakRef] = []
var _rings: Dictionary[Vector2, PlacedMask] = {}
var _is_stale: bool = false


func of_strike(uid: int) -> PlacedMask:
	return _take(game.strike_mask(uid))


func of_area(area: StageView.Area) -> PlacedMask:
	return _take(game.area_mask(area))


## Traced once, for what need be true only to the nearest pixel.
func ring(inner: float, outer: float) -> PlacedMask:
	var key := Vector2(inner, outer)
	if not _rings.has(key):
		var area := StageView.Area.new()
		area.shape = StageView.Shape.RING
		area.direction = Vector2.RIGHT
		area.inner = inner
		area.outer = outer
		area.degrees = 360
		_rings[key] = of_area(area)
	return _rings[key]


## One that covers nothing.
func blank() -> PlacedMask:
	return _add(Image.create_empty(1, 1, false, Image.FORMAT_RG8), Vector2.ZERO)


func forget_rings() -> void:
	_rings.clear()


## Call it once a frame, after the last mask has been asked for.
func upload() -> void:
	if not _is_stale:
		return
	_is_stale = false
	if Vector2i(_texture.get_size()) == _page.get_size():
		_texture.update(_page)
	else:
		_texture.set_image(_page)
		repacked.emit()


func _take(traced: StageView.Mask) -> PlacedMask:
	if traced == null:
		return blank()
	var image := Image.create_from_data(traced.size.x, traced.size.y, false, Image.FORMAT_RG8, traced.pixels)
	return _add(image, traced.corner)


func _add(image: Image, corner: Vector2) -> PlacedMask:
	var mask := PlacedMask.new()
	mask.atlas = _texture
	mask.image = image
	mask.corner = corner
	_placed.append(weakref(mask))
	if not _place(mask):
		_repack()
	return mask


func _place(mask: PlacedMask) -> bool:
	var size: Vector2i = mask.image.get_size()
	var at: Vector2i = _packer.place(size)
	if at == RectPacker.NO_ROOM:
		return false
	_page.blit_rect(mask.image, Rect2i(Vector2i.ZERO, size), at)
	mask.region = Rect2(at, size)
	_is_stale = true
	return true


## Drops the masks that nothing holds any more, and grows the page if that is not enough.
func _repack() -> void:
	_placed = _placed.filter(func(held: WeakRef) -> bool: return held.get_ref() != null)
	var masks: Array = _placed.map(func(held: WeakRef) -> PlacedMask: return held.get_ref())
	masks.sort_custom(
		func(a: PlacedMask, b: PlacedMask) -> bool: return a.image.get_height() > b.image.get_height()
	)
	_packer = RectPacker.new(_page.get_size())
	while not masks.all(_place):
		var size: Vector2i = _page.get_size()
		size[size.min_axis_index()] *= 2
		_page = Image.create_empty(size.x, size.y, false, Image.FORMAT_RG8)
		_packer = RectPacker.new(size)
	repacked.emit()
