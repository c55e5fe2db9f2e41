class_name FloorRenderer
extends Node2D
## Draws one floor: tiles, props, light and fog. Cell (x, y) covers pixels x * 16 to x * 16 + 16.
##
## Glyphs: # wall, . floor, O pillar, o floor under a solid prop, ~ water, ^ embers, % mire, & tallow,
## + shut gate, _ open doorway that will seal, = sealed doorway, ? hidden door, > stairs, < entry.

const LIT: Shader = preload("res://drawing/floor/lit.gdshader")
const MOTES: Shader = preload("res://drawing/floor/motes.gdshader")
const TERRAIN_GLYPHS: String = "~^%&"
## Open cells. With their walls they take about 5 ms to paint on a desktop.
const CELLS_A_STEP: int = 160
const WIDEST_POOL: float = 130.0
const NARROWEST_POOL: float = 26.0

## How far props ignore the light and keep their own colours.
@export_range(0.0, 1.0) var props_lift: float = 0.68

## The engine's last frame that has a tick, or the sounds and the news of one.
var busy_until: int = -1

var _grid: FloorGrid
var _sight: FloorSight
var _decor: FloorDecor
var _sprites: FloorSprites
var _origin := Vector2.ZERO
var _hush: float = 0.0
var _gloom: float = 0.0
var _has_sight: bool = false
var _are_props_held: bool = false

## Y-sorted, and shared with pillars and props. What others add here is neither lit nor fogged.
@onready var figures: Node2D = $Figures
## Over the floor and under the figures, neither lit nor fogged.
@onready var ground: Node2D = $Ground
@onready var _tiles: FloorTiles = $Tiles
@onready var _flat: Node2D = $Tiles/Flat
@onready var _air: FloorAir = $Air
@onready var _motes: FloorMotes = $Motes
@onready var _lights: FloorLights = $Lights


# Each floor needs materials of its own. In the scene, the editor would copy them into the stage's file.
func _ready() -> void:
	_tiles.material = _material(LIT, {&"lift": 0.0})
	_flat.material = _material(LIT, {&"lift": props_lift})
	_air.material = _material(LIT, {&"lift": 1.0})
	_motes.material = _material(MOTES, {})
	_set_uniform(&"light_map", _lights.get_texture())
	if get_tree().current_scene == self:
		(($Sample as InstancePlaceholder).create_instance() as FloorSample).show_on(self)


func _process(delta: float) -> void:
	if _sight == null:
		return
	var view: Rect2 = get_global_transform_with_canvas().affine_inverse() * get_viewport_rect()
	if global_position != _origin:
		_origin = global_position
		_set_uniform(&"origin", _origin)
	_sight.advance(delta)
	_lights.advance(delta, view, Engine.get_process_frames() <= busy_until)
	_air.advance(delta, view)
	_motes.advance(delta, view, _hush)


## Replaces the floor. It has no props and is all unknown until show_props and show_sight are called.
func show_floor(place: String, rows: PackedStringArray, cosmetic_seed: int) -> void:
	for step: Callable in steps_to_show(place, rows, cosmetic_seed):
		step.call()


## What `show_floor` does, in parts that each fit a frame. Until the last, what is drawn must be hidden.
func steps_to_show(place: String, rows: PackedStringArray, cosmetic_seed: int) -> Array[Callable]:
	var fault: String = FloorGrid.fault_in(rows)
	if not ResourceLoader.exists(WorldLook.path_of(place)):
		fault = "the world or act '%s' has no look at %s" % [place, WorldLook.path_of(place)]
	if not fault.is_empty():
		push_error("Cannot show the floor: %s." % fault)
		return []
	var steps: Array[Callable] = [
		_read_grid.bind(rows, cosmetic_seed),
		_begin.bind(load(WorldLook.path_of(place))),
		_tiles.lay_centrepieces,
		_lay_rails
	]
	var painted: Dictionary[Vector2i, bool] = {}
	for first: int in range(0, "".join(rows).remove_chars("#").length(), CELLS_A_STEP):
		steps.append(_paint_part.bind(first, painted))
	return steps


## Repaints only what differs from the rows last shown.
func update_rows(rows: PackedStringArray) -> void:
	var fault: String = FloorGrid.fault_in(rows)
	if fault.is_empty() and (_grid == null or Vector2i(rows[0].length(), rows.size()) != _grid.size):
		fault = "no floor of that size is shown"
	if not fault.is_empty():
		push_error("Cannot update the floor: %s." % fault)
		return
	_repaint(_grid.update(rows))


## A byte for each cell, row by row: 0 unknown, 1 remembered, 2 in sight.
func show_sight(sight: PackedByteArray) -> void:
	if _grid == null or sight.size() != _grid.size.x * _grid.size.y:
		push_error("Cannot show sight: no floor of %d cells is shown." % sight.size())
		return
	var changed: Array[Vector2i] = _sight.take(sight)
	if changed.is_empty() and _has_sight:
		return
	_air.look_again()
	_repaint(changed.filter(_grid.unveil))
	_sight.retarget(changed)
	for cell: Vector2i in changed:
		if not _grid.is_open(cell + Vector2i.UP):
			_decor.paint(cell + Vector2i.UP)
	if not _has_sight:
		# A floor opens already lit: only later changes ease.
		_sight.advance(1.0)
		_has_sight = true


