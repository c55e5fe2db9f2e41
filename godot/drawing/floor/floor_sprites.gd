class_name FloorSprites
extends RefCounted
## The floor's sprites: pillars, doorways and stairs from its glyphs, and the props it is given.

const FIXTURES: Dictionary[String, StringName] = {
	"O": &"pillar", "+": &"gate", "_": &"threshold", "=": &"seal", ">": &"stairs", "<": &"entry"
}
const FLAT_FIXTURES: Array[StringName] = [&"stairs", &"entry", &"threshold", &"threshold_side"]
## These have a second animation, for a doorway in a wall that runs up the screen.
const DOORWAY_GLYPHS: String = "+_="
## Barriers play forwards as they rise and backwards as they sink.
const BARRIERS: Array[StringName] = [&"gate", &"gate_side", &"seal", &"seal_side"]
## A standing sprite sorts by a point this far below the middle of its cell.
const FOOT: int = 3
## A prop that can be walked through is big if it is taller than this.
const BIG_HEIGHT: int = 2 * Core.CELL
## A big prop sorts by the base of its picture, so that no feet in front of it seem to stand on it.
const BIG_FOOT: int = 6
## The ground that a pillar hides, from its foot.
const BEHIND_PILLAR := Rect2(-11.0, -22.0, 22.0, 22.0)
const THINNED_ALPHA: float = 0.45

var fixture_glows: Dictionary[Vector2i, Glow] = {}
var prop_glows: Dictionary[Vector2i, Glow] = {}
var _grid: FloorGrid
var _look: WorldLook
var _sight: FloorSight
var _flat: Node2D
var _figures: Node2D
var _atlas: Atlas
var _glyph_glows: Dictionary[String, Glow]
var _fixtures: Dictionary[Vector2i, AnimatedSprite2D] = {}
## Keyed by [id, cell].
var _props: Dictionary[Array, PropSprite] = {}
## What each big prop's picture covers, by the same key.
var _big_props: Dictionary[Array, Rect2] = {}
var _is_held: bool = false


## Every sprite takes the material of `flat`.
func _init(
	grid: FloorGrid, look: WorldLook, sight: FloorSight, flat: Node2D, figures: Node2D, atlas: Atlas
) -> void:
	_grid = grid
	_look = look
	_sight = sight
	_flat = flat
	_figures = figures
	_atlas = atlas
	_glyph_glows = {
		"^": look.ember_glow, ">": look.stairs_glow, "<": look.entry_glow, "_": look.threshold_glow
	}


func clear() -> void:
	for sprite: AnimatedSprite2D in _fixtures.values() + _props.values():
		sprite.free()
	_fixtures.clear()
	_props.clear()
	_big_props.clear()


## Brings one cell's fixture in line with its glyph.
func note(cell: Vector2i) -> void:
	var glyph: String = _grid.glyph(cell)
	var glow: Glow = _glyph_glows.get(glyph)
	fixture_glows.erase(cell)
	if glow != null:
		fixture_glows[cell] = glow
	if _fixtures.has(cell):
		_retire(_fixtures[cell])
		_fixtures.erase(cell)
	if not FIXTURES.has(glyph):
		return
	var fixture: StringName = FIXTURES[glyph]
	if glyph in DOORWAY_GLYPHS and _is_side_doorway(cell):
		fixture = StringName(fixture + "_side")
	_fixtures[cell] = AnimatedSprite2D.new()
	_add_sprite(_fixtures[cell], _look.fixtures, fixture, cell, fixture in FLAT_FIXTURES)


