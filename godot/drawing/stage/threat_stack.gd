class_name ThreatStack
extends Sprite2D
## The threats, laid like cards with the soonest on top, so that many are no thicker than one.
## An edge that is covered shows through in dashes. They are painted off screen, an art pixel to a texel.

const ECHO: Shader = preload("res://drawing/stage/threat_echo.gdshader")
const WARMING_FRAMES: int = 2

## Put it above the figures, so that no boss, crowd or blast hides a threat.
var echo := Sprite2D.new()

var _page := SubViewport.new()
var _cards := Node2D.new()
var _edges := Node2D.new()
var _dashes: Dictionary[AreaMark, AreaMark] = {}
## Hidden cards and their dashes, kept for the next threats since nodes are slow to make.
var _spares: Dictionary[AreaMark, AreaMark] = {}
var _warming: int = 0


func _init() -> void:
	centered = false
	echo.centered = false
	var echoing := ShaderMaterial.new()
	echoing.shader = ECHO
	echo.material = echoing
	_page.disable_3d = true
	_page.transparent_bg = true
	_page.canvas_item_default_texture_filter = Viewport.DEFAULT_CANVAS_ITEM_TEXTURE_FILTER_NEAREST
	_page.add_child(_cards)
	_page.add_child(_edges)
	add_child(_page)


func _ready() -> void:
	texture = _page.get_texture()
	echo.texture = texture


## Draws an empty mask for a moment, so that the shaders are compiled before the first fight needs them.
func warm(blank: MaskAtlas.PlacedMask) -> void:
	_mark_in(_page).show_mask(blank)
	_warming = WARMING_FRAMES


func add(mask: MaskAtlas.PlacedMask) -> AreaMark:
	if _spares.is_empty():
		_make_spare()
	var card: AreaMark = _spares.keys()[0]
	var dashes: AreaMark = _spares[card]
	_spares.erase(card)
	_dashes[card] = dashes
	card.show_mask(mask)
	card.show()
	dashes.show_mask(mask)
	dashes.show()
	return card


func remove(card: AreaMark) -> void:
	_spares[card] = _dashes[card]
	_dashes.erase(card)
	card.put_away()
	_spares[card].put_away()


func free_spares() -> void:
	for card: AreaMark in _spares.keys():
		_spares[card].free()
		_spares.erase(card)
		card.free()


func arrange(soonest_first: Array[AreaMark]) -> void:
	for card: AreaMark in soonest_first:
		_cards.move_child(card, 0)
		_edges.move_child(_dashes[card], 0)


## `view` is the part of the floor that is on screen.
func advance(view: Rect2) -> void:
	visible = not _dashes.is_empty() or _warming > 0
	echo.visible = visible
	# By default a page is painted a frame after it is first shown, which would show the last fight's threats.
	_page.render_target_update_mode = SubViewport.UPDATE_ALWAYS if visible else SubViewport.UPDATE_DISABLED
	if not visible:
		return
	_warming -= 1
	for card: AreaMark in _dashes:
		_dashes[card].ink.r = card.ink.r
	position = view.position.floor()
	echo.position = position
	_page.size = Vector2i(view.size.round()) + Vector2i.ONE
	_page.canvas_transform = Transform2D(0.0, -position)


func _make_spare() -> void:
	var dashes: AreaMark = _mark_in(_edges)
	dashes.ink.b = 1.0
	_spares[_mark_in(_cards)] = dashes


func _mark_in(parent: Node) -> AreaMark:
	var mark := AreaMark.new()
	mark.show_stacked()
	parent.add_child(mark)
	return mark