func show_props(props: Array[StageView.Prop]) -> void:
	if _grid == null:
		push_error("Cannot show props: no floor is shown.")
		return
	_sprites.show_props(props)


## While the world waits, so do the props that have been set off.
func hold_props(is_held: bool) -> void:
	_are_props_held = is_held
	if _sprites != null:
		_sprites.hold_props(is_held)


func thin_pillars(feet: Array[Vector2]) -> void:
	_sprites.thin_pillars(feet)


## `body` is measured from `feet`.
func is_behind_big_prop(feet: Vector2, body: Rect2) -> bool:
	return _sprites != null and _sprites.is_behind_big_prop(feet, body)


func set_hero_light(at: Vector2) -> void:
	_lights.hero_position = at
	if _gloom > 0.0:
		_set_uniform(&"last_light", Vector3(roundf(at.x), roundf(at.y), pool_radius()))


## From 0 to 1: the light draws in to a pool round the hero. What others have added is not darkened.
func set_gloom(amount: float) -> void:
	_gloom = amount
	_set_uniform(&"gloom", amount)


## In pixels.
func pool_radius() -> float:
	return roundf(lerpf(WIDEST_POOL, NARROWEST_POOL, _gloom))


## A light that fades out. The radius is in pixels, and the colour's alpha is its strength.
func flash_light(at: Vector2, colour: Color, radius: float, seconds: float) -> void:
	_lights.flash(at, colour, radius, seconds)


## They shine until the next call.
func set_moving_lights(lights: Array[MovingLight]) -> void:
	_lights.moving = lights


## From 0 to 1: drains the colour and all but stops the air. Flames still flicker.
func set_hushed(amount: float) -> void:
	_hush = clampf(amount, 0.0, 1.0)
	_set_uniform(&"hush", _hush)


## Colours the ambient light and lays a drifting haze. Alpha is the strength; 0 is clear weather.
func set_omen_tint(colour: Color) -> void:
	_set_uniform(&"omen", colour)


func _read_grid(rows: PackedStringArray, cosmetic_seed: int) -> void:
	_grid = FloorGrid.new(rows, cosmetic_seed)


func _begin(look: WorldLook) -> void:
	if _sprites != null:
		_sprites.clear()
	_has_sight = false
	_sight = FloorSight.new(_grid)
	_tiles.begin(_grid, look)
	_air.begin(_grid, _sight)
	_motes.begin(look)
	_decor = FloorDecor.new(_grid, look, _sight, _tiles)
	_sprites = FloorSprites.new(_grid, look, _sight, _flat, figures, $Atlas)
	_sprites.hold_props(_are_props_held)
	var glows: Array[Dictionary] = [
		_decor.floor_glows, _decor.wall_glows, _sprites.fixture_glows, _sprites.prop_glows
	]
	_lights.begin(_grid, look, _sight, glows)
	_set_uniform(&"sight_map", _sight.texture)
	_set_uniform(&"map_corner", Vector2(_grid.bounds.position * Core.CELL))
	_set_uniform(&"map_size", Vector2(_grid.bounds.size * Core.CELL))
	_set_uniform(&"ambient", look.ambient)
	_set_uniform(&"remembered", look.remembered)


func _lay_rails() -> void:
	_decor.lay_rails()


## Rock beyond the reach of any open cell is never seen, so it is not drawn.
func _paint_part(first: int, painted: Dictionary[Vector2i, bool]) -> void:
	for cell: Vector2i in _grid.with_walls(_grid.open_cells().slice(first, first + CELLS_A_STEP)):
		if painted.has(cell):
			continue
		painted[cell] = true
		var glyph: String = _grid.glyph(cell)
		_tiles.paint(cell)
		_decor.paint(cell)
		if glyph in TERRAIN_GLYPHS:
			_tiles.paint_terrain(cell)
		if not glyph in "#.":
			_sprites.note(cell)
			_air.note(cell)
	_sprites.hide_unknown()


func _repaint(cells: Array[Vector2i]) -> void:
	var nearby: Dictionary[Vector2i, bool] = _grid.with_walls(cells)
	for cell: Vector2i in cells:
		_tiles.paint_terrain(cell)
		_sprites.note(cell)
		for side: Vector2i in FloorGrid.SIDES:
			nearby[cell + side] = true
	for cell: Vector2i in nearby:
		if _grid.is_within_reach(cell):
			_tiles.paint(cell)
		else:
			_tiles.erase_wall(cell)
		_decor.paint(cell)
		_air.note(cell)
	_sight.retarget(cells)
	_sprites.hide_unknown()


func _material(shader: Shader, uniforms: Dictionary[StringName, float]) -> ShaderMaterial:
	var made := ShaderMaterial.new()
	made.shader = shader
	for uniform in uniforms:
		made.set_shader_parameter(uniform, uniforms[uniform])
	return made


func _set_uniform(uniform: StringName, value: Variant) -> void:
	for lit: CanvasItem in [_tiles, _flat, _air, _motes]:
		(lit.material as ShaderMaterial).set_shader_parameter(uniform, value)