func show_props(props: Array[StageView.Prop]) -> void:
	var gone: Dictionary[Array, PropSprite] = _props.duplicate()
	prop_glows.clear()
	for prop: StageView.Prop in props:
		var cell: Vector2i = prop.cell
		var key: Array = [prop.id, cell]
		gone.erase(key)
		if not _props.has(key):
			if not ResourceLoader.exists(PropArt.path_of(prop.id)):
				push_error("The prop '%s' has no art at %s." % [prop.id, PropArt.path_of(prop.id)])
				continue
			var art: PropArt = load(PropArt.path_of(prop.id))
			_props[key] = PropSprite.new()
			_add_sprite(_props[key], art, &"idle", cell, art.flat)
			_note_if_big(key, prop, art)
			_props[key].begin(prop, _flat)
			_props[key].hold(_is_held)
		_props[key].take(prop)
		if _props[key].glow() != null:
			prop_glows[cell] = _props[key].glow()
	for key: Array in gone:
		gone[key].leave()
		_props.erase(key)
		_big_props.erase(key)
	hide_unknown()


func hold_props(is_held: bool) -> void:
	_is_held = is_held
	for sprite: PropSprite in _props.values():
		sprite.hold(is_held)


## A tall sprite reaches into the next cell, where the fog would not cover it.
func hide_unknown() -> void:
	for key: Array in _props:
		_props[key].visible = _sight.level(key[1]) != FloorSight.Level.UNKNOWN
	for cell: Vector2i in _fixtures:
		_fixtures[cell].visible = _sight.level(cell) != FloorSight.Level.UNKNOWN


## Thins each pillar that stands in front of one of these feet.
func thin_pillars(feet: Array[Vector2]) -> void:
	for sprite: AnimatedSprite2D in _fixtures.values():
		if sprite.animation == &"pillar":
			var hidden := Rect2(sprite.position + BEHIND_PILLAR.position, BEHIND_PILLAR.size)
			var alpha: float = 1.0
			for foot: Vector2 in feet:
				if hidden.has_point(foot):
					alpha = THINNED_ALPHA
			sprite.self_modulate.a = alpha


## Whether a big prop stands in front of these feet, and over some of this body, which is measured from them.
func is_behind_big_prop(feet: Vector2, body: Rect2) -> bool:
	var placed := Rect2(feet + body.position, body.size)
	for key: Array in _big_props:
		if feet.y < _props[key].position.y and _big_props[key].intersects(placed):
			return true
	return false


func _note_if_big(key: Array, prop: StageView.Prop, art: PropArt) -> void:
	var size: Vector2 = art.get_frame_texture(&"idle", 0).get_size()
	if art.flat or prop.acts or size.y <= BIG_HEIGHT or _grid.glyph(prop.cell) == "o":
		return
	var sprite: PropSprite = _props[key]
	sprite.position.y += BIG_FOOT - FOOT
	sprite.offset.y -= BIG_FOOT - FOOT
	_big_props[key] = Rect2(sprite.position + sprite.offset - size / 2.0, size)


func _is_side_doorway(cell: Vector2i) -> bool:
	return _doorway_line(cell, Vector2i.DOWN) > _doorway_line(cell, Vector2i.RIGHT)


## How well a doorway carries on to both sides. More of itself counts for more than a wall.
func _doorway_line(cell: Vector2i, along: Vector2i) -> int:
	var score: int = 0
	for next: Vector2i in [cell - along, cell + along]:
		if _grid.glyph(next) in DOORWAY_GLYPHS:
			score += 2
		elif not _grid.is_open(next):
			score += 1
	return score


func _add_sprite(
	sprite: AnimatedSprite2D, frames: SpriteFrames, animation: StringName, cell: Vector2i, flat: bool
) -> void:
	sprite.sprite_frames = _atlas.frames_of(frames)
	sprite.material = _flat.material
	sprite.position = FloorGrid.centre_of(cell)
	if not flat:
		sprite.position.y += FOOT
		sprite.offset.y = (Core.CELL - frames.get_frame_texture(animation, 0).get_height()) / 2.0 - FOOT
	sprite.play(animation)
	if frames.get_animation_loop(animation):
		sprite.frame = int(_grid.roll(cell, -7) * frames.get_frame_count(animation))
	(_flat if flat else _figures).add_child(sprite)


func _retire(sprite: AnimatedSprite2D) -> void:
	if sprite.animation in BARRIERS:
		sprite.animation_finished.connect(sprite.queue_free)
		sprite.play_backwards()
	else:
		sprite.free()
